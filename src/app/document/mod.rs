//! The open script: its position, playback, edits and undo, and its life on disk.

mod autosave;
mod disk;
mod edit;
mod examples;
mod export;
mod file_action;
mod history;
mod open;
mod playback;
mod position;
mod recover;
mod save;

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

pub use autosave::flush_drafts;
use bevy::prelude::*;
pub use disk::Disk;
pub use edit::{Edit, EditMode, edit, insert_move};
pub use examples::Example;
pub use file_action::{FileAction, perform_file_action};
pub use history::{History, redo, replace, undo};
pub use playback::Playback;
pub use position::{Step, Track, prepare, step};

use crate::{
    locale::{Language, tr},
    mistakes::Suspect,
    model::{Case, Format},
    printable,
    store::DraftId,
};

/// Each gear is an entity. Longer rows are for `gears solve`.
pub const MAX_GEARS: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Example::ALL[0].document());
    app.add_plugins((
        position::plugin,
        playback::plugin,
        history::plugin,
        edit::plugin,
        disk::plugin,
        autosave::plugin,
        open::plugin,
    ));
}

#[derive(Resource, Clone, Debug)]
pub struct Document {
    pub origin: Origin,
    pub format: Format,
    /// Never empty. Shared with the threads that save them.
    pub cases: Vec<Arc<Case>>,
    /// The index of the open case.
    pub current: usize,
    /// The answer that was stated for each case, until that case is edited.
    expected: Vec<Option<u32>>,
    /// The format that those answers were scored in.
    expected_in: Format,
    /// The wrong rule to show beside the right one.
    pub suspect: Option<Suspect>,
    pub revision: Revision,
    /// The revision at which a document without a file has nothing to lose.
    pristine: Option<Revision>,
    draft: DraftId,
}

/// Only a document from a file has a path to be saved to without asking.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    File(PathBuf),
    Example(Example),
    New,
    Pasted,
    CounterExample,
    Recovered(String),
}

/// Names one state of one document. Undo brings an old name back with the old state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

impl Document {
    pub fn new(origin: Origin, format: Format, cases: impl IntoIterator<Item = Case>) -> Self {
        let cases: Vec<Arc<Case>> = cases.into_iter().map(Arc::new).collect();
        let revision = Revision::fresh();
        Self {
            // Pasted text may exist nowhere else.
            pristine: (!matches!(origin, Origin::Pasted | Origin::Recovered(_))).then_some(revision),
            origin,
            format,
            expected: vec![None; cases.len()],
            expected_in: format,
            cases,
            current: 0,
            suspect: None,
            revision,
            draft: DraftId::unique(),
        }
    }

    pub fn case(&self) -> &Case {
        &self.cases[self.current]
    }

    pub fn all_cases(&self) -> impl ExactSizeIterator<Item = &Case> + Clone {
        self.cases.iter().map(Arc::as_ref)
    }

    pub fn expected(&self, case: usize) -> Option<u32> {
        self.expected[case].filter(|_| self.format.is_weighted() == self.expected_in.is_weighted())
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) => Some(path),
            _ => None,
        }
    }

    pub fn name(&self, language: Language) -> String {
        match &self.origin {
            Origin::File(path) => printable::line(&path.file_name().unwrap_or_default().to_string_lossy()),
            Origin::Example(example) => example.title().text(language),
            Origin::New => tr!(language, "name-new"),
            Origin::Pasted => tr!(language, "name-pasted"),
            Origin::CounterExample => tr!(language, "name-counter-example"),
            Origin::Recovered(name) => printable::line(name),
        }
    }
}
