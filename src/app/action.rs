//! Everything that a user can ask for, and the one queue in which it all waits its turn.

use std::{collections::VecDeque, path::PathBuf};

use bevy::prelude::*;

use super::{
    Frame, checker,
    dialog::{Dialog, Dialogs},
    document::{self, Document, Edit, FileAction, Step},
    job,
    notice::{Notice, Notices},
    picker::{self, Purpose},
    preferences::{self, Preference},
    view::{self, Look, Selected},
};
use crate::model::{Direction, Move};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Actions>().add_systems(Update, perform_actions.in_set(Frame::Act));
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Inserts a move at the current position, and makes it.
    Turn(Move),
    TurnSelected(Direction),
    Step(Step),
    Edit(Edit),
    Undo,
    Redo,
    File(FileAction),
    Check(checker::CheckAction),
    Look(Look),
    Prefer(Preference),
    /// Asks for a path, with the system's dialog if there is one.
    Pick(Purpose),
    Picked(Purpose, PathBuf),
    Show(Dialog),
    Post(Box<Notice>),
    /// One of the notices, or all.
    DismissNotice(Option<usize>),
    /// Stops the job that the queue is waiting for.
    Cancel,
    Quit,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Actions(VecDeque<Action>);

/// Makes `action` the next to be performed, as the rest of the one under way.
pub fn follow_up(world: &mut World, action: Action) {
    world.resource_mut::<Actions>().push_front(action);
}

/// An exclusive system, because each action must have all its effects before the next one starts.
fn perform_actions(world: &mut World) {
    loop {
        let actions = world.resource::<Actions>();
        let interruption = actions.iter().position(|action| matches!(action, Action::Cancel | Action::Quit));
        if !job::finish(world) {
            // Actions that waited for a cancelled job were meant for its result.
            match interruption.filter(|_| job::cancel(world)) {
                Some(index) => drop(world.resource_mut::<Actions>().drain(..index)),
                None => return,
            }
        }
        let Some(next) = world.resource::<Actions>().front() else { return };
        let is_ready = match *next {
            Action::Step(step) => document::prepare(world, step),
            _ => true,
        };
        if is_ready && let Some(action) = world.resource_mut::<Actions>().pop_front() {
            perform(world, action);
        }
    }
}

fn perform(world: &mut World, action: Action) {
    if matches!(action, Action::Turn(_) | Action::Step(_) | Action::Edit(_) | Action::Undo | Action::Redo) {
        world.resource_mut::<Notices>().clear_passing();
    }
    match action {
        Action::Turn(cause) => document::insert_move(world, cause),
        Action::TurnSelected(direction) => {
            let gear = world.resource::<Selected>().gear(world.resource::<Document>().case().gears.len());
            document::insert_move(world, Move::new(gear, direction));
        }
        Action::Step(step) => document::step(world, step),
        Action::Edit(edit) => document::edit(world, edit),
        Action::Undo => document::undo(world),
        Action::Redo => document::redo(world),
        Action::File(action) => document::perform_file_action(world, action),
        Action::Check(action) => checker::perform(world, action),
        Action::Look(look) => view::look(world, look),
        Action::Prefer(preference) => preferences::prefer(world, preference),
        Action::Pick(purpose) => picker::pick(world, purpose),
        Action::Picked(purpose, path) => picker::picked(world, purpose, path),
        Action::Show(dialog) => world.resource_mut::<Dialogs>().show(dialog),
        Action::Post(notice) => notice.post(world),
        Action::DismissNotice(index) => world.resource_mut::<Notices>().dismiss(index),
        Action::Cancel => {}
        Action::Quit => {
            checker::perform(world, checker::CheckAction::Close);
            document::flush_drafts(world);
            world.write_message(AppExit::Success);
        }
    }
}
