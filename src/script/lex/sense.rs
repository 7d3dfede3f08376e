//! What a word is, as a set of bits. The rules know a word by these alone.

pub type Sense = u64;

// What a word speaks of. `vocabulary` has the words.
pub const GEAR: Sense = 1;
/// Follows a number, and makes it a name.
pub const NTH: Sense = 1 << 1;
pub const TURN: Sense = 1 << 2;
pub const WAY: Sense = 1 << 3;
/// A move goes one of these.
pub const STEP: Sense = 1 << 4;
pub const FILLER: Sense = 1 << 5;
pub const THEN: Sense = 1 << 6;
/// A number after it only numbers it.
pub const HEADING: Sense = 1 << 7;
/// A number before it is no gear and no count.
pub const UNIT: Sense = 1 << 8;
pub const INPUT: Sense = 1 << 9;
/// Names the count of moves.
pub const MOVES: Sense = 1 << 10;
/// Names any other count.
pub const COUNT: Sense = 1 << 11;
pub const ANSWER: Sense = 1 << 12;
pub const OUTPUT: Sense = 1 << 13;
pub const WRONG: Sense = 1 << 14;
pub const REVERSE: Sense = 1 << 15;
/// Meant as a direction, but not surely which.
pub const SIDE: Sense = 1 << 16;
pub const NOT: Sense = 1 << 17;
pub const REPEAT: Sense = 1 << 18;
/// Has digits, but is no number: `2-1`.
pub const DIGITS: Sense = 1 << 19;
pub const UNKNOWN: Sense = 1 << 20;
pub const WORDS: Sense = (1 << 21) - 1;

pub const COLON: Sense = 1 << 21;
pub const ARROW: Sense = 1 << 22;
pub const DASH: Sense = 1 << 23;
/// A bracket right after a word, as before a remark.
pub const OPEN: Sense = 1 << 24;
pub const SLASH: Sense = 1 << 25;
pub const MARKS: Sense = COLON | ARROW | DASH | OPEN | SLASH;

pub const NUMBER: Sense = 1 << 26;
/// A direction in words, either way.
pub const CLOCKWISE: Sense = 1 << 27;
/// Poles that are no number, or a word that is nearly a gear.
pub const NEAR_GEAR: Sense = 1 << 28;
/// A number that only numbers what follows it.
pub const SERIAL: Sense = 1 << 29;
/// A gear, and a move, that are only part of a note.
pub const QUOTED_GEAR: Sense = 1 << 30;
pub const QUOTED_MOVE: Sense = 1 << 31;
/// It will be a token.
pub const ITEM: Sense = 1 << 32;
pub const START: Sense = 1 << 33;
pub const END: Sense = 1 << 34;
/// Every word has one of the bits above. Those below only say more about it.
pub const KINDS: Sense = (1 << 35) - 1;

pub const ZERO: Sense = 1 << 35;
pub const ONE: Sense = 1 << 36;
pub const MINUS_ONE: Sense = 1 << 37;
/// `N` or `S`.
pub const LETTER: Sense = 1 << 38;
/// Four poles, and more than four.
pub const HALF: Sense = 1 << 39;
pub const POLES: Sense = 1 << 40;
/// `2.`, `2)`, `[2]`.
pub const MARKED: Sense = 1 << 41;
/// `two`, `second`.
pub const NUMERAL: Sense = 1 << 42;
/// The number of one of the three problems.
pub const PROBLEM: Sense = 1 << 43;
/// It reverses the direction before it, as well as one after it.
pub const OPPOSITE: Sense = 1 << 44;
pub const MINUS: Sense = 1 << 45;
/// Part of `==` or `--`.
pub const RULER: Sense = 1 << 46;
/// Of one character.
pub const SINGLE: Sense = 1 << 47;
/// With no space before it: `2번`, `x3`.
pub const ATTACHED: Sense = 1 << 48;
pub const BRACKETED: Sense = 1 << 49;
/// After a comma. A move also has it after a comma or a `then` in its label.
pub const NEXT: Sense = 1 << 50;

pub const TEETH: Sense = 1 << 51;
/// A gear in one word, or the start of a line below one.
pub const COMPACT: Sense = 1 << 52;
pub const MOVE: Sense = 1 << 53;
/// A move with no word in it but its direction, a move with words, and one whose direction is a word.
pub const PAIR: Sense = 1 << 54;
pub const PHRASE: Sense = 1 << 55;
pub const SAID: Sense = 1 << 56;
/// What comes right after it is data, and no note.
pub const DATA: Sense = 1 << 57;
/// What comes right after it is an answer.
pub const ANNOUNCES: Sense = 1 << 58;
/// The start of a line above the first gear, of a row in a numbered list or table, and of any row but the first.
pub const ABOVE: Sense = 1 << 59;
pub const LISTED: Sense = 1 << 60;
pub const LATER_ROW: Sense = 1 << 61;
/// It may reverse the move before it.
pub const CONTRARY: Sense = 1 << 62;

pub const SIGN: Sense = ONE | MINUS_ONE;
pub const DIRECTION: Sense = SIGN | CLOCKWISE;
pub const TOOTH: Sense = ZERO | ONE | LETTER;
/// Makes the number before it a name: `2번`, `4주차`.
pub const ENDING: Sense = NTH | ATTACHED;
/// The words that add nothing to a move: `2번 톱니바퀴를`, `turn the gear in direction`.
pub const PLAIN: Sense = GEAR | NTH | TURN | WAY | STEP | FILLER;
pub const TEXT: Sense = WORDS | MARKS | SERIAL;

pub fn when(holds: bool, sense: Sense) -> Sense {
    Sense::from(holds) * sense
}
