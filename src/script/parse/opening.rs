//! The start of a script, up to its first moves, for a caller that will read those itself.

use super::{Parser, Tokens};
use crate::model::{Format, Teeth};

pub struct Opening {
    pub format: Format,
    pub gears: Vec<Teeth>,
    pub moves: usize,
    /// The offset of the line after the count of moves.
    pub moves_at: usize,
}

/// `None` unless it is a Baekjoon case outside any comment, with a count of moves and no fault so far.
pub fn opening(text: &str, given: Option<Format>) -> Option<Opening> {
    let tokens = Tokens::with_gears(text).filter(Tokens::hides_all_comments)?;
    let (format, is_certain) = Parser::new(tokens.clone(), Format::Boj14891).recognise().ok()?;
    if !is_certain || format == Format::Swea4013 || given.is_some_and(|given| given != format) {
        return None;
    }
    let mut parser = Parser::new(tokens, format);
    let header = parser.first_header(parser.header_length()).ok()?;
    let gear_count = header.first().map(|&token| parser.gear_count(token)).transpose().ok()?;
    let gears = parser.row(gear_count).ok().filter(|_| !parser.spaced)?;
    let count = parser.move_count().ok()??;
    let after = &text[count.token.end as usize..];
    let moves = after.strip_prefix('\n').or_else(|| after.strip_prefix("\r\n"))?;
    Some(Opening { format, gears, moves: count.value, moves_at: text.len() - moves.len() })
}
