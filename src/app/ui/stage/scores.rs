//! The score now, the score after the last move, and whether the script's own answer agrees.

use bevy_egui::egui::{Align2, Painter, Rect, pos2};

use crate::{
    app::ui::{Shown, theme},
    locale::tr,
};

pub fn show(painter: &Painter, band: Rect, shown: &Shown<'_>, is_roomy: bool) {
    let (language, format) = (shown.language, shown.document.format);
    let (title_y, number_y, large) = if is_roomy {
        (band.top() + 36.0, band.top() + 74.0, 46.0)
    } else {
        (band.top() + 14.0, band.top() + 38.0, 26.0)
    };
    let small = theme::regular(if is_roomy { 14.5 } else { 12.0 });

    painter.text(pos2(band.left(), title_y), Align2::LEFT_CENTER, tr!(language, "score"), small.clone(), theme::MUTED);
    let score =
        painter.text(pos2(band.left(), number_y), Align2::LEFT_CENTER, shown.score(), theme::bold(large), theme::TEXT);
    let working = if format.is_weighted() {
        let points: Vec<String> =
            shown.standing.iter().enumerate().map(|(gear, &teeth)| format.points(gear, teeth).to_string()).collect();
        format!("= {}", points.join(" + "))
    } else {
        tr!(language, "score-counted")
    };
    painter.text(
        pos2(score.right() + 14.0, number_y + large * 0.18),
        Align2::LEFT_CENTER,
        working,
        theme::regular(small.size + 2.0),
        theme::MUTED,
    );

    let answer = shown.track.timeline.score(shown.case.moves.len());
    painter.text(
        pos2(band.right(), title_y),
        Align2::RIGHT_CENTER,
        tr!(language, "score-final"),
        small.clone(),
        theme::MUTED,
    );
    let text = answer.map_or_else(|| "…".to_owned(), |answer| answer.to_string());
    let number = painter.text(
        pos2(band.right(), number_y - 3.0),
        Align2::RIGHT_CENTER,
        text,
        theme::bold(large.min(28.0)),
        theme::TEXT,
    );
    if let Some((expected, answer)) = shown.document.expected(shown.document.current).zip(answer) {
        let (verdict, colour) = match expected == answer {
            true => (tr!(language, "stated-agrees"), theme::GOOD),
            false => (tr!(language, "stated-differs", stated = expected), theme::BAD),
        };
        painter.text(
            pos2(number.left() - 12.0, number_y),
            Align2::RIGHT_CENTER,
            verdict,
            theme::regular(small.size - 1.0),
            colour,
        );
    }
}
