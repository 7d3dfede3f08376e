//! A scene as SVG.

use super::{
    palette::{self, Colour},
    raster::DIGIT_HEIGHT,
    scene::Scene,
    shape::{Anchor, Point, Shape},
};

const SCALE: f32 = 100.0;

pub fn encode(scene: &Scene) -> String {
    let [width, height] = scene.size.map(|length| (length * SCALE).round());
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Inter, 'Segoe UI', Helvetica, Arial, sans-serif">"#
        ),
        format!(r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(palette::BACKGROUND)),
    ];
    lines.extend(scene.shapes.iter().map(element));
    lines.join("\n") + "\n</svg>\n"
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Polygon { corners, colour } => {
            format!(r#"<polygon points="{}" fill="{}"/>"#, list(corners), hex(*colour))
        }
        Shape::Line { points, width, colour } => {
            format!(
                r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{}"/>"#,
                list(points),
                hex(*colour),
                number(*width)
            )
        }
        Shape::Text { text, at: [x, y], size, colour, bold, anchor } => format!(
            r#"<text x="{}" y="{}" font-size="{}" font-weight="{}" text-anchor="{}" fill="{}">{}</text>"#,
            number(*x),
            number(y + size * DIGIT_HEIGHT / 2.0),
            number(*size),
            if *bold { 600 } else { 400 },
            match anchor {
                Anchor::Left => "start",
                Anchor::Centre => "middle",
                Anchor::Right => "end",
            },
            hex(*colour),
            text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
        ),
    }
}

fn number(length: f32) -> String {
    format!("{:.1}", length * SCALE)
}

fn list(points: &[Point]) -> String {
    points.iter().map(|&[x, y]| format!("{},{}", number(x), number(y))).collect::<Vec<_>>().join(" ")
}

fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
