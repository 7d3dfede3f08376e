//! One word, and what its spelling alone says of it.

use super::vocabulary::{self, CLOCKWISE, NEAR_GEAR, REVERSE, Sense};
use crate::model::{Direction, Pole};

/// The strongest punctuation between a word and the one before it, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// None at all: `2번`, `x3`.
    Joined,
    #[default]
    Space,
    Comma,
    /// A bracket or a dash, as before a note.
    Aside,
    Arrow,
    Colon,
}

/// It may be a number and a run of poles at once, as `10000000` is.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Word {
    pub number: Option<i32>,
    /// How many poles it is, or 0.
    pub poles: u8,
    /// The first eight of them, as in `Teeth::from_bits`.
    pub bits: u8,
    pub sense: Sense,
    /// The number that a word such as `second` names, or the case of a tag such as `#2 8`. Otherwise 0.
    pub ordinal: u32,
    pub start: u32,
    pub end: u32,
    pub gap: Gap,
    pub in_brackets: bool,
}

impl Word {
    /// A number, poles or a damaged gear. `None` for ordinary text.
    pub fn data(spelling: &str) -> Option<Self> {
        // A spreadsheet writes `2.0`, and a list or a sentence `2.`.
        let whole = spelling.trim_end_matches('0').strip_suffix('.').unwrap_or(spelling);
        let digits = whole.strip_prefix(['-', '+']).unwrap_or(whole);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let number = is_number.then(|| whole.parse().unwrap_or(i32::MAX));
        let poles = whole.chars().try_fold((0_u8, 0_u8), |(bits, count), written| {
            let bit = u8::from(Pole::from_char(written)? == Pole::South).checked_shl(count.into()).unwrap_or(0);
            Some((bits | bit, count.saturating_add(1)))
        });
        let (bits, poles) = poles.unwrap_or_default();
        let sense = match poles {
            _ if is_number => 0,
            1 => vocabulary::look_up(whole).0,
            _ if poles >= 4 || resembles_gear(whole) => NEAR_GEAR,
            _ => return None,
        };
        Some(Self { number, poles, bits, sense, ..Self::default() })
    }

    pub fn has(&self, sense: Sense) -> bool {
        self.sense & sense != 0
    }

    pub fn is_value(&self) -> bool {
        self.number.is_some() || self.has(NEAR_GEAR | CLOCKWISE)
    }

    pub fn direction(&self) -> Option<Direction> {
        match self.number {
            // `01` and `0001` are more likely part of a gear.
            Some(number @ (1 | -1)) if self.poles <= 1 => Some(Direction::BOTH[usize::from(number < 0)]),
            _ => self.has(CLOCKWISE).then(|| Direction::BOTH[usize::from(self.has(REVERSE))]),
        }
    }
}

/// Whether a word is about as long as a gear, and made mostly of poles.
pub fn resembles_gear(word: &str) -> bool {
    let length = word.chars().take(13).count();
    let poles = || word.chars().filter(|&written| Pole::from_char(written).is_some()).count();
    (6..=12).contains(&length)
        && word.matches(['-', '.', '/']).count() != 2
        && !word.contains('번')
        && (10 * poles() >= 7 * length || word.chars().all(|written| "01OoIl".contains(written)))
}
