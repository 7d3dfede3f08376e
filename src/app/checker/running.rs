//! One check on its thread.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread::JoinHandle,
};

use bevy::prelude::*;
use crossbeam_channel::Receiver;

use crate::{
    app::runtime::Messenger,
    check::{self, CheckError, Progress, Report, Request},
};

/// Dropping it ends the check and every process of it.
pub struct Running {
    progress: Arc<Mutex<Progress>>,
    outcome: Receiver<Result<Report, CheckError>>,
    cancel: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

/// Some check has an outcome. It may be one that was cancelled.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Finished;

impl Running {
    pub(super) fn start(request: Request, messenger: &Messenger) -> Self {
        let (progress, cancel) = (Arc::<Mutex<Progress>>::default(), Arc::<AtomicBool>::default());
        let (sender, outcome) = crossbeam_channel::bounded(1);
        let (shown, cancelled) = (Arc::clone(&progress), Arc::clone(&cancel));
        let thread = messenger.spawn(move |messenger| {
            let listen = |now: Progress| {
                // Frames compete with the program for the processor, so not every run is worth one.
                if let Ok(mut shown) = shown.lock()
                    && (shown.phase != now.phase || now.done >= shown.done + now.total / 16)
                {
                    *shown = now;
                    messenger.wake();
                }
            };
            // Nobody is listening once the check is cancelled.
            let _ =
                sender.send(check::check(&request, &cancelled, &check::Listener { progress: &listen, found: &|_| {} }));
            messenger.send(Finished);
        });
        Self { progress, outcome, cancel, thread: Some(thread) }
    }

    pub fn progress(&self) -> Progress {
        self.progress.lock().map(|progress| *progress).unwrap_or_default()
    }

    pub(super) fn take_outcome(&self) -> Option<Result<Report, CheckError>> {
        self.outcome.try_recv().ok()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
