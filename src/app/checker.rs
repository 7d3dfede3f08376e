//! "Check my solution": runs a check on a thread, and loads what it finds.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use super::{
    Launch,
    action::{Action, Actions},
    courier::Courier,
    document::{self, Document, Origin},
    watcher::Watcher,
};
use crate::{
    check::{self, CheckError, Progress, Report, Request, Subject},
    locale,
    mistakes::Replay,
    model::Case,
    printable,
    store::Stamp,
};

pub(super) fn plugin(app: &mut App) {
    let launched = app.world_mut().resource_mut::<Launch>().checked.clone();
    if let Some((request, report)) = launched {
        let mut checker = Checker::new(request, State::Done(Box::new(report)));
        checker.watch(app.world().resource::<Courier>());
        app.insert_resource(checker).world_mut().resource_mut::<Actions>().push_back(Action::Check(CheckAction::Show));
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheckAction {
    /// Names a source, without running it.
    Offer(PathBuf),
    Start(PathBuf),
    /// Runs the source that was offered or checked last.
    Again,
    /// The thread has a result.
    Finished,
    /// Loads the counter-example.
    Show,
    Cancel,
    Close,
}

#[derive(Resource)]
pub struct Checker {
    request: Request,
    pub state: State,
    last_failure: Vec<Case>,
    /// Only a source that the user has chosen to run is watched, and so run again.
    watcher: Option<Watcher>,
}

pub enum State {
    Offered,
    Running(Running),
    Done(Box<Report>),
    Failed(locale::Message),
}

/// Dropping it ends the check and every process of it.
pub struct Running {
    progress: Arc<Mutex<Progress>>,
    outcome: Arc<Mutex<Option<Result<Report, CheckError>>>>,
    cancel: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Running {
    fn start(request: Request, courier: Courier) -> Self {
        let mut running =
            Self { progress: Arc::default(), outcome: Arc::default(), cancel: Arc::default(), thread: None };
        let (progress, outcome, cancel) =
            (Arc::clone(&running.progress), Arc::clone(&running.outcome), Arc::clone(&running.cancel));
        running.thread = Some(thread::spawn(move || {
            let result = check::check(&request, &cancel, &|now| {
                // Frames compete with the program for the processor, so not every run is worth one.
                if let Ok(mut shown) = progress.lock()
                    && (shown.phase != now.phase || now.done >= shown.done + now.total / 16)
                {
                    *shown = now;
                    courier.wake();
                }
            });
            if let Ok(mut outcome) = outcome.lock() {
                *outcome = Some(result);
            }
            courier.send(Action::Check(CheckAction::Finished));
        }));
        running
    }

    pub fn progress(&self) -> Progress {
        self.progress.lock().map(|progress| *progress).unwrap_or_default()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Checker {
    fn new(request: Request, state: State) -> Self {
        Self { request, state, last_failure: Vec::new(), watcher: None }
    }

    pub fn name(&self) -> String {
        let path = match &self.request.subject {
            Subject::Source(path) => path,
            Subject::Command(program, _) => Path::new(program),
        };
        printable::line(&path.file_name().unwrap_or_default().to_string_lossy())
    }

    pub fn is_watching(&self) -> bool {
        self.watcher.is_some()
    }

    fn watch(&mut self, courier: &Courier) {
        if let Subject::Source(path) = &self.request.subject {
            self.watcher =
                Some(Watcher::new(path, Stamp::of(path), courier.clone(), Action::Check(CheckAction::Again)));
        }
    }
}

pub fn perform(world: &mut World, action: CheckAction) {
    let offered = |path: PathBuf| Checker::new(Request::new(Subject::Source(path)), State::Offered);
    match action {
        CheckAction::Offer(path) => world.insert_resource(offered(path)),
        CheckAction::Start(path) => {
            world.insert_resource(offered(path));
            start(world);
        }
        CheckAction::Again => start(world),
        CheckAction::Finished => finish(world),
        CheckAction::Show => show(world),
        CheckAction::Cancel => {
            if let Some(mut checker) = world.get_resource_mut::<Checker>() {
                (checker.state, checker.watcher) = (State::Offered, None);
            }
        }
        CheckAction::Close => drop(world.remove_resource::<Checker>()),
    }
}

fn start(world: &mut World) {
    world.try_resource_scope(|world, mut checker: Mut<Checker>| {
        let (courier, open) = (world.resource::<Courier>(), world.resource::<Document>().case());
        let mut request = checker.request.clone();
        // With no moves it would only be reported as skipped.
        let open = Some(open).filter(|open| !open.moves.is_empty() && !checker.last_failure.contains(open));
        request.cases = checker.last_failure.iter().chain(open).chain(&checker.request.cases).cloned().collect();
        checker.state = State::Offered;
        checker.watch(courier);
        checker.state = State::Running(Running::start(request, courier.clone()));
    });
}

fn finish(world: &mut World) {
    let Some(mut checker) = world.get_resource_mut::<Checker>() else { return };
    let State::Running(running) = &checker.state else { return };
    // A check that was cancelled also says that it has finished, and this one may not have.
    let Some(outcome) = running.outcome.lock().ok().and_then(|mut outcome| outcome.take()) else { return };
    checker.state = match outcome {
        Ok(report) => State::Done(Box::new(report)),
        Err(CheckError::Failed(message)) => State::Failed(message),
        Err(CheckError::Cancelled) => State::Offered,
    };
    show(world);
}

fn show(world: &mut World) {
    let Some(Checker { state: State::Done(report), last_failure, .. }) =
        world.get_resource_mut::<Checker>().map(Mut::into_inner)
    else {
        return;
    };
    let suspect = report.named().map(|named| named.suspect);
    let input = report.counter_example().cloned();
    if let Some(input) = &input {
        last_failure.clone_from(&input.cases);
    }

    let mut open = world.resource_mut::<Document>();
    let is_open =
        open.origin == Origin::CounterExample && input.as_ref().is_none_or(|input| open.all_cases().eq(&input.cases));
    if is_open {
        open.suspect = suspect;
    } else if let Some(input) = input {
        let mut found = Document::new(Origin::CounterExample, input.format, input.cases);
        (found.suspect, found.current) = (suspect, found.cases.len() - 1);
        let replay =
            suspect.and_then(|suspect| Replay::new(suspect, found.format, &found.all_cases().collect::<Vec<_>>()));
        let position = replay.and_then(|replay| replay.divergence).map_or(0, |divergence| divergence.position);
        document::replace(world, found, None, position);
    }
}
