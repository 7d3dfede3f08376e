//! Lays out one whole picture: the caption, and a stretch of the row.

use std::ops::RangeInclusive;

use super::{
    markings, palette,
    shape::{Anchor, Shape, rotated},
    wheel::{self, PITCH},
};
use crate::{
    locale::{Language, tr},
    model::{Format, Rotation, Teeth, Turn},
};

const MARGIN: f32 = 0.3;
const CAPTION_HEIGHT: f32 = 0.62;
/// Wide enough for the caption.
const LEAST_WIDTH: f32 = 7.0;

pub struct Scene {
    pub size: [f32; 2],
    pub shapes: Vec<Shape>,
}

/// One instant of a case.
pub struct Moment<'a> {
    pub format: Format,
    pub language: Language,
    /// The gears to draw.
    pub gears: RangeInclusive<usize>,
    /// The whole row, after `turn`.
    pub row: &'a [Teeth],
    pub position: usize,
    pub moves: usize,
    /// The move that leads to this position, and how much of its step is still to go.
    pub turn: Option<(Turn, f32)>,
}

impl Moment<'_> {
    /// How many clockwise steps a gear is drawn away from where it will stand.
    fn lag(&self, gear: usize) -> f32 {
        self.turn.and_then(|(turn, to_go)| Some(-to_go * turn.direction_of(gear)?.sign() as f32)).unwrap_or(0.0)
    }

    /// Bits, points and contacts change halfway through a step.
    fn shown(&self, gear: usize) -> Teeth {
        self.row[gear].rotated(Rotation::new(self.lag(gear).round() as i32))
    }

    pub fn scene(&self) -> Scene {
        let (first, last) = (*self.gears.start(), *self.gears.end());
        let row_width = (last - first) as f32 * PITCH;
        let width = (row_width + 2.0 + 2.0 * MARGIN).max(LEAST_WIDTH);
        let (mut wheels, mut overlay) = (Vec::new(), self.caption(width));
        for gear in first..=last {
            let centre = [(width - row_width) / 2.0 + (gear - first) as f32 * PITCH, CAPTION_HEIGHT + markings::REACH];
            let (teeth, lag) = (self.row[gear], self.lag(gear));
            wheels.extend(
                wheel::outline(teeth).map(|shape| shape.mapped(|point| rotated(point, lag / 8.0)).moved(centre)),
            );

            let mut marks = markings::gear(gear, self.shown(gear), self.format.points(gear, self.shown(gear)));
            marks.extend(wheel::letters(teeth, lag));
            // Once the step is over, the contacts are no longer those that the arrows came from.
            let under_way = self.turn.filter(|&(_, to_go)| to_go > 0.0);
            marks.extend(under_way.into_iter().flat_map(|(turn, _)| markings::turning(gear, turn)));
            if gear < last {
                marks.extend(markings::contact(self.shown(gear), self.shown(gear + 1), self.language));
            }
            overlay.extend(marks.into_iter().map(|shape| shape.moved(centre)));
        }
        wheels.append(&mut overlay);
        Scene { size: [width, CAPTION_HEIGHT + 2.0 * markings::REACH + 0.1], shapes: wheels }
    }

    fn caption(&self, width: f32) -> Vec<Shape> {
        let mut step = tr!(self.language, "move-of", position = self.position, moves = self.moves);
        if let Some((turn, _)) = self.turn {
            step = tr!(
                self.language,
                "picture-move",
                step = step,
                gear = turn.cause.driver() + 1,
                direction = turn.cause.direction()
            );
        }
        let score = self.format.score((0..self.row.len()).map(|gear| self.shown(gear)));
        let score = tr!(self.language, "picture-score", score = score);
        vec![
            Shape::text(step, [MARGIN, 0.32], 0.2, palette::MUTED).anchored(Anchor::Left),
            Shape::text(score, [width - MARGIN, 0.32], 0.24, palette::TEXT).anchored(Anchor::Right).bold(true),
        ]
    }
}
