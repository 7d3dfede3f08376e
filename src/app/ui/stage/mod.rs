//! The middle of the window. Bevy draws the gears, and this draws over and around them.

mod overlay;
mod overview;
mod scores;
mod story;

use bevy_egui::egui::{Align2, CursorIcon, Rect, Stroke, StrokeKind, Ui, pos2, text::LayoutJob, vec2};
use story::Story;

use super::{Shown, theme};
use crate::{app::action::Action, locale::tr};

/// Keeps a height of `notices` free at the foot, and returns the space that is left for the gears.
pub fn show(ui: &mut Ui, notices: f32, shown: &Shown<'_>, asked: &mut Vec<Action>) -> Rect {
    let stage = ui.available_rect_before_wrap();
    let is_roomy = stage.height() >= 520.0 && !shown.has_wrong_lane();
    let story = Story::of(shown);

    let mut area = stage;
    let header = take(&mut area, if is_roomy { 108.0 } else { 56.0 }, Align2::CENTER_TOP);
    let hint = take(&mut area, notices.max(if is_roomy { 46.0 } else { 6.0 }), Align2::CENTER_BOTTOM);
    let sentence = take(&mut area, 52.0, Align2::CENTER_BOTTOM);
    // By the row's length, and not by the zoom, so that zooming does not move the gears about.
    let strip = (shown.case.gears.len() > 8).then(|| take(&mut area, 40.0, Align2::CENTER_BOTTOM));
    area.max.x = area.max.x.max(area.min.x);

    if !shown.lens.area.is_empty() {
        overlay::show(&ui.painter().with_clip_rect(stage), shown, &story);
    }
    scores::show(ui.painter(), header.shrink2(vec2(if is_roomy { 32.0 } else { 20.0 }, 0.0)), shown, is_roomy);
    if let Some(strip) = strip {
        overview::show(ui, strip.shrink2(vec2(24.0, 0.0)), shown, story.turn, asked);
    }
    show_sentence(ui, sentence, &story);
    if is_roomy && shown.notices.is_empty() {
        let text = if shown.is_editing { tr!(shown.language, "hint-editing") } else { tr!(shown.language, "hint") };
        ui.painter().with_clip_rect(hint).text(
            hint.center(),
            Align2::CENTER_CENTER,
            text,
            theme::regular(12.5),
            theme::MUTED,
        );
    }
    if shown.hovered.is_some() {
        ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    area
}

/// Cuts a band off the top or the bottom of `area`.
fn take(area: &mut Rect, height: f32, side: Align2) -> Rect {
    let height = height.min(area.height()).max(0.0);
    let (band, rest) = if side == Align2::CENTER_TOP {
        area.split_top_bottom_at_y(area.top() + height)
    } else {
        let (rest, band) = area.split_top_bottom_at_y(area.bottom() - height);
        (band, rest)
    };
    *area = rest;
    band
}

/// Of the sentence, and of the notices under it.
pub fn card_width(stage: Rect) -> f32 {
    (stage.width() - 48.0).clamp(100.0, 960.0)
}

fn show_sentence(ui: &Ui, band: Rect, story: &Story) {
    let width = card_width(band);
    let mut job = LayoutJob::simple(
        story.sentence.clone(),
        theme::regular(if width < 700.0 { 13.0 } else { 14.5 }),
        theme::TEXT,
        width - 24.0,
    );
    job.halign = bevy_egui::egui::Align::Center;
    let galley = ui.painter().layout_job(job);
    let frame = Rect::from_center_size(band.center(), vec2(width, (galley.size().y + 10.0).max(40.0)));
    ui.painter().rect(
        frame,
        8,
        theme::PANEL,
        Stroke::new(1.0, if story.is_alarm { theme::BAD } else { theme::CONTROL }),
        StrokeKind::Inside,
    );
    ui.painter().galley(pos2(frame.center().x, frame.center().y - galley.size().y / 2.0), galley, theme::TEXT);
}
