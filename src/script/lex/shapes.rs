//! Knows a gear or a move at the start of some values, whatever stands around it.

use super::{
    value::Value,
    vocabulary::{CLOCKWISE, FILLER, GEAR, MOVES, NTH, STEP, Sense, THEN, TURN, WAY},
    word::Gap,
};
use crate::model::{Direction, Teeth};

/// The words that add nothing to a move: `2번 톱니바퀴를`, `turn the gear in direction`.
pub(super) const PLAIN_WORDS: Sense = GEAR | NTH | TURN | WAY | STEP | FILLER;

/// The first values, while they are adjacent and pass `test`.
fn run(values: &[Value], test: impl Fn(&Value) -> bool) -> &[Value] {
    let length = values.iter().enumerate().take_while(|&(at, value)| test(value) && (at == 0 || value.is_adjacent()));
    &values[..length.count()]
}

/// The gear, and how many values it takes: one, two halves, or eight teeth.
pub(super) fn gear(values: &[Value]) -> Option<(Teeth, usize)> {
    let each = Some(values.first()?.word.poles).filter(|poles| matches!(poles, 1 | 4 | 8))?;
    let length = usize::from(8 / each);
    let parts = run(values.get(..length)?, |part| part.word.poles == each);
    let bits = parts.iter().zip(0..).fold(0, |bits, (part, at)| bits | part.word.bits << (at * each));
    (parts.len() == length).then(|| (Teeth::from_bits(bits), length))
}

/// How many values are a spaced gear with a tooth wrong, missing or to spare: `1 0 O 0 1 1 0 0`.
pub(super) fn damaged_gear(values: &[Value]) -> Option<usize> {
    let is_digit = |value: &&Value| value.word.end - value.word.start == 1;
    let is_next = |value: &&Value| value.lead.end - value.lead.start <= 1 && value.lead.strongest < Gap::Aside;
    let length = 1 + values[1..].iter().take_while(is_digit).take_while(is_next).count();
    let teeth = &values[..length];
    let is_damaged = length < 16
        && teeth.iter().filter(|tooth| tooth.word.poles == 1).count() >= 5
        && teeth.iter().any(|tooth| tooth.number() == Some(0))
        && (length != 8 || gear(teeth).is_none())
        && !values.get(length).is_some_and(Value::is_adjacent);
    is_damaged.then_some(length)
}

/// Whether a word clings to the first value, and makes it a name: `2번`, `2 번`, `2nd`.
pub(super) fn has_ending(values: &[Value]) -> bool {
    let is_ending = |next: &Value| next.lead.opening == Gap::Joined || next.lead.first & !(FILLER | THEN) == NTH;
    values.get(1).is_some_and(|next| !next.lead.is_empty() && is_ending(next))
}

/// `3 -1` or `3 ccw`.
pub(super) fn is_bare_move(values: &[Value]) -> bool {
    let [gear, way, ..] = values else { return false };
    let is_direction = way.word.has(CLOCKWISE) || (way.direction().is_some() && !has_ending(&values[1..]));
    gear.number().is_some() && way.lead.is_empty() && is_direction
}

/// The first two values as a move: `3 -1`, `2번 톱니를 시계 방향으로`, `gear 2, direction -1`, `clockwise, gear 2`.
pub(super) fn a_move(values: &[Value]) -> Option<(i32, Direction)> {
    let [first, second, rest @ ..] = values else { return None };
    let is_called_a_way = |value: &Value| value.word.has(CLOCKWISE) || value.lead.has(WAY);
    let after = rest.first().filter(|next| next.lead.opening < Gap::Comma).map_or(0, |next| next.lead.sense);
    // `gear 2 turns clockwise` is a move, but `2 turns clockwise` is a repeat.
    let verbs = if first.lead.has(GEAR) { MOVES } else { 0 };
    let (gear, way) = match (first.number(), second.number()) {
        _ if !second.lead.has_only(PLAIN_WORDS | verbs) => return None,
        (_, Some(_)) if is_called_a_way(first) && (second.lead.sense | after) & GEAR != 0 => (second, first),
        (Some(_), _) if is_bare_move(values) || is_called_a_way(second) => (first, second),
        // `2번 -1`
        (Some(_), Some(_)) if second.lead.has(NTH) && !has_ending(&values[1..]) => (first, second),
        _ => return None,
    };
    gear.number().zip(way.direction())
}

/// How many values the gear or the move at the start takes.
pub(super) fn item_length(values: &[Value]) -> Option<usize> {
    gear(values).map(|(_, length)| length).or(a_move(values).map(|_| 2))
}

/// Whether the first value is a count, since the moves pair up better after it: `3 1 1 2 -1 4 1`.
pub(super) fn counts_the_moves(values: &[Value]) -> bool {
    let is_paired = |pair: &[Value]| is_bare_move(pair) && pair[0].number() > Some(0);
    let paired = 2 * (0..values.len()).step_by(2).take_while(|&at| is_paired(&values[at..])).count();
    let left_over = &values[paired..];
    let is_number = left_over.first().is_some_and(|value| value.is_adjacent() && value.number().is_some());
    is_number && left_over.len() > 1 && !has_ending(left_over) && is_bare_move(&values[1..])
}
