//! One traced run that is to be shown, and the further runs that explain it.
//!
//! To see what a move reads, we run that move *alone*: on the gears that the program had before it,
//! as the only move of the input. What that run shows holds for as long as it takes the same steps.

use std::{
    collections::HashMap,
    fmt, slice,
    sync::{Arc, Mutex, PoisonError, atomic::AtomicBool},
};

use super::{
    fault::GearFault,
    flips::{
        MoveFlips, StartingTooth, ToothComparison, comparisons_in, uses_of_tooth,
        without_whole_copies,
    },
    gear_history::GearHistory,
    record::{Record, TraceEnding},
    run::{FollowedRun, ProbeResult, Tracer},
};
use crate::{
    check::{error::CheckError, program::SourceKind},
    model::{Case, Tooth},
    script,
};

/// Each gear costs eight runs, so teeth are flipped only on a row of at most this many.
const MAX_FLIPPED_GEARS: usize = 8;

/// One run, line by line. It keeps the built program, so that it can be asked about any move.
pub struct Trace {
    pub source: String,
    pub kind: SourceKind,
    pub record: Record,
    /// This is `None` if we could not find the variables that hold the gears.
    pub gear_history: Option<GearHistory>,
    /// Whether the run came out as the same program does when it is not traced.
    pub is_trusted: bool,
    /// The last case of the input, which is the one that the history follows.
    pub case: Case,
    tracer: Arc<Tracer>,
    probe_result: ProbeResult,
    flips_by_move: Mutex<HashMap<usize, Arc<MoveFlips>>>,
}

impl fmt::Debug for Trace {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Trace of {} steps", self.record.steps.len())
    }
}

impl Tracer {
    /// Runs the program on `cases`, and follows its gears through the last of them.
    pub fn trace(
        self: &Arc<Self>,
        probe_result: &ProbeResult,
        cases: &[Case],
        cancel: &AtomicBool,
    ) -> Result<Trace, CheckError> {
        let followed = self.follow(probe_result, cases, cancel)?;
        let input = script::to_text(probe_result.format, cases);
        let is_trusted = self.agrees_with_plain_run(&followed, &input, cancel)?;
        let (Some(source), Some(case)) = (self.program.source(), cases.last()) else {
            return Err(CheckError::cannot_run("nothing to trace"));
        };
        Ok(Trace {
            source: source.text.clone(),
            kind: source.kind,
            record: followed.record,
            gear_history: followed.gear_history,
            is_trusted,
            case: case.clone(),
            tracer: Arc::clone(self),
            probe_result: probe_result.clone(),
            flips_by_move: Mutex::default(),
        })
    }

    /// A program that reads outside an array, or a variable that has no value, may do something
    /// else once our calls are in it.
    fn agrees_with_plain_run(
        &self,
        followed: &FollowedRun,
        input: &str,
        cancel: &AtomicBool,
    ) -> Result<bool, CheckError> {
        // A run that was cut has no outcome to compare.
        if followed.record.ending == TraceEnding::Cut {
            return Ok(true);
        }
        let plain = self.program.run(input, self.time_limit, cancel)?;
        if followed.record.ending != TraceEnding::Finished {
            return Ok(!plain.ended_normally());
        }
        let traced_words = followed.run.stdout.split_whitespace();
        Ok(plain.ended_normally() && plain.stdout.split_whitespace().eq(traced_words))
    }
}

impl Trace {
    /// The first gear that the program gets wrong, if its gears could be followed.
    pub fn fault(&self) -> Option<&GearFault> {
        self.gear_history.as_ref()?.fault.as_ref()
    }

    /// The steps of one move that compare two teeth. The first call for a move takes many runs.
    pub fn comparisons(
        &self,
        move_index: usize,
        cancel: &AtomicBool,
    ) -> Result<Vec<ToothComparison>, CheckError> {
        Ok(self.flips(move_index, cancel)?.comparisons.clone())
    }

    /// As [`Self::comparisons`], if that takes no run.
    pub fn known_comparisons(&self, move_index: usize) -> Option<Vec<ToothComparison>> {
        Some(self.known_flips(move_index)?.comparisons.clone())
    }

    /// Traces the same program on another case.
    pub fn follow(&self, case: &Case, cancel: &AtomicBool) -> Result<FollowedRun, CheckError> {
        self.tracer
            .follow(&self.probe_result, slice::from_ref(case), cancel)
    }

    /// As [`Self::follow`] for each of `cases`, on all cores. `use_run` gets the runs in order, each
    /// with the index of its case.
    pub fn follow_each(
        &self,
        cases: &[Case],
        cancel: &AtomicBool,
        use_run: impl FnMut(usize, FollowedRun),
    ) -> Result<(), CheckError> {
        self.tracer
            .follow_each(&self.probe_result, cases, cancel, use_run)
    }

    /// The input on which to run one move alone, if the program's gears were whole before it.
    pub fn move_alone(&self, move_index: usize) -> Option<Case> {
        Some(Case {
            gears: self.gear_history.as_ref()?.row_before(move_index)?,
            moves: vec![*self.case.moves.get(move_index)?],
        })
    }

    /// What flipping each tooth shows of one move. Its steps are indices into this trace's record.
    pub fn flips(
        &self,
        move_index: usize,
        cancel: &AtomicBool,
    ) -> Result<Arc<MoveFlips>, CheckError> {
        if let Some(known) = self.known_flips(move_index) {
            return Ok(known);
        }
        let flips = Arc::new(self.run_flips(move_index, cancel)?.unwrap_or_default());
        self.flips_by_move
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(move_index, Arc::clone(&flips));
        Ok(flips)
    }

    fn known_flips(&self, move_index: usize) -> Option<Arc<MoveFlips>> {
        let flips_by_move = self.flips_by_move.lock().ok()?;
        flips_by_move.get(&move_index).cloned()
    }

    fn run_flips(
        &self,
        move_index: usize,
        cancel: &AtomicBool,
    ) -> Result<Option<MoveFlips>, CheckError> {
        let (Some(history), Some(alone)) = (&self.gear_history, self.move_alone(move_index)) else {
            return Ok(None);
        };
        // Alone, every offset starts at 0. A program that goes wrong may be one that forgets its
        // offsets, and that would then seem to read other teeth than it does.
        let may_mislead = history.keeps_offsets() && history.fault.is_some() && move_index > 0;
        // A flip could send a run that was cut round an endless loop too, which is slow.
        let was_cut =
            self.record.ending == TraceEnding::Cut && move_index + 1 == history.moves.len();
        if alone.gears.len() > MAX_FLIPPED_GEARS || may_mislead || was_cut {
            return Ok(None);
        }

        let plain = self.follow(&alone, cancel)?;
        let Some(plain_start) = plain.first_move() else {
            return Ok(None);
        };
        let steps = &history.moves[move_index];
        let shared_steps = self
            .record
            .shared_steps(steps.start, &plain.record, plain_start);
        let mut flips = MoveFlips {
            covers_the_end: steps.start + shared_steps == self.record.steps.len(),
            ..MoveFlips::default()
        };

        let mut teeth = Vec::new();
        let mut cases = Vec::new();
        for gear in 0..alone.gears.len() {
            for tooth in Tooth::all() {
                let mut flipped = alone.clone();
                flipped.gears[gear] = flipped.gears[gear].flipped(tooth);
                teeth.push(StartingTooth { gear, tooth });
                cases.push(flipped);
            }
        }
        self.follow_each(&cases, cancel, |index, flipped| {
            let tooth = teeth[index];
            for mut tooth_use in uses_of_tooth(&plain, &flipped, tooth).unwrap_or_default() {
                if tooth_use.step < shared_steps {
                    tooth_use.step += steps.start;
                    flips.uses.push(tooth_use);
                }
            }
            if let Some(flipped_history) = &flipped.gear_history
                && let Some(row) = flipped_history.cells_after(0)
            {
                flips.rows_after.push((tooth, row));
            }
        })?;

        flips.uses = without_whole_copies(flips.uses);
        flips.uses.sort_by_key(|tooth_use| tooth_use.step);
        let count_in_move = flips
            .uses
            .partition_point(|tooth_use| tooth_use.step < steps.end);
        flips.comparisons = comparisons_in(&flips.uses[..count_in_move]);
        Ok(Some(flips))
    }
}
