//! The system's file dialogs, through `rfd`.

use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, tasks::block_on};
use rfd::AsyncFileDialog;

use super::{
    action::{self, Action},
    checker::CheckAction,
    courier::Courier,
    dialog::{Dialog, Dialogs},
    document::{Document, FileAction},
    notice::{Level, Notice},
};
use crate::{check::SourceKind, locale::msg, picture::FileKind};

/// With neither a portal nor zenity, `rfd` answers as if cancelled. Nobody cancels this fast.
const NO_DIALOG_WITHIN: Duration = Duration::from_millis(800);

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    Check,
    /// Fills in the path of the dialog that is open, starting from this one.
    Browse(PathBuf),
}

pub fn pick(world: &mut World, purpose: Purpose) {
    let courier = world.resource::<Courier>().clone();
    let beside = match &purpose {
        Purpose::Browse(path) => Some(path.as_path()),
        _ => world.resource::<Document>().path(),
    };
    let mut dialog = AsyncFileDialog::new();
    if let Some(folder) = beside.and_then(Path::parent) {
        dialog = dialog.set_directory(folder);
    }
    thread::spawn(move || {
        let asked = Instant::now();
        let chosen = match &purpose {
            Purpose::Open => block_on(dialog.pick_file()),
            Purpose::Check => block_on(
                dialog
                    .add_filter(
                        "Python, C, C++, Java, JavaScript",
                        &SourceKind::EXTENSIONS.map(|(extension, _)| extension),
                    )
                    .pick_file(),
            ),
            Purpose::Browse(path) => {
                block_on(dialog.set_file_name(path.file_name().unwrap_or_default().to_string_lossy()).save_file())
            }
        };
        match chosen {
            Some(file) => courier.send(Action::Picked(purpose, file.path().to_owned())),
            None if asked.elapsed() > NO_DIALOG_WITHIN => {}
            None if matches!(purpose, Purpose::Browse(_)) => {
                courier.send(Notice::new(Level::Passing, msg!("notice-no-file-dialog")).into())
            }
            None => courier.send(Action::Show(Dialog::TypePath(purpose, String::new()))),
        }
    });
}

pub fn picked(world: &mut World, purpose: Purpose, chosen: PathBuf) {
    match purpose {
        Purpose::Open => action::follow_up(world, Action::File(FileAction::Open(chosen))),
        Purpose::Check => action::follow_up(world, Action::Check(CheckAction::Start(chosen))),
        Purpose::Browse(_) => match world.resource_mut::<Dialogs>().last_mut() {
            Some(Dialog::SaveAs { path, .. }) => *path = chosen.to_string_lossy().into_owned(),
            Some(Dialog::Export(choice)) => {
                choice.kind = FileKind::of(&chosen).unwrap_or(choice.kind);
                choice.path = chosen.to_string_lossy().into_owned();
            }
            _ => {}
        },
    }
}

/// A path as people type or paste one: perhaps in quotes, perhaps starting at `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}
