//! A stream of tokens with look-ahead.

use super::{
    comments::Revealed,
    line::{Grouping, Lines, REACH},
    plain::{self, PlainMoves},
    scanner::Scanner,
    token::Token,
    vocabulary::{self, CLOCKWISE, FILLER, REVERSE, WAY},
    word::{Gap, Word},
};
use crate::{
    model::{Case, Move, Teeth},
    script::{characters::fold, progress::Progress},
};

/// How many words of a long line are in view at a time.
const WINDOW: usize = 16 * REACH;

/// Cloning it is how to look far ahead and come back.
#[derive(Clone)]
pub struct Tokens<'a> {
    lines: Lines<'a>,
    /// The words of this line that are in view, and not yet read.
    window: Vec<Word>,
    /// In a text with `4 - -1`, the dash of `2 - 1` is no minus.
    dashes_part: bool,
    progress: &'a Progress<'a>,
}

impl<'a> Tokens<'a> {
    /// Reads from the least commented level that has a gear, and tells whether any has. Before `start` there are only
    /// comments.
    pub fn new(text: &'a str, start: usize, progress: &'a Progress<'a>) -> (Self, bool) {
        let dashes_part =
            memchr::memmem::find(&text.as_bytes()[start..text.len().min(start + (1 << 16))], b" - -1").is_some();
        let revealing = |revealed| {
            let mut lines = Lines::default();
            lines.scanner = Scanner::new(text, if revealed == Revealed::None { start } else { 0 }, revealed);
            Self { lines, window: Vec::new(), dashes_part, progress }
        };
        for revealed in [Revealed::None, Revealed::Blocks, Revealed::AnyMarker] {
            let mut scout = revealing(revealed);
            if scout.skip_to(Token::is_gear) {
                let marker = scout.lines.scanner.marker.filter(|_| revealed == Revealed::AnyMarker);
                return (revealing(marker.map_or(revealed, Revealed::Marker)), true);
            } else if start == 0 && !scout.lines.scanner.saw_comment {
                break;
            }
        }
        (revealing(Revealed::None), false)
    }

    pub fn grouping(mut self, grouping: Grouping) -> Self {
        self.lines.grouping = grouping;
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
        self.lines.scanner.text
    }

    /// Whether anything so far was a comment, a label or a note.
    pub fn is_annotated(&self) -> bool {
        self.lines.annotated || self.lines.scanner.saw_comment
    }

    pub fn hides_all_comments(&self) -> bool {
        self.lines.scanner.revealed == Revealed::None
    }

    pub fn peek(&mut self, index: usize) -> Option<Token> {
        while self.lines.tokens.len() <= index && self.read_on() {}
        self.lines.tokens.get(index).copied()
    }

    /// Takes clean lines of gears, until `gears` holds `most`.
    pub fn take_plain_gears(&mut self, gears: &mut Vec<Teeth>, most: usize) {
        if self.is_between_lines() {
            self.lines.scanner.at = plain::gears(self.text().as_bytes(), self.lines.scanner.at, gears, most);
        }
    }

    /// Takes clean lines of moves, or a clean stretch of a long one, for a row of `gears`, until `moves` holds `most`.
    pub fn take_plain_moves(&mut self, gears: usize, moves: &mut Vec<Move>, most: usize) {
        if self.is_between_lines() {
            let mut plain = PlainMoves { bytes: self.text().as_bytes(), at: self.lines.scanner.at, gears };
            moves.extend(plain.by_ref().take(most - moves.len()));
            self.lines.follows_words &= plain.at == self.lines.scanner.at;
            self.lines.scanner.at = plain.at;
        } else if self.lines.tokens.is_empty()
            && let Some((next, joints)) = self
                .window
                .first()
                .filter(|next| next.gap <= Gap::Comma || next.in_brackets)
                .zip(self.lines.move_joints())
        {
            let end = plain::listed_moves(self.text().as_bytes(), next.start as usize, joints, gears, moves, most);
            if end > next.start as usize {
                self.lines.scanner.resume(end, next.in_brackets);
                self.window.clear();
            }
        }
    }

    fn is_between_lines(&self) -> bool {
        self.lines.tokens.is_empty() && !self.lines.scanner.is_in_line && self.lines.announced.is_none()
    }

    /// Reads a line, or a stretch of a long one. False at the end of the text.
    fn read_on(&mut self) -> bool {
        let Scanner { at, text, is_in_line, .. } = self.lines.scanner;
        if (at == text.len() && !is_in_line) || !self.progress.goes_on(at, text.len()) {
            return false;
        }
        while self.window.len() < WINDOW
            && let Some(word) = self.lines.scanner.next_in_line()
        {
            self.add(word);
        }
        let held_back = if self.lines.scanner.is_in_line { 2 * REACH } else { 0 };
        let mut taken = 0;
        while taken + held_back < self.window.len() {
            taken += self.lines.read(&self.window[taken..]);
        }
        self.window.drain(..taken);
        if held_back == 0 {
            self.lines.end_line();
        }
        true
    }

    /// Makes one word of `counter clockwise`, `시계 방향 반대` and `- 1`.
    fn add(&mut self, mut word: Word) {
        let text = self.text();
        if let Some(last) = self.window.last_mut().filter(|_| word.is_text() || word.gap == Gap::Aside) {
            let between =
                || text[last.end as usize..word.start as usize].chars().filter_map(fold).filter(|&c| c != ' ');
            // A lone `반` is half.
            let is_korean = word.end - word.start > 3 && !text.as_bytes()[word.start as usize].is_ascii();
            let goes_on =
                last.has(CLOCKWISE) && is_korean && word.has(WAY | REVERSE) && !word.has(!(WAY | REVERSE | FILLER));
            if (goes_on || (last.sense == REVERSE && word.has(CLOCKWISE))) && between().next().is_none() {
                (last.sense, last.end) = (vocabulary::joined(last.sense, word.sense), word.end);
                return;
            } else if (word.number, word.poles) == (Some(1), 1)
                && last.value().is_some()
                && !self.dashes_part
                && between().next() == Some('-')
            {
                (word.number, word.poles, word.gap) = (Some(-1), 0, Gap::Space);
            }
        }
        self.window.push(word);
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.peek(0).and_then(|_| self.lines.tokens.pop_front())
    }
}
