//! The words between a line's gears and moves, and what they may have meant.
//!
//! Nothing is dropped unseen: prose with a number or a direction in it becomes a token, and the grammar, which knows
//! whether a count pins the case down, decides what to say of it.

use super::{
    shapes,
    token::{Claim, Doubt, Kind, Role},
    vocabulary::*,
    word::{Gap, Word},
};

pub(super) struct Prose<'a> {
    pub words: &'a [Word],
    /// What it may be a note to: the item before it on its line.
    pub after: Option<Kind>,
    sense: Sense,
}

impl<'a> Prose<'a> {
    pub fn new(words: &'a [Word], after: Option<Kind>) -> Self {
        let sense = |word: &Word| match after {
            Some(Kind::Move { direction, .. }) if word.direction() == Some(direction) => FILLER,
            _ => {
                if word.in_brackets {
                    word.sense & !UNKNOWN
                } else {
                    word.sense
                }
            }
        };
        Self { words, after, sense: words.iter().fold(0, |all, word| all | sense(word)) }
    }

    pub fn has(&self, sense: Sense) -> bool {
        self.sense & sense != 0
    }

    /// Whether it says no more than which gear turns, and when.
    pub fn only_introduces(&self) -> bool {
        !self.has(UNKNOWN | DIGITS | NOT | REPEAT | REVERSE | CLOCKWISE | SIDE | ANSWER | OUTPUT | WRONG)
            && self.loose_numbers() == 0
    }

    /// The kind of answer that it announces.
    pub fn claim(&self) -> Option<Claim> {
        if self.has(WRONG) && (self.has(ANSWER | OUTPUT) || !self.has(!(WRONG | FILLER))) {
            return Some(Claim::Wrong);
        }
        self.has(ANSWER)
            .then_some(Claim::Right)
            .or(self.has(OUTPUT).then_some(Claim::Output))
            .filter(|_| !self.has(INPUT))
    }

    /// The kind of count that it names, if it says nothing else.
    pub fn count(&self) -> Option<Role> {
        let role = if self.has(MOVES | TURN) { Role::MoveCount } else { Role::Count };
        (self.has(MOVES | COUNT) && !self.has(!(MOVES | COUNT | GEAR | TURN | FILLER | HEADING | STEP))).then_some(role)
    }

    /// Whether the word at `at` is a number that might be a gear, a direction or a count.
    fn is_loose(&self, at: usize) -> bool {
        let sense = |at: usize| self.words.get(at).map_or(0, |word| word.sense);
        let (word, before, next) = (self.words[at], sense(at.wrapping_sub(1)), sense(at + 1));
        let is_counting = word.ordinal > 0 && self.after.is_some() && next & (GEAR | NTH | STEP | MOVES) != 0;
        let Some(number) = word.value().or(is_counting.then_some(word.ordinal as i32)) else { return false };
        let repeats_move = matches!(self.after, Some(Kind::Move { gear, direction, .. })
            if gear == number && (before | next | sense(at + 2)) & (GEAR | CLOCKWISE) != 0
                || word.direction() == Some(direction) && word.in_brackets && self.words.len() == 1);
        let is_numbering = before & HEADING != 0 && word.gap < Gap::Colon || next & NTH != 0 && self.has(HEADING);
        let is_one_step = number == 1 && self.after.is_some() && next & (STEP | if is_counting { NTH } else { 0 }) != 0;
        let is_at_edge = at == 0 || at + 1 == self.words.len() || next & (NTH | MOVES) != 0;
        !(repeats_move || is_numbering || is_one_step || next & UNIT != 0 || PROBLEM_NUMBERS.contains(&number))
            && (is_at_edge || (number < 1000 && word.poles < 4))
    }

    fn loose_numbers(&self) -> usize {
        (0..self.words.len()).filter(|&at| self.is_loose(at)).count()
    }

    /// As a line of its own: the number in it that may be a count or an answer, and what it would be.
    pub fn number(&self, is_marked: bool, announced: Option<Claim>) -> Option<(Word, Kind)> {
        let (first, last, loose) = (*self.words.first()?, *self.words.last()?, self.loose_numbers());
        let leads = self.is_loose(0) && !shapes::has_ending(self.words);
        let maybe = |leads, likely| Role::Maybe { leads, likely };
        if let Some(claim) = self.claim().or(announced.filter(|_| leads)).filter(|_| !is_marked) {
            // `output 1` may be an answer, but `sample output 1` is not.
            let is_stated = self.words.len() == 2 || self.is_loose(self.words.len() - 1);
            let (word, claim) = if leads { (first, claim) } else { (last, claim.min(Claim::Numbering)) };
            return Some((
                word,
                Kind::Answer { score: word.value().filter(|_| leads || is_stated)?, claim, case: None },
            ));
        }
        let (word, role) = match self.count().filter(|_| loose == 1 && !is_marked) {
            _ if self.doubt(false) > Some(Doubt::Possible) => return None,
            Some(role) if leads => (first, role),
            Some(role) if self.is_loose(self.words.len() - 1) => (last, role),
            _ if leads && loose == 1 && !is_marked => {
                (first, maybe(true, self.has(COUNT | MOVES | WAY) || self.words.get(1)?.gap >= Gap::Aside))
            }
            _ if leads && (is_marked || last.gap < Gap::Colon) => (first, Role::Title),
            _ if self.is_loose(self.words.len() - 1)
                && last.gap > Gap::Joined
                && (!self.has(GEAR) || self.has(COUNT | UNKNOWN)) =>
            {
                (last, maybe(false, last.gap >= Gap::Arrow || self.has(INPUT) || first.in_brackets))
            }
            // `총 3회`, `3번 회전`.
            _ if loose == 1 && self.has(TURN | MOVES | COUNT) && !self.has(UNKNOWN) => {
                (self.words[(0..self.words.len()).find(|&at| self.is_loose(at))?], maybe(false, false))
            }
            _ => return None,
        };
        Some((word, Kind::Number(word.value()?, role)))
    }

    /// How much it looks like a move. The numbers of a label only number it: `user1:`, `2번째 회전:`.
    pub fn doubt(&self, is_label: bool) -> Option<Doubt> {
        let numbers = if is_label { 0 } else { self.loose_numbers() };
        let names_way = self.has(CLOCKWISE) || (self.has(SIDE | REVERSE) && !self.has(UNKNOWN));
        let has_pair =
            (1..self.words.len()).any(|at| shapes::is_plain_move(&self.words[at - 1..]) && self.is_loose(at));
        let is_likely = numbers > 0 && (names_way || has_pair);
        let is_short = |word: &Word| word.end - word.start == 1;
        // `cw`, `2-1`, `2R`, `2 cww`, `l 1`, `two cw`.
        let is_scrap = match self.words {
            [only] => only.has(CLOCKWISE) || (only.has(DIGITS) && only.end - only.start <= 5 && only.has(UNKNOWN)),
            [first, last] if last.gap == Gap::Joined => numbers > 0 && first.value().is_some() && is_short(last),
            [first, last] if first.value().is_some() && last.has(SIDE | DIGITS) => numbers > 0,
            [first, last] => {
                last.direction().is_some() && (is_short(first) || first.ordinal > 0)
                    || first.has(CLOCKWISE) && numbers > 0
            }
            [first, letter, last] => {
                first.value().is_some() && letter.gap == Gap::Joined && is_short(letter) && last.direction().is_some()
            }
            _ => false,
        };
        let mut opening = self.words.iter().take_while(|word| word.number.is_none());
        match self.after {
            None if is_scrap && !is_label => Some(Doubt::Damaged),
            None if is_likely => Some(Doubt::Likely),
            Some(Kind::Move { direction, .. })
                if opening.any(|word| word.has(NOT | REVERSE | CLOCKWISE) && word.direction() != Some(direction)) =>
            {
                Some(Doubt::Contrary)
            }
            // A note beside a gear says which it is, and which way its teeth are listed.
            Some(Kind::Gear { .. }) if !is_likely => None,
            _ => (numbers > 0 || names_way || self.has(REPEAT) || self.has(DIGITS) && !is_label)
                .then_some(Doubt::Possible),
        }
    }
}
