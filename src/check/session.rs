//! The outline of a check: build the program, find its format, try inputs until one fails, and
//! diagnose it.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use super::{
    diagnose::Investigation,
    error::CheckError,
    note::Note,
    notes,
    program::{BuildResult, Program, Surroundings},
    progress::{Phase, Progress},
    report::{Diagnosis, Finding, FormatBasis, Report},
    request::Request,
    search::suite,
    surroundings::{CheckSetting, ProgramNeeds, choose_setting},
    suspects::{Symptoms, find_suspects},
    tracing::Tracer,
    trial::{Input, Trial, Trials},
    verdict::Verdict,
};
use crate::model::{Case, Format, Random};

/// Together with the suite and the probes, this keeps a pass within 300 runs.
const MAX_GIVEN_INPUTS: usize = 80;

/// Hears from a check while it runs. Both functions are called on the check's own thread.
pub struct Listener<'a> {
    pub progress: &'a dyn Fn(Progress),
    /// Gets an unfinished report as soon as there is a counter-example, and again when more is
    /// known.
    pub found: &'a dyn Fn(Report),
}

/// Checks a program. This never panics.
///
/// Setting `cancel` makes it return soon. Every process that the check started has ended by then.
pub fn check(
    request: &Request,
    cancel: &AtomicBool,
    listener: &Listener<'_>,
) -> Result<Report, CheckError> {
    let run_check = AssertUnwindSafe(|| build_and_examine(request, cancel, listener));
    match panic::catch_unwind(run_check) {
        Ok(result) => result,
        Err(payload) => Err(CheckError::from_panic(&*payload)),
    }
}

fn build_and_examine(
    request: &Request,
    cancel: &AtomicBool,
    listener: &Listener<'_>,
) -> Result<Report, CheckError> {
    (listener.progress)(Progress::default());
    let program = match Program::build(&request.subject, request.options, cancel)? {
        BuildResult::Built(program) => program,
        BuildResult::Refused { tool, message } => {
            let format = request.format.map(|format| (format, FormatBasis::Given));
            let mut report = Report::new(Finding::CompileError(message), format, request.seed);
            report.tool = Some(tool);
            return Ok(report);
        }
    };

    let time_limit = request.time_limit.unwrap_or(program.default_time_limit());
    let trials = Trials::new(&*program, time_limit, cancel, listener.progress);
    let mut report = examine(request, trials, listener.found)?;
    if let Some(format) = format_seen_by_tracing(&report, &program, time_limit, cancel)? {
        let request = Request {
            format: Some(format),
            ..request.clone()
        };
        let mut trials = Trials::new(&*program, time_limit, cancel, listener.progress);
        trials.runs = report.runs;
        program.set_surroundings(Surroundings::Provided);
        report = examine(&request, trials, listener.found)?;
    }
    program.ensure_unchanged()?;
    add_obstacles(&mut report, &program, cancel)?;
    report.tool = program.tool().cloned();
    report.is_confined = program.is_confined();
    report.unconfined_reason = program.unconfined_reason().map(str::to_owned);
    add_suspects(&mut report, &program, request, cancel, listener)?;
    Ok(report)
}

/// If we had to assume a format, and tracing shows that the program reads another, returns that
/// one. A report in the wrong format would blame the lines that read the input.
fn format_seen_by_tracing(
    report: &Report,
    program: &Arc<Program>,
    time_limit: Duration,
    cancel: &AtomicBool,
) -> Result<Option<Format>, CheckError> {
    let Some(assumed) = report.assumed_format() else {
        return Ok(None);
    };
    let Some(tracer) = Tracer::for_program(Arc::clone(program), time_limit, cancel)? else {
        return Ok(None);
    };
    let format = tracer.format_that_is_read(cancel)?;
    Ok(format.filter(|&format| format != assumed))
}

/// Adds a note for each line that the judge would refuse.
fn add_obstacles(
    report: &mut Report,
    program: &Program,
    cancel: &AtomicBool,
) -> Result<(), CheckError> {
    // A format that was only assumed does not tell us which judge the source is for.
    let known_format = match report.format {
        Some((_, FormatBasis::Assumed)) | None => None,
        Some((format, _)) => Some(format),
    };
    let obstacles = program.obstacles(known_format, cancel)?;
    notes::add_obstacles(&mut report.notes, &obstacles, program.source());
    Ok(())
}

/// Adds the lines that may be at fault, if the check found a counter-example.
fn add_suspects(
    report: &mut Report,
    program: &Arc<Program>,
    request: &Request,
    cancel: &AtomicBool,
    listener: &Listener<'_>,
) -> Result<(), CheckError> {
    let is_traceable = program
        .source()
        .is_some_and(|source| source.kind.can_be_traced());
    if !is_traceable || program.is_command() || report.diagnosis().is_none() {
        return Ok(());
    }
    (listener.found)(report.clone());
    (listener.progress)(Progress {
        phase: Phase::FindingLines,
        done: 0,
        total: 1,
    });
    let Finding::Failure {
        diagnosis,
        time_limit,
    } = &mut report.finding
    else {
        return Ok(());
    };
    let symptoms = Symptoms {
        trial: &diagnosis.trial,
        crash: diagnosis.crash.as_ref(),
        weights: diagnosis.scoring(),
        turns_rightly: diagnosis.only_score_is_wrong,
        is_unsteady: diagnosis.is_unsteady,
    };
    let found = find_suspects(program, &symptoms, *time_limit, cancel)?;
    report.runs += found.runs;
    diagnosis.suspects = found.suspects;
    diagnosis.turned_at = found.turned_at;
    diagnosis.differs_when_traced = found.trace.as_ref().is_some_and(|trace| !trace.is_trusted);
    if request.observes_every_move {
        diagnosis.trace = found.trace.map(Arc::new);
    }
    if let (Some(lines), Some(source)) = (&found.printing_lines, program.source()) {
        notes::name_printing_lines(&mut report.notes, lines, source);
    }
    Ok(())
}

/// The part of a check that treats the program as a black box.
pub(super) fn examine(
    request: &Request,
    mut trials: Trials<'_>,
    on_found: &dyn Fn(Report),
) -> Result<Report, CheckError> {
    trials.begin(Phase::FindingFormat, 2 * Format::ALL.len() + 2);
    let CheckSetting {
        format,
        basis,
        needs,
        answers_probes,
    } = choose_setting(&mut trials, request.format)?;

    let mut random = Random::new(request.seed);
    let suite = suite::build_suite(format, &mut random);
    let given_cases = usable_cases(&request.cases, format);
    let mut inputs = Vec::new();
    for cases in given_cases.chunks(format.max_cases()) {
        let cases = cases.to_vec();
        inputs.push(Input { format, cases });
    }
    inputs.extend(suite.inputs.iter().cloned());
    let reporter = Reporter {
        format: (format, basis),
        seed: request.seed,
        skipped_cases: request.cases.len() - given_cases.len(),
        needs,
    };

    trials.begin(Phase::Trying, inputs.len());
    // Only a program that has answered in a process of its own is trusted with a batch.
    if needs == ProgramNeeds::Nothing {
        trials.run_ahead(&inputs)?;
    }
    let Some(failure) = trials.find(&inputs, |trial| trial.verdict != Verdict::Pass)? else {
        return Ok(reporter.report(right_answers(&trials.history), &trials));
    };
    trials.program.ensure_not_hindered(&failure.run)?;
    if !answers_probes && let Some(line) = trials.program.line_with_unredirected_file(&failure.run)
    {
        return Ok(reporter.report(Finding::NeedsFile(line), &trials));
    }

    let mut investigation = Investigation {
        trials: &mut trials,
        random: &mut random,
        format,
        inputs: &inputs,
        suite: &suite,
        observes_every_move: request.observes_every_move,
        announce: &|diagnosis, trials| on_found(reporter.report_failure(diagnosis.clone(), trials)),
    };
    let diagnosis = investigation.diagnose(failure)?;
    Ok(reporter.report_failure(diagnosis, &trials))
}

/// The user's cases that are within the judge's limits, as far as there are runs for them.
fn usable_cases(cases: &[Case], format: Format) -> Vec<Case> {
    let legal = cases.iter().filter(|case| format.is_legal(case));
    legal
        .take(MAX_GIVEN_INPUTS * format.max_cases())
        .cloned()
        .collect()
}

fn right_answers(history: &[Trial]) -> Finding {
    Finding::RightAnswers {
        inputs: history.len(),
        cases: history.iter().map(|trial| trial.input.size().cases).sum(),
        moves: history.iter().map(|trial| trial.input.size().moves).sum(),
    }
}

/// The facts that every report of one check shares.
struct Reporter {
    format: (Format, FormatBasis),
    seed: u64,
    skipped_cases: usize,
    needs: ProgramNeeds,
}

impl Reporter {
    fn report_failure(&self, diagnosis: Diagnosis, trials: &Trials<'_>) -> Report {
        // A program that agrees with a model on every input has shown that it reads this format.
        let confirms_format = diagnosis.matched.is_some();
        let finding = Finding::Failure {
            diagnosis: Box::new(diagnosis),
            time_limit: trials.time_limit,
        };
        let mut report = self.report(finding, trials);
        if let (format, FormatBasis::Assumed) = self.format
            && confirms_format
        {
            report.format = Some((format, FormatBasis::Found));
        }
        report
    }

    fn report(&self, finding: Finding, trials: &Trials<'_>) -> Report {
        let mut report = Report::new(finding, Some(self.format), self.seed);
        report.runs = trials.runs;
        report.skipped_cases = self.skipped_cases;
        report.notes = self.notes(report.diagnosis(), trials);
        report
    }

    fn notes(&self, diagnosis: Option<&Diagnosis>, trials: &Trials<'_>) -> Vec<Note> {
        let mut notes = Vec::new();
        let mut needs = self.needs;
        if let Some(diagnosis) = diagnosis {
            notes.extend(notes::note_that_explains(diagnosis, trials));
            // An unsteady program may have failed without its files by mere chance.
            if diagnosis.is_unsteady && needs == ProgramNeeds::FilesOrModules {
                needs = ProgramNeeds::Unknown;
            }
        }
        notes.extend(notes::notes_on_form(trials));
        notes.extend(notes::notes_on_files_and_modules(trials, needs));
        notes
    }
}
