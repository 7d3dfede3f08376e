//! What to check, and how.

use std::time::Duration;

use super::program::{Mebibytes, Subject};
use crate::model::{Case, Format};

#[derive(Clone, Debug)]
pub struct Request {
    pub subject: Subject,
    pub format: Option<Format>,
    pub seed: u64,
    pub time_limit: Option<Duration>,
    pub memory_limit: Mebibytes,
    /// To be tried before any others.
    pub cases: Vec<Case>,
    /// Also finds the turns of each wrong kind of move, which only the window can show.
    pub observes_every_move: bool,
}

impl Request {
    pub const DEFAULT_SEED: u64 = 1;

    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            format: None,
            seed: Self::DEFAULT_SEED,
            time_limit: None,
            memory_limit: Mebibytes::DEFAULT_MEMORY,
            cases: Vec::new(),
            observes_every_move: false,
        }
    }
}
