//! Finds which of the 40 kinds of move on four gears a program gets wrong.

use super::suite;
use crate::{
    check::{
        error::CheckError,
        observation::{Cell, Map, Scoring},
        trial::{Input, Trial, Trials},
    },
    mistakes::Model,
    model::{Pole, Random, Turn, rule},
};

/// The kind of move that an input is, if it is a single move on four gears.
fn kind_of(input: &Input) -> Option<Turn> {
    match &input.cases[..] {
        [case] if case.gears.len() == 4 && case.moves.len() == 1 => {
            Some(rule::play(&mut case.gears.clone(), case.moves[0]))
        }
        _ => None,
    }
}

/// `inputs` are the suite's single moves. Every other single move that has been run counts too.
pub fn draw(trials: &mut Trials<'_>, inputs: &[Input], scoring: &Scoring) -> Result<Option<Map>, CheckError> {
    let Some(tried) = trials.try_all(inputs)? else { return Ok(None) };
    let is_wrong = |trial: &&Trial| scoring.finds_turned_wrongly(trial);
    let mut map = Map { cells: Vec::new(), is_clear_cut: true };
    for turn in Turn::all(4) {
        let of_kind = |trial: &&Trial| kind_of(&trial.input) == Some(turn);
        let own = || tried.iter().filter(of_kind);
        let wrong = own().chain(trials.history.iter().filter(of_kind)).find(is_wrong);
        map.is_clear_cut &= wrong.is_none() || own().all(|trial| is_wrong(&trial));
        map.cells.extend(wrong.or_else(|| own().next()).map(|example| Cell {
            turn,
            is_wrong: wrong.is_some(),
            turns: wrong.is_none().then(|| example.input.last_case().rotations_after(1)),
            example: example.clone(),
        }));
    }
    Ok(Some(map))
}

/// Tries again the kinds that seem right, for a program whose faults come and go with the teeth. A
/// model, if one fits, tells which teeth to try.
pub fn try_harder(
    trials: &mut Trials<'_>,
    map: &Map,
    model: Option<&Model>,
    random: &mut Random,
) -> Result<(), CheckError> {
    let mut inputs = Vec::new();
    for cell in map.cells.iter().filter(|cell| !cell.is_wrong) {
        let format = cell.example.input.format;
        match model {
            Some(model) => {
                let candidates = (0..400).map(|_| cell.example.input.with_gears(random.case(4, 0).gears));
                let mut of_kind = candidates.filter(|input| kind_of(input) == Some(cell.turn));
                let turns_wrongly = |input: &Input| {
                    model.end(format, &input.cases).answer != Some(model.score(format, &input.last_case().row_after(1)))
                };
                inputs.extend(of_kind.find(turns_wrongly));
            }
            None if map.is_clear_cut => {}
            None => {
                let poles = [Pole::South, Pole::North, Pole::South];
                inputs.extend(poles.map(|pole| Input::one(format, suite::showing(4, cell.turn, pole, random))));
            }
        }
    }
    trials.try_all(&inputs).map(drop)
}
