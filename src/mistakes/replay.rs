//! A wrong rule played move by move beside the right one.

use super::{play::State, suspect::Suspect};
use crate::model::{Case, Format, rule};

pub struct Replay {
    pub suspect: Suspect,
    /// One for each position.
    pub states: Vec<State>,
    pub divergence: Option<Divergence>,
}

/// Where the wrong rule first shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divergence {
    pub position: usize,
    /// The first gear that stands wrong, for a mistake of turning.
    pub gear: Option<usize>,
}

impl Replay {
    /// A replay keeps every position, so it is only for cases of the judges' sizes.
    const MOST_GEARS_TIMES_MOVES: usize = 1_100_000;

    /// Plays the last of `cases`. The others come first, since some mistakes carry over.
    pub fn new(suspect: Suspect, format: Format, cases: &[&Case]) -> Option<Self> {
        let size: usize = cases.iter().map(|case| case.gears.len().max(64).saturating_mul(case.moves.len() + 1)).sum();
        let case = cases.last().filter(|_| size <= Self::MOST_GEARS_TIMES_MOVES)?;
        let mut state = State::default();
        let mut states = Vec::new();
        for case in cases {
            suspect.model.start(&mut state, format, &case.gears);
            states = vec![state.clone()];
            for &cause in &case.moves {
                suspect.model.play(&mut state, format, cause);
                states.push(state.clone());
            }
        }

        let mut row = case.gears.clone();
        let divergence = (1..).zip(&case.moves).find_map(|(position, &cause)| {
            rule::play(&mut row, cause);
            let gear = row.iter().zip(&states[position].row).position(|(right, wrong)| right != wrong);
            let is_scored_wrongly = states[position].answer != Some(format.score(row.iter().copied()));
            let differs = gear.is_some() || is_scored_wrongly;
            differs.then_some(Divergence { position, gear })
        });
        Some(Self { suspect, states, divergence })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{mistakes::suspect::suspects, script::Script};

    fn divergence(id: &str, script: &str) -> Option<Divergence> {
        let script = Script::read(script.as_bytes(), None).unwrap();
        let suspect = suspects().find(|suspect| suspect.mistake.id == id).unwrap();
        Replay::new(suspect, script.format, &[&script.entries[0].case]).unwrap().divergence
    }

    #[test]
    fn a_wrong_turn_diverges_at_its_first_move_and_gear() {
        let script = "00000000 11111111 10000000 10000000\n4 1\n2 1";
        assert_eq!(divergence("direction-not-reset", script), Some(Divergence { position: 2, gear: Some(2) }));
        assert_eq!(divergence("adjacent-only", script), None);
    }

    #[test]
    fn an_offset_goes_negative_on_the_ninth_clockwise_turn() {
        let script = format!("00000000 00000000 00000000 00000000\n{}", "1 1\n".repeat(12));
        assert_eq!(divergence("offset-not-wrapped", &script), Some(Divergence { position: 9, gear: None }));
    }
}
