//! What a check found. Data only: `explain` has the words.

use std::time::Duration;

use super::{
    program::SourceLine,
    search::name::Named,
    trial::{Input, Trial},
    verdict::Verdict,
};
use crate::model::Format;

/// How the format came to be known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatBasis {
    Given,
    Found,
    Assumed,
}

#[derive(Clone, Debug)]
pub struct Report {
    /// Not known for a source that does not compile, unless it was given.
    pub format: Option<(Format, FormatBasis)>,
    pub seed: u64,
    pub runs: usize,
    /// How many of the caller's cases were left out, as illegal for the judge or too many.
    pub skipped_cases: usize,
    pub finding: Finding,
}

#[derive(Clone, Debug)]
pub enum Finding {
    Pass { inputs: usize, cases: usize, moves: usize },
    CompileError(String),
    NeedsFile(SourceLine),
    Failure { trial: Box<Trial>, named: Option<Named>, time_limit: Duration },
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::Pass { .. } => Verdict::Pass,
            Finding::CompileError(_) => Verdict::CompileError,
            Finding::NeedsFile(_) => Verdict::NeedsFile,
            Finding::Failure { trial, .. } => trial.verdict,
        }
    }

    pub fn failure(&self) -> Option<&Trial> {
        match &self.finding {
            Finding::Failure { trial, .. } => Some(trial),
            _ => None,
        }
    }

    pub fn counter_example(&self) -> Option<&Input> {
        self.failure().map(|trial| &trial.input)
    }

    pub fn named(&self) -> Option<Named> {
        match &self.finding {
            Finding::Failure { named, .. } => *named,
            _ => None,
        }
    }
}
