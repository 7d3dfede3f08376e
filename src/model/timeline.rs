//! What every move of a case does, worked out a slice at a time, and any position on demand.

use super::{Case, Format, Rotation, Span, Teeth, Turn, rule};

/// A *position* is a number of moves made, from 0 up to all of them.
///
/// The caller keeps the case, passes it to each method, and calls [`Self::forget_after`] when it
/// changes. Memory grows with gears plus moves: the longer the row, the fewer the checkpoints.
#[derive(Clone, Debug)]
pub struct Timeline {
    format: Format,
    /// One for each move worked out so far.
    spans: Vec<Span>,
    /// One for each position worked out so far.
    scores: Vec<u32>,
    /// The rotations of the whole row at every `interval`-th position, end to end.
    checkpoints: Vec<Rotation>,
    interval: usize,
    /// The rotations at the last position worked out.
    frontier: Vec<Rotation>,
}

impl Timeline {
    pub fn new(case: &Case, format: Format) -> Self {
        let frontier = vec![Rotation::default(); case.gears.len()];
        Self {
            format,
            spans: Vec::new(),
            scores: vec![format.score(case.gears.iter().copied())],
            checkpoints: frontier.clone(),
            interval: (case.gears.len() / 16).max(32),
            frontier,
        }
    }

    /// The last position worked out so far.
    pub fn known(&self) -> usize {
        self.spans.len()
    }

    pub fn is_complete(&self, case: &Case) -> bool {
        self.known() == case.moves.len()
    }

    /// Works out further moves, until about `effort` gears have turned or there are no more.
    pub fn extend(&mut self, case: &Case, mut effort: usize) {
        let mut row = standing(case, &self.frontier);
        let mut score = self.scores[self.known()];
        for &cause in &case.moves[self.known()..] {
            let turn = rule::plan(row.len(), |gear| row[gear], cause);
            let (format, first) = (self.format, turn.span.first());
            let points = |row: &[Teeth]| -> u32 {
                let span = row[turn.span.gears()].iter();
                match format.is_weighted() {
                    true => span.zip(first..).map(|(&teeth, gear)| format.points(gear, teeth)).sum(),
                    // Spelled out, since this is the one that is long, and so it vectorises.
                    false => span.map(|teeth| u32::from(teeth.scores())).sum(),
                }
            };
            score -= points(&row);
            for_each_rotation(&mut row, turn, Teeth::rotated);
            for_each_rotation(&mut self.frontier, turn, add);
            score += points(&row);

            self.spans.push(turn.span);
            self.scores.push(score);
            if self.known().is_multiple_of(self.interval) {
                self.checkpoints.extend(&self.frontier);
            }
            effort = effort.saturating_sub(turn.span.len());
            if effort == 0 {
                break;
            }
        }
    }

    /// Call when the moves after `position` have changed.
    pub fn forget_after(&mut self, case: &Case, position: usize) {
        if let Some(rotations) = self.rotations(case, position) {
            self.frontier = rotations;
            self.spans.truncate(position);
            self.scores.truncate(position + 1);
            self.checkpoints.truncate((position / self.interval + 1) * case.gears.len());
        }
    }

    pub fn score(&self, position: usize) -> Option<u32> {
        self.scores.get(position).copied()
    }

    /// What the move that leads to `position` did.
    pub fn turn_into(&self, case: &Case, position: usize) -> Option<Turn> {
        let index = position.checked_sub(1)?;
        Some(Turn { span: *self.spans.get(index)?, cause: *case.moves.get(index)? })
    }

    /// Every gear's rotation at `position`, replayed from the checkpoint before it.
    pub fn rotations(&self, case: &Case, position: usize) -> Option<Vec<Rotation>> {
        if position > self.known() {
            return None;
        }
        let checkpoint = position / self.interval;
        let mut rotations = self.checkpoints.chunks(case.gears.len()).nth(checkpoint)?.to_vec();
        for later in checkpoint * self.interval + 1..=position {
            for_each_rotation(&mut rotations, self.turn_into(case, later)?, add);
        }
        Some(rotations)
    }
}

fn standing(case: &Case, rotations: &[Rotation]) -> Vec<Teeth> {
    case.gears.iter().zip(rotations).map(|(teeth, &rotation)| teeth.rotated(rotation)).collect()
}

fn add(rotation: Rotation, more: Rotation) -> Rotation {
    Rotation::new(i32::from(rotation.steps() + more.steps()))
}

/// Goes by pairs, whose directions are the same all along the span.
fn for_each_rotation<T: Copy>(row: &mut [T], turn: Turn, rotate: impl Fn(T, Rotation) -> T) {
    let sign = turn.cause.direction().across(turn.cause.driver() - turn.span.first()).sign();
    let (first, second) = (Rotation::new(sign), Rotation::new(-sign));
    let (pairs, odd) = row[turn.span.gears()].as_chunks_mut::<2>();
    for pair in pairs {
        *pair = [rotate(pair[0], first), rotate(pair[1], second)];
    }
    for last in odd {
        *last = rotate(*last, first);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::{Random, strategies::*};

    fn assert_matches_the_plain_rule(timeline: &mut Timeline, case: &Case) {
        while !timeline.is_complete(case) {
            timeline.extend(case, 7);
        }
        for position in 0..=case.moves.len() {
            let row = walked(&case.gears, &case.moves[..position]);
            assert_eq!(standing(case, &timeline.rotations(case, position).unwrap()), row);
            assert_eq!(timeline.score(position), Some(Format::Boj15662.score(row)));
        }
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn every_position_is_right_before_and_after_an_edit(mut case in case(1..=12, 1..=100), at in 0..100_usize) {
            let mut timeline = Timeline::new(&case, Format::Boj15662);
            assert_matches_the_plain_rule(&mut timeline, &case);

            let at = at % case.moves.len();
            case.moves.insert(at, case.moves[0].reversed());
            timeline.forget_after(&case, at);
            assert_matches_the_plain_rule(&mut timeline, &case);
        }
    }

    #[test]
    fn checkpoints_grow_with_gears_plus_moves() {
        let case = Random::new(1).case(10_000, 20_000);
        let mut timeline = Timeline::new(&case, Format::Boj15662);
        timeline.extend(&case, usize::MAX);
        assert!(timeline.checkpoints.len() <= 10_000 + 17 * 20_000);
    }
}
