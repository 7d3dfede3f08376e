//! Finds the known mistake, if any, that explains every run. A wrong name is worse than none.

use super::suite;
use crate::{
    check::{
        error::CheckError,
        trial::{Input, Trial, Trials},
        verdict::Verdict,
    },
    mistakes::{self, Kind, State, Suspect},
    model::{Case, Direction, Format, Move, Random},
};

/// How much of the suite thins out the suspects before inputs are made for those that are left.
const FIRST_ROUND: usize = 60;
const MOST_TELLING_INPUTS: usize = 90;
pub const EXPECTED_RUNS: usize = 220;

#[derive(Clone, Copy, Debug)]
pub struct Named {
    pub suspect: Suspect,
    /// The model agrees with the program on all of this many inputs.
    pub inputs: usize,
}

pub struct Candidates {
    suspects: Vec<Suspect>,
    /// The smallest inputs that expose the suspects, by the id of their mistake.
    smallest: Vec<(&'static str, Input)>,
}

fn agrees(suspect: Suspect, trial: &Trial) -> bool {
    let Trial { input, run, verdict } = trial;
    input.predicted(suspect.model).is_none_or(|answers| input.printed(run, &answers))
        || (*verdict == Verdict::Crash && input.cases.iter().any(|case| suspect.model.dips(input.format, case)))
}

impl Candidates {
    /// Runs the program until no suspect is left, or all the evidence is in.
    pub fn narrow_down(
        trials: &mut Trials<'_>,
        format: Format,
        suite: &[Input],
        random: &mut Random,
    ) -> Result<Self, CheckError> {
        let mut candidates = Self { suspects: mistakes::suspects().collect(), smallest: Vec::new() };
        candidates.suspects.retain(|&suspect| trials.history.iter().all(|trial| agrees(suspect, trial)));
        let (first_round, rest) = suite.split_at(FIRST_ROUND.min(suite.len()));
        candidates.rule_out(trials, first_round)?;
        let telling = candidates.telling_inputs(format, random);
        candidates.rule_out(trials, &telling)?;
        candidates.rule_out(trials, rest)?;

        for suspect in candidates.suspects.iter().take(3) {
            // A negative index may give the right answer by luck, so it takes more tries.
            let count = if suspect.mistake.kind == Kind::Indexing { 16 } else { 2 };
            let smallest = suite::smallest_exposing(suspect.model, format, count, random);
            candidates.smallest.extend(smallest.into_iter().map(|input| (suspect.mistake.id, input)));
        }
        let smallest: Vec<Input> = candidates.smallest.iter().map(|(_, input)| input.clone()).collect();
        candidates.rule_out(trials, &smallest)?;
        Ok(candidates)
    }

    fn rule_out(&mut self, trials: &mut Trials<'_>, inputs: &[Input]) -> Result<(), CheckError> {
        if !self.suspects.is_empty() {
            trials.find(inputs, |trial| {
                self.suspects.retain(|&suspect| agrees(suspect, trial));
                self.suspects.is_empty()
            })?;
        }
        Ok(())
    }

    /// Inputs on which a suspect differs from the right rule or from another suspect, and long ones
    /// on which a suspect that allows any outcome has to commit itself.
    fn telling_inputs(&self, format: Format, random: &mut Random) -> Vec<Input> {
        let most_moves = *format.legal_moves().end().min(&100);
        let mut inputs = Vec::new();
        for (round, suspect) in
            self.suspects.iter().cycle().take(MOST_TELLING_INPUTS.min(40 * self.suspects.len())).enumerate()
        {
            let moves = [1, 2, 3, 5, 9, 14, most_moves][round % 7];
            if suspect.mistake.kind == Kind::Indexing {
                let dipping = if round % 5 < 2 { dipping(*suspect, format, random) } else { None };
                inputs.push(
                    dipping.unwrap_or_else(|| staying_in_bounds(*suspect, format, moves.max(round % 20), random)),
                );
                continue;
            }
            let rival = self.suspects[random.below(self.suspects.len())];
            let mut candidates = (0..100).map(|_| {
                let gears = suite::some_gears(format, random);
                Input::one(format, random.case(gears, moves))
            });
            inputs.extend(candidates.find(|input| match rival.mistake.id == suspect.mistake.id {
                true => suite::exposes(suspect.model, input),
                false => input.predicted(suspect.model) != input.predicted(rival.model),
            }));
        }
        inputs
    }

    /// The one mistake that fits all of `history`.
    pub fn name(&self, history: &[Trial]) -> Option<Named> {
        // "Anything may happen" proves nothing unless something did, right where it first could.
        let was_caught = |suspect: &Suspect| {
            let is_smallest = |trial: &Trial| {
                self.smallest.iter().any(|(id, input)| *id == suspect.mistake.id && *input == trial.input)
            };
            history.iter().any(|trial| trial.verdict != Verdict::Pass && is_smallest(trial))
        };
        let fitting = self
            .suspects
            .iter()
            .copied()
            .filter(|&suspect| history.iter().all(|trial| agrees(suspect, trial)))
            .filter(was_caught);
        let vagueness =
            |suspect: Suspect| history.iter().filter(|trial| trial.input.predicted(suspect.model).is_none()).count();
        let ranked: Vec<(usize, Suspect)> = fitting.map(|suspect| (vagueness(suspect), suspect)).collect();
        let &(least, suspect) = ranked.iter().min_by_key(|(vagueness, _)| *vagueness)?;
        let is_alone =
            ranked.iter().all(|(vagueness, other)| *vagueness > least || other.mistake.id == suspect.mistake.id);
        is_alone.then_some(Named { suspect, inputs: history.len() })
    }
}

/// A case in which a top index goes negative and comes back before it is used. A running offset
/// survives that, and a slip in wrapping around does not.
fn dipping(suspect: Suspect, format: Format, random: &mut Random) -> Option<Input> {
    let mut candidates = (0..200).map(|_| {
        let gears = suite::some_gears(format, random);
        let there = Move::new(random.below(gears), Direction::Clockwise);
        let moves = [vec![there; random.within(1..=10)], vec![there.reversed(); random.within(1..=2)]].concat();
        Input::one(format, Case { moves, ..random.case(gears, 0) })
    });
    candidates.find(|input| suspect.model.dips(format, &input.cases[0]) && input.predicted(suspect.model).is_some())
}

/// A case in which the suspect's index never goes negative, though it often comes close.
fn staying_in_bounds(suspect: Suspect, format: Format, moves: usize, random: &mut Random) -> Input {
    let gears = suite::some_gears(format, random);
    let mut case: Case = random.case(gears, 0);
    let mut state = State::default();
    suspect.model.start(&mut state, format, &case.gears);
    let mut cause = random.move_among(gears);
    for _ in 0..20 * moves {
        let mut next = state.clone();
        suspect.model.play(&mut next, format, cause);
        let stays = !next.has_dipped;
        if stays && case.moves.len() < moves {
            state = next;
            case.moves.push(cause);
        }
        if !stays || random.below(3) == 0 {
            cause = random.move_among(gears);
        }
    }
    if case.moves.is_empty() {
        case.moves.push(cause);
    }
    Input::one(format, case)
}
