//! The window. `docs/architecture.md` follows a move through it.

mod action;
mod checker;
mod clipboard;
mod courier;
mod dialog;
mod document;
mod frame_cost;
mod input;
mod job;
mod notice;
mod picker;
mod preferences;
mod sim;
mod sleep;
mod startup;
#[cfg(test)]
mod tests;
mod ui;
mod view;
mod watcher;

use std::path::PathBuf;

use bevy::prelude::*;
pub use startup::run;

use crate::{
    check::{Report, Request},
    locale::Language,
};

/// What the command line asks of the window.
#[derive(Resource, Default)]
pub struct Launch {
    pub file: Option<PathBuf>,
    pub play: bool,
    /// A check that has just been run, to be shown.
    pub checked: Option<(Request, Report)>,
    pub language: Option<Language>,
}

/// The story of a frame, in `Update`. The panels come after it, and what they ask for waits in the
/// queue for the next one.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Keys, clicks and drops become actions.
    Input,
    /// So does what other threads have sent.
    Receive,
    /// So does playback, if nothing else is waiting.
    Play,
    /// The actions are performed in order. Each move runs [`sim::ResolveTurn`] to its end.
    Act,
    /// What follows from the new state: the row as it stands, the draft on disk, the wrong rule.
    Derive,
    /// `Transform` eases after `Rotation`.
    Animate,
    /// The gears on screen get their places and their meshes.
    Draw,
}

/// All that needs no window. It runs under `MinimalPlugins`, given a `Store` and a [`Launch`].
fn headless_plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Frame::Input, Frame::Receive, Frame::Play, Frame::Act, Frame::Derive, Frame::Animate, Frame::Draw).chain(),
    );
    app.add_plugins((
        action::plugin,
        courier::plugin,
        notice::plugin,
        dialog::plugin,
        preferences::plugin,
        sim::plugin,
        // Before the first gears are spawned, since it adds to what a gear requires.
        view::plugin,
        document::plugin,
        checker::plugin,
    ));
}

fn window_plugin(app: &mut App) {
    app.init_resource::<clipboard::Clipboard>();
    app.add_plugins((view::mesh_plugin, input::plugin, ui::plugin, sleep::plugin, frame_cost::plugin));
}
