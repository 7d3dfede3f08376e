//! The state of "Check my solution".

use bevy_egui::egui::{Align, Button, Label, Layout, ProgressBar, RichText, ScrollArea, Ui};

use super::{
    asked::Asked,
    theme::{self, Themed},
};
use crate::{
    app::checker::{Check, Checker, ShowCounterExample, State},
    check::{Report, Verdict},
    locale::{Language, tr},
    picture::Role,
    printable,
};

pub fn show(ui: &mut Ui, checker: &Checker, language: Language, asked: &mut Asked) {
    let most_height = ui.available_height() * 0.62 - 60.0;
    ui.card(Role::Background, Role::Control).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                asked.when(
                    ui.add(Button::new("×").frame(false)).on_hover_text(tr!(language, "command-check-close")).clicked(),
                    Check::Close,
                );
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(theme::quiet(checker.name())).truncate())
                });
            });
        });
        match &checker.state {
            State::Offered => {
                ui.label(tr!(language, "check-offer"));
                asked.when(ui.add(ui.primary_button(tr!(language, "check-run"))).clicked(), Check::Again);
            }
            State::Running(running) => {
                let progress = running.progress();
                ui.label(progress.phase.label().text(language));
                ui.visuals_mut().extreme_bg_color = ui.colour(Role::Control);
                ui.add(
                    ProgressBar::new(progress.done as f32 / progress.total.max(1) as f32)
                        .desired_height(8.0)
                        .fill(ui.colour(Role::Text)),
                );
                asked.when(ui.button(tr!(language, "cancel")).clicked(), Check::Cancel);
            }
            State::Failed(message) => {
                ui.colored_label(ui.colour(Role::Bad), message.text(language));
                asked.when(ui.button(tr!(language, "command-check-again")).clicked(), Check::Again);
            }
            State::Done(report) => {
                let scroll =
                    ScrollArea::vertical().id_salt("report").max_height(most_height).auto_shrink([false, true]);
                scroll.show(ui, |ui| {
                    result(ui, report, language);
                    if checker.is_watching() {
                        ui.label(theme::quiet(tr!(language, "check-watching")));
                    }
                });
                // Outside the scrolling part, so that they are always in reach.
                ui.horizontal_wrapped(|ui| {
                    asked.when(ui.button(tr!(language, "command-check-again")).clicked(), Check::Again);
                    asked.when(
                        report.failure().is_some() && ui.button(tr!(language, "check-show")).clicked(),
                        ShowCounterExample,
                    );
                });
            }
        }
    });
}

fn result(ui: &mut Ui, report: &Report, language: Language) {
    ui.label(theme::heading(report.verdict().title().text(language)).color(if report.verdict() == Verdict::Pass {
        ui.colour(Role::Good)
    } else {
        ui.colour(Role::Bad)
    }));
    if let Some(trial) = report.failure() {
        let printed = if trial.run.stdout.trim().is_empty() {
            tr!(language, "check-nothing")
        } else {
            printable::head(&trial.run.stdout, 6)
        };
        ui.columns_const(|[left, right]| {
            output(left, tr!(language, "check-expected"), printable::head(&trial.input.expected(), 6), Role::Good);
            output(right, tr!(language, "check-printed"), printed, Role::Bad);
        });
    }
    for paragraph in report.explanation(language).lines() {
        ui.label(RichText::new(paragraph).size(13.0));
    }
    if let Some(evidence) = report.evidence() {
        ui.add(
            Label::new(RichText::new(evidence).monospace().size(11.0).color(ui.colour(Role::Muted))).selectable(true),
        );
    }
    if let Some(conditions) = report.conditions() {
        ui.label(theme::quiet(conditions.text(language)));
    }
}

fn output(ui: &mut Ui, title: String, text: String, role: Role) {
    ui.label(theme::quiet(title));
    let size = if text.len() <= 8 { 18.0 } else { 12.0 };
    ui.label(RichText::new(text).monospace().size(size).color(ui.colour(role)));
}
