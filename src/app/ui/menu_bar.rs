//! The menus, and the two buttons beside them.

use bevy_egui::egui::{self, Align, Button, Layout, Margin, Ui};

use super::{Shown, theme};
use crate::{
    app::{
        action::Action,
        checker::CheckAction,
        document::{Edit, Example, FileAction, Step},
        input::{Command, Menu, commands},
        picker::Purpose,
        preferences::Preference,
    },
    locale::{Language, tr},
    printable,
};

pub fn show(ui: &mut Ui, shown: &Shown<'_>, asked: &mut Vec<Action>) {
    let language = shown.language;
    egui::Panel::top("menu").frame(theme::panel(Margin::symmetric(10, 7))).show_separator_line(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            let before = asked.len();
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                ui.visuals_mut().widgets.inactive.weak_bg_fill = theme::PANEL;
                for menu in Menu::ALL {
                    let button =
                        ui.menu_button(menu.title().text(language), |ui| entries(ui, menu, shown, asked)).response;
                    if menu == Menu::File && ui.input(|input| input.key_pressed(egui::Key::F10)) {
                        button.request_focus();
                    }
                }
            });
            // A menu used from the keyboard hands the keys back, so that Space plays again.
            if let Some(focused) = ui.memory(|memory| memory.focused()).filter(|_| asked.len() > before) {
                ui.memory_mut(|memory| memory.surrender_focus(focused));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.button(tr!(language, "command-check")).clicked() {
                    asked.push(Action::Pick(Purpose::Check));
                }
                let edit = if shown.is_editing {
                    theme::primary_button(tr!(language, "edit-done"))
                } else {
                    Button::new(tr!(language, "command-edit-poles"))
                };
                if ui.add(edit).clicked() {
                    asked.push(Action::Edit(Edit::TogglePoles));
                }
            });
        });
    });
}

fn entries(ui: &mut Ui, menu: Menu, shown: &Shown<'_>, asked: &mut Vec<Action>) {
    let language = shown.language;
    ui.set_min_width(250.0);
    ui.spacing_mut().interact_size.y = 22.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    (ui.spacing_mut().button_padding, ui.spacing_mut().item_spacing.y) = (egui::vec2(8.0, 4.0), 1.0);
    let mut entry = |ui: &mut Ui, is_enabled: bool, button: Button<'_>, action: Action| {
        if ui.add_enabled(is_enabled, button).clicked() {
            asked.push(action);
            ui.close();
        }
    };

    let mut group = 0;
    for command in commands().iter().filter(|command| command.menu == menu) {
        if std::mem::replace(&mut group, command.group) != command.group {
            ui.separator();
        }
        if command.action == Action::File(FileAction::ListDrafts) {
            ui.add_enabled_ui(!shown.settings.recent.is_empty(), |ui| {
                ui.menu_button(tr!(language, "menu-recent"), |ui| {
                    for path in &shown.settings.recent {
                        let button =
                            Button::new(printable::line(&path.to_string_lossy())).wrap_mode(egui::TextWrapMode::Extend);
                        entry(ui, true, button, Action::File(FileAction::Open(path.clone())));
                    }
                })
            });
        }
        let button = Button::new(command.label.text(language)).shortcut_text(command.chords[0].to_string());
        entry(ui, is_enabled(command, shown), button, command.action.clone());
    }
    match menu {
        Menu::Examples => {
            for example in Example::ALL {
                entry(
                    ui,
                    true,
                    Button::new(example.title().text(language)),
                    Action::File(FileAction::Example(example)),
                );
            }
        }
        Menu::View => {
            ui.separator();
            let choices = [
                (None, tr!(language, "language-system")),
                (Some(Language::English), "English".to_owned()),
                (Some(Language::Korean), tr!(language, "language-korean")),
            ];
            for (choice, name) in choices {
                let is_chosen = choice.map_or(shown.settings.language.is_none(), |choice| {
                    shown.settings.language.is_some() && choice == language
                });
                entry(
                    ui,
                    true,
                    Button::new(name).right_text(if is_chosen { "✓" } else { "" }),
                    Action::Prefer(Preference::Language(choice)),
                );
            }
        }
        _ => {}
    }
}

fn is_enabled(command: &Command, shown: &Shown<'_>) -> bool {
    match &command.action {
        Action::Undo => shown.history.can_undo(),
        Action::Redo => shown.history.can_redo(),
        Action::Edit(Edit::DeleteMove(_) | Edit::ReverseMove(_)) => shown.track.position > 0,
        Action::Edit(Edit::ClearMoves) => !shown.case.moves.is_empty(),
        Action::Edit(Edit::RemoveGear(_)) => shown.case.gears.len() > 1,
        Action::Step(Step::NextCase | Step::PreviousCase) => shown.document.cases.len() > 1,
        Action::Check(CheckAction::Again | CheckAction::Close) => shown.checker.is_some(),
        _ => true,
    }
}
