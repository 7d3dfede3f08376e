//! Runs inputs in parallel, counts the runs, and remembers what came of each.

use std::{sync::atomic::AtomicBool, thread, time::Duration};

use super::{input::Input, runner::Runner};
use crate::check::{
    error::CheckError,
    program::{Ending, Run},
    progress::{Phase, Progress},
    verdict::Verdict,
};

/// No check runs the program more often than this.
pub const MOST_RUNS: usize = 600;
/// Enough of an output to tell that it is wrong, and to show how.
const KEPT_OUTPUT: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    pub run: Run,
    pub verdict: Verdict,
}

pub struct Trials<'a> {
    pub program: &'a dyn Runner,
    pub time_limit: Duration,
    pub runs: usize,
    /// In the order of their inputs, however the runs finished.
    pub history: Vec<Trial>,
    phase: Phase,
    /// How many runs this phase began at, and expects to end at.
    planned: (usize, usize),
    cancel: &'a AtomicBool,
    listener: &'a dyn Fn(Progress),
}

impl<'a> Trials<'a> {
    pub fn new(
        program: &'a dyn Runner,
        time_limit: Duration,
        cancel: &'a AtomicBool,
        listener: &'a dyn Fn(Progress),
    ) -> Self {
        Self {
            program,
            time_limit,
            runs: 0,
            history: Vec::new(),
            phase: Phase::Building,
            planned: (0, 0),
            cancel,
            listener,
        }
    }

    pub fn begin(&mut self, phase: Phase, expected_runs: usize) {
        (self.phase, self.planned) = (phase, (self.runs, self.runs + expected_runs));
        self.announce();
    }

    fn announce(&self) {
        let (from, to) = self.planned;
        (self.listener)(Progress { phase: self.phase, done: self.runs.min(to) - from, total: to - from });
    }

    /// Runs these at the same time, with no second try and no record.
    pub fn run_together(&mut self, inputs: &[&Input], limit: Duration) -> Result<Vec<Run>, CheckError> {
        let (program, cancel) = (self.program, self.cancel);
        let runs = thread::scope(|scope| {
            let workers: Vec<_> =
                inputs.iter().map(|input| scope.spawn(move || program.run(input, limit, cancel))).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().unwrap_or_else(|payload| Err(CheckError::of_panic(&*payload))))
                .collect::<Vec<_>>()
        });
        self.runs += inputs.len();
        self.announce();
        runs.into_iter().collect()
    }

    /// The first trial of these inputs that is `wanted`. An input is never run twice, and when the
    /// runs are used up, the rest go untried.
    pub fn find(
        &mut self,
        inputs: &[Input],
        mut wanted: impl FnMut(&Trial) -> bool,
    ) -> Result<Option<Trial>, CheckError> {
        let workers = thread::available_parallelism().map_or(1, usize::from).min(8);
        for wave in inputs.chunks(workers) {
            let mut fresh: Vec<&Input> = Vec::new();
            for input in wave {
                if self.recall(input).is_none() && !fresh.contains(&input) {
                    fresh.push(input);
                }
            }
            if self.runs + 2 * fresh.len() > MOST_RUNS {
                break;
            }
            let mut runs = self.run_together(&fresh, self.time_limit)?.into_iter();
            for input in wave {
                if self.recall(input).is_none()
                    && let Some(run) = runs.next()
                {
                    self.record(input, run)?;
                }
                if let Some(trial) = self.recall(input).filter(|trial| wanted(trial)) {
                    return Ok(Some(trial.clone()));
                }
            }
        }
        Ok(None)
    }

    pub fn recall(&self, input: &Input) -> Option<&Trial> {
        self.history.iter().find(|trial| &trial.input == input)
    }

    fn record(&mut self, input: &Input, mut run: Run) -> Result<(), CheckError> {
        // A busy machine is not the program's fault, so it gets one more try, alone.
        if run.ending == Ending::TimedOut {
            run = self.run_together(&[input], self.time_limit)?.pop().unwrap_or(run);
        }
        let verdict = input.verdict(&run);
        if verdict != Verdict::Pass {
            run.stdout.truncate(run.stdout.floor_char_boundary(KEPT_OUTPUT));
            run.stdout.shrink_to_fit();
        }
        self.history.push(Trial { input: input.clone(), run, verdict });
        Ok(())
    }
}
