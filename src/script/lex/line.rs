//! Turns a line's words into tokens, by what its label and its note say.
//!
//! A line is `[label] data [note]`. Only a line that holds a good deal of data, as a whole case
//! does, is read on past its note.

use std::collections::VecDeque;

use super::{
    layout::{
        data_length, demote_lone_letters, is_damaged_spaced_gear, is_long, is_move, kinds, label_length, starts_gear,
        starts_with_date,
    },
    token::{Claim, Kind, Role, Token, Value, leading_gear},
    vocabulary,
    words::{Gap, Word},
};
use crate::model::Direction;

/// No label that we know is longer.
const LABEL_WORDS: usize = 12;

pub(super) struct Line<'a> {
    pub text: &'a str,
    pub tokens: &'a mut VecDeque<Token>,
    /// Set by a label such as `output`, for the number on the next line.
    pub announced: &'a mut Option<Claim>,
}

impl Line<'_> {
    /// Adds the line's tokens, and tells whether any words were passed over.
    pub fn read(&mut self, words: &mut Vec<Word>) -> bool {
        if starts_with_date(self.text, words) {
            return true;
        }
        self.join_directions(words);
        if is_damaged_spaced_gear(words) {
            self.push_marker(Kind::DamagedGear, &words[..words.len().min(8)]);
            return false;
        }
        demote_lone_letters(words);
        let mut rest = &words[..];
        let mut annotated = false;
        while !rest.is_empty() {
            let label = label_length(rest);
            let (label, tail) = rest.split_at(label);
            let (data, note) = tail.split_at(data_length(tail));
            annotated |= !label.is_empty() || !note.is_empty();
            let holds_several = data.len() > 2 && leading_gear(kinds(data)).is_none_or(|(_, used)| used < data.len());
            let reads_on = if label.is_empty() {
                self.push_data(data, note, holds_several);
                holds_several
            } else {
                self.push_labelled(label, data, note) || holds_several
            };
            rest = match note {
                [joint, more @ ..]
                    if is_move(data) && is_move(more) && vocabulary::joins_moves(&joint.spelling(self.text)) =>
                {
                    more
                }
                _ if reads_on => note,
                _ => &[],
            };
        }
        annotated
    }

    fn spellings(&self, words: &[Word]) -> Vec<String> {
        words
            .iter()
            .take(LABEL_WORDS)
            .filter(|word| word.number().is_none())
            .map(|word| word.spelling(self.text))
            .collect()
    }

    /// Makes one word of `counter clockwise`, and of `시계 반대`.
    fn join_directions(&self, words: &mut Vec<Word>) {
        let clockwise = Some(Kind::Direction(Direction::Clockwise));
        let is_text = |word: &Word, test: fn(&str) -> bool| word.kind.is_none() && test(&word.spelling(self.text));
        words.dedup_by(|second, first| {
            let joins = (second.kind == clockwise && is_text(first, vocabulary::reverses_next))
                || (first.kind == clockwise && is_text(second, vocabulary::reverses_previous));
            if joins {
                (first.kind, first.end) = (Some(Kind::Direction(Direction::CounterClockwise)), second.end);
            }
            joins
        });
    }

    fn push_data(&mut self, data: &[Word], note: &[Word], holds_several: bool) {
        let announced = self.announced.take();
        if note.is_empty() || (data.len() > 1 && !holds_several) {
            let role = match data {
                [number] => announced.map_or_else(|| self.role_by_punctuation(number), Role::Answer),
                _ => Role::Bare,
            };
            return self.push_run(data, role, None);
        }
        let spellings = self.spellings(note);
        let count = vocabulary::count(&spellings);
        let is_suspect = count.is_none()
            && note[0].gap == Gap::Space
            && data.last().is_some_and(|word| word.number().is_some() && word.kind.map(Kind::poles) != Some(8))
            && vocabulary::resembles_direction(&note[0].spelling(self.text), note.len() == 1);
        let damaged = note.first().filter(|_| is_suspect);
        if holds_several {
            return self.push_run(data, Role::Bare, damaged);
        }
        if data[0].number().is_some_and(|number| vocabulary::PROBLEM_NUMBERS.contains(&number))
            && !is_suspect
            && count != Some(Role::MoveCount)
        {
            return;
        }
        let role = match (announced.or_else(|| vocabulary::claim(&spellings)), count) {
            _ if note[0].gap == Gap::Space
                && note.iter().any(|word| word.number().is_some() && word.gap == Gap::Space) =>
            {
                Role::Title
            }
            (Some(claim), _) if !is_suspect => Role::Answer(claim),
            (_, Some(count)) => count,
            _ if self.role_by_punctuation(&data[0]) == Role::Title => Role::Title,
            _ => Role::Noted,
        };
        self.push_run(data, role, damaged);
    }

    /// `2.`, `2)`, `[2]` and `== 2 ==` number a heading.
    fn role_by_punctuation(&self, number: &Word) -> Role {
        let (before, after) = self.text.split_at(number.end as usize);
        match number.gap {
            Gap::Space if before.ends_with('.') || after.starts_with(')') => Role::Title,
            Gap::Bracket => Role::Title,
            Gap::Colon if after.starts_with(" =") || after.starts_with(" -") => Role::Title,
            _ => Role::Bare,
        }
    }

    /// Tells whether the label gave its data a meaning, so that another label may follow.
    fn push_labelled(&mut self, label: &[Word], data: &[Word], note: &[Word]) -> bool {
        let spellings = self.spellings(label);
        let is_named = data.first().is_some_and(|word| word.gap == Gap::Colon);
        let claim = vocabulary::claim(&spellings);
        *self.announced = None;

        if starts_gear(data) {
            if is_named || note.first().is_none_or(|word| word.gap > Gap::Space) {
                self.push_run(data, Role::Bare, None);
            }
            return false;
        }
        if !is_named {
            self.push_bare_label(label, &spellings, claim);
            return false;
        }
        let count = vocabulary::count(&spellings).filter(|_| data.len() % 2 == 1);
        let holds_gear = (0..data.len().min(3)).any(|skipped| starts_gear(&data[skipped..]));
        let is_item = spellings.is_empty() || vocabulary::names_gear_or_move(&spellings);
        if let Some(role) = count {
            self.push_run(data, role, None);
        } else if vocabulary::names_input(&spellings) && data.len() == 1 {
            // `Input: 6` starts the data, and `Sample input: 6` numbers itself.
            if spellings.len() == 1 {
                self.push_data(data, note, false);
            }
            return false;
        } else if holds_gear
            || vocabulary::names_input(&spellings)
            || (is_item && (data.len() > 1 || is_long(&data[0])))
        {
            self.push_run(data, Role::Bare, None);
            return false;
        } else if let Some(claim) = claim {
            data.iter().for_each(|word| self.push_answer(word, claim));
        } else if is_move(data) || (is_item && data[0].is_direction()) {
            self.push_marker(Kind::Doubtful, data);
        }
        true
    }

    /// A line with no colon and no gear: a title, `K 3`, `answer 5`, or a damaged move.
    fn push_bare_label(&mut self, label: &[Word], spellings: &[String], claim: Option<Claim>) {
        let number = label.last().filter(|word| word.number().is_some() && spellings.len() + 1 == label.len());
        if let Some(claim) = claim {
            *self.announced = Some(claim);
            let is_numbered = spellings.len() > 1 && vocabulary::is_numbered_label(spellings);
            if let Some(number) = number.filter(|_| !is_numbered) {
                self.push_answer(number, claim.min(Claim::Numbering));
            }
        } else if let Some((number, role)) = number.zip(vocabulary::count(spellings)) {
            self.push_run(std::slice::from_ref(number), role, None);
        } else if let Some(kind) = self.near_miss(label, spellings) {
            self.push_marker(kind, label);
        }
    }

    fn near_miss(&self, words: &[Word], spellings: &[String]) -> Option<Kind> {
        let first = words[0].spelling(self.text);
        let has_digit = |word: &Word| word.spelling(self.text).contains(|c: char| c.is_ascii_digit());
        let is_direction_word = |word: &Word| matches!(word.kind, Some(Kind::Direction(_)));
        let is_damaged = match words {
            // `3-1`, `3cw`, `cw`
            [only] => {
                is_direction_word(only)
                    || (first.is_ascii() && first.starts_with(|c: char| c.is_ascii_digit()) && first.len() <= 5)
            }
            // `l 1`, `cw 3`, `K = l`
            [gear, direction, ..] => {
                (direction.is_direction() && gear.kind.is_none() && vocabulary::resembles_gear_number(&first))
                    || (words.len() == 2 && is_direction_word(gear) && direction.number().is_some())
                    || (words.len() == 2 && first == "k" && direction.gap == Gap::Colon)
            }
            [] => false,
        };
        let head = &words[..words.len().min(LABEL_WORDS)];
        let is_doubtful = words.windows(2).any(is_move)
            || (head.iter().any(is_direction_word) && head.iter().any(has_digit))
            || (first.starts_with(|c: char| c.is_ascii_digit())
                && spellings.iter().any(|word| {
                    vocabulary::direction(word.trim_start_matches(|c: char| c.is_ascii_digit())).is_some()
                }))
            || (words.get(1).is_some_and(Word::is_direction)
                && words.get(2).is_none_or(|word| word.gap > Gap::Space)
                && !vocabulary::is_numbered_label(spellings));
        is_damaged.then_some(Kind::DamagedMove).or(is_doubtful.then_some(Kind::Doubtful))
    }

    fn push_run(&mut self, data: &[Word], role: Role, damaged: Option<&Word>) {
        let total = data.len() + usize::from(damaged.is_some());
        for (index, word) in data.iter().chain(damaged).enumerate() {
            let kind = match word.kind {
                _ if index == data.len() => Kind::DamagedMove,
                Some(Kind::Value(value)) if index == 0 => Kind::Value(Value { role, ..value }),
                kind => kind.unwrap_or(Kind::DamagedMove),
            };
            let left = (total - index) as u32;
            self.tokens.push_back(Token { kind, start: word.start, end: word.end, left, starts_line: index == 0 });
        }
    }

    fn push_answer(&mut self, word: &Word, claim: Claim) {
        if let Some(score) = word.number().and_then(|number| u32::try_from(number).ok()) {
            self.push_marker(Kind::Answer { score, claim, case: None }, std::slice::from_ref(word));
        }
    }

    fn push_marker(&mut self, kind: Kind, words: &[Word]) {
        if let Some((first, last)) = words.first().zip(words.last()) {
            self.tokens.push_back(Token { kind, start: first.start, end: last.end, left: 1, starts_line: true });
        }
    }
}
