//! Draws the shapes of `picture` with egui.

use bevy_egui::egui::{self, Align2, Painter, Pos2, Stroke, pos2, vec2};

use super::theme;
use crate::picture::shape::{Anchor, Point, Shape};

/// Smaller text could not be read, and is left out.
const SMALLEST_TEXT: f32 = 6.5;

/// `origin` is where the shapes' origin goes, and `scale` is the points in one of their units.
pub fn shapes(painter: &Painter, shapes: impl IntoIterator<Item = Shape>, origin: Pos2, scale: f32) {
    let place = |[x, y]: Point| origin + vec2(x, y) * scale;
    for shape in shapes {
        match shape {
            Shape::Polygon { corners, colour } => {
                painter.add(egui::Shape::convex_polygon(
                    corners.into_iter().map(place).collect(),
                    theme::colour(colour),
                    Stroke::NONE,
                ));
            }
            Shape::Line { points, width, colour } => {
                painter.line(
                    points.into_iter().map(place).collect(),
                    Stroke::new((width * scale).max(1.0), theme::colour(colour)),
                );
            }
            Shape::Text { size, .. } if size * scale < SMALLEST_TEXT => {}
            Shape::Text { text, at, size, colour, bold, anchor } => {
                // Each new size is drawn into the font atlas, so zooming must not ask for them all.
                let size = (size * scale).round();
                let anchor = match anchor {
                    Anchor::Left => Align2::LEFT_CENTER,
                    Anchor::Centre => Align2::CENTER_CENTER,
                    Anchor::Right => Align2::RIGHT_CENTER,
                };
                painter.text(
                    place(at),
                    anchor,
                    text,
                    if bold { theme::bold(size) } else { theme::regular(size) },
                    theme::colour(colour),
                );
            }
        }
    }
}

pub fn egui_point(point: bevy::math::Vec2) -> Pos2 {
    pos2(point.x, point.y)
}

pub fn bevy_rect(rect: egui::Rect) -> bevy::math::Rect {
    bevy::math::Rect::new(rect.min.x, rect.min.y, rect.max.x, rect.max.y)
}
