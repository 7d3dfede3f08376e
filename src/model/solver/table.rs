//! A short row has few positions, so a long script on it is one table look-up a move.

use crate::model::{Direction, Move, Rotation, Teeth, rule};

const MOST_GEARS: usize = 4;
const MOVES: usize = 2 * MOST_GEARS;
/// Three bits of rotation a gear.
const POSITIONS: usize = 1 << (3 * MOST_GEARS);

pub(super) fn pays_off(gears: usize, moves: usize) -> bool {
    gears <= MOST_GEARS && moves > 4 * POSITIONS * MOVES
}

pub(super) fn run(gears: &[Teeth], moves: &[Move]) -> Vec<Teeth> {
    let rotation = |position: usize, gear: usize| Rotation::new((position >> (3 * gear)) as i32);
    let teeth = |position: usize, gear: usize| gears[gear].rotated(rotation(position, gear));

    let mut next = vec![[0_u16; POSITIONS]; MOVES];
    for cause in (0..gears.len()).flat_map(|driver| Direction::BOTH.map(|way| Move::new(driver, way))) {
        for (position, entry) in next[cause.ordinal()].iter_mut().enumerate() {
            let turn = rule::plan(gears.len(), |gear| teeth(position, gear), cause);
            *entry = turn.rotations().fold(position as u16, |after, (gear, direction)| {
                let steps = u16::from(rotation(position, gear).turned(direction).steps());
                after & !(7 << (3 * gear)) | steps << (3 * gear)
            });
        }
    }

    let last = moves.iter().fold(0, |position: usize, cause| next[cause.ordinal()][position].into());
    (0..gears.len()).map(|gear| teeth(last, gear)).collect()
}
