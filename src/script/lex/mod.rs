//! Text to [`Token`]s, a line at a time: `comments`, then `words`, then `line`.

mod comments;
mod layout;
mod line;
mod plain;
mod token;
mod vocabulary;
mod words;

use std::{collections::VecDeque, ops::Range};

pub use comments::{BLOCKS, line_marker};
use comments::{Comments, Revealed, Visible};
use line::Line;
pub use plain::PlainMoves;
pub use token::{Claim, Kind, Role, Token};
pub use vocabulary::PROBLEM_NUMBERS;
use words::Word;
pub use words::{fold, is_line_end, resembles_gear};

use crate::model::{Move, Teeth};

/// A stream of tokens with look-ahead. Cloning it is how to look far ahead and come back.
#[derive(Clone)]
pub struct Tokens<'a> {
    pub text: &'a str,
    /// Whether anything so far was a comment, a label or a note.
    pub annotated: bool,
    /// A line with more words than any script has. The stream ends before it.
    pub overlong: Option<Range<usize>>,
    next_line: usize,
    ahead: VecDeque<Token>,
    comments: Comments,
    announced: Option<Claim>,
    scratch: (Vec<Visible>, Vec<Word>, String),
}

impl<'a> Tokens<'a> {
    /// Reads the text as it stands, with every comment hidden.
    pub fn plain(text: &'a str) -> Self {
        Self::revealing(text, Revealed::None)
    }

    /// Reads from the least commented level that has a gear, if any has.
    pub fn with_gears(text: &'a str) -> Option<Self> {
        for revealed in [Revealed::None, Revealed::Blocks, Revealed::AnyMarker] {
            let mut scout = Self::revealing(text, revealed);
            if scout.skip_to_gear_line() {
                let marker = scout.comments.marker.filter(|_| revealed == Revealed::AnyMarker);
                return Some(Self::revealing(text, marker.map_or(revealed, Revealed::Marker)));
            } else if !scout.annotated {
                break;
            }
        }
        None
    }

    fn revealing(text: &'a str, revealed: Revealed) -> Self {
        Self {
            text,
            annotated: false,
            overlong: None,
            next_line: 0,
            ahead: VecDeque::new(),
            comments: Comments::new(revealed),
            announced: None,
            scratch: Default::default(),
        }
    }

    pub fn hides_all_comments(&self) -> bool {
        self.comments.revealed == Revealed::None
    }

    /// Call before any token is read.
    pub fn start_at(&mut self, offset: usize) {
        self.next_line = offset;
    }

    pub fn peek(&mut self, index: usize) -> Option<Token> {
        while self.ahead.len() <= index && self.read_line(false) {}
        self.ahead.get(index).copied()
    }

    pub fn advance(&mut self, count: usize) {
        self.ahead.drain(..count.min(self.ahead.len()));
    }

    /// The gear that starts at this token, and how many tokens it takes.
    pub fn gear_at(&mut self, index: usize) -> Option<(Teeth, usize)> {
        let left = self.peek(index)?.left as usize;
        token::leading_gear(self.ahead.range(index..index + left).map(|token| token.kind))
    }

    /// Takes clean lines of gears, until `gears` holds `most`.
    pub fn take_plain_gears(&mut self, gears: &mut Vec<Teeth>, most: usize) {
        if self.is_between_lines() {
            self.next_line = plain::gears(self.text.as_bytes(), self.next_line, gears, most);
        }
    }

    /// Takes clean lines of moves for a row of `gears`, until `moves` holds `most`.
    pub fn take_plain_moves(&mut self, gears: usize, moves: &mut Vec<Move>, most: usize) {
        if self.is_between_lines() {
            let mut plain = PlainMoves { bytes: self.text.as_bytes(), at: self.next_line, gears };
            moves.extend(plain.by_ref().take(most - moves.len()));
            self.next_line = plain.at;
        }
    }

    fn is_between_lines(&self) -> bool {
        self.ahead.is_empty() && self.announced.is_none() && !self.comments.hides_next_line()
    }

    fn skip_to_gear_line(&mut self) -> bool {
        while self.read_line(true) {
            let all_ones = Teeth::from_bits(u8::MAX);
            let length = self.ahead.len();
            // A long line of nothing but ones is more likely moves.
            if (0..length).any(|index| {
                self.gear_at(index).is_some_and(|(teeth, used)| used < 8 || length == 8 || teeth != all_ones)
            }) {
                return true;
            }
            self.ahead.clear();
        }
        false
    }

    /// False at the end of the text. With `gears_only`, a line that cannot hold a gear yields nothing.
    fn read_line(&mut self, gears_only: bool) -> bool {
        let rest = &self.text[self.next_line..];
        if rest.is_empty() {
            return false;
        }
        let (length, ending) = rest.char_indices().find(|&(_, c)| is_line_end(c)).unwrap_or((rest.len(), '\0'));
        let line = self.next_line..self.next_line + length;
        let ending = if rest[length..].starts_with("\r\n") { 2 } else { ending.len_utf8() };
        self.next_line = (line.end + ending).min(self.text.len());
        if line.is_empty() {
            return true;
        }

        let (parts, words, spelling) = &mut self.scratch;
        let is_commented = self.comments.split(self.text, line.clone(), parts);
        self.annotated |= is_commented;
        // Around a script that is in comments, `n = 4` is the program's.
        let is_code = !is_commented && self.comments.is_outside_script() && self.text[line.clone()].contains('=');
        if is_code || (gears_only && length < 8) {
            parts.clear();
        }
        for part in parts.iter() {
            if let Visible::Text(range) = part {
                words::scan(self.text, range.clone(), words, spelling);
            }
        }
        if words.len() > words::MAX_WORDS {
            (self.overlong, self.next_line) = (Some(line), self.text.len());
            return false;
        }
        if gears_only && !(0..words.len()).any(|index| layout::starts_gear(&words[index..])) {
            words.clear();
        }
        self.annotated |= Line { text: self.text, tokens: &mut self.ahead, announced: &mut self.announced }.read(words);
        words.clear();
        for part in parts.drain(..) {
            if let Visible::Tag { span, case, score } = part {
                let kind = Kind::Answer { score, claim: Claim::Right, case: Some(case) };
                self.ahead.push_back(Token {
                    kind,
                    start: span.start as u32,
                    end: span.end as u32,
                    left: 1,
                    starts_line: true,
                });
                self.announced = None;
            }
        }
        true
    }
}
