//! The ways to read a text, and which of them is taken.

use super::{
    cases::Opening,
    fault::{Fault, Parsed, Warnings},
    parser::{Parser, Pin},
};
use crate::{
    locale::msg,
    model::{Format, Move},
    script::{
        characters::is_line_end,
        lex::{Grouping, Kind, Role, Token, Tokens},
    },
};

/// Reads by lines. Failing that, it counts the numbers off as a judge would, or leaves out a gear in a note above.
pub fn cases(tokens: Tokens<'_>, given: Option<Format>) -> Parsed<Parser<'_>> {
    match by_lines(tokens.clone(), given) {
        Err(fault) if !fault.message.id.starts_with("read-too-many") => {
            as_judged(tokens.clone(), given).or_else(|| below_notes(tokens, given)).ok_or(fault)
        }
        reading => reading,
    }
}

/// `예: 10101111 은 12시 방향부터`, above the real row. The notes end at the first gear with no word on its line.
fn below_notes(mut tokens: Tokens<'_>, given: Option<Format>) -> Option<Parser<'_>> {
    let mut samples = Vec::new();
    while samples.len() < 3 {
        // A numbered gear belongs to a row.
        let is_words = |token: &Token| token.is_label() && !matches!(token.kind, Kind::Number(_, Role::Index));
        let gear = tokens.find(|token| !is_words(token)).filter(|token| token.is_gear())?;
        let (before, after) = (&tokens.text()[..gear.start as usize], &tokens.text()[gear.end as usize..]);
        let beside = before.rsplit(is_line_end).take(1).chain(after.split(is_line_end).take(1));
        samples.push(beside.flat_map(str::chars).any(char::is_alphabetic).then_some(gear)?);
        if let Ok(mut parser) = by_lines(tokens.clone(), given) {
            for sample in samples {
                parser.warn(sample, |found| msg!("read-stray-number", found = found));
            }
            return Some(parser);
        }
    }
    None
}

/// The numbers above the first gear point to a format. Another is taken only if it leaves less unexplained.
fn by_lines(tokens: Tokens<'_>, given: Option<Format>) -> Parsed<Parser<'_>> {
    let read = |format| {
        let mut parser = Parser::new(tokens.clone(), format);
        parser.first_opening(given.is_some()).and_then(|opening| parser.rest(opening)).map(|()| parser)
    };
    let faults = |reading: &Parsed<Parser>| reading.as_ref().map_or(usize::MAX, |parser| parser.warnings.count);
    let likely = given.map_or_else(|| likely_format(tokens.clone()), Ok)?;
    let mut best = read(likely);
    for format in Format::ALL.into_iter().filter(|&format| given.is_none() && format != likely) {
        if let Some(other) = (faults(&best) > 0).then(|| read(format)).filter(|other| faults(other) < faults(&best)) {
            best = other;
        }
    }
    best
}

pub fn as_judged(tokens: Tokens<'_>, given: Option<Format>) -> Option<Parser<'_>> {
    let formats = Format::ALL.into_iter().filter(|&format| given.is_none_or(|given| given == format));
    let parsers = formats.map(|format| Parser::new(tokens.clone().grouping(Grouping::None), format));
    parsers.filter_map(|mut parser| parser.read_as_judged().map(|()| parser)).min_by_key(|parser| parser.warnings.count)
}

fn likely_format(tokens: Tokens<'_>) -> Parsed<Format> {
    let mut parser = Parser::new(tokens, Format::Boj14891);
    parser.gather(None)?;
    let gears = parser.survey();
    let agrees = |token: &Token| match token.kind {
        Kind::Number(number, role) if number == gears && role != Role::Index => {
            gears != 4 || matches!(role, Role::Maybe { likely: true, .. })
        }
        _ => false,
    };
    let sure = parser.aside.iter().filter(|token| token.is_sure_number()).count();
    let several = parser.aside.iter().filter(|token| matches!(token.kind, Kind::Number(_, Role::OneOfSeveral))).count();
    // Beside a number with a line of its own, a line of several is more likely a note.
    let sure = if sure > several { sure - several } else { sure };
    Ok(Format::ALL[sure.max(parser.aside.iter().any(agrees).into()).min(2)])
}

/// For a caller that will read the moves itself. `None` unless it is a Baekjoon case with nothing to warn of so far.
pub fn opening(tokens: Tokens<'_>, given: Option<Format>) -> Option<(Format, Opening)> {
    let format = likely_format(tokens.clone())
        .ok()
        .filter(|&format| format != Format::Swea4013 && given.is_none_or(|given| given == format))?;
    let mut parser = Parser::new(tokens, format);
    let opening = parser.first_opening(false).ok()?;
    (parser.warnings.count == 0 && opening.unsettled.is_none()).then_some((format, opening))
}

/// Of a text with no whole gear: its moves for the gears at hand, or why it is no script.
pub fn moves_alone(tokens: Tokens<'_>, gears_at_hand: Option<usize>) -> Parsed<(Vec<Move>, Warnings)> {
    let mut parser = Parser::new(tokens.grouping(Grouping::All), Format::Boj14891);
    let mut scout = parser.tokens.clone();
    let gears = loop {
        match (scout.next(), gears_at_hand) {
            (Some(token), Some(gears)) if token.is_move() => break gears,
            (Some(token), None) if token.is_move() => return Err(parser.fault_here(msg!("read-moves-without-gears"))),
            (Some(token), _)
                if parser.resembles_gear(token)
                    && !(token.is_bare_number() && scout.peek(0).is_some_and(Token::is_move)) =>
            {
                return Err(parser.damaged_gear(token));
            }
            (Some(_), _) => {}
            (None, _) => {
                let is_empty = scout.text().trim().is_empty();
                return Err(Fault {
                    span: 0..0,
                    message: if is_empty { msg!("read-empty") } else { msg!("read-no-gears") },
                });
            }
        }
    };
    let count = parser.move_count()?;
    let (moves, count) = parser.moves(gears, count)?;
    parser.gather(count)?;
    // After a count, a bare number is an answer, and there is no case to keep it for.
    parser.aside.retain(|token| count.is_none() || !token.is_bare_number());
    parser.pass_over(if count.is_some() { Pin::Complete } else { Pin::None })?;
    Ok((moves, parser.warnings))
}
