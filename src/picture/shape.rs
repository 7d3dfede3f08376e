//! What pictures are made of. The unit is a gear's radius, and y points down.

use std::f32::consts::TAU;

use super::palette::Colour;

pub type Point = [f32; 2];

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Convex, with its corners clockwise.
    Polygon {
        corners: Vec<Point>,
        colour: Colour,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    /// `at` is halfway up the digits.
    Text {
        text: String,
        at: Point,
        size: f32,
        colour: Colour,
        bold: bool,
        anchor: Anchor,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Left,
    Centre,
    Right,
}

impl Shape {
    pub fn disc(radius: f32, colour: Colour) -> Self {
        Self::Polygon { corners: (0..64).map(|corner| polar(radius, corner as f32 / 64.0)).collect(), colour }
    }

    pub fn text(text: impl ToString, at: Point, size: f32, colour: Colour) -> Self {
        Self::Text { text: text.to_string(), at, size, colour, bold: false, anchor: Anchor::Centre }
    }

    pub fn bold(mut self, is_bold: bool) -> Self {
        if let Self::Text { bold, .. } = &mut self {
            *bold = is_bold;
        }
        self
    }

    pub fn anchored(mut self, side: Anchor) -> Self {
        if let Self::Text { anchor, .. } = &mut self {
            *anchor = side;
        }
        self
    }

    pub fn mapped(mut self, map: impl Fn(Point) -> Point) -> Self {
        match &mut self {
            Self::Polygon { corners: points, .. } | Self::Line { points, .. } => {
                points.iter_mut().for_each(|point| *point = map(*point))
            }
            Self::Text { at, .. } => *at = map(*at),
        }
        self
    }

    pub fn moved(self, [right, down]: Point) -> Self {
        self.mapped(|[x, y]| [x + right, y + down])
    }
}

/// The point at `radius`, `turns` of the way clockwise from 12 o'clock.
pub fn polar(radius: f32, turns: f32) -> Point {
    rotated([0.0, -radius], turns)
}

pub fn rotated([x, y]: Point, turns: f32) -> Point {
    let (sin, cos) = (turns * TAU).sin_cos();
    [x * cos - y * sin, x * sin + y * cos]
}

pub fn arc(radius: f32, from_turns: f32, to_turns: f32) -> impl Iterator<Item = Point> {
    let segments = ((to_turns - from_turns).abs() * 64.0).ceil().max(1.0) as u16;
    (0..=segments)
        .map(move |step| polar(radius, from_turns + (to_turns - from_turns) * f32::from(step) / f32::from(segments)))
}
