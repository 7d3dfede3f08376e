//! The program that is being checked, and how far that has come.

use std::path::Path;

use bevy::prelude::*;

use super::running::Running;
use crate::{
    app::runtime::Watcher,
    check::{Report, Request, Subject},
    locale,
    model::Case,
    printable,
};

/// It exists from when a source is named until the check is closed.
#[derive(Resource)]
pub struct Checker {
    pub(super) request: Request,
    pub state: State,
    pub(super) last_failure: Vec<Case>,
    /// Only a source that the user has chosen to run is watched, and so run again.
    pub(super) watcher: Option<Watcher>,
}

pub enum State {
    Offered,
    Running(Running),
    Done(Box<Report>),
    Failed(locale::Message),
}

impl Checker {
    pub(super) fn new(request: Request, state: State) -> Self {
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
}
