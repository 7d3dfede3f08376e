//! A stream of tokens with look-ahead.

use super::{
    comments::Revealed,
    items::Grouping,
    line::{Lines, REACH},
    plain::{self, PlainMoves},
    scanner::Scanner,
    token::Token,
    value::Value,
    values::Values,
    word::Gap,
};
use crate::{
    model::{Case, Move, Teeth},
    script::progress::Progress,
};

/// How many values of a long line are in view at a time.
const WINDOW: usize = 16 * REACH;

/// Cloning it is how to look far ahead and come back.
#[derive(Clone)]
pub struct Tokens<'a> {
    lines: Lines<'a>,
    /// The values of this line that are in view, and not yet read.
    window: Vec<Value>,
    progress: &'a Progress<'a>,
}

impl<'a> Tokens<'a> {
    /// Reads from the least commented level that has a gear, and tells whether any has. Before `start` there are only
    /// comments.
    pub fn new(text: &'a str, start: usize, progress: &'a Progress<'a>) -> (Self, bool) {
        let revealing = |revealed| {
            let scanner = Scanner::new(text, if revealed == Revealed::None { start } else { 0 }, revealed);
            Self { lines: Lines::new(Values::new(scanner)), window: Vec::new(), progress }
        };
        for revealed in [Revealed::None, Revealed::Blocks, Revealed::AnyMarker] {
            let mut scout = revealing(revealed);
            if scout.skip_to(Token::is_gear) {
                let marker = scout.lines.values.scanner.marker.filter(|_| revealed == Revealed::AnyMarker);
                return (revealing(marker.map_or(revealed, Revealed::Marker)), true);
            } else if start == 0 && !scout.lines.values.scanner.saw_comment {
                break;
            }
        }
        (revealing(Revealed::None), false)
    }

    pub fn grouping(mut self, grouping: Grouping) -> Self {
        self.lines.context.grouping = grouping;
        self
    }

    /// Tells whether there is such a token.
    fn skip_to(&mut self, test: fn(Token) -> bool) -> bool {
        while self.peek(0).is_some_and(|token| !test(token)) {
            self.next();
            self.take_plain_moves(Case::MAX_GEARS, &mut Vec::new(), 1 << 16);
        }
        self.peek(0).is_some()
    }

    pub fn text(&self) -> &'a str {
        self.lines.values.scanner.text
    }

    /// Whether anything so far was a comment, a label or a note.
    pub fn is_annotated(&self) -> bool {
        self.lines.annotated || self.lines.values.scanner.saw_comment
    }

    pub fn hides_all_comments(&self) -> bool {
        self.lines.values.scanner.revealed == Revealed::None
    }

    pub fn peek(&mut self, index: usize) -> Option<Token> {
        while self.lines.tokens.len() <= index && self.read_on() {}
        self.lines.tokens.get(index).copied()
    }

    /// Takes clean lines of gears, until `gears` holds `most`.
    pub fn take_plain_gears(&mut self, gears: &mut Vec<Teeth>, most: usize) {
        if self.is_between_lines() {
            self.lines.values.scanner.at =
                plain::gears(self.text().as_bytes(), self.lines.values.scanner.at, gears, most);
        }
    }

    /// Takes clean lines of moves, or a clean stretch of a long one, for a row of `gears`, until `moves` holds `most`.
    pub fn take_plain_moves(&mut self, gears: usize, moves: &mut Vec<Move>, most: usize) {
        if self.is_between_lines() {
            let mut plain = PlainMoves { bytes: self.text().as_bytes(), at: self.lines.values.scanner.at, gears };
            moves.extend(plain.by_ref().take(most - moves.len()));
            self.lines.follows_words &= plain.at == self.lines.values.scanner.at;
            self.lines.values.scanner.at = plain.at;
        } else if self.lines.tokens.is_empty()
            && let Some(joints) = self.lines.move_joints()
            && let Some(&Value { word: next, lead }) = self.window.first()
            && lead.is_empty()
            && (next.gap <= Gap::Comma || next.in_brackets)
        {
            let end = plain::listed_moves(self.text().as_bytes(), next.start as usize, joints, gears, moves, most);
            if end > next.start as usize {
                self.lines.values.resume(end, next.in_brackets);
                self.window.clear();
            }
        }
    }

    fn is_between_lines(&self) -> bool {
        self.lines.tokens.is_empty() && !self.lines.values.is_in_line && self.lines.context.announced.is_none()
    }

    /// Reads a line, or a stretch of a long one. False at the end of the text.
    fn read_on(&mut self) -> bool {
        let Values { scanner: Scanner { at, text, .. }, is_in_line, .. } = self.lines.values;
        if (at == text.len() && !is_in_line) || !self.progress.goes_on(at, text.len()) {
            return false;
        }
        let has_ended = |window: &[Value]| window.last().is_some_and(Value::is_end);
        while self.window.len() < WINDOW && !has_ended(&self.window) {
            self.window.push(self.lines.values.next());
        }
        let held_back = if has_ended(&self.window) { 0 } else { 2 * REACH };
        let mut taken = 0;
        while taken + held_back < self.window.len() {
            taken += self.lines.read(&self.window[taken..]);
        }
        self.window.drain(..taken);
        true
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.peek(0).and_then(|_| self.lines.tokens.pop_front())
    }
}
