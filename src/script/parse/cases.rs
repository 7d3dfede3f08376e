//! A script's cases, one after another.

use super::{
    fault::Parsed,
    parser::{Count, Parser, Pin, doubt},
};
use crate::{
    locale::msg,
    model::{Case, Format, Teeth},
    script::lex::{Doubt, Kind, Role, Token},
};

/// A case up to its first move.
pub struct Opening {
    pub gears: Vec<Teeth>,
    pub count: Option<Count>,
    /// A 4 among the words above, which is the count of gears only in `boj15662`.
    pub unsettled: Option<Token>,
}

impl Parser<'_> {
    pub(super) fn first_opening(&mut self, format_was_given: bool) -> Parsed<Opening> {
        self.gather(None)?;
        let (header, spaced, format) = (self.take_header()?, self.next_gear_is_spaced(), self.format);
        if format == Format::Swea4013 && header.len() == 1 && !format_was_given {
            return Err(self.fault_here(msg!("read-missing-swea-header")));
        }
        // A number that the format has no place for is a note only if it stands apart, and a count pins the case down.
        let above = self.aside.clone();
        let is_stray = |token: &&Token| token.is_bare_number() || (token.is_sure_number() && header.is_empty());
        let stray = above.iter().rfind(is_stray);
        let too_long = stray.map(|&token| self.fault(token, |_| msg!("read-header-too-long", format = format.title())));
        let stands_apart = !header.is_empty()
            || self.tokens.peek(0).is_some_and(|gear| gear.follows_words)
            || stray.is_some_and(|token| !matches!(token.kind, Kind::Number(_, Role::Bare)));
        let mut opening = match (too_long.clone().filter(|_| !stands_apart), too_long) {
            (Some(fault), _) => return Err(fault),
            (_, too_long) => self
                .opening(&header)
                .and_then(|opening| too_long.filter(|_| opening.count.is_none()).map_or(Ok(opening), Err))?,
        };
        // `1 = clockwise, -1 = counter-clockwise` is no move.
        let is_legend = above.iter().any(|token| matches!(token.kind, Kind::Move { gear: -1, .. }));
        // With no moves below the gears, any number above them may have been one.
        let has_moves = (0..64).any(|at| self.tokens.peek(at).is_some_and(Token::is_move));
        let least = if has_moves { Doubt::Likely } else { Doubt::Possible };
        for token in &above {
            match token.kind {
                kind if kind == Kind::DamagedGear || is_stray(&token) => {
                    self.warn(*token, |found| msg!("read-stray-number", found = found))
                }
                // It may count the gears, and has a warning of its own.
                Kind::Number(4, Role::Maybe { .. }) => {}
                _ if opening.count.is_none() && !is_legend && doubt(*token) >= least => {
                    self.warn(*token, |found| msg!("read-passed-over", found = found))
                }
                _ => {}
            }
        }
        if !format_was_given && opening.gears.len() == 4 && format != Format::Swea4013 {
            let numbers = if header.is_empty() { &above } else { &header };
            opening.unsettled =
                numbers.iter().rfind(|token| matches!(token.kind, Kind::Number(4, Role::Maybe { .. }))).copied();
            header.first().filter(|_| spaced).inspect(|&&count| self.warn(count, |_| msg!("read-maybe-swea")));
        }
        Ok(opening)
    }

    fn opening(&mut self, header: &[Token]) -> Parsed<Opening> {
        if let &[cases, _] = header {
            self.close_block();
            self.block = (Some(self.count(cases, i32::MAX as usize)?), self.entries.len());
        }
        let (gear_count, move_count) = match (self.format, header.last().copied()) {
            (Format::Boj14891, _) => (None, None),
            (Format::Boj15662, None) => return Err(self.fault_here(msg!("read-missing-gear-count"))),
            (Format::Swea4013, None) => return Err(self.fault_here(msg!("read-missing-swea-header"))),
            (Format::Swea4013, Some(token)) => (None, Some(self.count(token, Case::MAX_MOVES)?)),
            (Format::Boj15662, Some(token)) => match token.kind {
                Kind::Number(_, Role::MoveCount) => return Err(self.fault(token, |_| msg!("read-move-count-first"))),
                Kind::Number(0, _) => return Err(self.fault(token, |_| msg!("read-zero-gears"))),
                _ => (Some(self.count(token, Case::MAX_GEARS)?), None),
            },
        };
        let gears = self.row(gear_count)?;
        let count = if move_count.is_some() { move_count } else { self.move_count()? };
        Ok(Opening { gears, count, unsettled: None })
    }

    /// Reads on from the first case's moves to the end.
    pub(super) fn rest(&mut self, first: Opening) -> Parsed<()> {
        let unsettled = first.unsettled;
        let mut count = self.finish_case(first)?;
        loop {
            let pin = if count.is_some() { Pin::Complete } else { Pin::None };
            let header = if self.gather(count)? { self.take_header() } else { Ok(Vec::new()) };
            let gear = self.tokens.peek(0);
            if gear.is_none()
                && self.cases_outstanding() > 0
                && matches!(self.aside[..], [only] if only.is_sure_number() && !self.is_last_answer(only))
            {
                return Err(self.fault_here(msg!("read-few-gears", wanted = 4_usize, found = 0_usize)));
            }
            let index = self.aside.pop_if(|token| matches!(token.kind, Kind::Number(_, Role::Index)));
            self.keep_answers(pin);
            self.pass_over(pin)?;
            self.aside.extend(index);

            // Gears set apart, with no move after them, may be a note of how the row ended.
            let Some(gear) = gear else { break };
            let above = self.tokens.text()[..gear.start as usize].trim_end_matches(' ');
            let is_apart = gear.follows_words || above.ends_with("\n\n") || above.ends_with("\n\r\n");
            let from_here = (is_apart && self.cases_outstanding() == 0).then(|| self.tokens.clone());
            let read = header.and_then(|header| self.opening(&header)).and_then(|opening| self.finish_case(opening));
            let is_last = || from_here.is_some_and(|mut tokens| !tokens.any(Token::is_move));
            match read {
                Ok(Some(next)) => count = Some(next),
                Ok(None) => {
                    count = None;
                    is_last().then(|| self.warn(gear, |_| msg!("read-case-without-moves")));
                }
                Err(fault) => {
                    is_last().then(|| self.warn(gear, |_| msg!("read-gears-in-notes"))).ok_or(fault)?;
                    break;
                }
            }
        }
        self.close_block();
        let first = &self.entries[0];
        match unsettled.filter(|_| first.expected.is_none_or(|expected| expected != first.case.answer(self.format))) {
            Some(four) if self.format == Format::Boj15662 => self.warn(four, |_| msg!("read-taken-as-gear-count")),
            Some(four) => self.warn(four, |_| msg!("read-not-taken-as-gear-count")),
            None => {}
        }
        Ok(())
    }

    fn finish_case(&mut self, Opening { gears, count, .. }: Opening) -> Parsed<Option<Count>> {
        let (moves, count) = self.moves(gears.len(), count)?;
        self.add_case(Case { gears, moves });
        Ok(count)
    }

    fn close_block(&mut self) {
        let found = self.cases_in_block();
        if let Some(count) = self.block.0.filter(|count| count.value != found) {
            self.warn(count.token, |_| msg!("read-case-count", count = count.value, found = found));
        }
    }
}
