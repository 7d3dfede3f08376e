//! Checks a learner's program: find an input that breaks it, name the mistake, shrink the input.

mod detect;
mod input;
pub mod mistakes;
mod naming;
mod program;
mod report;
mod shrink;
mod suite;
mod trials;

use std::{io, sync::atomic::AtomicBool, time::Duration};

use input::Input;
use naming::Lineup;
#[cfg(feature = "gui")]
pub use program::SourceKind;
pub use program::Subject;
use program::{NotBuilt, Program};
use report::{Finding, FormatBasis};
pub use report::{Report, Verdict};
use trials::{Trial, Trials};

use crate::{
    locale::{Message, msg},
    model::{Case, Format, Random},
};

/// With the suite and the probes, this keeps a pass under 300 runs.
const MOST_GIVEN_INPUTS: usize = 80;

#[derive(Clone, Debug)]
pub struct Request {
    pub subject: Subject,
    pub format: Option<Format>,
    pub seed: u64,
    pub time_limit: Option<Duration>,
    /// To be tried before any others.
    pub cases: Vec<Case>,
}

impl Request {
    pub const DEFAULT_SEED: u64 = 1;

    pub fn new(subject: Subject) -> Self {
        Self { subject, format: None, seed: Self::DEFAULT_SEED, time_limit: None, cases: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Building,
    FindingFormat,
    Trying,
    Naming,
    Shrinking,
}

impl Phase {
    pub fn label(self) -> Message {
        match self {
            Self::Building => msg!("phase-building"),
            Self::FindingFormat => msg!("phase-finding-format"),
            Self::Trying => msg!("phase-trying"),
            Self::Naming => msg!("phase-naming"),
            Self::Shrinking => msg!("phase-shrinking"),
        }
    }
}

/// How many runs of a phase are done. A phase may end before its total.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub phase: Phase,
    pub done: usize,
    pub total: usize,
}

/// Why a check has no verdict. None of these is the program's fault.
#[derive(Clone, Debug)]
pub enum Trouble {
    Cancelled,
    Failed(Message),
}

impl From<Message> for Trouble {
    fn from(message: Message) -> Self {
        Self::Failed(message)
    }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Failed(msg!("check-cannot-run", reason = &error))
    }
}

/// Setting `cancel` ends every process that the check started before this returns.
pub fn check(request: &Request, cancel: &AtomicBool, listener: &dyn Fn(Progress)) -> Result<Report, Trouble> {
    listener(Progress::default());
    let given = request.format.map(|format| (format, FormatBasis::Given));
    let program = match Program::build(&request.subject, cancel) {
        Ok(program) => program,
        Err(NotBuilt::Trouble(trouble)) => return Err(trouble),
        Err(NotBuilt::CompileError(said)) => {
            return Ok(Report {
                format: given,
                seed: request.seed,
                runs: 0,
                skipped_cases: 0,
                finding: Finding::CompileError(said),
            });
        }
    };
    let mut trials =
        Trials::new(&program, request.time_limit.unwrap_or_else(|| program.default_time_limit()), cancel, listener);
    let (format, basis) = match given {
        Some(given) => given,
        None => {
            trials.begin(Phase::FindingFormat, 2 * Format::ALL.len());
            let (format, is_borne_out) = detect::format(&mut trials)?;
            (format, if is_borne_out { FormatBasis::Found } else { FormatBasis::Assumed })
        }
    };

    let mut random = Random::new(request.seed);
    let suite = suite::suite(format, &mut random);
    let legal: Vec<Case> = request
        .cases
        .iter()
        .filter(|case| format.is_legal(case))
        .take(MOST_GIVEN_INPUTS * format.most_cases())
        .cloned()
        .collect();
    let inputs: Vec<Input> = legal
        .chunks(format.most_cases())
        .map(|cases| Input { format, cases: cases.to_vec() })
        .chain(suite.iter().cloned())
        .collect();
    trials.begin(Phase::Trying, inputs.len());
    let finding = match trials.find(&inputs, |trial| trial.verdict != Verdict::Pass)? {
        Some(failure) => explain(&mut trials, failure, &suite, &mut random)?,
        None => {
            let total = |part: fn((usize, usize, usize)) -> usize| {
                trials.history.iter().map(|trial| part(trial.input.size())).sum()
            };
            Finding::Pass { inputs: trials.history.len(), cases: total(|size| size.1), moves: total(|size| size.0) }
        }
    };
    Ok(Report {
        format: Some((format, basis)),
        seed: request.seed,
        runs: trials.runs,
        skipped_cases: request.cases.len() - legal.len(),
        finding,
    })
}

fn explain(trials: &mut Trials<'_>, failure: Trial, suite: &[Input], random: &mut Random) -> Result<Finding, Trouble> {
    let format = failure.input.format;
    if let Some(file) = trials.program.foreign_file()
        && !detect::reads_its_input(trials, format)?
    {
        return Ok(Finding::NeedsFile(file));
    }
    let mut lineup = None;
    if matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash) {
        trials.begin(Phase::Naming, naming::EXPECTED_RUNS);
        lineup = Some(Lineup::question(trials, format, suite, random)?);
    }
    trials.begin(Phase::Shrinking, shrink::MOST_RUNS);
    let trial = Box::new(shrink::shrink(trials, failure)?);
    let named = lineup.and_then(|lineup| lineup.name(&trials.history));
    Ok(Finding::Failure { trial, named, time_limit: trials.time_limit })
}
