//! Knows a gear or a move at the start of some words.

use super::{
    vocabulary::{CLOCKWISE, FILLER, GEAR, HEADING, NTH, STEP, Sense, THEN, TURN, WAY},
    word::{Gap, Word},
};
use crate::model::{Direction, Teeth};

/// The words that follow one another with no more than a space or a comma between, while they pass `test`.
pub(super) fn run(words: &[Word], test: impl Fn(&Word) -> bool) -> &[Word] {
    let stop = words.iter().enumerate().position(|(at, word)| !test(word) || (at > 0 && word.gap >= Gap::Aside));
    &words[..stop.unwrap_or(words.len())]
}

/// The gear, and how many words it takes: one, two halves, or eight teeth.
pub(super) fn gear(words: &[Word]) -> Option<(Teeth, usize)> {
    let each = Some(words.first()?.poles).filter(|poles| matches!(poles, 1 | 4 | 8))?;
    let used = usize::from(8 / each);
    let parts = run(words.get(..used)?, |word| word.poles == each);
    let bits = parts.iter().zip(0..).fold(0, |bits, (part, at)| bits | part.bits << (at * each));
    (parts.len() == used).then(|| (Teeth::from_bits(bits), used))
}

/// How many words are a spaced gear with a tooth wrong, missing or to spare: `1 0 O 0 1 1 0 0`.
pub(super) fn damaged_gear(words: &[Word]) -> Option<usize> {
    let teeth = run(words, |word| word.poles == 1 || word.end - word.start == 1);
    let is_damaged = teeth.len() < 16
        && teeth.iter().filter(|word| word.poles == 1).count() >= 5
        && teeth.iter().any(|word| word.poles == 1 && word.number != Some(1))
        && (gear(teeth).is_none() || teeth.get(8).is_some_and(|ninth| ninth.poles == 1))
        && words.get(teeth.len()).is_none_or(|next| next.is_text());
    (is_damaged && (teeth[0].poles == 1 || teeth.len() == 8)).then_some(teeth.len())
}

/// `2번`, `2 번`, `2nd`: a name, and no longer data. But `2cw` is a move.
pub(super) fn has_ending(words: &[Word]) -> bool {
    let [number, next, ..] = words else { return false };
    let is_attached = next.gap == Gap::Joined || next.sense & !(FILLER | THEN) == NTH;
    let is_direction = next.sense & (CLOCKWISE | NTH) == CLOCKWISE;
    !number.is_text() && next.is_text() && is_attached && !is_direction
}

/// `3 -1` or `3 ccw`.
pub(super) fn is_plain_move(words: &[Word]) -> bool {
    matches!(words, [gear, way, ..] if gear.value().is_some() && way.direction().is_some() && !has_ending(&words[1..]))
}

pub(super) fn is_item(words: &[Word]) -> bool {
    gear(words).is_some() || is_plain_move(words)
}

/// A gear's number and a direction, with only words between them that add nothing: `2번 톱니바퀴를 시계 방향으로`,
/// `second gear clockwise`, `gear 2, direction -1`. `before` is the sense of the word before them. Also gives how many
/// words they take.
pub(super) fn any_move(words: &[Word], before: Sense) -> Option<(i32, Direction, usize)> {
    let adds_nothing = |word: &&Word| {
        word.is_text() && word.ordinal < 2 && word.sense & !(GEAR | NTH | TURN | WAY | FILLER | STEP | HEADING) == 0
    };
    let last = 1 + words.iter().skip(1).take(6).take_while(adds_nothing).count();
    let between = words[1..last].iter().fold(0, |sense, word| sense | word.sense);
    let (first, other, rest) = (words[0], *words.get(last)?, &words[last..]);
    let gear_in = |word: Word, sense: Sense| {
        word.value().or((word.ordinal > 0 && sense & GEAR != 0).then_some(word.ordinal as i32))
    };

    // The direction comes first in `clockwise, gear 2` and in `dir: 1, gear: 2`.
    if let Some(direction) = first.direction().filter(|_| first.has(CLOCKWISE) || before & WAY != 0) {
        let around = rest
            .iter()
            .take(3)
            .take_while(|word| word.gap < Gap::Comma)
            .fold(between, |sense, word| sense | word.sense);
        return Some((gear_in(other, around).filter(|_| around & GEAR != 0 && !is_item(rest))?, direction, last + 1));
    }
    // The number only labels what follows in `move 2: 1 cw` and in `1. Turn clockwise`.
    let names_gear = (before | between) & (GEAR | NTH | WAY) != 0;
    let is_label = ((other.gap == Gap::Colon || last > 1) && is_item(rest)) || (names_gear && gear(rest).is_some());
    let is_whole = last == 1
        || (between & HEADING == 0 || between & STEP != 0)
            && (names_gear || other.has(CLOCKWISE) && words[1].gap < Gap::Colon);
    let direction = other.direction().filter(|_| is_whole && !is_label && !has_ending(rest))?;
    Some((gear_in(first, before | between)?, direction, last + 1))
}
