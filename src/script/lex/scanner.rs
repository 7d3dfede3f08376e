//! Cuts a text into words, a line at a time, and leaves out its comments.

use std::borrow::Cow;

use super::{
    comments::{self, BLOCKS, Revealed},
    vocabulary::{self, DIGITS, GEAR, TAG, TURN, UNIT, UNKNOWN},
    word::{Gap, Word},
};
use crate::script::characters::{fold, is_blank, is_line_end};

#[derive(Clone, Copy, Default)]
pub(super) struct Scanner<'a> {
    pub text: &'a str,
    pub at: usize,
    pub revealed: Revealed,
    /// The comment marker of the last line.
    pub marker: Option<&'static str>,
    pub saw_comment: bool,
    is_in_line: bool,
    /// What will close the revealed block comment that is open.
    closer: Option<&'static str>,
    open_brackets: u32,
    /// Before the next word.
    gap: Gap,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, at: usize, revealed: Revealed) -> Self {
        Self { text, at, revealed, ..Self::default() }
    }

    /// `None` at the end of each line.
    pub fn next_in_line(&mut self) -> Option<Word> {
        if !std::mem::replace(&mut self.is_in_line, true) {
            self.open_line();
        }
        while self.is_in_line {
            let rest = &self.text[self.at..];
            let written = rest.chars().next().unwrap_or('\n');
            if matches!(written, '#' | '/' | '*' | '<' | '-' | '"' | '\'') {
                if let Some((ordinal, score, length)) = comments::tag(rest) {
                    return Some(
                        self.take(Word { sense: TAG, number: Some(score), ordinal, ..Word::default() }, length),
                    );
                } else if self.revealed == Revealed::None && comments::is_left_open(rest) {
                    // It hides all the rest, which may be more than was meant.
                    let opener = self.take(Word { sense: DIGITS, ..Word::default() }, 2);
                    (self.at, self.saw_comment) = (self.text.len(), true);
                    return Some(Word { gap: Gap::Aside, ..opener });
                } else if self.pass_comment(rest) {
                    continue;
                }
            }
            if (written.is_ascii_alphanumeric() || !self.pass_punctuation(written, rest))
                && let Some(word) = self.word(rest)
            {
                return Some(word);
            }
        }
        None
    }

    /// Goes on from the end of a word that was read some other way.
    pub fn resume(&mut self, at: usize, in_brackets: bool) {
        (self.at, self.is_in_line, self.open_brackets, self.gap) = (at, true, in_brackets.into(), Gap::Joined);
    }

    fn open_line(&mut self) {
        let indented = self.text[self.at..].trim_start_matches(|c| is_blank(c) || c == '>' || c == '*');
        (self.marker, self.open_brackets, self.gap) = (comments::line_marker(indented), 0, Gap::Space);
        let is_beside_script = self.revealed != Revealed::None && self.closer.is_none();
        match self.marker {
            Some(marker) if [Revealed::AnyMarker, Revealed::Marker(marker)].contains(&self.revealed) => {
                self.saw_comment = true;
                self.at = self.text.len() - indented.trim_start_matches(|c| marker.contains(c) || c == '!').len();
            }
            Some(_) if comments::tag(indented).is_none() => self.pass_line(),
            None if is_beside_script && comments::is_code(indented) => self.pass_line(),
            _ => {}
        }
    }

    fn pass_line(&mut self) {
        let line = self.text[self.at..].split(is_line_end).next().unwrap_or_default();
        self.closer = self.closer.filter(|closer| !line.contains(closer));
        (self.at, self.saw_comment) = (self.at + line.len(), true);
    }

    /// Passes a comment, the edge of a revealed one, or an address, if `rest` starts with one.
    fn pass_comment(&mut self, rest: &str) -> bool {
        let (start, before) = (self.at, &self.text[..self.at]);
        let block = BLOCKS.into_iter().find(|(opener, _)| self.closer.is_none() && rest.starts_with(opener));
        if let Some(closer) = self.closer.take_if(|closer| rest.starts_with(*closer)) {
            (self.at, self.is_in_line) = (start + closer.len(), false);
        } else if let Some((opener, closer)) = block.filter(|_| self.revealed != Revealed::None) {
            (self.at, self.closer, self.is_in_line) = (start + opener.len(), Some(closer), false);
        } else if let Some((inside, after)) = block.and_then(|(opener, closer)| rest[opener.len()..].split_once(closer))
        {
            (self.at, self.is_in_line) = (self.text.len() - after.len(), !inside.contains(is_line_end));
        } else if rest.starts_with("//") && (before.ends_with("http:") || before.ends_with("https:")) {
            self.at += rest.find(|c: char| c.is_whitespace() || "\"'<>)".contains(c)).unwrap_or(rest.len());
        } else if rest.starts_with("//") || (rest.starts_with('#') && !numbers_a_gear(before, rest)) {
            self.pass_line();
        }
        self.saw_comment |= self.at > start;
        self.at > start
    }

    fn pass_punctuation(&mut self, written: char, rest: &str) -> bool {
        let mut length = written.len_utf8().min(rest.len());
        let after = &rest[length..];
        let mut gap = Gap::Space;
        match fold(written) {
            _ if is_line_end(written) => {
                (length, self.is_in_line) = (length + usize::from(rest.starts_with("\r\n")), false)
            }
            // In a string literal, `\n` ends a line, and a quote may open the first.
            Some('\\') if after.starts_with(['n', 'r', 't']) => {
                (length, self.is_in_line) = (length + 1, after.starts_with('t'))
            }
            Some('"' | '\'' | '`') => self.is_in_line = !is_line_of_a_number(after),
            Some(',' | ';') => gap = Gap::Comma,
            Some('→') => gap = Gap::Arrow,
            Some(':' | '=') => gap = Gap::Colon,
            Some(')') if self.open_brackets == 0 => gap = Gap::Colon,
            Some('>') if self.open_brackets == 0 => gap = Gap::Arrow,
            Some('(' | '[' | '<' | '{') => (gap, self.open_brackets) = (Gap::Aside, self.open_brackets + 1),
            Some(')' | ']' | '>' | '}') => self.open_brackets = self.open_brackets.saturating_sub(1),
            Some(character) if !parts_words(character) => return false,
            Some(_) => {}
            None => gap = Gap::Joined,
        }
        (self.at, self.gap) = (self.at + length, self.gap.max(gap));
        true
    }

    /// The word that `rest` starts with, unless it is only a dash, a rule or an ornament.
    fn word(&mut self, rest: &str) -> Option<Word> {
        let ends = |&(at, character): &(usize, char)| match character {
            '0'..='9' | 'a'..='z' => false,
            '/' | '-' => ["//", "/*", "->", "-->"]
                .iter()
                .any(|mark| at > 0 && rest[at..].starts_with(mark) && !rest[..at].ends_with('-')),
            _ => fold(character).is_some_and(parts_words),
        };
        let written = rest[..rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at)].trim_end_matches('\0');
        if let Some(length) = date_or_time(rest, written) {
            return Some(self.take(Word { sense: UNIT, ..Word::default() }, length));
        }
        let whole = spelling(written);
        if let Some(word) = Word::data(&whole) {
            return Some(self.take(word, written.len()));
        } else if !whole.contains(char::is_alphanumeric) && vocabulary::look_up(&whole).0 == UNKNOWN {
            let gap = match &*whole {
                "/" => Gap::Comma,
                "-" => Gap::Aside,
                rule if rule.starts_with("--") => Gap::Arrow,
                _ => Gap::Space,
            };
            (self.at, self.gap) = (self.at + written.len(), self.gap.max(gap));
            return None;
        }
        let part = &written[..digit_edge(written).unwrap_or(written.len())];
        let word =
            Word::data(&spelling(part)).filter(|word| word.number.is_some() && word.poles != 8).unwrap_or_else(|| {
                let (sense, ordinal) = vocabulary::look_up(&spelling(part));
                Word { sense, ordinal, ..Word::default() }
            });
        Some(self.take(word, part.len()))
    }

    fn take(&mut self, word: Word, length: usize) -> Word {
        let (start, gap) = (self.at as u32, std::mem::replace(&mut self.gap, Gap::Joined));
        self.at += length;
        Word { start, end: self.at as u32, gap, in_brackets: self.open_brackets > 0, ..word }
    }
}

fn parts_words(character: char) -> bool {
    matches!(character, ' ' | ',' | ';' | '|' | '"' | '\'' | '`' | '*' | '#' | '\\' | ':' | '=' | '→')
        || matches!(character, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>')
}

/// `gear #2`.
fn numbers_a_gear(before: &str, rest: &str) -> bool {
    let word = before.trim_end_matches(' ').rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    rest[1..].starts_with(|c: char| c.is_ascii_digit()) && vocabulary::look_up(word).0 & (GEAR | TURN) != 0
}

fn is_line_of_a_number(text: &str) -> bool {
    let after = text.trim_start_matches(|c: char| c.is_ascii_digit());
    after.len() < text.len() && after.starts_with(|c| is_line_end(c) || c == '\\')
}

/// The length of `4:05`, `2024-03-01`, or `2024. 3. 1.` as Korean blogs date a post. `word` is its first word.
fn date_or_time(rest: &str, word: &str) -> Option<usize> {
    let run = |marks: &str| rest.find(|c: char| !c.is_ascii_digit() && !marks.contains(c)).unwrap_or(rest.len());
    match rest.as_bytes().split_at(word.len()) {
        ([b'0'..=b'9'] | [b'0'..=b'2', b'0'..=b'9'], [b':', b'0'..=b'5', b'0'..=b'9', ..]) => Some(run(":")),
        ([b'1' | b'2', _, _, _, b'.'], [b' ', _, b'.', ..] | [b' ', _, _, b'.', ..]) => Some(run(". :")),
        ([b'0'..=b'9', _, _, _, ..], _) if !word.bytes().all(|byte| byte.is_ascii_digit()) => {
            (word.matches(['-', '.', '/']).count() >= 2).then_some(word.len())
        }
        _ => None,
    }
}

/// Folded, and cut to a length that is longer than any word we know.
fn spelling(written: &str) -> Cow<'_, str> {
    let is_plain = written.len() < 256 && written.bytes().all(|byte| byte.is_ascii_graphic());
    if is_plain { written.into() } else { written.chars().filter_map(fold).take(256).collect() }
}

/// Where digits first meet letters in a short word.
fn digit_edge(written: &str) -> Option<usize> {
    let characters = written.char_indices().filter(|_| written.len() < 100).filter_map(|(at, c)| Some((at, fold(c)?)));
    let meet = |left: char, right: char| left.is_ascii_digit() && (!right.is_ascii() || right.is_ascii_alphabetic());
    let mut pairs = characters.clone().zip(characters.skip(1));
    pairs.find(|&((_, left), (_, right))| meet(left, right) || meet(right, left)).map(|(_, (at, _))| at)
}
