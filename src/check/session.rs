//! A check from start to end.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::atomic::AtomicBool,
};

use super::{
    error::CheckError,
    program::{NotBuilt, Program},
    progress::{Phase, Progress},
    report::{Finding, FormatBasis, Report},
    request::Request,
    search::{
        detect,
        name::{self, Candidates},
        shrink, suite,
    },
    trial::{Input, Trial, Trials},
    verdict::Verdict,
};
use crate::model::{Case, Format, Random};

/// With the suite and the probes, this keeps a pass under 300 runs.
const MOST_GIVEN_INPUTS: usize = 80;

/// Setting `cancel` ends every process that the check started before this returns. It never panics.
pub fn check(request: &Request, cancel: &AtomicBool, listener: &dyn Fn(Progress)) -> Result<Report, CheckError> {
    panic::catch_unwind(AssertUnwindSafe(|| build_and_examine(request, cancel, listener)))
        .unwrap_or_else(|payload| Err(CheckError::of_panic(&*payload)))
}

fn build_and_examine(
    request: &Request,
    cancel: &AtomicBool,
    listener: &dyn Fn(Progress),
) -> Result<Report, CheckError> {
    listener(Progress::default());
    match Program::build(&request.subject, request.memory_limit, cancel) {
        Ok(program) => {
            let time_limit = request.time_limit.unwrap_or_else(|| program.default_time_limit());
            examine(request, Trials::new(&program, time_limit, cancel, listener))
        }
        Err(NotBuilt::Failed(error)) => Err(error),
        Err(NotBuilt::CompileError(said)) => Ok(Report {
            format: request.format.map(|format| (format, FormatBasis::Given)),
            seed: request.seed,
            runs: 0,
            skipped_cases: 0,
            finding: Finding::CompileError(said),
        }),
    }
}

pub(super) fn examine(request: &Request, mut trials: Trials<'_>) -> Result<Report, CheckError> {
    let (format, basis) = match request.format {
        Some(format) => (format, FormatBasis::Given),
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
        Some(failure) => diagnose(&mut trials, failure, &suite, &mut random)?,
        None => {
            let sizes = || trials.history.iter().map(|trial| trial.input.size());
            Finding::Pass {
                inputs: sizes().count(),
                cases: sizes().map(|size| size.cases).sum(),
                moves: sizes().map(|size| size.moves).sum(),
            }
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

fn diagnose(
    trials: &mut Trials<'_>,
    failure: Trial,
    suite: &[Input],
    random: &mut Random,
) -> Result<Finding, CheckError> {
    let format = failure.input.format;
    if let Some(file) = trials.program.unserved_file(&failure.run)
        && !detect::reads_its_input(trials, format)?
    {
        return Ok(Finding::NeedsFile(file));
    }
    let mut candidates = None;
    if matches!(failure.verdict, Verdict::WrongAnswer | Verdict::Crash) {
        trials.begin(Phase::Naming, name::EXPECTED_RUNS);
        candidates = Some(Candidates::narrow_down(trials, format, suite, random)?);
    }
    trials.begin(Phase::Shrinking, shrink::MOST_RUNS);
    let trial = Box::new(shrink::shrink(trials, failure)?);
    let named = candidates.and_then(|candidates| candidates.name(&trials.history));
    Ok(Finding::Failure { trial, named, time_limit: trials.time_limit })
}
