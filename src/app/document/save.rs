//! Writes the document to a file, in the judge's clean layout.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Disk, Document, Origin, Track,
    history::{self, CaseChange},
};
use crate::{
    app::{
        action::Actions,
        dialog::{Dialog, Dialogs},
        job::{self, Finish},
        notice::{Level, Notice, Notices},
        preferences,
    },
    locale::{self, msg},
    model::Format,
    script,
    store::{Settings, Stamp, atomic},
};

pub(super) fn save(world: &mut World) {
    let document = world.resource::<Document>();
    match document.path() {
        Some(path) => save_as(world, path.to_owned(), document.format, false),
        None => ask(world),
    }
}

pub(super) fn ask(world: &mut World) {
    let dialog = Dialog::SaveAs { path: suggested_path(world, None), format: world.resource::<Document>().format };
    world.resource_mut::<Dialogs>().show(dialog);
}

/// The document's own path, or a free name beside the file that was opened last.
pub(super) fn suggested_path(world: &World, extension: Option<&str>) -> String {
    let path = match (world.resource::<Document>().path(), extension) {
        (Some(path), Some(extension)) => path.with_extension(extension),
        (Some(path), None) => path.to_owned(),
        (None, _) => {
            let recent = world
                .resource::<Settings>()
                .recent
                .iter()
                .filter_map(|path| path.parent())
                .find(|folder| folder.is_dir());
            let folder = recent.map(PathBuf::from).or_else(|| std::env::current_dir().ok()).unwrap_or_default();
            let mut names =
                (1..).map(|number: u32| folder.join(format!("gears-{number}.{}", extension.unwrap_or("txt"))));
            names.find(|path| !path.exists()).unwrap_or_default()
        }
    };
    path.to_string_lossy().into_owned()
}

pub(super) fn save_as(world: &mut World, path: PathBuf, format: Format, confirmed: bool) {
    let path = std::path::absolute(&path).unwrap_or(path);
    let document = world.resource::<Document>();
    if let Err(misfit) = script::check_fit(format, document.all_cases()) {
        return Notice::new(Level::Error, misfit).post(world);
    }
    let (known, stamp) = (world.resource::<Disk>().known(&path), Stamp::of(&path));
    let is_own = document.path() == Some(&path) && known.stamp == stamp && !known.is_unread;
    if !confirmed && stamp.is_some() && (!is_own || known.annotated) {
        return world.resource_mut::<Dialogs>().show(Dialog::ConfirmSave { path, format, drops_notes: is_own });
    }

    let cases = document.cases.clone();
    job::start(world, msg!("job-saving"), false, move |_| -> Finish {
        let cases = cases.iter().map(AsRef::as_ref);
        let warning = script::limit_warning(format, cases.clone());
        match atomic::write(&path, |out| script::write(out, format, cases)) {
            Ok(()) => {
                let stamp = Stamp::of(&path);
                Box::new(move |world| saved(world, path, stamp, format, warning))
            }
            Err(error) => Box::new(move |world| {
                Notice::new(Level::Error, msg!("write-failed", path = path.as_path(), reason = &error)).post(world);
                // A path that was typed should be mended, not typed again.
                if world.resource::<Document>().path() != Some(&path) {
                    world
                        .resource_mut::<Dialogs>()
                        .show(Dialog::SaveAs { path: path.to_string_lossy().into_owned(), format });
                }
            }),
        }
    });
}

/// The queue has waited for the job, so the document is still the one that was written.
fn saved(world: &mut World, path: PathBuf, stamp: Option<Stamp>, format: Format, warning: Option<locale::Message>) {
    let document = world.resource::<Document>();
    if format != document.format {
        history::change_case(world, CaseChange::of_format(document, format), world.resource::<Track>().position);
    }
    let mut document = world.resource_mut::<Document>();
    document.origin = Origin::File(path.clone());
    let revision = document.revision;
    world.resource_mut::<Disk>().saw(&path, Some(revision), stamp, false);
    world.resource_mut::<Notices>().clear_about_document();
    // Last in the queue, or the seek that follows a change of format would clear it at once.
    let notice = Notice::new(Level::Passing, with_warning(msg!("saved", path = path.as_path()), warning));
    world.resource_mut::<Actions>().push_back(notice.into());
    preferences::remember(world, |settings| settings.add_recent(path.clone()));
}

pub(super) fn with_warning(done: locale::Message, warning: Option<locale::Message>) -> locale::Message {
    match warning {
        Some(warning) => msg!("notice-done-but", done = done, warning = warning),
        None => done,
    }
}
