//! What the grammar sees of a text. Labels, notes and comments are gone, or left as a [`Role`].

use std::ops::Range;

use crate::model::{Direction, Teeth};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
    /// How many tokens stand on this line from here on, this one included.
    pub left: u32,
    pub starts_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Value(Value),
    /// `cw`, `ccw` and their longer spellings.
    Direction(Direction),
    /// `answer: 5`, or with its case, `#1 5`.
    Answer {
        score: u32,
        claim: Claim,
        case: Option<u32>,
    },
    /// Nearly a gear: `1O1O1111`.
    DamagedGear,
    /// Nearly a move: `l 1`.
    DamagedMove,
    /// A label or a damaged move: `turn 3 cw`. Only a count of moves can tell which.
    Doubtful,
}

/// A number, a run of poles, or both: `10000000` may be either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    /// Saturates.
    pub number: Option<i32>,
    /// The first eight poles, as in [`Teeth::from_bits`].
    pub bits: u8,
    /// How many poles were written, or 0 if this is not poles.
    pub poles: u8,
    pub role: Role,
}

/// What the words around a number say of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Bare,
    /// `K = 3`, `3 moves`.
    MoveCount,
    /// `T = 6`, `6 gears`.
    Count,
    /// It has a note that says nothing known, so it may be the start of a title.
    Noted,
    /// Its note has numbers too: `4 gears, 3 moves`.
    Title,
    /// It stands under or beside an answer's label.
    Answer(Claim),
}

/// How surely a label names the right answer, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// `my output`.
    Wrong,
    /// `output 1`, which may only be numbering the label.
    Numbering,
    /// `output`.
    Output,
    /// `answer`.
    Right,
}

impl Kind {
    pub fn number(self) -> Option<i32> {
        match self {
            Self::Value(value) => value.number,
            _ => None,
        }
    }

    pub fn poles(self) -> u8 {
        match self {
            Self::Value(value) => value.poles,
            _ => 0,
        }
    }

    pub fn role(self) -> Role {
        match self {
            Self::Value(value) => value.role,
            _ => Role::Bare,
        }
    }

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Direction(direction) => Some(direction),
            // `01` and `0001` are more likely part of a gear.
            _ if self.poles() > 1 => None,
            _ => Direction::BOTH.into_iter().find(|direction| self.number() == Some(direction.sign())),
        }
    }
}

impl Token {
    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The gear that these kinds start with, and how many it takes: one, two halves, or eight teeth.
pub fn leading_gear(mut kinds: impl Iterator<Item = Kind>) -> Option<(Teeth, usize)> {
    let Kind::Value(Value { mut bits, poles: each @ (1 | 4 | 8), .. }) = kinds.next()? else { return None };
    for part in 1..8 / each {
        match kinds.next()? {
            Kind::Value(value) if value.poles == each => bits |= value.bits << (part * each),
            _ => return None,
        }
    }
    Some((Teeth::from_bits(bits), usize::from(8 / each)))
}
