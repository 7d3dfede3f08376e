//! Cuts text into words, seeing through the many ways to type a space, a digit or a minus.

use std::ops::Range;

use super::{
    token::{Kind, Role, Value},
    vocabulary,
};
use crate::model::{Case, Pole};

/// A whole case of the largest size, on one line and with its teeth spaced, has fewer.
pub(super) const MAX_WORDS: usize = 8 * Case::MAX_GEARS + 2 * Case::MAX_MOVES + 64;

/// The strongest punctuation between a word and the one before it, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Gap {
    Space,
    Bracket,
    Dash,
    Colon,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Word {
    /// `None` for ordinary text.
    pub kind: Option<Kind>,
    pub start: u32,
    pub end: u32,
    pub gap: Gap,
}

impl Word {
    pub fn number(&self) -> Option<i32> {
        self.kind?.number()
    }

    pub fn is_direction(&self) -> bool {
        self.kind.and_then(Kind::direction).is_some()
    }

    /// In lower case, and cut to a length that is longer than any word we know.
    pub fn spelling(&self, text: &str) -> String {
        let written = &text[self.start as usize..self.end as usize];
        let folded: String = written.chars().filter_map(fold).take(32).flat_map(char::to_lowercase).collect();
        folded.trim_end_matches(['.', '!', '?']).to_owned()
    }
}

pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub(super) fn is_blank(character: char) -> bool {
    fold(character).is_none_or(|folded| folded == ' ')
}

/// The plain form of a character, or `None` for an invisible one.
pub fn fold(character: char) -> Option<char> {
    Some(match character {
        '!'..='~' => character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {
            return None;
        }
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        // The DOS end-of-file mark, and the Hangul and Braille blanks that blogs use to keep empty lines.
        '\x1a' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}' => ' ',
        '\u{2010}'..='\u{2015}'
        | '\u{2212}'
        | '\u{2043}'
        | '\u{207b}'
        | '\u{208b}'
        | '\u{2796}'
        | '\u{2e3a}'
        | '\u{2e3b}' => '-',
        '\u{2d7}' | '\u{58a}' | '\u{5be}' | '\u{1806}' | '\u{fe31}' | '\u{fe32}' | '\u{fe58}' | '\u{fe63}' | '─'
        | 'ㅡ' | 'ー' => '-',
        '‘' | '’' | '“' | '”' | '、' | '•' | '·' | '】' | '」' => ',',
        // Bullets, and the circled numbers that serve as them.
        '①'..='⑳' | '■'..='◿' | '‣' | '∙' | '※' | '★' | '☆' | '・' | 'ㆍ' => ',',
        '【' | '「' => '[',
        '→' | '←' | '⇒' => ':',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0)?,
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

/// Adds the words of `text[part]` to those of the line so far.
pub(super) fn scan(text: &str, part: Range<usize>, words: &mut Vec<Word>, spelling: &mut String) {
    let mut gap = Gap::Space;
    let mut bracket_is_open = false;
    let mut span = part.start..part.start;
    spelling.clear();
    let mut characters = text[part.clone()].char_indices().chain([(part.len(), ' ')]).peekable();
    while let Some((offset, written)) = characters.next() {
        let Some(character) = fold(written) else { continue };
        let separator = match character {
            ' ' | ',' | ';' | '|' | '"' | '\'' | '`' | '*' | ']' | '{' | '}' | '>' => Gap::Space,
            // An escaped line end, as in a string literal.
            '\\' if characters.next_if(|(_, next)| matches!(next, 'n' | 'r' | 't')).is_some() => Gap::Space,
            '(' | '[' | '<' => Gap::Bracket,
            ')' if bracket_is_open => Gap::Space,
            ':' | '=' | ')' => Gap::Colon,
            _ => {
                if spelling.is_empty() {
                    span.start = part.start + offset;
                }
                span.end = part.start + offset + written.len_utf8();
                spelling.push(character);
                continue;
            }
        };
        bracket_is_open |= character == '(';
        if !spelling.is_empty() {
            gap = finish(spelling, span.clone(), gap, words);
            spelling.clear();
            if words.len() > MAX_WORDS {
                return;
            }
        }
        if separator > gap {
            gap = separator;
        }
    }
}

/// Adds one word, and returns the gap that it leaves before the next.
fn finish(spelling: &str, span: Range<usize>, gap: Gap, words: &mut Vec<Word>) -> Gap {
    if spelling.bytes().all(|byte| byte == b'-') {
        return if spelling.len() == 1 && gap == Gap::Space { Gap::Dash } else { Gap::Colon };
    }
    if spelling.bytes().all(|byte| matches!(byte, b'_' | b'~' | b'+' | b'/')) {
        return gap;
    }
    let stem = spelling.strip_suffix('.').unwrap_or(spelling);
    let is_spaced_minus = gap == Gap::Dash && stem == "1" && words.last().is_some_and(|word| word.number().is_some());
    let kind = classify(if is_spaced_minus { "-1" } else { stem });
    words.push(Word { kind, start: span.start as u32, end: span.end as u32, gap });
    // `1.` numbers a list, as `1:` does.
    if stem.len() < spelling.len() && words.len() == 1 { Gap::Colon } else { Gap::Space }
}

fn classify(spelling: &str) -> Option<Kind> {
    let digits = spelling.strip_prefix(['-', '+']).unwrap_or(spelling);
    let number = (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| {
        let magnitude: i32 = digits.parse().unwrap_or(i32::MAX);
        if spelling.starts_with('-') { -magnitude } else { magnitude }
    });
    let (bits, poles) = spelling
        .chars()
        .try_fold((0_u8, 0_u8), |(bits, count), written| {
            let bit = u8::from(Pole::from_char(written)? == Pole::South).checked_shl(count.into()).unwrap_or(0);
            Some((bits | bit, count.saturating_add(1)))
        })
        .unwrap_or_default();
    if number.is_some() || matches!(poles, 1 | 4..) {
        return Some(Kind::Value(Value { number, bits, poles, role: Role::Bare }));
    }
    vocabulary::direction(spelling).map(Kind::Direction).or(resembles_gear(spelling).then_some(Kind::DamagedGear))
}

/// Whether a word is about as long as a gear, and made mostly of poles.
pub fn resembles_gear(word: &str) -> bool {
    let length = word.chars().take(13).count();
    if !(6..=12).contains(&length) {
        return false;
    }
    let is_date = word.matches(['-', '.', '/']).count() == 2;
    let poles = word.chars().filter(|&written| Pole::from_char(written).is_some()).count();
    !is_date && (10 * poles >= 7 * length || word.chars().all(|written| "01OoIl".contains(written)))
}
