//! The actions that concern files and the clipboard, and where each is handled.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Document, Example, disk, export, open, recover, save};
use crate::{
    app::{
        clipboard::Clipboard,
        dialog::ExportChoice,
        notice::{Level, Notice},
    },
    locale::msg,
    model::Format,
    script,
    store::DraftId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    New,
    NewRandom,
    Example(Example),
    /// A script is opened, and a source file is offered for checking.
    Open(PathBuf),
    OpenText(String),
    Paste,
    Copy,
    Save,
    AskSaveAs,
    SaveAs {
        path: PathBuf,
        format: Format,
        confirmed: bool,
    },
    AskExport,
    Export {
        choice: ExportChoice,
        confirmed: bool,
    },
    /// The watcher has seen the open file change.
    Changed,
    Reload,
    KeepMine,
    ListDrafts,
    Recover(DraftId),
    Discard(DraftId),
}

pub fn perform_file_action(world: &mut World, action: FileAction) {
    match action {
        FileAction::New => open::blank(world),
        FileAction::NewRandom => open::random(world),
        FileAction::Example(example) => super::replace(world, example.document(), None, 0),
        FileAction::Open(path) => open::file(world, path),
        FileAction::OpenText(text) => open::text(world, text),
        FileAction::Paste => paste(world),
        FileAction::Copy => copy(world),
        FileAction::Save => save::save(world),
        FileAction::AskSaveAs => save::ask(world),
        FileAction::SaveAs { path, format, confirmed } => save::save_as(world, path, format, confirmed),
        FileAction::AskExport => export::ask(world),
        FileAction::Export { choice, confirmed } => export::export(world, choice, confirmed),
        FileAction::Changed => disk::changed(world),
        FileAction::Reload => open::reload(world),
        FileAction::KeepMine => disk::keep_mine(world),
        FileAction::ListDrafts => recover::list(world),
        FileAction::Recover(id) => recover::recover(world, id),
        FileAction::Discard(id) => recover::discard(world, &id),
    }
}

fn paste(world: &mut World) {
    let text = world.get_resource_mut::<Clipboard>().and_then(|mut clipboard| clipboard.text());
    match text.filter(|text| !text.trim().is_empty()) {
        Some(text) => perform_file_action(world, FileAction::OpenText(text)),
        None => Notice::new(Level::Passing, msg!("notice-nothing-to-paste")).post(world),
    }
}

fn copy(world: &mut World) {
    let document = world.resource::<Document>();
    let (format, text) = (document.format, script::to_text(document.format, [document.case()]));
    let warning = script::limit_warning(format, [document.case()].into_iter());
    if let Some(mut clipboard) = world.get_resource_mut::<Clipboard>() {
        clipboard.set_text(&text);
        let copied = msg!("notice-copied", format = format.title());
        Notice::new(Level::Passing, save::with_warning(copied, warning)).post(world);
    }
}
