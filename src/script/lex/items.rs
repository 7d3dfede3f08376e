//! Decides whether the next values are a gear, a move, an answer or a count, by their shape and by what came before.

use super::{
    moves::{self, Reading, Written},
    numbering,
    prose::{self, Prose},
    shapes,
    token::{Claim, Doubt, Kind, Role, Style},
    value::Value,
    vocabulary::{CLOCKWISE, COUNT, GEAR, INPUT, MOVES, NEAR_GEAR, NTH, REPEAT, TAG, TURN, UNKNOWN},
    word::Gap,
};
use crate::model::{Pole, Teeth};

/// Which numbers are taken together.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Grouping {
    /// None, for a grammar that counts them off as a judge does.
    None,
    /// Spaced teeth, but no moves until there has been a gear.
    #[default]
    Teeth,
    All,
}

/// What has been read so far, as far as it bears on the next item.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    pub grouping: Grouping,
    /// Set by a label such as `output`, for the numbers beside it or the one under it.
    pub announced: Option<Claim>,
    saw_compact_gear: bool,
    pub line: Line,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Line {
    pub items: usize,
    pub last: Option<Kind>,
    /// The last item, if it is a move.
    pub last_move: Option<Written>,
    /// Whether the first item was in brackets, as in a program's list.
    pub is_list: bool,
}

pub(super) struct Item {
    pub kind: Kind,
    /// How many values it takes.
    pub length: usize,
    written: Option<Written>,
}

impl Item {
    fn new(kind: Kind, length: usize) -> Self {
        Self { kind, length, written: None }
    }
}

impl Context {
    /// The item that `values` start with, after `label`.
    pub fn item(&self, label: Prose, values: &[Value], text: &str) -> Option<Item> {
        let (is_data, may_be_data) = (self.expects_data(label), !numbering::is_label(values));
        self.damaged_gear(values, is_data)
            .or_else(|| self.gear(label, values, is_data))
            .or_else(|| self.answer(label, values, is_data).map(|answer| Item::new(answer, 1)))
            .or_else(|| may_be_data.then(|| self.a_move(label, values, is_data, text))?)
            .or_else(|| may_be_data.then(|| self.number(label, values, is_data, text))?)
    }

    pub fn add(&mut self, item: &Item, first: &Value) {
        let is_list = if self.line.items == 0 { first.word.in_brackets } else { self.line.is_list };
        self.line = Line { items: self.line.items + 1, last: Some(item.kind), last_move: item.written, is_list };
        self.announced = if let Kind::Answer { claim, case: None, .. } = item.kind { Some(claim) } else { None };
        if let Kind::Gear { spaced, .. } = item.kind {
            self.saw_compact_gear = !spaced;
            self.grouping = if self.grouping == Grouping::None { Grouping::None } else { Grouping::All };
        }
    }

    /// Data opens a line, follows other data, or follows a label that calls for it. All else is in a note.
    fn expects_data(&self, label: Prose) -> bool {
        let next = label.next();
        match self.line.last {
            _ if !label.is_empty() => {
                let calls = label.has(GEAR | NTH | TURN | MOVES | COUNT) && !label.has(UNKNOWN | REPEAT);
                next.word.gap >= Gap::Arrow && (calls || label.has(INPUT))
            }
            None => true,
            Some(Kind::Move { style, .. }) if style != Style::Plain => false,
            Some(_) => next.is_adjacent() || (self.line.is_list && next.word.in_brackets),
        }
    }

    fn damaged_gear(&self, values: &[Value], is_data: bool) -> Option<Item> {
        let length = match self.line.items {
            _ if !is_data => None,
            _ if values[0].word.has(NEAR_GEAR) && shapes::gear(values).is_none() => Some(1),
            0 if self.grouping != Grouping::None => shapes::damaged_gear(values),
            _ => None,
        };
        Some(Item::new(Kind::DamagedGear, length?))
    }

    fn gear(&self, label: Prose, values: &[Value], is_data: bool) -> Option<Item> {
        let (teeth, length) = shapes::gear(values)?;
        let (spaced, next) = (length == 8, values.get(length)?);
        // Ones alone are four moves, unless they are all that is there and the other gears are spaced too.
        let is_moves = teeth == Teeth::all(Pole::South)
            && (self.saw_compact_gear || next.is_adjacent() || self.line.last_move.is_some());
        if spaced && (is_moves || self.grouping == Grouping::None) {
            return None;
        }
        // It is part of a note in `so 10101100 becomes`, `3 1 -> 10101100` and `10101100 (SNSNSSNN)`.
        let is_last = || (length..values.len()).all(|at| shapes::gear(&values[at..]).is_none());
        let is_note = match self.line.last {
            None if label.has_gear() => true,
            None => !label.next().is_labelled() && !next.lead.is_empty() && next.lead.opening <= Gap::Space,
            Some(Kind::Number(..)) => false,
            Some(_) => self.line.items == 1 && is_last(),
        };
        (is_data || !is_note).then(|| Item::new(Kind::Gear { teeth, spaced }, length))
    }

    fn answer(&self, label: Prose, values: &[Value], is_data: bool) -> Option<Kind> {
        let (value, next) = (values[0], values[1]);
        if value.word.has(TAG) {
            let case = Some(value.word.ordinal as usize);
            return Some(Kind::Answer { score: value.word.number?, claim: Claim::Right, case });
        }
        let claim = match value.lead.claim() {
            Some(claim) if value.is_labelled() => claim,
            // `the answer is 5`
            Some(claim @ (Claim::Right | Claim::Wrong)) if prose::is_loose(values) && !next.lead.has(NTH) => claim,
            _ => self.announced.filter(|_| is_data && label.is_empty() && (self.line.items > 0 || next.is_end()))?,
        };
        Some(Kind::Answer { score: value.number()?, claim, case: None })
    }

    fn a_move(&self, label: Prose, values: &[Value], is_data: bool, text: &str) -> Option<Item> {
        let is_grouped = self.grouping == Grouping::All || values[..2].iter().any(|value| value.word.has(CLOCKWISE));
        if !is_grouped || (is_data && self.line.last_move.is_none() && shapes::counts_the_moves(values)) {
            return None;
        }
        Some(match moves::read(label, values, self.line.last_move, is_data, text)? {
            Reading::Move(written @ Written { gear, direction, .. }, style) => {
                Item { kind: Kind::Move { gear, direction, style }, length: 2, written: Some(written) }
            }
            Reading::Echo(length) => Item::new(Kind::Unread(Doubt::None), length),
        })
    }

    /// A number that is data. One among words is left to [`Prose::number`].
    fn number(&self, label: Prose, values: &[Value], is_data: bool, text: &str) -> Option<Item> {
        let (value, next, number) = (values[0], values[1], values[0].number()?);
        let opens_item = match self.grouping {
            Grouping::Teeth => shapes::gear(&values[1..]).is_some(),
            _ => shapes::item_length(&values[1..]).is_some(),
        };
        let has_neighbour = (label.is_empty() && matches!(self.line.last, Some(Kind::Number(..))))
            || (next.number().is_some() && !opens_item);
        let bare = if has_neighbour { Role::OneOfSeveral } else { Role::Bare };
        // Whatever leads up to them, the numbers that run up to a gear are its header.
        let run = 1 + values[1..].iter().take(2).take_while(|value| value.is_adjacent()).count();
        let is_header = (1..run).any(|at| shapes::gear(&values[at..]).is_some()) && !label.has(GEAR);
        let role = match value.lead.count() {
            Some(role) if is_data && !shapes::has_ending(values) => role,
            _ if !next.lead.is_empty() || !(is_data || is_header) => return None,
            _ if !next.is_end() => bare,
            _ if self.line.items == 0 && numbering::is_marked(&value, text) => Role::Title,
            // `Input: 6` starts the data, where `Sample input: 6` may number itself.
            _ if value.lead.has_only(INPUT) || value.word.poles > 4 => bare,
            _ => return None,
        };
        Some(Item::new(Kind::Number(number, role), 1))
    }
}
