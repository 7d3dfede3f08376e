//! Starting gears, and the moves to make on them.

use super::{Format, Move, Teeth, solver};

/// At least one gear, and moves whose drivers are all in the row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub gears: Vec<Teeth>,
    pub moves: Vec<Move>,
}

impl Case {
    pub const MAX_GEARS: usize = 1_000_000;
    pub const MAX_MOVES: usize = 10_000_000;

    /// The row after the first `moves` moves.
    pub fn row_after(&self, moves: usize) -> Vec<Teeth> {
        solver::run(&self.gears, &self.moves[..moves])
    }

    /// The score after the last move.
    pub fn answer(&self, format: Format) -> u32 {
        format.score(self.row_after(self.moves.len()))
    }
}
