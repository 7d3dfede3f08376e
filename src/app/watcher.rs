//! Sends an action when a file has changed.
//!
//! It polls, because one `stat` now and then costs nothing, and is the same for an editor that
//! renames, a link, a network drive and WSL, where change events differ or never come.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use super::{action::Action, courier::Courier};
use crate::store::Stamp;

const INTERVAL: Duration = Duration::from_millis(200);

/// Watches until it is dropped.
pub struct Watcher {
    pub path: PathBuf,
    _alive: Sender<()>,
}

impl Watcher {
    /// `known` is the file as the caller last saw it.
    pub fn new(path: &Path, mut known: Option<Stamp>, courier: Courier, action: Action) -> Self {
        let (alive, dropped) = mpsc::channel();
        let watched = path.to_owned();
        thread::spawn(move || {
            let mut previous = known;
            while dropped.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let stamp = Stamp::of(&watched);
                // A file that is still being written looks different each time.
                if stamp == previous && stamp != known {
                    known = stamp;
                    courier.send(action.clone());
                }
                previous = stamp;
            }
        });
        Self { path: path.to_owned(), _alive: alive }
    }
}
