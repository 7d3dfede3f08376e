//! The part of a gear that turns: its outline, and its letters.

use super::{
    palette::{self, Colour},
    shape::{Point, Shape, polar, rotated},
};
use crate::model::{Teeth, Tooth};

/// From one gear's centre to the next.
pub const PITCH: f32 = 2.2;
pub const BODY_RADIUS: f32 = 0.68;
const HUB_RADIUS: f32 = 0.22;
const RIM_WIDTH: f32 = 0.022;
/// The top tooth, with its tip chamfered.
const TOOTH: [Point; 6] =
    [[-0.21, -0.62], [-0.168, -0.975], [-0.14, -1.0], [0.14, -1.0], [0.168, -0.975], [0.21, -0.62]];

fn turns(tooth: Tooth) -> f32 {
    f32::from(tooth.index()) / 8.0
}

/// The polygons of a wheel, from back to front.
pub fn outline(teeth: Teeth) -> impl Iterator<Item = Shape> {
    let teeth = Tooth::all().map(move |tooth| Shape::Polygon {
        corners: TOOTH.map(|corner| rotated(corner, turns(tooth))).into(),
        colour: Colour::of(teeth.pole(tooth)),
    });
    teeth.chain([
        Shape::disc(BODY_RADIUS, palette::RIM),
        Shape::disc(BODY_RADIUS - RIM_WIDTH, palette::BODY),
        Shape::disc(HUB_RADIUS + RIM_WIDTH, palette::RIM),
        Shape::disc(HUB_RADIUS, palette::BACKGROUND),
    ])
}

/// The letters ride on a wheel that has gone `steps` clockwise, but stay upright.
pub fn letters(teeth: Teeth, steps: f32) -> impl Iterator<Item = Shape> {
    Tooth::all().map(move |tooth| {
        Shape::text(teeth.pole(tooth).letter(), polar(0.835, turns(tooth) + steps / 8.0), 0.17, palette::TEXT)
            .bold(true)
    })
}

/// The tooth that is nearest to a point, unless the point is near the hub or off the gear.
pub fn tooth_at([x, y]: Point) -> Option<Tooth> {
    let steps = x.atan2(-y) / std::f32::consts::TAU * 8.0;
    (0.48..1.08).contains(&x.hypot(y)).then(|| Tooth::new(steps.round() as i32))
}

/// How far through its step a gear is, when `time` has gone from 0 to 1.
pub fn eased(time: f32) -> f32 {
    time * time * (3.0 - 2.0 * time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tooth_is_found_where_it_is_drawn() {
        for (tooth, shape) in Tooth::all().zip(outline(Teeth::from_bits(0))) {
            let Shape::Polygon { corners, .. } = shape else { panic!("{shape:?}") };
            assert!(corners.into_iter().all(|corner| tooth_at(corner) == Some(tooth)));
        }
        assert_eq!(tooth_at([0.9, 0.0]), Some(Tooth::RIGHT));
        assert_eq!(tooth_at([0.0, 0.1]), None);
    }
}
