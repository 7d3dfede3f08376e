//! How surely the shape of a move is meant as one, by what stands around it.

use super::{
    prose::Prose,
    shapes,
    token::Style,
    value::Value,
    vocabulary::{CLOCKWISE, NOT, THEN, UNKNOWN},
    word::Gap,
};
use crate::model::Direction;

/// A move that has been read, as the rest of its line needs to know it.
#[derive(Clone, Copy)]
pub(super) struct Written {
    pub gear: i32,
    pub direction: Direction,
    /// Whether the direction is.
    is_word: bool,
    is_bare: bool,
    in_brackets: bool,
}

impl Written {
    pub fn direction_in_words(self) -> Option<Direction> {
        self.is_word.then_some(self.direction)
    }
}

pub(super) enum Reading {
    Move(Written, Style),
    /// So many values say the move before them again: `2 1 (cw)`, `2 1 (2번 시계 방향)`.
    Echo(usize),
}

/// `None` if `values` do not start with a move, or with one that is only part of a note. `last` is the move before it
/// on the line, and `is_data` whether data is expected here.
pub(super) fn read(
    label: Prose,
    values: &[Value],
    last: Option<Written>,
    is_data: bool,
    text: &str,
) -> Option<Reading> {
    let Some((gear, direction)) = shapes::a_move(values) else {
        let (last, way) = (last?, values[0]);
        let is_echo = way.direction() == Some(last.direction) && way.word.has(CLOCKWISE) != last.is_word;
        return is_echo.then_some(Reading::Echo(1));
    };
    let (first, second, after) = (values[0], values[1], values.get(2)?.lead);
    let is_word = first.word.has(CLOCKWISE) || second.word.has(CLOCKWISE);
    let is_bare = shapes::is_bare_move(values);
    let written = Written { gear, direction, is_word, is_bare, in_brackets: first.word.in_brackets };
    let is_introduced = label.only_introduces();
    let says_more = after.has(UNKNOWN) && after.opening < Gap::Aside;
    // `1 / 1` may be a page, and `4 (1)` a spreadsheet's -1.
    let is_odd =
        second.number() == Some(1) && text[first.word.end as usize..second.word.start as usize].contains(['/', '(']);

    let mut style = match last {
        _ if !is_introduced && !is_word => return None,
        _ if !is_introduced || is_odd || second.word.has(UNKNOWN | NOT) => Style::Unsure,
        _ if is_bare && is_data => Style::Plain,
        Some(_) if is_bare => Style::Later,
        _ if says_more => Style::Unsure,
        _ => Style::Worded,
    };
    if let Some(last) = last.filter(|_| !label.has(THEN) && first.lead.strongest != Gap::Comma) {
        let is_same = (gear, direction) == (last.gear, last.direction);
        let is_aside = written.in_brackets && !last.in_brackets;
        if is_same && is_introduced && (is_word, is_bare) != (last.is_word, last.is_bare) {
            return Some(Reading::Echo(2));
        } else if !is_bare && (is_aside || last.is_bare) {
            return None;
        } else if is_aside {
            style = Style::Unsure;
        }
    }
    Some(Reading::Move(written, style))
}
