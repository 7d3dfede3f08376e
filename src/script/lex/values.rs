//! Words to values. Two words that mean one thing become one first.

use super::{
    scanner::Scanner,
    value::{Lead, Value},
    vocabulary::{self, CLOCKWISE, END, FILLER, GEAR, NEAR_GEAR, NTH, REVERSE, STEP, UNKNOWN, WAY},
    word::{Gap, Word},
};
use crate::script::characters::fold;

/// After this many words with no value, a line counts as ended, so that the reader can be stopped.
const LONGEST_LEAD: u32 = 4096;

#[derive(Clone, Copy, Default)]
pub(super) struct Values<'a> {
    pub scanner: Scanner<'a>,
    /// Whether a line has been begun, and its end not yet given out.
    pub is_in_line: bool,
    /// The next word of that line.
    ahead: Option<Word>,
    /// In a text with `4 - -1`, the dash of `2 - 1` is no minus.
    dashes_part: bool,
}

impl<'a> Values<'a> {
    pub fn new(scanner: Scanner<'a>) -> Self {
        let opening = &scanner.text.as_bytes()[scanner.at..scanner.text.len().min(scanner.at + (1 << 16))];
        Self { scanner, dashes_part: memchr::memmem::find(opening, b" - -1").is_some(), ..Self::default() }
    }

    /// Every line gives at least its end.
    pub fn next(&mut self) -> Value {
        if !std::mem::replace(&mut self.is_in_line, true) {
            self.ahead = self.scanner.next_in_line();
        }
        let mut lead = Lead::default();
        while lead.words < LONGEST_LEAD
            && let Some(word) = self.next_word()
        {
            if word.is_value() {
                lead.close(word);
                return Value { word, lead };
            }
            lead.add(word);
        }
        self.is_in_line = self.ahead.is_some();
        Value { word: Word { sense: END, ..Word::default() }, lead }
    }

    /// Goes on from the end of a value that was read some other way.
    pub fn resume(&mut self, at: usize, in_brackets: bool) {
        self.scanner.resume(at, in_brackets);
        self.ahead = self.scanner.next_in_line();
    }

    fn next_word(&mut self) -> Option<Word> {
        let mut word = self.ahead?;
        loop {
            self.ahead = self.scanner.next_in_line();
            let Some(next) = self.ahead else { return Some(word) };
            let Some(both) = joined(word, next, self.scanner.text) else {
                self.ahead = Some(numbered(self.signed(word, next), word));
                return Some(numbered(word, next));
            };
            word = Word { start: word.start, end: next.end, gap: word.gap, ..both };
        }
    }

    /// `- 1` after a number is -1.
    fn signed(&self, before: Word, word: Word) -> Word {
        let mut between = self.scanner.text[before.end as usize..word.start as usize].chars().filter_map(fold);
        let is_minus = (word.number, word.poles) == (Some(1), 1)
            && before.number.is_some()
            && !self.dashes_part
            && between.find(|&character| character != ' ') == Some('-');
        if is_minus { Word { number: Some(-1), poles: 0, gap: Gap::Space, ..word } } else { word }
    }
}

/// The one word that two make, if they do.
fn joined(first: Word, second: Word, text: &str) -> Option<Word> {
    let both = Word { sense: vocabulary::joined(first.sense, second.sense), ..first };
    let is_letters = |word: Word| word.number.is_none() && (1..8).contains(&word.poles);
    // A lone `반` is half, and in English `cw reversed` may as well be a remark.
    let is_korean = second.end - second.start > 3 && !text.as_bytes()[second.start as usize].is_ascii();
    Some(match first.ordinal {
        // `N S`
        _ if is_letters(first) && is_letters(second) && second.gap <= Gap::Comma => {
            let poles = first.poles + second.poles;
            let sense = if poles > 4 { NEAR_GEAR } else { UNKNOWN };
            Word { poles, bits: first.bits | second.bits << first.poles, sense, ..first }
        }
        _ if second.gap > Gap::Space => return None,
        // `counter clockwise`
        _ if first.sense == REVERSE && second.has(CLOCKWISE) => both,
        // `시계 방향 반대`
        _ if first.has(CLOCKWISE) && is_korean && !second.has(!(WAY | REVERSE | FILLER)) => both,
        // `1칸`, `one tooth`
        ordinal if (ordinal == 1 || first.number == Some(1)) && second.has(STEP) => {
            Word { sense: FILLER, ..Word::default() }
        }
        // `두 번째`
        1.. if second.has(NTH) && !second.has(GEAR) => both,
        _ => return None,
    })
}

/// A numeral beside the word for a gear is its number: `second gear`, `gear four`.
fn numbered(word: Word, neighbour: Word) -> Word {
    let gap = if word.start < neighbour.start { neighbour.gap } else { word.gap };
    let is_number = word.ordinal > 0 && word.number.is_none() && neighbour.has(GEAR) && gap <= Gap::Space;
    if is_number { Word { number: Some(word.ordinal as i32), sense: 0, ..word } } else { word }
}
