//! A line is a row of values: numbers, poles and directions. All other words only lead up to the next value.

use super::{
    token::{Claim, Role},
    vocabulary::{ANSWER, COUNT, END, FILLER, GEAR, HEADING, INPUT, MOVES, OUTPUT, STEP, Sense, TURN, UNKNOWN, WRONG},
    word::{Gap, Word},
};
use crate::model::Direction;

/// The last one of a line has no word of its own, and is only there to have a lead.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Value {
    pub word: Word,
    pub lead: Lead,
}

/// The words between two values, summed up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lead {
    pub words: u32,
    pub sense: Sense,
    /// Of the words after the last colon.
    pub near: Sense,
    pub first: Sense,
    pub last: Sense,
    /// Right after the value before.
    pub opening: Gap,
    /// The strongest, up to the value itself.
    pub strongest: Gap,
    pub start: u32,
    pub end: u32,
}

impl Value {
    pub fn is_end(&self) -> bool {
        self.word.has(END)
    }

    /// A number that is not a whole gear.
    pub fn number(&self) -> Option<i32> {
        self.word.number.filter(|_| self.word.poles != 8 && self.word.sense == 0)
    }

    pub fn direction(&self) -> Option<Direction> {
        self.word.direction()
    }

    /// Whether no more than a space or a comma parts it from the value before.
    pub fn is_adjacent(&self) -> bool {
        self.lead.is_empty() && self.word.gap < Gap::Aside && !self.is_end()
    }

    /// Whether its lead is a label for it, as in `K = 3` and `stdin> 4`.
    pub fn is_labelled(&self) -> bool {
        !self.lead.is_empty() && self.word.gap >= Gap::Arrow
    }
}

impl Lead {
    pub fn add(&mut self, word: Word) {
        self.close(word);
        if self.is_empty() {
            (self.first, self.start) = (word.sense, word.start);
        }
        // An unknown word in brackets is a remark, and does not change what the others say.
        let sense = word.sense & !(if word.in_brackets { UNKNOWN } else { 0 });
        (self.sense, self.near) = (self.sense | sense, self.near | sense);
        (self.words, self.last, self.end) = (self.words + 1, word.sense, word.end);
    }

    /// Takes in the punctuation before `word`.
    pub fn close(&mut self, word: Word) {
        if self.is_empty() {
            self.opening = word.gap;
        }
        if word.gap == Gap::Colon {
            self.near = 0;
        }
        self.strongest = self.strongest.max(word.gap);
    }

    pub fn is_empty(&self) -> bool {
        self.words == 0
    }

    pub fn has(&self, sense: Sense) -> bool {
        self.sense & sense != 0
    }

    pub fn has_only(&self, sense: Sense) -> bool {
        !self.has(!sense)
    }

    /// The kind of answer that it announces.
    pub fn claim(&self) -> Option<Claim> {
        let is_wrong = self.has(WRONG) && (self.has(ANSWER | OUTPUT) || self.has_only(WRONG | FILLER));
        let claims = [(is_wrong, Claim::Wrong), (self.has(ANSWER), Claim::Right), (self.has(OUTPUT), Claim::Output)];
        claims.into_iter().find(|&(holds, _)| holds && !self.has(INPUT)).map(|(_, claim)| claim)
    }

    /// The kind of count that it names, if it says nothing else.
    pub fn count(&self) -> Option<Role> {
        let role = if self.has(MOVES | TURN) { Role::MoveCount } else { Role::Count };
        (self.has(MOVES | COUNT) && self.has_only(MOVES | COUNT | GEAR | TURN | FILLER | HEADING | STEP))
            .then_some(role)
    }
}
