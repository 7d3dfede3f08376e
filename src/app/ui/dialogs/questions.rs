//! The dialogs that ask one thing.

use std::path::Path;

use super::Form;
use crate::{
    app::{
        action::Action,
        dialog::ExportChoice,
        document::{Edit, FileAction},
        view::Look,
    },
    locale::tr,
    model::Format,
};

pub(super) fn go_to_gear(form: &mut Form<'_>, text: &mut String, gears: usize) {
    form.title(tr!(form.language, "go-to-title", gears = gears));
    form.field(text, 120.0);
    let number = text.trim().parse().ok().filter(|number| (1..=gears).contains(number));
    form.confirm(tr!(form.language, "go-to"), number.map(|number: usize| Action::Look(Look::Select(number - 1))));
}

pub(super) fn offer_format(form: &mut Form<'_>, edit: &Edit, format: Format) {
    form.title(tr!(form.language, "offer-format-title"));
    form.ui.label(tr!(form.language, "offer-format", format = format.title()));
    form.confirm(tr!(form.language, "offer-format-accept"), Some(Action::Edit(Edit::AsAnyRow(Box::new(edit.clone())))));
}

pub(super) fn changed_on_disk(form: &mut Form<'_>, path: &Path) {
    form.title(tr!(form.language, "changed-title"));
    form.ui.label(tr!(form.language, "changed", path = path));
    let choice = |label: String, action: FileAction| (label, Some(Action::File(action)));
    form.choices(
        vec![
            choice(tr!(form.language, "changed-reload"), FileAction::Reload),
            choice(tr!(form.language, "changed-keep"), FileAction::KeepMine),
        ],
        true,
    );
}

pub(super) fn confirm_save(form: &mut Form<'_>, path: &Path, format: Format, drops_notes: bool) {
    let language = form.language;
    form.title(if drops_notes { tr!(language, "drops-notes-title") } else { tr!(language, "replace-title") });
    form.ui.label(if drops_notes {
        tr!(language, "drops-notes", path = path)
    } else {
        tr!(language, "replace", path = path)
    });
    let save = FileAction::SaveAs { path: path.to_owned(), format, confirmed: true };
    let choices = vec![
        (tr!(language, "replace-accept"), Some(Action::File(save))),
        (tr!(language, "command-save-as"), Some(Action::File(FileAction::AskSaveAs))),
        (tr!(language, "cancel"), None),
    ];
    form.choices(choices, true);
}

pub(super) fn confirm_export(form: &mut Form<'_>, choice: &ExportChoice) {
    form.title(tr!(form.language, "replace-title"));
    form.ui.label(tr!(form.language, "replace", path = Path::new(&choice.path)));
    form.confirm(
        tr!(form.language, "replace-accept"),
        Some(Action::File(FileAction::Export { choice: choice.clone(), confirmed: true })),
    );
}
