//! Cuts a failing input down: to the fewest moves, then cases, then gears. It stays legal.

use std::ops::Range;

use crate::{
    check::{
        error::CheckError,
        trial::{Input, Trial, Trials},
        verdict::Verdict,
    },
    model::{Case, Move},
};

pub const MOST_RUNS: usize = 160;
/// Each of these costs the time limit twice over.
const MOST_TIMEOUTS: usize = 3;

/// The smallest trial that can be found with the same verdict as `failure`.
pub fn shrink(trials: &mut Trials<'_>, failure: Trial) -> Result<Trial, CheckError> {
    let verdict = failure.verdict;
    let alike =
        trials.history.iter().filter(|trial| trial.verdict == verdict && trial.input.size() < failure.input.size());
    let mut smallest = alike.min_by_key(|trial| trial.input.size()).cloned().unwrap_or(failure);
    let last_run = trials.runs + MOST_RUNS;
    let mut timeouts = 0;
    while trials.runs < last_run && timeouts < MOST_TIMEOUTS {
        let mut candidates = smaller(&smallest.input);
        candidates.truncate(last_run - trials.runs);
        let found = trials.find(&candidates, |trial| {
            timeouts += usize::from(trial.verdict == Verdict::Timeout);
            trial.verdict == verdict || timeouts >= MOST_TIMEOUTS
        })?;
        match found {
            Some(trial) if trial.verdict == verdict => smallest = trial,
            _ => break,
        }
    }
    Ok(smallest)
}

/// The boldest cuts come first.
fn smaller(input: &Input) -> Vec<Input> {
    let with_cases = |cases: Vec<Case>| Input { format: input.format, cases };
    let mut inputs: Vec<Input> = Vec::new();
    if input.cases.len() > 1 {
        inputs.extend(input.cases.iter().take(3).map(|case| with_cases(vec![case.clone()])));
        inputs.extend(cuts(input.cases.len()).map(|cut| with_cases(without(&input.cases, cut))));
    }
    for (index, case) in input.cases.iter().enumerate().filter(|_| input.cases.len() <= 4) {
        let fewer_gears = if input.format.is_weighted() { Vec::new() } else { with_fewer_gears(case) };
        inputs.extend(with_fewer_moves(case).into_iter().chain(fewer_gears).map(|case| {
            let mut cases = input.cases.clone();
            cases[index] = case;
            with_cases(cases)
        }));
    }
    inputs
}

fn with_fewer_moves(case: &Case) -> Vec<Case> {
    let moves = case.moves.len();
    // Moves at the start can go without changing the rest, if the gears start where they left them.
    let stretch = |kept: Range<usize>| Case { gears: case.row_after(kept.start), moves: case.moves[kept].to_vec() };
    let mut cases = Vec::new();
    if (2..=12).contains(&moves) {
        cases.extend((0..moves).map(|index| stretch(index..index + 1)));
    }
    for cut in cuts(moves) {
        cases.push(if cut.start == 0 {
            stretch(cut.end..moves)
        } else {
            Case { gears: case.gears.clone(), moves: without(&case.moves, cut) }
        });
    }
    cases
}

fn with_fewer_gears(case: &Case) -> Vec<Case> {
    let without_gears = |cut: Range<usize>| {
        let renumber = |cause: &Move| match cause.driver() {
            driver if driver < cut.start => Some(*cause),
            driver if driver >= cut.end => Some(Move::new(driver - cut.len(), cause.direction())),
            _ => None,
        };
        let moves: Vec<Move> = case.moves.iter().filter_map(renumber).collect();
        (!moves.is_empty()).then(|| Case { gears: without(&case.gears, cut), moves })
    };
    cuts(case.gears.len()).filter_map(without_gears).collect()
}

/// Stretches to leave out of a list: halves, then quarters, and so on. Small stretches of a long
/// list are only taken from its ends.
fn cuts(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length / 2), |size| Some(size / 2)).take_while(|&size| size > 0);
    sizes.flat_map(move |size| {
        let middle = (size..length - size).step_by(size).filter(move |_| length <= 16 || length / size <= 4);
        [length - size, 0].into_iter().chain(middle).map(move |start| start..start + size)
    })
}

fn without<T: Clone>(items: &[T], cut: Range<usize>) -> Vec<T> {
    [&items[..cut.start], &items[cut.end..]].concat()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::{Format, strategies::*};

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn every_candidate_is_smaller_and_legal(case in case(1..=40, 1..=40)) {
            let input = Input::one(Format::Boj15662, case);
            for candidate in smaller(&input) {
                let case = &candidate.cases[0];
                prop_assert!(candidate.size() < input.size() && input.format.is_legal(case));
                prop_assert!(case.moves.iter().all(|cause| cause.driver() < case.gears.len()));
            }
        }
    }
}
