//! Tells the number of a list's item, or of a table's row, from data.

use super::{
    prose, shapes,
    value::Value,
    values::Values,
    vocabulary::{CLOCKWISE, GEAR, HEADING, NTH, TURN},
    word::Gap,
};

/// `2.`, `2)`, `[2]` and `== 2 ==`.
pub(super) fn is_marked(value: &Value, text: &str) -> bool {
    let (before, after) = text.split_at(value.word.end as usize);
    let is_ruled = value.word.gap >= Gap::Arrow && [" =", " -"].iter().any(|rule| after.starts_with(rule));
    value.lead.is_empty() && (before.ends_with('.') || after.starts_with([')', ']']) || is_ruled)
}

/// Whether the first value only labels what comes next: `move 2: 1 cw`, `예제 2 1`, `2번 자석 1 0 0 1 …`.
pub(super) fn is_label(values: &[Value]) -> bool {
    let (lead, rest) = (values[1].lead, &values[1..]);
    let has_colon = lead.strongest == Gap::Colon;
    let is_explained = !values[0].lead.is_empty() && !prose::is_loose(values);
    let labels_move = has_colon && shapes::is_bare_move(rest);
    let labels_gear = (has_colon || lead.has(GEAR | NTH)) && shapes::gear(rest).is_some();
    values[0].number().is_some() && (is_explained || labels_move || labels_gear)
}

/// Whether the first value of `line` only numbers it. `above` numbered the last line, and `below` gives the next.
pub(super) fn is_numbered(line: &[Value], above: Option<i32>, below: &Values) -> bool {
    let ([first, second, ..], Some(number)) = (line, line[0].number()) else { return false };
    let item = shapes::item_length(&line[1..]);
    if is_marked(first, below.scanner.text) {
        return item.is_some() || !second.lead.is_empty();
    }
    // Numbered lines hold one thing each: a gear, a move or a count.
    let length = item.or((second.number().is_some() && second.direction().is_none()).then_some(1));
    let is_one_thing = length.and_then(|length| line.get(1 + length)).is_some_and(|next| !next.is_adjacent());
    let is_named = first.lead.last & (GEAR | TURN | HEADING) != 0
        && (shapes::gear(&line[1..]).is_some() || shapes::a_move(line).is_none());
    let is_next_row = above == Some(number.saturating_sub(1));
    let is_first_row = || second.word.gap == Gap::Colon || is_named || (number <= 1 && opens_table(line, *below));
    is_one_thing && second.lead.is_empty() && (is_next_row || (item.is_some() && is_first_row()))
}

/// Whether the next line has the next number, and the same shape.
fn opens_table(line: &[Value], mut below: Values) -> bool {
    let mut values = std::iter::repeat_with(|| below.next()).take(line.len() + 3).skip_while(Value::is_end);
    let next: Vec<Value> = values.by_ref().take(line.len()).collect();
    // `1 1 cw` above `2 1 cw` is two moves, each with a note.
    let has_note = |row: &[Value]| shapes::is_bare_move(row) && row[2].word.has(CLOCKWISE);
    next.iter().position(Value::is_end) == Some(line.len() - 1)
        && next[0].number() == line[0].number().map(|number| number + 1)
        && !(has_note(line) && has_note(&next))
}
