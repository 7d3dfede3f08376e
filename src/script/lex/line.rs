//! Picks the gears, moves and numbers out of a line, from left to right. What lies between them is [`Prose`].

use std::collections::VecDeque;

use super::{
    prose::Prose,
    scanner::Scanner,
    shapes::{self, any_move, has_ending, is_item, is_plain_move, run},
    token::{Claim, Doubt, Kind, Role, Style, Token},
    vocabulary::*,
    word::{Gap, Word},
};
use crate::model::{Pole, Teeth};

/// How many words a label may have, and how many after it decide what comes next.
pub(super) const REACH: usize = 32;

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

#[derive(Clone, Default)]
pub(super) struct Lines<'a> {
    pub scanner: Scanner<'a>,
    pub tokens: VecDeque<Token>,
    pub grouping: Grouping,
    /// Whether any words were passed over.
    pub annotated: bool,
    /// Set by a label such as `output`, for the numbers beside it or the one under it.
    pub announced: Option<Claim>,
    pub follows_words: bool,
    saw_compact_gear: bool,
    /// The number of the last row of a table.
    row: Option<i32>,
    line: Line,
}

#[derive(Clone, Copy, Default)]
struct Line {
    /// The number that it starts with, in a list or a table.
    index: Option<Word>,
    items: usize,
    last: Option<Kind>,
    /// Whether the last item ended in a word, as `3 ccw` does.
    ended_in_word: bool,
    /// Whether the first item was in brackets, as in a program's list.
    is_list: bool,
}

impl Lines<'_> {
    /// Reads the next item with the prose before it, and tells how many words that took.
    pub fn read(&mut self, words: &[Word]) -> usize {
        if self.line.items == 0 && self.line.index.is_none() && self.is_index(words) {
            (self.line.index, self.annotated) = (Some(words[0]), true);
            return 1;
        }
        let most = words.len().min(REACH);
        for at in (0..most).filter(|&at| {
            !words[at].is_text() || words[at].poles > 0 || words[at].ordinal > 0 || words[at].has(CLOCKWISE)
        }) {
            let (label, rest) = (Prose::new(&words[..at], self.line.last), &words[at..words.len().min(at + REACH)]);
            if let Some((kind, length)) = self.item(&label, rest) {
                self.push_label(&label, kind, rest[0]);
                self.push_item(kind, &rest[..length]);
                return at + length;
            }
        }
        let prose = Prose::new(&words[..most], self.line.last);
        match prose.number(self.is_marked(words[0]), self.announced).filter(|_| prose.after.is_none()) {
            Some((word, kind)) => self.push(kind, &[word]),
            None => self.push_doubt(&prose, false),
        }
        // Above the first gear there is nothing to answer yet.
        let may_announce = prose.after.is_none() && words[0].is_text() && self.grouping != Grouping::Teeth;
        self.announced = prose.claim().filter(|_| may_announce);
        (self.annotated, self.follows_words) = (true, true);
        most
    }

    /// Within a line of plain moves, the punctuation that may stand between the next ones.
    pub fn move_joints(&self) -> Option<&'static [u8]> {
        let joints: &[u8] = if self.line.is_list { b" ,\t[]()" } else { b" ,\t" };
        matches!(self.line.last, Some(Kind::Move { style: Style::Plain, .. })).then_some(joints)
    }

    pub fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        if line.items > 0 || line.index.is_some() {
            self.row = line.index.and_then(|index| index.number);
            self.announced = None;
        }
    }

    /// `2.`, `2)`, `[2]` and `== 2 ==` number a list or a heading.
    fn is_marked(&self, word: Word) -> bool {
        let (before, after) = self.scanner.text.split_at(word.end as usize);
        word.number.is_some()
            && (before.ends_with('.')
                || after.starts_with([')', ']'])
                || (word.gap >= Gap::Arrow && (after.starts_with(" =") || after.starts_with(" -"))))
    }

    /// Whether the line starts with its number in a list or a table.
    fn is_index(&self, words: &[Word]) -> bool {
        let ([first, second, ..], Some(number)) = (words, words[0].number) else { return false };
        let rest = &words[1..];
        let length = shapes::gear(rest).map(|(_, used)| used).or(any_move(rest, 0).map(|(_, _, length)| length));
        let is_one_item =
            length.is_some_and(|length| rest.get(length).is_none_or(|next| next.is_text() || next.gap >= Gap::Aside));
        if self.is_marked(*first) {
            let starts_sentence = second.has(TURN | GEAR | THEN) && rest.iter().any(|word| word.direction().is_some());
            return is_one_item || starts_sentence || (is_plain_move(rest) && shapes::gear(rest).is_none());
        }
        let opens_table = || {
            let mut scanner = self.scanner;
            let lines = std::iter::repeat_with(|| {
                std::iter::from_fn(|| scanner.next_in_line()).take(REACH).collect::<Vec<_>>()
            });
            let next = lines.take(3).find(|line| !line.is_empty()).unwrap_or_default();
            // `1 1 cw` above `2 1 cw` is two moves, each with a note.
            let has_note = |row: &[Word]| is_plain_move(row) && row.get(2).is_some_and(Word::is_text);
            let numbers = |row: &[Word]| row.iter().filter(|word| !word.is_text()).count();
            numbers(&next) == numbers(words)
                && next[0].number == Some(number + 1)
                && !(has_note(words) && has_note(&next))
        };
        let is_next_row = self.row == Some(number.saturating_sub(1))
            && (is_one_item || (rest.len() == 1 && second.direction().is_none()));
        let is_first_row = || is_one_item && (second.gap == Gap::Colon || (matches!(number, 0 | 1) && opens_table()));
        first.poles != 8 && self.grouping != Grouping::None && (is_next_row || is_first_row())
    }

    fn item(&self, label: &Prose, words: &[Word]) -> Option<(Kind, usize)> {
        let word = words[0];
        if let Some(score) = word.number.filter(|_| word.has(TAG)) {
            return Some((Kind::Answer { score, claim: Claim::Right, case: Some(word.ordinal as usize) }, 1));
        }
        let is_named = !label.words.is_empty() && word.gap >= Gap::Arrow;
        let names_data =
            label.has(INPUT) || (label.has(GEAR | NTH | TURN | MOVES | COUNT) && !label.has(UNKNOWN | REPEAT));
        // Data follows other data, or a label that calls for it. A note has punctuation or words before it.
        let is_listed = self.line.is_list && word.in_brackets;
        let is_data = match label.words {
            [] => self.line.items == 0 || word.gap < Gap::Aside || is_listed,
            _ => is_named && (names_data || shapes::gear(&words[1..]).is_some()),
        };
        let is_first = is_data && (self.line.items == 0 || is_named);
        if is_first
            && self.grouping != Grouping::None
            && let Some(length) = shapes::damaged_gear(words)
        {
            return Some((Kind::DamagedGear, length));
        } else if let Some((teeth, used)) = self.gear(label, words) {
            // It is part of a note in `3 1 -> 10101100`, `10101100 (SNSNSSNN)` and `so 10101100 becomes`.
            let is_last = || (used..words.len()).all(|at| shapes::gear(&words[at..]).is_none());
            let is_note = match self.line.last {
                None => !is_named && words.get(used).is_some_and(|next| next.is_text() && next.gap <= Gap::Space),
                Some(last) => {
                    self.line.items == 1
                        && (matches!(last, Kind::Move { .. }) || (matches!(last, Kind::Gear { .. }) && is_last()))
                }
            };
            return (is_data || !is_note).then_some((Kind::Gear { teeth, spaced: used == 8 }, used));
        } else if word.has(NEAR_GEAR) {
            return is_data.then_some((Kind::DamagedGear, 1));
        }

        let claim = if is_named { label.claim() } else { self.announced.filter(|_| is_data && label.words.is_empty()) };
        let ends_data = words.get(1).is_none_or(|next| !next.is_text());
        match (word.value(), claim) {
            (Some(score), Some(claim)) if is_named || self.line.items > 0 || words.len() == 1 => {
                Some((Kind::Answer { score, claim, case: None }, 1))
            }
            (Some(number), _) if is_data && self.stands_alone(label, words) => {
                let is_beside = label.words.is_empty() && matches!(self.line.last, Some(Kind::Number(..)));
                let opens_item =
                    |rest| if self.grouping == Grouping::Teeth { shapes::gear(rest).is_some() } else { is_item(rest) };
                let has_neighbour =
                    is_beside || words.get(1).is_some_and(|next| next.value().is_some() && !opens_item(&words[1..]));
                let is_bare = match label.words {
                    [] => ends_data && !(words.len() == 1 && self.line.items == 0 && self.is_marked(word)),
                    // `Input: 6` starts the data, where `Sample input: 6` may number itself.
                    label_words => {
                        (ends_data && words.len() > 1)
                            || word.poles > 4
                            || (label.has(INPUT) && label_words.len() == 1 && ends_data)
                    }
                };
                let bare = if has_neighbour { Role::OneOfSeveral } else { Role::Bare };
                Some((Kind::Number(number, label.count().or(is_bare.then_some(bare))?), 1))
            }
            _ => self.a_move(label, words, is_data),
        }
    }

    fn gear(&self, label: &Prose, words: &[Word]) -> Option<(Teeth, usize)> {
        let (teeth, used) = shapes::gear(words)?;
        if used < 8 {
            return Some((teeth, used));
        }
        let poles = run(words, |word| word.poles == 1);
        // Ones alone are four moves, unless they are all that is there and the other gears are spaced too.
        let is_ones = teeth == Teeth::all(Pole::South) && poles.iter().all(|word| word.number == Some(1));
        let is_moves = is_ones
            && (self.saw_compact_gear
                || run(words, |word| !word.is_text()).len() > 8
                || matches!(self.line.last, Some(Kind::Move { .. })));
        let is_numbered = poles.len() == 9 && label.words.last().is_some_and(|last| last.has(GEAR));
        (!is_moves && !is_numbered && self.grouping != Grouping::None).then_some((teeth, used))
    }

    /// Whether a number is no part of a move. The first of `3 1 1 2 -1 4 1` counts the moves after it.
    fn stands_alone(&self, label: &Prose, words: &[Word]) -> bool {
        if has_ending(words) || words.get(1).is_some_and(|next| next.has(CLOCKWISE)) {
            return false;
        } else if any_move(words, label.words.last().map_or(0, |last| last.sense)).is_none()
            || self.grouping != Grouping::All
        {
            return true;
        } else if matches!(self.line.last, Some(Kind::Move { .. } | Kind::Number(..))) && label.words.is_empty() {
            return false;
        }
        let is_paired = |&at: &usize| is_plain_move(&words[at..]) && words[at].number > Some(0);
        let left_over = words.get(2 * (0..words.len()).step_by(2).take_while(is_paired).count()..).unwrap_or_default();
        let is_odd = left_over.first().is_some_and(|word| {
            word.gap < Gap::Aside
                && (word.value().is_some() && !has_ending(left_over) || word.has(CLOCKWISE) && self.line.items > 0)
        });
        is_odd && is_plain_move(&words[1..])
    }

    fn a_move(&self, label: &Prose, words: &[Word], is_data: bool) -> Option<(Kind, usize)> {
        let (word, before) = (words[0], label.words.last().map_or(0, |last| last.sense));
        let (gear, direction, length) =
            any_move(words, before).filter(|_| before & HEADING == 0 || word.gap >= Gap::Arrow)?;
        let way = words[length - 1];
        let is_plain = is_plain_move(words) && before & GEAR == 0 && !has_ending(words);
        let named_up_to = words[..1].iter().chain(label.words.iter().rev()).position(|word| word.gap == Gap::Colon);
        let lead_in =
            Prose::new(&label.words[label.words.len() - named_up_to.unwrap_or(label.words.len())..], label.after);
        let is_introduced = lead_in.only_introduces() && !label.has(NOT);
        let mut says_more = run(&words[length - 1..], |next| next.is_text() || next.start == way.start).iter();

        let mut style = match self.line.last {
            Some(Kind::Move { style: Style::Plain, .. }) if is_plain && is_data => Style::Plain,
            Some(Kind::Move { .. }) if is_plain && is_introduced => Style::Later,
            _ if is_plain && is_data => Style::Plain,
            _ if is_introduced && !says_more.any(|word| word.has(UNKNOWN)) => Style::Worded,
            // Two numbers in a sentence are most often something else.
            _ if is_plain && !way.is_text() => return None,
            _ => Style::Unsure,
        };
        if let Some(Kind::Move { gear: last_gear, direction: last_direction, style: last_style }) = self.line.last {
            let gap = label.words.first().unwrap_or(&word).gap;
            let is_joined = label.has(THEN) || gap == Gap::Comma || word.gap == Gap::Comma;
            let was_plain = matches!(last_style, Style::Plain | Style::Later);
            let is_aside = word.in_brackets && !self.line.is_list;
            let is_reworded = way.is_text() != self.line.ended_in_word || (is_plain != was_plain && gap >= Gap::Aside);
            if (gear, direction) == (last_gear, last_direction) && is_reworded && !is_joined && is_introduced {
                return Some((Kind::Unread(Doubt::None), length));
            } else if !is_plain
                && (is_aside || (was_plain && !is_joined && (gap >= Gap::Aside || !self.line.ended_in_word)))
            {
                return None;
            } else if is_aside && way.is_text() {
                style = Style::Unsure;
            }
        }
        // `1 / 1` may be a page, and `4 (1)` a spreadsheet's -1.
        let between = &self.scanner.text[word.end as usize..way.start as usize];
        let is_odd = way.gap == Gap::Aside && way.number == Some(1) && length == 2 && between.contains(['/', '(']);
        Some((
            Kind::Move { gear, direction, style: if is_odd || way.has(UNKNOWN | NOT) { Style::Unsure } else { style } },
            length,
        ))
    }

    fn push_label(&mut self, label: &Prose, kind: Kind, next: Word) {
        let is_gear = matches!(kind, Kind::Gear { .. });
        let named = label
            .words
            .iter()
            .rfind(|word| word.value().is_some() && label.has(GEAR | NTH) && !label.has(HEADING | COUNT));
        if is_gear
            && let Some(index @ Word { number: Some(number), .. }) =
                named.copied().or(self.line.index.filter(|_| self.line.items == 0))
        {
            self.push(Kind::Number(number, Role::Index), &[index]);
        }
        if label.words.is_empty() {
            return;
        }
        (self.annotated, self.follows_words, self.announced) = (true, true, None);
        match label.number(false, None) {
            // `3 moves: 2 1 …`
            Some((word, Kind::Number(number, Role::Count | Role::MoveCount)))
                if label.after.is_none() && named.is_none() =>
            {
                self.push(Kind::Number(number, Role::Maybe { leads: false, likely: false }), &[word])
            }
            _ => {
                let is_label = is_gear
                    || (label.after.is_none()
                        && (next.gap == Gap::Colon || label.words.iter().any(|word| word.gap == Gap::Colon)));
                self.push_doubt(label, is_label)
            }
        }
    }

    fn push_doubt(&mut self, prose: &Prose, is_label: bool) {
        match prose.doubt(is_label) {
            // After `3 1`, `ccw` is a note about other gears.
            Some(Doubt::Contrary) if !self.line.ended_in_word => self.push(Kind::Unread(Doubt::Possible), prose.words),
            Some(doubt) => self.push(Kind::Unread(doubt), prose.words),
            None => {}
        }
    }

    fn push_item(&mut self, kind: Kind, words: &[Word]) {
        self.annotated |=
            !matches!(kind, Kind::Gear { .. } | Kind::Number(..) | Kind::Move { style: Style::Plain, .. });
        if kind == Kind::Unread(Doubt::None) {
            return;
        }
        self.push(kind, words);
        let is_list = if self.line.items == 0 { words[0].in_brackets } else { self.line.is_list };
        let ended_in_word = words[words.len() - 1].is_text();
        self.line = Line { items: self.line.items + 1, last: Some(kind), ended_in_word, is_list, ..self.line };
        self.announced = if let Kind::Answer { claim, case: None, .. } = kind { Some(claim) } else { None };
        self.follows_words = false;
        if let Kind::Gear { spaced, .. } = kind {
            self.saw_compact_gear = !spaced;
            self.grouping = if self.grouping == Grouping::None { Grouping::None } else { Grouping::All };
        }
    }

    fn push(&mut self, kind: Kind, words: &[Word]) {
        let (start, end) = (words[0].start, words[words.len() - 1].end);
        self.tokens.push_back(Token { kind, start, end, follows_words: self.follows_words });
    }
}
