//! Every way to write a gear, a move, a count or an answer, as a table.
//!
//! A rule is what stands before, the words that it joins, what stands after, and what they become. Each pass goes
//! through a line from left to right, and at each word the first rule that fits wins. Words that no rule takes are
//! left to `prose`, so a form that is missing here is reported, and never lost.

use super::{
    meaning::*,
    pattern::{Step, many, not, one, until},
    rewrite::{Passes, Rule, rule},
    sense::*,
};

pub(super) const BY_LINES: Passes = &[WORD_PAIRS, LABELS, ITEMS, ROLES];
/// For a grammar that counts the numbers off as a judge does.
pub(super) const UNGROUPED: Passes = &[WORD_PAIRS, LABELS, ROLES];

/// What may stand between a gear's number and its direction.
const GLUE: Step = many(PLAIN | MARKS);
const EIGHT_TEETH: Step = one(TOOTH).times(8, 8);
const PAIRS_OF_ONES: Step = one(ONE).in_pairs();
const A_NUMBER: &[Step] = &[one(NUMBER)];
const LAST_NUMBER: &[Step] = &[one(NUMBER).but(ATTACHED)];
const HEADER_NUMBER: &[Step] = &[one(NUMBER).but(PROBLEM | ATTACHED)];
const UNLIKE_A_NOTE: Sense = KINDS & !TEXT | SIDE | REVERSE | DIGITS;
/// The rest of a line after its only number.
const NOTE: &[Step] = &[one(TEXT).but(ENDING), many(TEXT), one(END)];
/// Up to the number of a row.
const ROW: &[Step] = &[one(LISTED), many(WORDS | MARKS).but(HEADING)];
const NUMBERING: Meaning = word::<{ SERIAL | DATA }>;
/// The words that may lead up to a move.
const LEAD: Sense = PLAIN | THEN | HEADING | UNIT | INPUT | MOVES | COUNT | MARKS | SERIAL;

/// Words that mean one thing together.
#[rustfmt::skip]
const WORD_PAIRS: &[Rule] = &[
    // `counter clockwise`, `시계 방향 반대`
    rule(&[], &[one(REVERSE).but(UNKNOWN), one(CLOCKWISE).but(NEXT)], &[], reversed),
    rule(&[], &[one(CLOCKWISE), many(WAY | FILLER), one(OPPOSITE).but(NEXT | UNKNOWN)], &[], reversed),
    // `1칸`, `one tooth`
    rule(&[], &[one(ONE | NUMERAL).but(REPEAT), one(STEP).but(NEXT)], &[not(NUMBER)], word::<FILLER>),
    // `second gear`, `gear four`
    rule(&[], &[one(NUMERAL), many(NTH)], &[one(GEAR).but(NEXT)], word::<NUMBER>),
    rule(&[one(GEAR)], &[one(NUMERAL).but(NEXT)], &[not(STEP)], word::<NUMBER>),
    // `gear 2 turns clockwise` is a move, where `2 turns clockwise` is a repeat.
    rule(&[one(GEAR), one(NUMBER)], &[one(TURN).with(MOVES)], &[], word::<TURN>),
    // The size of an array: `moves[2][2] =`
    rule(&[one(WORDS | MARKS | ATTACHED)], &[one(MARKED).with(BRACKETED).times(1, 2), one(COLON)], &[], NUMBERING),
    // `move 2 - 1 1`, and otherwise `2 - 1`
    rule(&[one(TURN | LISTED)], &[one(NUMBER), one(DASH)], &[one(NUMBER), many(PLAIN), one(DIRECTION)], NUMBERING),
    rule(&[one(NUMBER)], &[one(MINUS).but(NEXT), many(OPEN), one(ONE)], &[], minus_one),
    // `right answer`
    rule(&[], &[one(SIDE)], &[one(ANSWER)], word::<FILLER>),
    // A legend: `1 = cw, -1 = ccw`
    rule(&[], &[one(ONE), many(TEXT), one(CLOCKWISE), many(TEXT), one(MINUS_ONE), many(TEXT), one(CLOCKWISE)], &[], word::<FILLER>),
    // `예제 입력 1`, `1번 예제`
    rule(&[one(HEADING).but(UNKNOWN | FILLER | ATTACHED), many(HEADING | INPUT | OUTPUT | ANSWER)], A_NUMBER, &[], word::<FILLER>),
    rule(&[], A_NUMBER, &[one(NTH), many(PLAIN), one(HEADING)], word::<FILLER>),
];

/// Labels, and what they call for.
#[rustfmt::skip]
const LABELS: &[Rule] = &[
    // `output: 5`, `the answer is 5`, and more on that line or the next
    rule(&[one(COLON | ARROW)], A_NUMBER, &[], answer),
    rule(&[one(ANSWER | WRONG), many(TEXT)], &[one(NUMBER).but(PROBLEM)], &[not(NTH | UNIT)], answer),
    rule(&[one(ANNOUNCES).with(ITEM)], A_NUMBER, &[], announced),
    rule(&[one(ANNOUNCES)], A_NUMBER, &[many(TEXT).but(ENDING), one(END)], announced),
    // `moves:`, `stdin>`
    rule(&[one(GEAR | NTH | TURN | MOVES | COUNT | INPUT), many(WORDS).but(UNKNOWN | REPEAT)], &[one(COLON | ARROW)], &[], also::<DATA>),
    // `3 / 2 1`, but not `page / 2`
    rule(&[one(NUMBER | CLOCKWISE | ITEM)], &[one(SLASH)], &[], also::<DATA>),
    // A spaced gear that stands clear of other digits.
    rule(&[not(NUMBER | LETTER)], &[EIGHT_TEETH], &[not(TOOTH)], gear),
];

/// Numbers that only number a line, then gears, then moves.
#[rustfmt::skip]
const ITEMS: &[Rule] = &[
    // `2. 4 -1` and `2. 1 -1`, but not `2. -1`
    rule(&[one(START | COLON)], &[one(MARKED), many(COLON)], &[many(MARKS), not(DIRECTION | MARKS | END)], NUMBERING),
    rule(&[not(NUMBER | OPEN)], &[one(MARKED), many(COLON)], &[many(MARKS), one(NUMBER), GLUE, one(DIRECTION | ZERO)], NUMBERING),
    // `2: 1, 4: -1` is two moves. In `2단계 4 -1` and `2번째 회전: 4 -1`, the 2 numbers one.
    rule(&[], &[one(NUMBER), one(COLON), one(SIGN)], &[many(TEXT).but(COLON), one(NUMBER), one(COLON), one(SIGN)], gear_and_way),
    rule(&[one(START)], &[one(NUMBER), one(HEADING | UNKNOWN).with(ATTACHED).but(SINGLE | NTH)], &[one(NUMBER), GLUE, one(DIRECTION)], NUMBERING),
    rule(&[not(NUMBER)], &[one(NUMBER), many(PLAIN | HEADING).but(WAY), one(COLON)], &[many(PLAIN).but(WAY), one(NUMBER).but(MINUS_ONE), GLUE.but(OPEN | ARROW | NEXT), one(DIRECTION)], NUMBERING),
    // A row of a table has one thing: a move, a count or a gear.
    rule(ROW, A_NUMBER, &[many(MARKS), one(NUMBER).but(MINUS_ONE), many(COLON), one(SIGN), not(NUMBER | ENDING)], NUMBERING),
    rule(ROW, A_NUMBER, &[GLUE.but(WAY | NTH), one(NUMBER).but(MINUS_ONE), GLUE, one(CLOCKWISE)], NUMBERING),
    rule(&[one(LATER_ROW)], A_NUMBER, &[many(MARKS), one(NUMBER).but(SIGN), not(NUMBER)], NUMBERING),
    rule(&[one(LISTED | GEAR).but(COUNT), many(TEXT)], A_NUMBER, &[one(TEETH)], NUMBERING),
    rule(&[one(LISTED | GEAR).but(COUNT), many(TEXT)], A_NUMBER, &[EIGHT_TEETH, not(NUMBER)], NUMBERING),
    // `2번 톱니 10101100`, `2: 10101100`
    rule(&[not(NUMBER)], &[one(NUMBER), GLUE, one(GEAR | NTH | COLON).but(COUNT), GLUE], &[one(TEETH)], NUMBERING),

    rule(&[one(DATA).but(ITEM)], &[one(SINGLE).times(5, 15)], &[not(NUMBER | ENDING)], damaged_teeth),
    rule(&[], &[EIGHT_TEETH], &[], gear),
    rule(&[], &[one(HALF), one(HALF)], &[], gear),

    // A count, since the moves pair up only after it: `2 1 -1 3 1`, `2 1 1 3 1`
    rule(&[one(DATA)], A_NUMBER, &[many(MARKS).but(OPEN), one(ONE).but(MARKED), PAIRS_OF_ONES, one(MINUS_ONE)], number),
    rule(&[one(DATA)], A_NUMBER, &[many(MARKS).but(OPEN), one(ONE).but(MARKED), one(ONE), PAIRS_OF_ONES, not(DIRECTION | ENDING)], number),
    rule(&[one(DATA)], A_NUMBER, &[one(SIGN), not(CLOCKWISE | ARROW)], header),
    // `2 1 (cw)`, `2 cw (1)`
    rule(&[one(MOVE), GLUE], &[one(CLOCKWISE)], &[], echo),
    rule(&[one(MOVE), many(PLAIN), one(OPEN)], &[one(SIGN).with(MARKED)], &[], echo),
    rule(&[one(MOVE), many(MARKS)], &[one(SIGN)], &[one(END)], echo),
    // `2 -1`, `2 -1을`, `2번 톱니를 반시계 방향으로`, `gear 2, direction -1`
    rule(&[one(WAY), many(MARKS)], &[one(SIGN), GLUE, one(GEAR), GLUE, one(NUMBER)], &[], way_and_gear),
    rule(&[], &[one(NUMBER), many(MARKS).but(OPEN), one(SIGN)], &[not(ENDING)], gear_and_way),
    rule(&[], &[one(NUMBER), one(OPEN), one(SIGN).with(MARKED)], &[], gear_and_way),
    rule(&[one(START)], &[one(NUMBER), one(SIGN)], &[one(FILLER).but(NTH | STEP | GEAR)], gear_and_way),
    rule(&[], &[one(NUMBER), GLUE, one(CLOCKWISE)], &[], gear_and_way),
    rule(&[], &[one(NUMBER), GLUE, one(WAY | NTH).but(UNKNOWN), GLUE, one(SIGN)], &[not(ENDING)], gear_and_way),
    // `clockwise: gear 2`, `시계 방향으로 2번 톱니`
    rule(&[], &[one(CLOCKWISE), GLUE, one(GEAR), GLUE, one(NUMBER)], &[], way_and_gear),
    rule(&[], &[one(CLOCKWISE), GLUE, one(NUMBER)], &[many(NTH), one(GEAR).but(NEXT)], way_and_gear),
];

/// What is data, and what only a note. Data opens a line, or follows other data or a label that calls for it.
#[rustfmt::skip]
const ROLES: &[Rule] = &[
    // `4월`
    rule(&[], A_NUMBER, &[one(UNIT)], word::<FILLER>),
    // Not counts: `1, 3번 시계`, `k: 3, gears: …`, `(2, 1) (3)`
    rule(&[one(MOVE)], &[one(MARKED).with(BRACKETED).but(NEXT)], &[], left_alone),
    rule(&[one(START)], A_NUMBER, &[one(PHRASE).with(NEXT)], left_alone),
    rule(&[one(MOVES), one(COLON)], A_NUMBER, &[one(GEAR), one(COLON), one(TEETH)], left_alone),
    // `K = 3`
    rule(&[one(DATA).with(COLON)], A_NUMBER, &[not(ENDING)], count),
    // `[4]`, `== 4 ==`, `14891`
    rule(&[one(ABOVE)], &[one(PROBLEM)], &[one(END)], title),
    rule(&[one(START)], &[one(MARKED)], &[many(MARKS), one(END)], title),
    rule(&[one(START)], A_NUMBER, &[one(RULER | DASH), many(MARKS), one(END)], title),
    // `Input: 6` starts the data, where `Sample input: 6` may number itself.
    rule(&[one(START), many(INPUT | MARKS), one(DATA)], A_NUMBER, &[one(END)], number),
    rule(&[one(DATA).but(COLON | ARROW)], A_NUMBER, &[many(MARKS), one(END)], number),
    rule(&[one(DATA)], A_NUMBER, &[many(MARKS), one(NUMBER | CLOCKWISE | NEAR_GEAR | ITEM)], number),
    rule(&[one(ITEM).but(TEETH | MOVE)], A_NUMBER, &[not(ENDING)], number),
    rule(&[one(DATA)], &[one(POLES).with(NUMBER)], &[one(END)], number),
    // The numbers that run up to a gear are its header, unless one may end a title: `level 2 10101100 …`
    rule(&[one(WORDS).but(GEAR)], HEADER_NUMBER, &[one(TEETH)], count_or_maybe),
    rule(&[not(GEAR)], HEADER_NUMBER, &[one(NUMBER).times(0, 1), one(TEETH)], number),
    rule(&[not(GEAR)], HEADER_NUMBER, &[one(NUMBER).times(0, 1), EIGHT_TEETH], number),
    rule(&[], &[one(PROBLEM)], &[], word::<FILLER>),

    // A number that opens a line of words: `10 (expected)`, `3 moves`, `3 (note)`, but not `2 left` or `2 I`
    rule(&[one(START)], A_NUMBER, NOTE, answer_by_note),
    rule(&[one(START)], A_NUMBER, NOTE, count_by_note),
    rule(&[one(START)], A_NUMBER, &[not(ENDING | SINGLE | UNLIKE_A_NOTE), until(UNLIKE_A_NOTE), one(END)], maybe_leading),
    // One that ends it: `output 1`, `K 3`, `예제 입력: 4`, `week 4`, but not `l 1`
    rule(&[one(START), one(SINGLE | DIGITS).but(MOVES | COUNT).times(1, 3)], &[one(SIGN)], &[one(END)], left_alone),
    rule(&[one(START), many(TEXT | NUMBER)], LAST_NUMBER, &[many(MARKS), one(END)], numbering_or_answer),
    rule(&[one(START), many(TEXT)], LAST_NUMBER, &[many(MARKS), one(END)], count),
    rule(&[one(START), many(TEXT | NUMBER), one(TEXT), many(NUMBER)], LAST_NUMBER, &[many(MARKS), one(END)], maybe_trailing),
    // `총 3회`, `3 moves: 2 1 …`
    rule(&[one(START), many(LEAD)], A_NUMBER, &[many(LEAD), one(END)], maybe_within),
    rule(&[one(START)], A_NUMBER, &[many(LEAD), one(MOVES | COUNT), many(LEAD), one(ITEM)], maybe_within),

    rule(&[one(DATA)], &[one(NEAR_GEAR)], &[], damaged_gear),
    // `so 10101100 becomes 01010110`, `3 1 → 10101100`
    rule(&[one(DATA).but(ARROW)], &[one(TEETH)], &[], left_alone),
    rule(&[one(WORDS | NUMBER)], &[one(TEETH)], &[one(WORDS)], word::<QUOTED_GEAR>),
    rule(&[one(QUOTED_GEAR), until(END)], &[one(TEETH)], &[], word::<QUOTED_GEAR>),
    rule(&[one(START), until(ITEM), one(TEETH | MOVE), until(ITEM)], &[one(TEETH)], &[until(TEETH), one(END)], word::<QUOTED_GEAR>),

    // `2 1 (2번 시계 방향)`; any other sentence after a plain move, or in brackets after a move, is a note.
    rule(&[one(MOVE), GLUE], &[one(MOVE).but(NEXT)], &[], echo),
    rule(&[one(PAIR), until(ITEM)], &[one(PHRASE).but(NEXT)], &[], word::<QUOTED_MOVE>),
    rule(&[one(MOVE).but(BRACKETED), until(ITEM)], &[one(PHRASE).with(BRACKETED).but(NEXT)], &[], word::<QUOTED_MOVE>),
    // `compare 2 1`, `not gear 2: cw`, `2 1 (4 -1)`
    rule(&[one(KINDS & !(LEAD | ITEM | START)), many(LEAD).but(COLON | SERIAL)], &[one(MOVE)], &[], doubted),
    rule(&[one(NOT | CLOCKWISE), until(ITEM)], &[one(MOVE)], &[], doubted),
    rule(&[one(MOVE).but(BRACKETED), until(ITEM)], &[one(PAIR).with(BRACKETED).but(NEXT)], &[], unsure),
    rule(&[one(DATA)], &[one(PAIR)], &[], plain),
    rule(&[one(MOVE), until(ITEM)], &[one(PAIR)], &[], later),
    // `2 cw (reversed)`, `2 cw: no`, `2 cw, or ccw`, `2 1 ccw`. A sentence after `2 1` is about the other gears.
    rule(&[one(SAID), many(TEXT)], &[one(NOT | REVERSE).but(CLOCKWISE)], &[], also::<CONTRARY>),
    rule(&[one(SAID), many(COLON)], &[one(SINGLE | GEAR).but(NUMBER | CLOCKWISE)], &[one(END)], also::<CONTRARY>),
    rule(&[one(SAID), many(TEXT)], &[one(CLOCKWISE)], &[], opposite),
    rule(&[one(MOVE), many(MARKS)], &[one(CLOCKWISE)], &[], opposite),
    // `turn gear 2 clockwise unless it is locked`
    rule(&[], &[one(MOVE)], &[many(WORDS), one(UNKNOWN)], among_words),
];
