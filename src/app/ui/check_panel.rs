//! The state of "Check my solution".

use bevy_egui::egui::{Align, Button, Color32, Label, Layout, ProgressBar, RichText, ScrollArea, Ui};

use super::theme;
use crate::{
    app::{
        action::Action,
        checker::{CheckAction, Checker, State},
    },
    check::{Report, Verdict},
    locale::{Language, tr},
    printable,
};

pub fn show(ui: &mut Ui, checker: &Checker, language: Language, asked: &mut Vec<Action>) {
    let most_height = ui.available_height() * 0.62;
    theme::card(theme::BACKGROUND, theme::CONTROL).show(ui, |ui| {
        let mut ask = |is_clicked: bool, action: CheckAction| asked.extend(is_clicked.then_some(Action::Check(action)));
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ask(
                    ui.add(Button::new("×").frame(false)).on_hover_text(tr!(language, "command-check-close")).clicked(),
                    CheckAction::Close,
                );
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(theme::quiet(checker.name())).truncate())
                });
            });
        });
        match &checker.state {
            State::Offered => {
                ui.label(tr!(language, "check-offer"));
                ask(ui.add(theme::primary_button(tr!(language, "check-run"))).clicked(), CheckAction::Again);
            }
            State::Running(running) => {
                let progress = running.progress();
                ui.label(progress.phase.label().text(language));
                ui.visuals_mut().extreme_bg_color = theme::CONTROL;
                ui.add(
                    ProgressBar::new(progress.done as f32 / progress.total.max(1) as f32)
                        .desired_height(8.0)
                        .fill(theme::ACCENT),
                );
                ask(ui.button(tr!(language, "cancel")).clicked(), CheckAction::Cancel);
            }
            State::Failed(message) => {
                ui.colored_label(theme::BAD, message.text(language));
                ask(ui.button(tr!(language, "command-check-again")).clicked(), CheckAction::Again);
            }
            State::Done(report) => {
                ScrollArea::vertical().id_salt("report").max_height(most_height).auto_shrink([false, true]).show(
                    ui,
                    |ui| {
                        result(ui, report, language);
                        if checker.is_watching() {
                            ui.label(theme::quiet(tr!(language, "check-watching")));
                        }
                        ui.horizontal_wrapped(|ui| {
                            ask(ui.button(tr!(language, "command-check-again")).clicked(), CheckAction::Again);
                            ask(
                                report.failure().is_some() && ui.button(tr!(language, "check-show")).clicked(),
                                CheckAction::Show,
                            );
                        });
                    },
                );
            }
        }
    });
}

fn result(ui: &mut Ui, report: &Report, language: Language) {
    ui.label(theme::heading(report.headline().text(language)).color(if report.verdict() == Verdict::Pass {
        theme::GOOD
    } else {
        theme::BAD
    }));
    if let Some(trial) = report.failure() {
        let printed = if trial.run.stdout.trim().is_empty() {
            tr!(language, "check-nothing")
        } else {
            printable::head(&trial.run.stdout, 6)
        };
        ui.columns_const(|[left, right]| {
            output(left, tr!(language, "check-expected"), printable::head(&trial.input.expected(), 6), theme::GOOD);
            output(right, tr!(language, "check-printed"), printed, theme::BAD);
        });
    }
    for paragraph in report.explanation(language) {
        ui.label(RichText::new(paragraph).size(13.0));
    }
    if let Some(evidence) = report.evidence() {
        ui.add(Label::new(RichText::new(evidence).monospace().size(11.0).color(theme::MUTED)).selectable(true));
    }
    if let Some(conditions) = report.conditions() {
        ui.label(theme::quiet(conditions.text(language)));
    }
}

fn output(ui: &mut Ui, title: String, text: String, colour: Color32) {
    ui.label(theme::quiet(title));
    let size = if text.len() <= 8 { 18.0 } else { 12.0 };
    ui.label(RichText::new(text).monospace().size(size).color(colour));
}
