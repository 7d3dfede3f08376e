//! The letters and markings of the gears that are on screen.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, pos2, vec2};

use super::Story;
use crate::{
    app::{
        ui::{Shown, paint, theme},
        view::Lane,
    },
    locale::tr,
    model::{Tooth, Turn},
    picture::{
        markings,
        palette::{self, Colour},
        shape::{Shape, arc, polar},
        wheel,
    },
};

/// Below this radius, in points, the markings would only be noise.
const SMALLEST_MARKED: f32 = 20.0;

pub fn show(painter: &Painter, shown: &Shown<'_>, story: &Story) {
    if !shown.lens.draws_meshes() {
        return band(painter, shown, story.turn);
    }
    lane(painter, shown, Lane::Right, story);
    if shown.has_wrong_lane() {
        lane(painter, shown, Lane::Wrong, story);
        lane_labels(painter, shown);
    }
}

fn lane(painter: &Painter, shown: &Shown<'_>, lane: Lane, story: &Story) {
    let (radius, visible) = (shown.lens.radius(), shown.lens.visible());
    // From one before, whose contact may reach into view.
    for gear in visible.start.saturating_sub(1)..visible.end {
        let Some(drawn) = shown.drawn(lane, gear) else { continue };
        let mut shapes = Vec::new();
        if radius >= SMALLEST_MARKED {
            shapes.extend(markings::gear(gear, drawn.nearest(), shown.document.format.points(gear, drawn.nearest())));
            shapes.extend(wheel::letters(drawn.teeth, drawn.lag));
            // A wrong rule has its own idea of what drives.
            if let Some(next) = shown.drawn(lane, gear + 1).filter(|_| lane == Lane::Right && !story.is_past) {
                shapes.extend(markings::contact(drawn.nearest(), next.nearest(), shown.language));
            }
        }
        match lane {
            Lane::Right => shapes.extend(right_marks(shown, gear, story.turn)),
            Lane::Wrong => shapes.extend(wrong_marks(shown, gear, story)),
        }
        paint::shapes(painter, shapes, paint::egui_point(shown.lens.centre_of(gear, lane)), radius);
    }
}

fn halo(radius: f32, colour: Colour) -> Shape {
    Shape::Line { points: arc(radius, 0.0, 1.0).collect(), width: 0.03, colour }
}

fn right_marks(shown: &Shown<'_>, gear: usize, turn: Option<Turn>) -> Vec<Shape> {
    let mut shapes = turn.map(|turn| markings::turning(gear, turn)).unwrap_or_default();
    shapes.extend((shown.selected == Some(gear)).then(|| halo(0.24, palette::TEXT)));
    let hovered = shown.hovered.filter(|&(hovered, _)| shown.is_editing && hovered == gear);
    if let Some(tooth) = hovered.and_then(|(_, offset)| wheel::tooth_at(offset.into())) {
        shapes.push(halo(0.14, palette::ACCENT).moved(polar(0.835, f32::from(tooth.index()) / 8.0)));
    }
    shapes
}

/// How the wrong rule turns this gear in the story's move, and a ring where it first goes wrong.
fn wrong_marks(shown: &Shown<'_>, gear: usize, story: &Story) -> Vec<Shape> {
    let Some(replay) = shown.wrong_rule else { return Vec::new() };
    let position = story.leads_to.unwrap_or(shown.track.position);
    let arrow =
        story.leads_to.and(story.turn).zip(replay.states[position].directions[gear]).map(|(right, direction)| {
            markings::arrow(
                direction,
                0.38,
                0.032,
                if right.direction_of(gear) == Some(direction) { palette::ACCENT } else { palette::BAD },
            )
        });
    let parts_here =
        replay.divergence.is_some_and(|divergence| divergence.position == position && divergence.gear == Some(gear));
    arrow.into_iter().flatten().chain(parts_here.then(|| halo(1.07, palette::BAD))).collect()
}

fn lane_labels(painter: &Painter, shown: &Shown<'_>) {
    let Some(replay) = shown.wrong_rule else { return };
    let wrong_score = replay.states[shown.track.position].answer.unwrap_or_default();
    let labels = [
        (Lane::Right, tr!(shown.language, "lane-right", score = shown.score()), theme::GOOD),
        (
            Lane::Wrong,
            tr!(shown.language, "lane-wrong", mistake = replay.suspect.mistake.title(), score = wrong_score),
            theme::BAD,
        ),
    ];
    let area = shown.lens.area;
    for (lane, label, colour) in labels {
        let y = shown.lens.centre_of(0, lane).y - (markings::REACH + 0.14) * shown.lens.radius();
        let text = painter.text(pos2(area.min.x + 20.0, y), Align2::LEFT_CENTER, label, theme::bold(12.5), colour);
        painter.hline(text.right() + 10.0..=area.max.x - 20.0, y, Stroke::new(1.0, theme::CONTROL));
    }
}

/// From far away: a stripe for the top pole of each gear, or of one gear in each column of pixels.
fn band(painter: &Painter, shown: &Shown<'_>, turn: Option<Turn>) {
    let (lens, visible) = (shown.lens, shown.lens.visible());
    let pitch = lens.radius() * wheel::PITCH;
    let stride = (2.0 / pitch).ceil().max(1.0) as usize;
    let stripe = |first: usize, gears: usize, height: f32| {
        let centre = paint::egui_point(lens.centre_of(first, Lane::Right));
        Rect::from_min_size(centre - vec2(pitch, height) / 2.0, vec2((pitch * gears as f32).max(2.0), height))
    };
    if let Some(turn) = turn {
        painter.rect_filled(stripe(turn.span.first(), turn.span.len(), 76.0), 0, theme::ACCENT);
    }
    for gear in (visible.start / stride * stride..visible.end).step_by(stride) {
        let colour = theme::colour(Colour::of(shown.standing[gear].pole(Tooth::TOP)));
        painter.rect_filled(stripe(gear, stride.min(visible.end - gear), 56.0), 0, colour);
    }
}
