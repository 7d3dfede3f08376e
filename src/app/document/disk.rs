//! What is known of the files on disk, and noticing when the open one changes.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{Document, FileAction, Revision, open};
use crate::{
    app::{
        Frame,
        action::Action,
        courier::Courier,
        dialog::{Dialog, Dialogs},
        notice::{Level, Notice},
        watcher::Watcher,
    },
    locale::msg,
    store::Stamp,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Disk>()
        .add_systems(Update, watch_open_file.in_set(Frame::Derive).run_if(resource_changed::<Document>));
}

/// It is kept apart from the documents, because undo brings back a document but not its file.
#[derive(Resource, Default)]
pub struct Disk(HashMap<PathBuf, Known>);

/// A file as it was when last read or written.
#[derive(Clone, Copy, Default)]
pub(super) struct Known {
    /// The state of the document that it holds, if it holds any.
    revision: Option<Revision>,
    pub stamp: Option<Stamp>,
    /// Whether it has comments, labels or answers.
    pub annotated: bool,
    /// Whether it holds text that this window never took in.
    pub is_unread: bool,
}

impl Disk {
    pub fn has_unsaved(&self, document: &Document) -> bool {
        document.path().map_or(document.pristine, |path| self.known(path).revision) != Some(document.revision)
    }

    pub(super) fn known(&self, path: &Path) -> Known {
        self.0.get(path).copied().unwrap_or_default()
    }

    pub(super) fn saw(&mut self, path: &Path, revision: Option<Revision>, stamp: Option<Stamp>, annotated: bool) {
        self.0.insert(path.to_owned(), Known { revision, stamp, annotated, is_unread: false });
    }

    /// The next good text still loads unasked, and a save asks before it replaces this one.
    pub(super) fn saw_bad_text(&mut self, path: &Path, stamp: Option<Stamp>) {
        self.0.insert(path.to_owned(), Known { stamp, is_unread: true, ..self.known(path) });
    }
}

fn watch_open_file(
    document: Res<Document>,
    disk: Res<Disk>,
    courier: Res<Courier>,
    mut watcher: Local<Option<Watcher>>,
) {
    if watcher.as_ref().map(|watcher| watcher.path.as_path()) != document.path() {
        *watcher = document
            .path()
            .map(|path| Watcher::new(path, disk.known(path).stamp, courier.clone(), Action::File(FileAction::Changed)));
    }
}

pub(super) fn changed(world: &mut World) {
    let (document, disk) = (world.resource::<Document>(), world.resource::<Disk>());
    let Some(path) = document.path().map(Path::to_owned) else { return };
    match Stamp::of(&path) {
        stamp if stamp == disk.known(&path).stamp => {}
        None => {
            keep_mine(world);
            Notice::new(Level::Warning, msg!("notice-file-gone", path = path.as_path())).post(world);
        }
        Some(_) if disk.has_unsaved(document) => world.resource_mut::<Dialogs>().show(Dialog::ChangedOnDisk(path)),
        Some(_) => open::reload(world),
    }
}

/// Accepts that the file now differs from the document, which makes the document unsaved work.
pub(super) fn keep_mine(world: &mut World) {
    if let Some(path) = world.resource::<Document>().path().map(Path::to_owned) {
        let known = Known { stamp: Stamp::of(&path), is_unread: true, ..default() };
        world.resource_mut::<Disk>().0.insert(path, known);
    }
}
