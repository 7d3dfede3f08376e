//! What a line holds besides its gears, moves and counts, and what that may have meant.
//!
//! Nothing is dropped unseen: prose with a number or a direction in it becomes a token, and the grammar, which knows
//! whether a count pins the case down, decides what to say of it.

use std::ops::Range;

use super::{
    shapes::{self, PLAIN_WORDS},
    token::{Claim, Doubt, Kind, Role},
    value::Value,
    vocabulary::*,
    word::{Gap, Word},
};
use crate::model::Direction;

/// The most bytes in a mistyped move, such as `two cw`.
const SCRAP: usize = 6;

/// Some values that were passed over, and then the next one, of which only the lead belongs to it.
#[derive(Clone, Copy)]
pub(super) struct Prose<'a>(pub &'a [Value]);

impl<'a> Prose<'a> {
    fn passed(self) -> &'a [Value] {
        &self.0[..self.0.len() - 1]
    }

    pub fn next(self) -> &'a Value {
        &self.0[self.0.len() - 1]
    }

    pub fn is_empty(self) -> bool {
        self.passed().is_empty() && self.next().lead.is_empty()
    }

    pub fn has(self, sense: Sense) -> bool {
        self.0.iter().any(|value| value.lead.has(sense))
    }

    fn has_direction(self) -> bool {
        self.passed().iter().any(|value| value.word.has(CLOCKWISE))
    }

    pub fn has_gear(self) -> bool {
        self.passed().iter().any(|value| value.word.poles == 8)
    }

    pub fn span(self) -> Range<u32> {
        let (first, next) = (self.0[0], self.next());
        let start = if first.lead.is_empty() { first.word.start } else { first.lead.start };
        start..self.passed().last().map_or(0, |value| value.word.end).max(next.lead.end)
    }

    /// The numbers that might be a gear, a direction or a count, each with the value after it.
    fn loose(self) -> impl DoubleEndedIterator<Item = &'a [Value]> + Clone {
        self.0.windows(2).filter(|pair| is_loose(pair))
    }

    /// Whether it says no more than which gear turns, and when. What stands before a colon is only a label.
    pub fn only_introduces(self) -> bool {
        let colon = self.0.iter().rposition(|value| value.lead.strongest == Gap::Colon);
        let after_colon = Self(&self.0[colon.unwrap_or(0)..]);
        let sense = after_colon.0.iter().fold(0, |sense, value| sense | value.lead.near);
        sense & !(PLAIN_WORDS | THEN | HEADING | MOVES | COUNT | UNIT | INPUT) == 0
            && after_colon.loose().next().is_none()
            && !self.has(NOT)
            && !self.has_direction()
    }

    /// The number of the gear that it labels: `2번 톱니:`.
    pub fn gear_number(self) -> Option<Word> {
        self.loose().next_back().map(|pair| pair[0].word).filter(|_| self.has(GEAR | NTH) && !self.has(COUNT))
    }

    /// As a line of its own: the number in it that may be a count or an answer, and what it would be.
    pub fn number(self, announced: Option<Claim>) -> Option<(Word, Kind)> {
        let pair = self.loose().next_back()?;
        let (value, after, number) = (pair[0], pair[1].lead, pair[0].number()?);
        let (is_alone, maybe) = (self.loose().count() == 1, |leads, likely| Role::Maybe { leads, likely });
        let leads = self.0[0].word.start == value.word.start && value.lead.is_empty() && !shapes::has_ending(pair);
        let ends = pair[1].is_end() && after.is_empty() && value.word.gap > Gap::Joined;
        let answer = |claim| Some((value.word, Kind::Answer { score: number, claim, case: None }));
        let role = match after.claim().or(announced) {
            Some(claim) if leads => return answer(claim),
            // `output 1` may only be numbering the label.
            _ if ends && value.lead.claim().is_some() => return answer(Claim::Numbering),
            // `3 moves`, `3 (note)`
            _ if leads => {
                after.count().unwrap_or(maybe(true, after.has(COUNT | MOVES | WAY) || after.opening >= Gap::Aside))
            }
            // `K 3`, `예제 입력: 4`, `week 4`
            _ if ends => value
                .lead
                .count()
                .filter(|_| is_alone)
                .unwrap_or(maybe(false, value.word.gap >= Gap::Arrow || !value.lead.has(UNKNOWN | GEAR | FILLER))),
            // `총 3회`, `3번 회전`
            _ if is_alone && self.has(TURN | MOVES | COUNT) && !self.has(UNKNOWN) => maybe(false, false),
            _ => return None,
        };
        Some((value.word, Kind::Number(number, role)))
    }

    /// As a line of its own, how much it looks like a move.
    pub fn doubt_of_line(self, written: &str) -> Option<Doubt> {
        let doubt = self.doubt()?;
        let opens_with_gear = self.0[0].lead.is_empty() && self.0[0].number().is_some() && !shapes::has_ending(self.0);
        // `2-1`, `2R`, `l 1`, `cw`
        let is_scrap = written.len() <= SCRAP
            && written.is_ascii()
            && !self.has(NTH | MOVES | COUNT)
            && (written.starts_with(|first: char| first.is_ascii_digit())
                || matches!(written.as_bytes(), [_, b' ', b'1'] | [_, b' ', b'-', b'1'])
                || self.has_direction());
        Some(if is_scrap || (opens_with_gear && doubt == Doubt::Likely) { Doubt::Damaged } else { doubt })
    }

    /// Before a colon, where numbers only number the label: `user1:`, `2번째 회전:`.
    pub fn doubt_of_label(self) -> Option<Doubt> {
        (self.has(REPEAT) || self.has_direction()).then_some(Doubt::Possible)
    }

    /// After a move, which it may reverse if the direction was `in_words`.
    pub fn doubt_of_note(self, in_words: Option<Direction>) -> Option<Doubt> {
        let is_opposite =
            self.passed().first().is_some_and(|way| way.word.has(CLOCKWISE) && way.direction() != in_words);
        // After `3 1`, `ccw` is a note about the other gears.
        if in_words.is_some() && (is_opposite || self.0[0].lead.has(NOT | REVERSE)) {
            return Some(Doubt::Contrary);
        }
        self.doubt().map(|_| Doubt::Possible)
    }

    pub fn doubt(self) -> Option<Doubt> {
        let has_number = self.loose().next().is_some();
        let is_followed_by_a_way = self.loose().any(|pair| pair[1].lead.has(SIDE | REVERSE) && !self.has(UNKNOWN));
        let has_pair =
            (0..self.passed().len()).any(|at| shapes::is_bare_move(&self.0[at..]) && is_loose(&self.0[at..]));
        if is_followed_by_a_way || has_pair || (has_number && self.has_direction()) {
            return Some(Doubt::Likely);
        }
        let hints = self.has(REPEAT | DIGITS) || (self.has(SIDE | REVERSE) && (self.has(TURN) || !self.has(UNKNOWN)));
        (has_number || self.has_direction() || hints).then_some(Doubt::Possible)
    }
}

/// Whether the first value is a number that the words beside it do not explain, as they do in `예제 입력 2` and `4월`.
pub(super) fn is_loose(values: &[Value]) -> bool {
    let (lead, after) = (values[0].lead, values[1].lead);
    let is_numbering = (lead.near & HEADING != 0 && lead.last & (HEADING | INPUT | OUTPUT) != 0)
        || (after.first & NTH != 0 && after.has(HEADING));
    values[0].number().is_some_and(|number| !PROBLEM_NUMBERS.contains(&number))
        && !is_numbering
        && after.first & UNIT == 0
}
