//! The dialogs that choose a file.

use std::{ops::RangeInclusive, path::Path};

use bevy_egui::egui::{Button, DragValue, Label, ScrollArea, Ui};

use super::Form;
use crate::{
    app::{
        action::Action,
        dialog::ExportChoice,
        document::{Document, FileAction},
        picker::{Purpose, typed_path},
        ui::theme,
    },
    locale::tr,
    model::{Case, Format},
    picture::{Export, FileKind},
    printable,
    store::DraftSummary,
};

pub(super) fn type_path(form: &mut Form<'_>, purpose: &Purpose, text: &mut String) {
    let (language, is_check) = (form.language, *purpose == Purpose::Check);
    form.title(if is_check { tr!(language, "path-check-title") } else { tr!(language, "path-open-title") });
    form.ui.label(theme::quiet(if is_check { tr!(language, "check-offer") } else { tr!(language, "path-open-hint") }));
    form.field(text, f32::INFINITY);
    let action = (!text.trim().is_empty()).then(|| Action::Picked(purpose.clone(), typed_path(text)));
    form.confirm(if is_check { tr!(language, "check-run") } else { tr!(language, "open") }, action);
}

fn path_field(form: &mut Form<'_>, path: &mut String) {
    form.field(path, f32::INFINITY);
    if form.ui.button(tr!(form.language, "browse")).clicked() {
        form.asked.push(Action::Pick(Purpose::Browse(typed_path(path))));
    }
}

pub(super) fn save_as(form: &mut Form<'_>, path: &mut String, format: &mut Format, document: &Document) {
    form.title(tr!(form.language, "save-as-title"));
    path_field(form, path);
    form.ui.horizontal(|ui| {
        for choice in Format::ALL {
            let fits = document.all_cases().all(|case| choice.fits(case.gears.len()));
            let button = ui.add_enabled(fits, Button::new(choice.title()).selected(*format == choice));
            if button.on_disabled_hover_text(tr!(form.language, "save-as-misfit")).clicked() {
                *format = choice;
            }
        }
    });
    let action = (!path.trim().is_empty())
        .then(|| Action::File(FileAction::SaveAs { path: typed_path(path), format: *format, confirmed: false }));
    form.confirm(tr!(form.language, "command-save"), action);
}

pub(super) fn export(form: &mut Form<'_>, choice: &mut ExportChoice, case: &Case) {
    let language = form.language;
    form.title(tr!(language, "export-title"));
    path_field(form, &mut choice.path);
    choice.kind = FileKind::of(&typed_path(&choice.path)).unwrap_or(choice.kind);
    form.ui.horizontal(|ui| {
        for kind in FileKind::ALL {
            if ui.add(Button::new(kind.extension().to_uppercase()).selected(choice.kind == kind)).clicked() {
                choice.path = Path::new(&choice.path).with_extension(kind.extension()).to_string_lossy().into_owned();
                choice.kind = kind;
            }
        }
    });
    range(form.ui, tr!(language, "export-gears"), &mut choice.gears, 1..=case.gears.len());
    if choice.kind == FileKind::Gif {
        range(form.ui, tr!(language, "export-moves"), &mut choice.positions, 0..=case.moves.len());
    } else {
        form.ui.horizontal(|ui| {
            ui.label(tr!(language, "export-move"));
            ui.add(DragValue::new(&mut choice.positions[1]).range(0..=case.moves.len()));
        });
    }

    let [first, last] = choice.positions;
    let fits =
        Export { kind: choice.kind, gears: choice.gears[0]..=choice.gears[1], positions: first.min(last)..=last }
            .check()
            .is_ok();
    if !fits {
        form.ui.colored_label(
            theme::BAD,
            tr!(language, "export-too-large", gears = Export::MAX_GEARS, moves = Export::MAX_MOVES),
        );
    }
    let action = (fits && !choice.path.trim().is_empty())
        .then(|| Action::File(FileAction::Export { choice: choice.clone(), confirmed: false }));
    form.confirm(tr!(language, "export"), action);
}

fn range(ui: &mut Ui, label: String, [first, last]: &mut [usize; 2], within: RangeInclusive<usize>) {
    ui.horizontal(|ui| {
        ui.label(label);
        ui.add(DragValue::new(first).range(within.clone()).update_while_editing(false));
        ui.label("–");
        ui.add(DragValue::new(last).range(*first..=*within.end()).update_while_editing(false));
    });
}

pub(super) fn recover(form: &mut Form<'_>, drafts: &mut Vec<DraftSummary>) {
    let language = form.language;
    form.title(tr!(language, "recover-title"));
    if drafts.is_empty() {
        form.ui.label(tr!(language, "recover-nothing"));
    }
    ScrollArea::vertical().max_height(240.0).auto_shrink([false, true]).show(form.ui, |ui| {
        drafts.retain(|draft| {
            let row = ui.horizontal(|ui| {
                if ui.button(tr!(language, "open")).clicked() {
                    form.asked.push(Action::File(FileAction::Recover(draft.id.clone())));
                    form.is_done = true;
                }
                let is_discarded = ui.button(tr!(language, "discard")).clicked();
                form.asked.extend(is_discarded.then(|| Action::File(FileAction::Discard(draft.id.clone()))));
                let minutes = draft.written.elapsed().unwrap_or_default().as_secs() as usize / 60;
                ui.label(theme::quiet(match minutes {
                    0..120 => tr!(language, "minutes-ago", count = minutes),
                    120..2880 => tr!(language, "hours-ago", count = minutes / 60),
                    _ => tr!(language, "days-ago", count = minutes / 1440),
                }));
                let name = ui.add(Label::new(printable::line(&draft.header.name)).truncate());
                if let Some(path) = &draft.header.path {
                    name.on_hover_text(printable::line(&path.to_string_lossy()));
                }
                !is_discarded
            });
            row.inner
        });
    });
    form.choices(vec![(tr!(language, "close"), None)], true);
}
