//! The row of gears.

use super::{
    fault::Parsed,
    parser::{Count, Parser, Pin},
};
use crate::{
    locale::msg,
    model::{Case, Format, Teeth},
    script::lex::{Kind, Role, Token},
};

impl Parser<'_> {
    /// Reads as many gears as `count` says, or four.
    pub(super) fn row(&mut self, count: Option<Count>) -> Parsed<Vec<Teeth>> {
        let (wanted, spaced) = (count.map_or(4, |count| count.value), self.next_gear_is_spaced());
        let mut last_index =
            self.aside.pop().and_then(Token::number).filter(|&(_, role)| role == Role::Index).map(|(index, _)| index);
        let mut gears = Vec::new();
        self.aside.clear();
        while let Some(token) = self.tokens.peek(0).filter(|token| {
            gears.len() < wanted || (token.is_label() && token.number().is_none_or(|(_, role)| role == Role::Index))
        }) {
            match token.kind {
                Kind::Gear { teeth, .. } => gears.extend(self.tokens.next().map(|_| teeth)),
                Kind::Number(index, Role::Index)
                    if let Some(last) = last_index.replace(index).filter(|&last| last > index) =>
                {
                    return Err(self.fault(token, |found| {
                        msg!("read-gears-out-of-order", found = found, last = last.to_string())
                    }));
                }
                _ if token.is_label() => self.set_aside(Pin::Complete)?,
                _ if self.resembles_gear(token)
                    || self.written(token).starts_with(['0', '1'])
                        && token.is_bare_number()
                        && token.end - token.start > 2 =>
                {
                    return Err(self.damaged_gear(token));
                }
                _ => break,
            }
            if gears.len() < wanted {
                self.tokens.take_plain_gears(&mut gears, wanted);
            }
        }
        // `10000000` is a gear, or the count of the moves that follow it.
        let is_count = self
            .tokens
            .peek(0)
            .is_some_and(|token| self.written(token).starts_with('1') && token.end - token.start == 8)
            && self.tokens.peek(1).is_some_and(Token::is_move);
        let found = gears.len() + if is_count { 0 } else { self.gears_ahead() };
        let problem = match self.format {
            _ if found == wanted => return Ok(gears),
            _ if found < wanted => msg!("read-few-gears", wanted = wanted, found = found),
            _ if found > Case::MAX_GEARS => msg!("read-too-many-gears", limit = Case::MAX_GEARS),
            Format::Boj14891 => msg!("read-fifth-gear"),
            _ => msg!("read-many-gears", wanted = wanted),
        };
        let may_be_swea = count.is_some() && spaced && found == 4;
        Err(self.fault_here(if may_be_swea { msg!("read-try-swea", problem = problem) } else { problem }))
    }

    pub(super) fn next_gear_is_spaced(&mut self) -> bool {
        self.tokens.peek(0).is_some_and(|token| matches!(token.kind, Kind::Gear { spaced: true, .. }))
    }

    /// How many gears come next, up to one past the limit.
    pub(super) fn gears_ahead(&mut self) -> usize {
        if !self.tokens.peek(0).is_some_and(Token::is_gear) {
            return 0;
        }
        let (mut tokens, mut gears) = (self.tokens.clone(), Vec::new());
        while gears.len() <= Case::MAX_GEARS
            && let Some(token) = tokens.next()
        {
            match token.kind {
                Kind::Gear { teeth, .. } => gears.push(teeth),
                _ if token.is_label() => {}
                _ => break,
            }
            tokens.take_plain_gears(&mut gears, Case::MAX_GEARS);
        }
        gears.len()
    }
}
