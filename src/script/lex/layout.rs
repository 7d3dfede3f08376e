//! Where a line's label ends and its note begins, judged by the kinds of its words and not their meaning.

use std::ops::RangeInclusive;

use super::{
    token::{Kind, leading_gear},
    words::{Gap, Word},
};

pub(super) fn kinds(words: &[Word]) -> impl Iterator<Item = Kind> {
    words.iter().map_while(|word| word.kind)
}

pub(super) fn starts_gear(words: &[Word]) -> bool {
    leading_gear(kinds(words)).is_some()
}

pub(super) fn is_move(words: &[Word]) -> bool {
    matches!(words, [gear, direction, ..] if gear.number().is_some() && direction.is_direction())
}

pub(super) fn is_long(word: &Word) -> bool {
    word.end - word.start >= 6
}

fn is_tooth(word: &Word) -> bool {
    word.kind.is_some_and(|kind| kind.poles() == 1)
}

/// `1 0 O 0 1 1 0 0`, which would otherwise be two numbers and a note.
pub(super) fn is_damaged_spaced_gear(words: &[Word]) -> bool {
    let head = &words[..words.len().min(8)];
    head.len() == 8
        && head.iter().all(|word| word.end - word.start == 1 && word.gap <= Gap::Bracket)
        && head.iter().filter(|word| is_tooth(word)).count() >= 5
        && head.iter().any(|word| word.kind.is_none())
}

/// `2024. 3. 1. 12:30`, as Korean blogs date a post.
pub(super) fn starts_with_date(text: &str, words: &[Word]) -> bool {
    let is_part = |word: &Word, range: RangeInclusive<i32>| word.number().is_some_and(|number| range.contains(&number));
    let is_dotted = |word: &Word| text[..word.end as usize].ends_with('.');
    matches!(words, [year, month, day, ..] if is_dotted(year) && is_dotted(month) && is_part(year, 1900..=2999) && is_part(month, 1..=12) && is_part(day, 1..=31))
}

/// `N` is a pole among other poles, and a name in `N = 6`.
pub(super) fn demote_lone_letters(words: &mut [Word]) {
    for run in words.chunk_by_mut(|left, right| is_tooth(left) && is_tooth(right) && right.gap < Gap::Colon) {
        if run.len() < 5 {
            run.iter_mut().filter(|word| is_tooth(word) && word.number().is_none()).for_each(|word| word.kind = None);
        }
    }
}

fn starts_data(word: &Word) -> bool {
    matches!(word.kind, Some(Kind::Value(_) | Kind::DamagedGear))
}

/// A label runs up to a colon that data follows, or up to a gear, or over the whole line.
pub(super) fn label_length(words: &[Word]) -> usize {
    if starts_data(&words[0]) {
        // `1: 10101100` and `2) 3 -1` are items of a list.
        let item = &words[1..];
        let is_item = words[0].number().is_some()
            && !is_long(&words[0])
            && item.first().is_some_and(|word| word.gap == Gap::Colon)
            && {
                let length = data_length(item);
                (length == 2 && is_move(item)) || length == 8 || (length == 1 && is_long(&item[0]))
            };
        return usize::from(is_item);
    }
    let data_at = |index: usize| {
        let named_soon = words.get(index + 1).is_some_and(|next| next.gap == Gap::Colon && starts_data(next));
        (words[index].gap == Gap::Colon && starts_data(&words[index])) || (!named_soon && starts_gear(&words[index..]))
    };
    (1..words.len()).find(|&index| data_at(index)).unwrap_or(words.len())
}

pub(super) fn data_length(words: &[Word]) -> usize {
    let is_data = |index: usize| match words[index].kind {
        Some(Kind::Direction(_)) => index > 0 && words[index - 1].number().is_some() && !(index == 2 && is_move(words)),
        kind => kind.is_some(),
    };
    let mut length = (0..words.len()).find(|&index| !is_data(index)).unwrap_or(words.len());
    // In `3 1 (2 gears turn)`, the note starts at the bracket.
    if words.get(length).is_some_and(|word| word.gap == Gap::Space)
        && let Some(opening) = (length.saturating_sub(3).max(1)..length).rfind(|&index| words[index].gap > Gap::Space)
        && !(is_move(&words[opening - 1..]) && opening == 1 && matches!(words[1].kind, Some(Kind::Direction(_))))
        && !(is_move(&words[opening..]) && opening > 2)
    {
        length = opening;
    }
    // In `3 1 -> 7` and `10101100 (1)`, the note is a number.
    let item = leading_gear(kinds(words)).map(|(_, used)| used).or(is_move(words).then_some(2));
    match item {
        Some(item) if item < length && words[1..item].iter().all(|word| word.gap < Gap::Colon) => match words[item].gap
        {
            Gap::Colon if item == 2 || item + 1 == length => item,
            Gap::Bracket | Gap::Dash if item + 1 == length => item,
            Gap::Space if item == 1 && length == 2 && length < words.len() => item,
            _ => length,
        },
        _ => length,
    }
}
