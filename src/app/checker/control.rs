//! Starts, cancels and closes a check, and takes its outcome in.

use std::path::Path;

use bevy::prelude::*;

use super::{
    Checker, ShowCounterExample, State,
    running::{Finished, Running},
};
use crate::{
    app::{
        document::Document,
        files::{Picked, Purpose, SourceOpened},
        launch::Launch,
        runtime::{Exit, Messenger, Watcher},
    },
    check::{CheckError, Request, Subject},
    store::Stamp,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer)
        .add_observer(start_picked)
        .add_observer(control)
        .add_observer(finish)
        .add_observer(|_: On<Exit>, mut commands: Commands| commands.trigger(Check::Close))
        .add_systems(Startup, show_launched);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Check {
    /// Runs the source that was offered or checked last.
    Again,
    Cancel,
    Close,
}

fn offered(path: &Path) -> Checker {
    Checker::new(Request::new(Subject::Source(path.to_owned())), State::Offered)
}

fn watch(checker: &mut Checker, messenger: &Messenger) {
    if let Subject::Source(path) = &checker.request.subject {
        checker.watcher = Some(Watcher::new(path, Stamp::of(path), messenger, Check::Again.into()));
    }
}

/// `gears check --open`.
fn show_launched(launch: Res<Launch>, messenger: Res<Messenger>, mut commands: Commands) {
    if let Some((request, report)) = launch.checked.clone() {
        let mut checker = Checker::new(request, State::Done(Box::new(report)));
        watch(&mut checker, &messenger);
        commands.insert_resource(checker);
        commands.trigger(ShowCounterExample);
    }
}

/// A source that was only dropped or opened is not run until the user says so.
fn offer(source: On<SourceOpened>, mut commands: Commands) {
    commands.insert_resource(offered(&source.0));
}

fn start_picked(picked: On<Picked>, mut commands: Commands) {
    if picked.0 == Purpose::Check {
        commands.insert_resource(offered(&picked.1));
        commands.trigger(Check::Again);
    }
}

fn control(
    check: On<Check>,
    checker: Option<ResMut<Checker>>,
    document: Res<Document>,
    messenger: Res<Messenger>,
    mut commands: Commands,
) {
    let Some(mut checker) = checker else { return };
    // This ends a check that is still running.
    (checker.state, checker.watcher) = (State::Offered, None);
    match *check {
        Check::Again => {
            let mut request = checker.request.clone();
            // With no moves it would only be reported as skipped.
            let open =
                Some(document.case()).filter(|open| !open.moves.is_empty() && !checker.last_failure.contains(open));
            request.cases = checker.last_failure.iter().chain(open).chain(&checker.request.cases).cloned().collect();
            watch(&mut checker, &messenger);
            checker.state = State::Running(Running::start(request, &messenger));
        }
        Check::Cancel => {}
        Check::Close => commands.remove_resource::<Checker>(),
    }
}

fn finish(_: On<Finished>, checker: Option<ResMut<Checker>>, mut commands: Commands) {
    let Some(mut checker) = checker else { return };
    let State::Running(running) = &checker.state else { return };
    let Some(outcome) = running.take_outcome() else { return };
    checker.state = match outcome {
        Ok(report) => State::Done(Box::new(report)),
        Err(CheckError::Failed(message)) => State::Failed(message),
        Err(CheckError::Cancelled) => State::Offered,
    };
    commands.trigger(ShowCounterExample);
}
