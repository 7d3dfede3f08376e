//! What is drawn on and around a gear, and does not turn with it. The gear's centre is the origin.

use super::{
    palette::{self, Colour},
    shape::{Point, Shape, arc, polar, rotated},
    wheel::{BODY_RADIUS, PITCH},
};
use crate::{
    locale::{Language, tr},
    model::{Direction, Teeth, Tooth, Turn, rule},
};

/// How far the markings reach above and below a gear's centre.
pub const REACH: f32 = 1.52;

/// The number, the tooth indices, the 12 o'clock mark, the points and the bits of a gear as it stands.
pub fn gear(index: usize, teeth: Teeth, points: u32) -> Vec<Shape> {
    let strong = |is_strong: bool| if is_strong { palette::TEXT } else { palette::MUTED };
    let number = (index + 1).to_string();
    let mut shapes = vec![
        Shape::text(&number, [0.0, 0.0], (0.6 / number.len() as f32).min(0.21), palette::TEXT).bold(true),
        Shape::Polygon { corners: vec![[-0.075, -1.22], [0.075, -1.22], [0.0, -1.1]], colour: strong(teeth.scores()) },
        Shape::text(format!("+{points}"), [0.0, -1.38], 0.175, strong(teeth.scores())).bold(true),
    ];
    for tooth in Tooth::all() {
        let faces = tooth == Tooth::LEFT || tooth == Tooth::RIGHT;
        let place = f32::from(tooth.index());
        shapes.push(Shape::text(tooth.index(), polar(0.56, place / 8.0), 0.11, strong(faces || tooth == Tooth::TOP)));
        shapes
            .push(Shape::text(teeth.pole(tooth).digit(), [(place - 3.5) * 0.13, 1.3], 0.17, strong(faces)).bold(faces));
    }
    shapes
}

/// The contact between this gear and the next: solid where it drives, dashed where it slips.
pub fn contact(left: Teeth, right: Teeth, language: Language) -> Vec<Shape> {
    let drives = rule::drives(left, right);
    let colour = if drives { palette::ACCENT } else { palette::MUTED };
    let line = |points: Vec<Point>| Shape::Line { points, width: 0.016, colour };
    let frame = contact_frame();
    let mut shapes = if drives { vec![line(frame)] } else { dashes(&frame).map(line).collect() };
    shapes.push(Shape::Line {
        points: vec![[0.0, 0.26], [0.0, 0.92]],
        width: 0.012,
        colour: palette::BACKGROUND.towards(colour, 0.4),
    });
    let word = if drives { tr!(language, "contact-drives") } else { tr!(language, "contact-slips") };
    shapes.push(Shape::text(word, [0.0, 1.04], 0.13, colour).bold(true));
    shapes.into_iter().map(|shape| shape.moved([PITCH / 2.0, 0.0])).collect()
}

/// An arrow if `turn` turns this gear, and a ring if this gear drives it.
pub fn turning(index: usize, turn: Turn) -> Vec<Shape> {
    let mut shapes: Vec<Shape> =
        turn.direction_of(index).into_iter().flat_map(|way| arrow(way, 0.38, 0.032, palette::ACCENT)).collect();
    shapes.extend((turn.cause.driver() == index).then(|| ring(palette::ACCENT)));
    shapes
}

pub fn ring(colour: Colour) -> Shape {
    Shape::Line { points: arc(BODY_RADIUS - 0.01, 0.0, 1.0).collect(), width: 0.03, colour }
}

pub fn arrow(direction: Direction, radius: f32, width: f32, colour: Colour) -> [Shape; 2] {
    let sign = direction.sign() as f32;
    let (half, end) = (2.4 * width, 0.27 * sign);
    let mut head = vec![[0.0, -radius - half], [1.8 * half * sign, -radius + 0.25 * half], [0.0, -radius + half]];
    if direction == Direction::CounterClockwise {
        head.reverse();
    }
    [
        Shape::Line { points: arc(radius, -0.31 * sign, end + 0.01 * sign).collect(), width, colour },
        Shape::Polygon { corners: head.into_iter().map(|corner| rotated(corner, end)).collect(), colour },
    ]
}

/// A closed, rounded box around the two facing teeth.
fn contact_frame() -> Vec<Point> {
    const CORNER: f32 = 0.1;
    let [x, y] = [PITCH / 2.0 - BODY_RADIUS - CORNER, 0.26 - CORNER];
    let mut points = Vec::new();
    for (quarter, [x, y]) in [(0.0, [x, -y]), (0.25, [x, y]), (0.5, [-x, y]), (0.75, [-x, -y])] {
        points.extend(arc(CORNER, quarter, quarter + 0.25).step_by(4).map(|point| [x + point[0], y + point[1]]));
    }
    points.push(points[0]);
    points
}

fn dashes(path: &[Point]) -> impl Iterator<Item = Vec<Point>> {
    const DASHES: u16 = 24;
    let length = |pair: &[Point]| (pair[1][0] - pair[0][0]).hypot(pair[1][1] - pair[0][1]);
    let period = path.windows(2).map(length).sum::<f32>() / f32::from(DASHES);
    let point_at = move |mut distance: f32| {
        for pair in path.windows(2) {
            let part = distance / length(pair);
            if part <= 1.0 {
                return [0, 1].map(|axis| pair[0][axis] + (pair[1][axis] - pair[0][axis]) * part);
            }
            distance -= length(pair);
        }
        path[0]
    };
    (0..DASHES).map(move |dash| [0.0, 0.55].map(|part| point_at((f32::from(dash) + part) * period)).into())
}
