//! Runs inputs in parallel, counts the runs, and remembers what came of each.
//!
//! Inputs are run in *waves*. The size of a wave never depends on the number of cores, so every
//! computer gives the same report.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering},
    time::Duration,
};

use super::{input::Input, reading::Reading, record::Trial, runner::Runner};
use crate::check::{
    error::CheckError,
    parallel::{core_count, map_in_parallel},
    program::{Run, RunEnding},
    progress::{Phase, Progress},
    verdict::Verdict,
};

/// The manual promises at most 900 runs. The rest is for runs that were cut off with their wave,
/// which are not counted.
const MAX_RUNS: usize = 780;
const SMALLEST_WAVE: usize = 2;
const LARGEST_WAVE: usize = 8;
/// A run that has to be stopped at a limit is slow. Each has a cost, and no more inputs are tried
/// once the costs add up to this.
const MAX_COST_OF_STOPS: usize = 12;

pub struct Trials<'a> {
    pub program: &'a dyn Runner,
    pub time_limit: Duration,
    pub cancel: &'a AtomicBool,
    /// How many runs may go at once.
    pub workers: usize,
    /// How many runs there have been.
    pub runs: usize,
    /// Every recorded trial, in the order in which its input was asked for.
    pub history: Vec<Trial>,
    /// The trials that passed in a batch. Each stands in for a run when its input is asked for.
    batch_passes: Vec<Trial>,
    reading: Reading,
    cost_of_stops: usize,
    phase: PhasePlan,
    on_progress: &'a dyn Fn(Progress),
}

#[derive(Default)]
struct PhasePlan {
    phase: Phase,
    runs_before: usize,
    expected_runs: usize,
}

impl<'a> Trials<'a> {
    pub fn new(
        program: &'a dyn Runner,
        time_limit: Duration,
        cancel: &'a AtomicBool,
        on_progress: &'a dyn Fn(Progress),
    ) -> Self {
        Self {
            program,
            time_limit,
            cancel,
            workers: core_count(),
            runs: 0,
            history: Vec::new(),
            batch_passes: Vec::new(),
            reading: Reading::default(),
            cost_of_stops: 0,
            phase: PhasePlan::default(),
            on_progress,
        }
    }

    /// Starts a new phase of the progress bar.
    pub fn begin(&mut self, phase: Phase, expected_runs: usize) {
        self.phase = PhasePlan {
            phase,
            runs_before: self.runs,
            expected_runs,
        };
        self.report_progress();
    }

    fn report_progress(&self) {
        let runs_in_phase = self.runs - self.phase.runs_before;
        (self.on_progress)(Progress {
            phase: self.phase.phase,
            done: runs_in_phase.min(self.phase.expected_runs),
            total: self.phase.expected_runs,
        });
    }

    /// The way in which answers are now found in an output.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// Finds the answers in this way from now on, and in every trial so far.
    pub fn read_by(&mut self, reading: Reading) {
        for trial in &mut self.history {
            trial.answers = trial.read(&reading);
        }
        self.reading = reading;
    }

    /// Whether the runs are used up, so that new inputs go untried.
    pub fn is_out_of_runs(&self) -> bool {
        self.runs + LARGEST_WAVE >= MAX_RUNS || self.cost_of_stops >= MAX_COST_OF_STOPS
    }

    /// Runs `inputs` ahead of time in one process, which we call a *batch*, if the program allows it.
    ///
    /// Only the passes are kept. Any other input gets a process of its own when it is asked for, so
    /// a batch is never the source of a failure.
    pub fn run_ahead(&mut self, inputs: &[Input]) -> Result<(), CheckError> {
        let runs = self
            .program
            .run_batch(inputs, self.time_limit, self.cancel)?;
        for (input, run) in inputs.iter().zip(runs) {
            let trial = Trial::new(input.clone(), run, &self.reading);
            if trial.verdict == Verdict::Pass {
                self.batch_passes.push(trial);
            }
        }
        Ok(())
    }

    /// Carries out an experiment as if no run had been stopped at a limit yet.
    pub fn with_fresh_allowance_of_stops<T>(
        &mut self,
        experiment: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let earlier_cost = std::mem::take(&mut self.cost_of_stops);
        let result = experiment(self);
        self.cost_of_stops += earlier_cost;
        result
    }

    /// Tries `inputs` in order, and returns the first trial that is wanted. No input is run twice.
    pub fn find(
        &mut self,
        inputs: &[Input],
        mut is_wanted: impl FnMut(&Trial) -> bool,
    ) -> Result<Option<Trial>, CheckError> {
        let runs_before = self.runs;
        for (index, input) in inputs.iter().enumerate() {
            if self.recall(input).is_none() {
                // The wanted trial tends to come early, so the waves start small and grow.
                let wave_size = (self.runs - runs_before).clamp(SMALLEST_WAVE, LARGEST_WAVE);
                self.record_wave(&inputs[index..], wave_size)?;
            }
            if let Some(trial) = self.recall(input)
                && is_wanted(trial)
            {
                return Ok(Some(trial.clone()));
            }
        }
        Ok(None)
    }

    /// Returns a trial of each input, or `None` if the runs are used up first.
    pub fn try_all(&mut self, inputs: &[Input]) -> Result<Option<Vec<Trial>>, CheckError> {
        let mut trials = Vec::new();
        for (index, input) in inputs.iter().enumerate() {
            if self.recall(input).is_none() {
                self.record_wave(&inputs[index..], LARGEST_WAVE)?;
            }
            match self.recall(input) {
                Some(trial) => trials.push(trial.clone()),
                None => return Ok(None),
            }
        }
        Ok(Some(trials))
    }

    /// Runs these inputs even if they have been run before, and adds nothing to the history.
    ///
    /// The trials end with the first run that had to be stopped at a limit.
    pub fn try_afresh(
        &mut self,
        inputs: &[&Input],
        time_limit: Duration,
    ) -> Result<Vec<Trial>, CheckError> {
        self.try_wave(inputs, &[], time_limit)
    }

    /// Runs each of `inputs` that has no run at its index in `known_runs`.
    fn try_wave(
        &mut self,
        inputs: &[&Input],
        known_runs: &[Option<Run>],
        time_limit: Duration,
    ) -> Result<Vec<Trial>, CheckError> {
        let wave = Wave {
            program: self.program,
            inputs,
            known_runs,
            time_limit,
            cancel: self.cancel,
            next_index: AtomicUsize::new(0),
            end_index: AtomicUsize::new(inputs.len()),
        };
        let runs = wave.run(self.workers)?;
        self.runs += runs.len();
        self.report_progress();
        let mut trials = Vec::new();
        for (&input, run) in inputs.iter().zip(runs) {
            trials.push(Trial::new(input.clone(), run, &self.reading));
        }
        Ok(trials)
    }

    /// The recorded trial of `input`, if there is one.
    pub fn recall(&self, input: &Input) -> Option<&Trial> {
        self.history.iter().find(|trial| &trial.input == input)
    }

    /// Runs the first `wave_size` of `inputs` that are new, and adds them to the history.
    fn record_wave(&mut self, inputs: &[Input], wave_size: usize) -> Result<(), CheckError> {
        if self.is_out_of_runs() {
            return Ok(());
        }
        let mut wave: Vec<&Input> = Vec::new();
        for input in inputs {
            if wave.len() < wave_size && self.recall(input).is_none() && !wave.contains(&input) {
                wave.push(input);
            }
        }
        let mut known_runs = Vec::new();
        for &input in &wave {
            let pass = self.batch_passes.iter().find(|pass| &pass.input == input);
            known_runs.push(pass.map(|pass| pass.run.clone()));
        }
        for mut trial in self.try_wave(&wave, &known_runs, self.time_limit)? {
            // Other runs or a virus scanner may have slowed this one down, so it gets a second try,
            // alone.
            if trial.verdict == Verdict::Timeout
                && let Some(second_try) = self.try_afresh(&[&trial.input], self.time_limit)?.pop()
            {
                trial = second_try;
            }
            self.cost_of_stops += match trial.run.ending {
                RunEnding::Exited(_) => 0,
                RunEnding::OutOfMemory(_) | RunEnding::TooMuchOutput(_) => 1,
                RunEnding::TimedOut => 3,
                RunEnding::WaitedTooLong => MAX_COST_OF_STOPS,
            };
            self.history.push(trial);
        }
        Ok(())
    }
}

/// Some inputs that several threads run together.
struct Wave<'a> {
    program: &'a dyn Runner,
    inputs: &'a [&'a Input],
    /// The run of each input that needs no process, because it passed in a batch.
    known_runs: &'a [Option<Run>],
    time_limit: Duration,
    cancel: &'a AtomicBool,
    /// The first input that no thread has taken yet.
    next_index: AtomicUsize,
    /// The inputs from here on are not wanted. This moves down when a run is stopped at a limit.
    end_index: AtomicUsize,
}

struct IndexedRun {
    index: usize,
    run: Run,
}

impl Wave<'_> {
    /// The runs of the inputs in order, up to the first that was stopped at a limit.
    fn run(&self, workers: usize) -> Result<Vec<Run>, CheckError> {
        let threads = 0..workers.min(self.inputs.len());
        let runs_by_thread = map_in_parallel(threads, |_| self.take_inputs_until_none_is_left())?;
        let mut runs: Vec<IndexedRun> = runs_by_thread.into_iter().flatten().collect();
        runs.sort_by_key(|indexed| indexed.index);
        runs.truncate(self.end_index.load(Ordering::SeqCst));
        Ok(runs.into_iter().map(|indexed| indexed.run).collect())
    }

    fn take_inputs_until_none_is_left(&self) -> Result<Vec<IndexedRun>, CheckError> {
        let mut runs = Vec::new();
        loop {
            let index = self.next_index.fetch_add(1, Ordering::SeqCst);
            if index >= self.end_index.load(Ordering::SeqCst) {
                return Ok(runs);
            }
            let run = match self.known_runs.get(index) {
                Some(Some(run)) => run.clone(),
                _ => self
                    .program
                    .run(self.inputs[index], self.time_limit, self.cancel)?,
            };
            if !matches!(run.ending, RunEnding::Exited(_)) {
                self.end_index.fetch_min(index + 1, Ordering::SeqCst);
            }
            runs.push(IndexedRun { index, run });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Format, Random};

    /// Answers every input rightly when it runs alone, and only the first input in a batch.
    #[derive(Default)]
    struct WorseInABatch {
        processes: AtomicUsize,
    }

    fn printing(text: String) -> Run {
        Run::new(RunEnding::exited(0), text, String::new())
    }

    impl Runner for WorseInABatch {
        fn run(&self, input: &Input, _: Duration, _: &AtomicBool) -> Result<Run, CheckError> {
            self.processes.fetch_add(1, Ordering::SeqCst);
            Ok(printing(input.expected()))
        }

        fn run_batch(
            &self,
            inputs: &[Input],
            _: Duration,
            _: &AtomicBool,
        ) -> Result<Vec<Run>, CheckError> {
            Ok(vec![printing(inputs[0].expected()), printing("?".into())])
        }
    }

    #[test]
    fn a_batch_is_believed_only_where_it_passes() {
        let mut random = Random::new(1);
        let inputs = [1, 2, 3].map(|moves| Input::one(Format::Boj14891, random.case(4, moves)));
        let program = WorseInABatch::default();
        let cancel = AtomicBool::new(false);
        let mut trials = Trials::new(&program, Duration::from_secs(1), &cancel, &|_| {});
        trials.run_ahead(&inputs).unwrap();

        let tried = trials.try_all(&inputs).unwrap().unwrap();
        assert!(tried.iter().all(|trial| trial.verdict == Verdict::Pass));
        assert_eq!(program.processes.load(Ordering::SeqCst), 2);
    }
}
