//! The words that mean something in a script, in English and Korean.
//!
//! Korean words take endings, so they match by what they contain or start with.

use super::token::{Claim, Role};
use crate::model::Direction;

/// A title often starts with one of these.
pub const PROBLEM_NUMBERS: [i32; 3] = [14891, 15662, 4013];

/// Whether `word` is in `list`, or holds a Korean one.
fn is_among(word: &str, list: &[&str]) -> bool {
    // One syllable is three bytes, and is part of too many other words.
    list.contains(&word)
        || (!word.is_ascii() && list.iter().any(|known| known.len() > 3 && !known.is_ascii() && word.contains(known)))
}

fn any_among(words: &[String], list: &[&str]) -> bool {
    words.iter().any(|word| is_among(word, list))
}

pub(super) fn direction(word: &str) -> Option<Direction> {
    let is = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let opposite = ["ccw", "acw", "counterclockwise", "counter-clockwise", "anticlockwise", "anti-clockwise", "↺"];
    if is(&opposite) || word.starts_with("반시계") || word.starts_with("시계반대") {
        Some(Direction::CounterClockwise)
    } else {
        (is(&["cw", "clockwise", "↻"]) || word.starts_with("시계")).then_some(Direction::Clockwise)
    }
}

/// `counter` in `counter clockwise`.
pub(super) fn reverses_next(word: &str) -> bool {
    is_among(word, &["counter", "anti", "반"])
}

/// `then` in `3 ccw then 1 cw`.
pub(super) fn joins_moves(word: &str) -> bool {
    is_among(word, &["then", "and", "&", "그리고", "다음", "후"])
}

/// `반대` in `시계 반대 방향`.
pub(super) fn reverses_previous(word: &str) -> bool {
    word.starts_with("반대")
}

/// Whether a word that follows a lone number was probably meant as its direction.
pub(super) fn resembles_direction(word: &str, stands_alone: bool) -> bool {
    let is_close = |known: &str| word.len() > 5 && strsim::damerau_levenshtein(word, known) <= 3;
    let is_scrap = word.is_ascii()
        && (word.len() <= 2
            || strsim::damerau_levenshtein(word, "ccw") <= 1
            || word.contains("cw")
            || word.starts_with(|c: char| !c.is_ascii_alphabetic()));
    ["clock", "wise", "ward", "시계"].iter().any(|part| word.contains(part))
        || is_among(word, &["left", "right", "counter", "anti", "reverse", "왼쪽", "오른쪽"])
        || is_close("clockwise")
        || is_close("counterclockwise")
        || (stands_alone && (is_scrap || word.contains("방향")))
}

/// Whether a word that comes before a direction was probably meant as a gear's number.
pub(super) fn resembles_gear_number(word: &str) -> bool {
    (word.len() == 1 || word.starts_with(|c: char| c.is_ascii_digit()) && word.is_ascii())
        || word.chars().all(|c| c.is_ascii_digit() || "lio!?-+.".contains(c))
        || is_among(word, &["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"])
}

/// Whether a number after these words would number the label: `Example 1`.
pub(super) fn is_numbered_label(words: &[String]) -> bool {
    any_among(
        words,
        &[
            "example",
            "sample",
            "case",
            "test",
            "testcase",
            "tc",
            "input",
            "output",
            "part",
            "section",
            "round",
            "phase",
            "counterexample",
        ],
    ) || any_among(words, &["예제", "예시", "예", "입력", "출력", "케이스", "테스트", "반례", "문제", "파트"])
}

pub(super) fn names_input(words: &[String]) -> bool {
    any_among(words, &["input", "stdin", "입력"])
}

/// `gear 1:`, `moves:`, `2번:`.
pub(super) fn names_gear_or_move(words: &[String]) -> bool {
    any_among(
        words,
        &[
            "gear",
            "gears",
            "magnet",
            "move",
            "moves",
            "turn",
            "turns",
            "step",
            "rotation",
            "rotations",
            "command",
            "commands",
        ],
    ) || any_among(words, &["톱니", "자석", "회전", "명령", "단계"])
        || words.iter().any(|word| word.ends_with('번') || word.ends_with("번째"))
}

/// The kind of answer that a label announces.
pub(super) fn claim(words: &[String]) -> Option<Claim> {
    let is_right = any_among(words, &["answer", "answers", "ans", "expected", "correct", "정답", "답", "답은", "기대"]);
    let is_output =
        any_among(words, &["output", "outputs", "out", "stdout", "result", "results", "score", "출력", "결과", "점수"]);
    let is_wrong = any_among(words, &["wrong", "my", "actual", "got", "틀린", "내", "제", "나의", "실제"]);
    if any_among(words, &["오답"]) || (is_wrong && (is_right || is_output || words.len() == 1)) {
        Some(Claim::Wrong)
    } else if names_input(words) {
        None
    } else {
        is_right.then_some(Claim::Right).or(is_output.then_some(Claim::Output))
    }
}

/// The kind of count that these words name, if they say nothing else.
pub(super) fn count(words: &[String]) -> Option<Role> {
    const OF_MOVES: &[&str] = &["k", "m", "moves", "turns", "rotations", "commands", "steps", "times", "횟수", "회"];
    const OF_OTHERS: &[&str] = &[
        "t",
        "n",
        "gears",
        "magnets",
        "cases",
        "tests",
        "testcases",
        "count",
        "number",
        "size",
        "개수",
        "갯수",
        "수",
        "개",
    ];
    const FILLERS: &[&str] = &[
        "of",
        "the",
        "total",
        "test",
        "move",
        "gear",
        "case",
        "회전",
        "명령",
        "톱니",
        "자석",
        "테스트",
        "케이스",
        "총",
    ];
    if !words.iter().all(|word| [OF_MOVES, OF_OTHERS, FILLERS].iter().any(|list| is_among(word, list))) {
        None
    } else if any_among(words, OF_MOVES) {
        Some(Role::MoveCount)
    } else {
        any_among(words, OF_OTHERS).then_some(Role::Count)
    }
}
