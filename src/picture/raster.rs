//! A scene as pixels, drawn on the CPU.

use skrifa::{
    FontRef, MetadataProvider,
    instance::Size,
    outline::{DrawSettings, OutlinePen},
};
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::{
    palette::{self, Colour},
    scene::Scene,
    shape::{Anchor, Point, Shape},
};
use crate::locale::hangul_font;

/// The interface font: Inter, with a weight axis.
pub const FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
pub const BOLD_WEIGHT: f32 = 650.0;
/// Of Inter's digits and capitals, as a part of the font's size.
pub const DIGIT_HEIGHT: f32 = 0.727;

/// `scale` is the pixels in a gear's radius.
pub fn draw(scene: &Scene, scale: f32) -> Option<Pixmap> {
    let [width, height] = scene.size.map(|length| (length * scale).round() as u32);
    let mut pixmap = Pixmap::new(width, height)?;
    pixmap.fill(colour(palette::BACKGROUND));
    let paint = |fill: &Colour| Paint { shader: tiny_skia::Shader::SolidColor(colour(*fill)), ..Paint::default() };
    for shape in &scene.shapes {
        match shape {
            Shape::Polygon { corners, colour } => {
                pixmap.fill_path(
                    &path(corners, scale)?,
                    &paint(colour),
                    FillRule::Winding,
                    Transform::identity(),
                    None,
                );
            }
            Shape::Line { points, width, colour } => {
                let stroke = Stroke { width: width * scale, ..Stroke::default() };
                pixmap.stroke_path(&path(points, scale)?, &paint(colour), &stroke, Transform::identity(), None);
            }
            Shape::Text { text, at: [x, y], size, colour, bold, anchor } => {
                let (glyphs, advance) = glyphs(text, size * scale, *bold)?;
                let left = match anchor {
                    Anchor::Left => 0.0,
                    Anchor::Centre => advance / 2.0,
                    Anchor::Right => advance,
                };
                let place = Transform::from_translate(x * scale - left, (y + size * DIGIT_HEIGHT / 2.0) * scale);
                pixmap.fill_path(&glyphs, &paint(colour), FillRule::Winding, place, None);
            }
        }
    }
    Some(pixmap)
}

fn colour(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn path(points: &[Point], scale: f32) -> Option<Path> {
    let mut builder = PathBuilder::new();
    let ([x, y], rest) = points.split_first()?;
    builder.move_to(x * scale, y * scale);
    rest.iter().for_each(|[x, y]| builder.line_to(x * scale, y * scale));
    builder.finish()
}

/// The outline of a line of text that starts at the origin, and its width.
fn glyphs(text: &str, size: f32, bold: bool) -> Option<(Path, f32)> {
    let latin = FontRef::new(FONT).ok()?;
    let hangul = || hangul_font().and_then(|font| FontRef::from_index(&font.data, font.index).ok());
    let mut pen = Pen { builder: PathBuilder::new(), left: 0.0 };
    for character in text.chars() {
        let font = if latin.charmap().map(character).is_some() { Some(latin.clone()) } else { hangul() };
        let Some((glyph, font)) = font.and_then(|font| Some((font.charmap().map(character)?, font))) else { continue };
        let weight = font.axes().location([("wght", if bold { BOLD_WEIGHT } else { 400.0 })]);
        font.outline_glyphs().get(glyph)?.draw(DrawSettings::unhinted(Size::new(size), &weight), &mut pen).ok()?;
        pen.left += font.glyph_metrics(Size::new(size), &weight).advance_width(glyph)?;
    }
    Some((pen.builder.finish()?, pen.left))
}

/// Fonts have y pointing up.
struct Pen {
    builder: PathBuilder,
    left: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.builder.move_to(self.left + x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.builder.line_to(self.left + x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.builder.quad_to(self.left + x1, -y1, self.left + x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.builder.cubic_to(self.left + x1, -y1, self.left + x2, -y2, self.left + x, -y);
    }

    fn close(&mut self) {
        self.builder.close();
    }
}
