//! Runs the traced version of a program, and learns from a first run how it is laid out.

use std::{
    path::Path,
    slice,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    time::Duration,
};

use super::{
    gear_history::GearHistory,
    layout::{ProgramLayout, stores_the_row},
    probe::probe_case,
    record::{Record, TraceEnding},
};
use crate::{
    check::{
        error::CheckError,
        parallel::{core_count, map_in_parallel},
        program::{
            BuildError, BuildResult, Program, ProgramOptions, Run, Subject, TraceLimits,
            TracedBuild,
        },
    },
    locale::msg,
    model::{Case, Format},
    script,
};

/// The record has at least this many items of each list.
const MIN_ITEMS: usize = 16;
/// A program may keep an unused gear at each end of its row.
const SPARE_GEARS: usize = 2;

/// A program that is ready to be traced.
pub struct Tracer {
    pub(super) program: Arc<Program>,
    build: TracedBuild,
    pub(super) time_limit: Duration,
    run_count: AtomicUsize,
}

/// What a first run, on a case of our own, showed of a program.
#[derive(Clone, Debug)]
pub struct ProbeResult {
    pub format: Format,
    /// The variables that hold the gears, if they were found.
    pub(super) layout: Option<ProgramLayout>,
}

/// One traced run, with the program's gears followed through it where that is possible.
pub struct FollowedRun {
    pub record: Record,
    pub gear_history: Option<GearHistory>,
    pub(super) run: Run,
}

/// One traced run, whose record has not been read yet.
struct UnreadRun {
    run: Run,
    record_text: String,
}

impl FollowedRun {
    /// Reads the record of a run on `cases`, and follows the gears through the last of them.
    fn read(unread: UnreadRun, probe_result: &ProbeResult, cases: &[Case]) -> Self {
        let record = Record::read(&unread.record_text);
        let gear_history = match &probe_result.layout {
            Some(layout) => GearHistory::new(&record, layout, cases),
            None => None,
        };
        Self {
            record,
            gear_history,
            run: unread.run,
        }
    }

    /// The step at which the first move begins, if the gears were followed.
    pub fn first_move(&self) -> Option<usize> {
        Some(self.gear_history.as_ref()?.moves.first()?.start)
    }
}

impl Tracer {
    /// Reads and builds the source at `path`.
    pub fn new(
        path: &Path,
        time_limit: Duration,
        cancel: &AtomicBool,
    ) -> Result<Arc<Self>, BuildError> {
        let subject = Subject::Source(path.to_owned());
        let program = match Program::build(&subject, ProgramOptions::default(), cancel)? {
            BuildResult::Built(program) => program,
            BuildResult::Refused { message, .. } => return Err(BuildError::CompileError(message)),
        };
        match Self::for_program(program, time_limit, cancel)? {
            Some(tracer) => Ok(tracer),
            None => Err(msg!("trace-impossible").into()),
        }
    }

    /// Traces a program that a check has built already. Returns `None` if it cannot be traced.
    pub fn for_program(
        program: Arc<Program>,
        time_limit: Duration,
        cancel: &AtomicBool,
    ) -> Result<Option<Arc<Self>>, CheckError> {
        let Some(build) = program.build_traced(cancel)? else {
            return Ok(None);
        };
        Ok(Some(Arc::new(Self {
            program,
            build,
            time_limit,
            run_count: AtomicUsize::new(0),
        })))
    }

    /// How many traced runs there have been.
    pub fn run_count(&self) -> usize {
        self.run_count.load(Ordering::Relaxed)
    }

    /// Looks for the program's gears in one run of the `likely` format. If they are not found, it
    /// tries each of `other_formats` in turn.
    pub fn probe(
        &self,
        likely: Format,
        other_formats: &[Format],
        cancel: &AtomicBool,
    ) -> Result<ProbeResult, CheckError> {
        let mut formats = vec![likely];
        formats.extend(other_formats.iter().filter(|&&format| format != likely));
        let mut first_that_finished = None;
        for format in formats {
            let record = self.record_of_probe(format, cancel)?;
            let layout = ProgramLayout::find(&record, format);
            if layout.is_some() {
                return Ok(ProbeResult { format, layout });
            }
            if record.ending == TraceEnding::Finished && first_that_finished.is_none() {
                first_that_finished = Some(format);
            }
        }
        Ok(ProbeResult {
            format: first_that_finished.unwrap_or(likely),
            layout: None,
        })
    }

    /// The only format in which the program reads all of its gears rightly, if there is just one.
    /// This needs no answer from the program, which may crash in every run.
    pub fn format_that_is_read(&self, cancel: &AtomicBool) -> Result<Option<Format>, CheckError> {
        let mut formats = Vec::new();
        for format in Format::ALL {
            let record = self.record_of_probe(format, cancel)?;
            if stores_the_row(&record) {
                formats.push(format);
            }
        }
        match formats[..] {
            [format] => Ok(Some(format)),
            _ => Ok(None),
        }
    }

    /// Runs the program on `cases`, and follows its gears through the last of them.
    pub(super) fn follow(
        &self,
        probe_result: &ProbeResult,
        cases: &[Case],
        cancel: &AtomicBool,
    ) -> Result<FollowedRun, CheckError> {
        let unread = self.run(probe_result.format, cases, cancel)?;
        Ok(FollowedRun::read(unread, probe_result, cases))
    }

    /// Gives each of `cases` a run of its own, on all cores. `use_run` gets the runs in order, each
    /// with the index of its case.
    ///
    /// A record that has been read takes many times the memory of its text, so only one is read at
    /// a time. That is done on this thread, because an allocator keeps what each thread has freed.
    pub(super) fn follow_each(
        &self,
        probe_result: &ProbeResult,
        cases: &[Case],
        cancel: &AtomicBool,
        mut use_run: impl FnMut(usize, FollowedRun),
    ) -> Result<(), CheckError> {
        let run_case = |case| self.run(probe_result.format, slice::from_ref(case), cancel);
        let mut index = 0;
        for wave in cases.chunks(core_count()) {
            for unread in map_in_parallel(wave, run_case)? {
                let input = slice::from_ref(&cases[index]);
                use_run(index, FollowedRun::read(unread, probe_result, input));
                index += 1;
            }
        }
        Ok(())
    }

    fn record_of_probe(&self, format: Format, cancel: &AtomicBool) -> Result<Record, CheckError> {
        let unread = self.run(format, &[probe_case()], cancel)?;
        Ok(Record::read(&unread.record_text))
    }

    fn run(
        &self,
        format: Format,
        cases: &[Case],
        cancel: &AtomicBool,
    ) -> Result<UnreadRun, CheckError> {
        let gear_count = cases.iter().map(|case| case.gears.len()).max();
        let limits = TraceLimits {
            cpu_time: self.time_limit,
            steps: Record::MAX_STEPS,
            items: MIN_ITEMS.max(gear_count.unwrap_or(0) + SPARE_GEARS),
        };
        let input = script::to_text(format, cases);
        let (run, record_text) = self
            .program
            .run_traced(&self.build, &input, limits, cancel)?;
        self.run_count.fetch_add(1, Ordering::Relaxed);
        Ok(UnreadRun { run, record_text })
    }
}
