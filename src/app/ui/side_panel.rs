//! The panel on the right: what is open, which case, the check, and the list of moves or gears.

use bevy_egui::egui::{self, Button, DragValue, Label, Margin, Ui};

use super::{Shown, check_panel, gear_list, move_list, theme};
use crate::{
    app::{
        action::Action,
        document::{Origin, Step},
    },
    locale::tr,
};

pub fn show(ui: &mut Ui, shown: &Shown<'_>, asked: &mut Vec<Action>) {
    let (language, document) = (shown.language, shown.document);
    let widest = if shown.checker.is_some() { 340.0 } else { 270.0 };
    let panel =
        egui::Panel::right("side").resizable(false).exact_size((ui.available_width() * 0.32).clamp(210.0, widest));
    panel.frame(theme::panel(Margin { left: 14, right: 10, top: 10, bottom: 10 })).show_separator_line(false).show(
        ui,
        |ui| {
            if let Some(checker) = shown.checker {
                check_panel::show(ui, checker, language, asked);
                ui.add_space(6.0);
            }
            ui.add(Label::new(theme::heading(shown.marked_name())).truncate());
            ui.label(theme::quiet(tr!(
                language,
                "case-summary",
                format = document.format.title(),
                gears = shown.case.gears.len(),
                moves = shown.case.moves.len()
            )));
            if let Origin::Example(example) = document.origin
                && !shown.is_unsaved
                && shown.checker.is_none()
            {
                ui.label(egui::RichText::new(example.lesson().text(language)).size(12.5));
            }
            if document.cases.len() > 1 {
                case_picker(ui, shown, asked);
            }
            ui.add_space(4.0);
            if shown.is_editing { gear_list::show(ui, shown, asked) } else { move_list::show(ui, shown, asked) }
        },
    );
}

fn case_picker(ui: &mut Ui, shown: &Shown<'_>, asked: &mut Vec<Action>) {
    let (current, cases) = (shown.document.current, shown.document.cases.len());
    ui.horizontal(|ui| {
        ui.label(tr!(shown.language, "case"));
        asked.extend(
            ui.add_enabled(current > 0, Button::new("‹")).clicked().then_some(Action::Step(Step::PreviousCase)),
        );
        let mut number = current + 1;
        if ui.add(DragValue::new(&mut number).range(1..=cases).speed(0.1).suffix(format!(" / {cases}"))).changed() {
            asked.push(Action::Step(Step::ShowCase(number - 1)));
        }
        asked.extend(
            ui.add_enabled(current + 1 < cases, Button::new("›")).clicked().then_some(Action::Step(Step::NextCase)),
        );
    });
}
