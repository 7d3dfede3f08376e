//! The questions that the window may be asking. `ui::dialogs` draws them.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{document::Edit, picker::Purpose};
use crate::{model::Format, picture::FileKind, store::DraftSummary};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>();
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Keys,
    GoToGear(String),
    /// For desktops with no file dialog, and for those who would rather type.
    TypePath(Purpose, String),
    SaveAs {
        path: String,
        format: Format,
    },
    Export(ExportChoice),
    /// Saving would replace another file, or drop what this one says besides its cases.
    ConfirmSave {
        path: PathBuf,
        format: Format,
        drops_notes: bool,
    },
    ConfirmExport(ExportChoice),
    ChangedOnDisk(PathBuf),
    /// The edit would leave a row that only `boj15662` can hold.
    OfferFormat(Edit),
    Recover(Vec<DraftSummary>),
}

/// Gears count from 1 here, as they do on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct ExportChoice {
    pub path: String,
    pub kind: FileKind,
    pub gears: [usize; 2],
    pub positions: [usize; 2],
}

/// The last one is on top.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Dialogs(Vec<Dialog>);

impl Dialogs {
    /// Takes the place of any other of its kind.
    pub fn show(&mut self, dialog: Dialog) {
        self.retain(|open| std::mem::discriminant(open) != std::mem::discriminant(&dialog));
        self.push(dialog);
    }
}
