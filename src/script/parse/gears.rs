//! The row of gears.

use std::ops::Range;

use super::{Count, Fault, Parsed, Parser};
use crate::{
    locale::{Message, msg},
    model::{Case, Format, Pole, Teeth},
    printable,
    script::lex::{self, Kind, Token},
};

impl Parser<'_> {
    /// Reads as many gears as `count` says, or four.
    pub(super) fn row(&mut self, count: Option<Count>) -> Parsed<Vec<Teeth>> {
        let wanted = count.map_or(4, |count| count.value);
        let mut gears = Vec::new();
        self.spaced = self.next_gear_is_spaced();
        loop {
            self.tokens.take_plain_gears(&mut gears, wanted);
            if gears.len() == wanted {
                break;
            }
            let next = self.tokens.peek(0);
            match (next, self.tokens.gear_at(0)) {
                // Nine spaced teeth are a damaged gear, and not a gear and a count.
                (Some(Token { starts_line: true, left: 9..16, .. }), Some((_, 8))) => return Err(self.damaged_gear()),
                (_, Some((teeth, used))) => {
                    gears.push(teeth);
                    self.tokens.advance(used);
                }
                (Some(Token { kind: Kind::Doubtful | Kind::Answer { .. }, .. }), _) => self.tokens.advance(1),
                (Some(token), _) if self.resembles_gear(token) || token.kind.poles() > 2 => {
                    return Err(self.damaged_gear());
                }
                _ => {
                    let message = msg!("read-few-gears", wanted = wanted, found = gears.len());
                    return Err(self.wrong_row(message, count, gears.len()));
                }
            }
        }
        // `10000000` is a gear, or the count of the moves that follow it.
        let is_count =
            |parser: &mut Self| parser.tokens.gear_at(0).is_some_and(|(_, used)| used == 1) && parser.is_move_at(1);
        if self.gear_interrupts() && !is_count(&mut *self) {
            let message = match self.format {
                Format::Boj14891 => msg!("read-fifth-gear"),
                _ => msg!("read-many-gears", wanted = wanted),
            };
            let found = wanted + self.gears_ahead();
            return Err(self.wrong_row(message, count, found));
        }
        Ok(gears)
    }

    fn wrong_row(&mut self, message: Message, count: Option<Count>, found: usize) -> Fault {
        let may_be_swea = count.is_some() && self.spaced && found == 4;
        Fault {
            span: self.next_span(),
            message: if may_be_swea { msg!("read-try-swea", problem = message) } else { message },
        }
    }

    pub(super) fn next_gear_is_spaced(&mut self) -> bool {
        self.tokens.gear_at(0).is_some_and(|(_, used)| used == 8)
    }

    /// Whether a gear comes next, at a place where moves may come too. `1 1 1 1 1 1 1 1` can be both.
    pub(super) fn gear_interrupts(&mut self) -> bool {
        match self.tokens.peek(0).zip(self.tokens.gear_at(0)) {
            Some((token, (teeth, 8))) => {
                token.starts_line
                    && (teeth != Teeth::all(Pole::South) || (self.spaced && token.left == 8))
                    && token.left.is_multiple_of(8)
            }
            other => other.is_some(),
        }
    }

    /// How many gears come next, one after another.
    pub(super) fn gears_ahead(&self) -> usize {
        let mut tokens = self.tokens.clone();
        let mut gears = Vec::new();
        while let Some((teeth, used)) = tokens.gear_at(0).filter(|_| gears.len() <= Case::MAX_GEARS) {
            gears.push(teeth);
            tokens.advance(used);
            tokens.take_plain_gears(&mut gears, Case::MAX_GEARS);
        }
        gears.len()
    }

    pub(super) fn resembles_gear(&self, token: Token) -> bool {
        let written = &self.tokens.text[token.span()];
        let is_spaced = token.starts_line && (5..16).contains(&token.left) && token.kind.poles() == 1;
        let is_padded = written.starts_with('0') && token.kind.poles() > 2;
        token.kind == Kind::DamagedGear
            || token.kind.poles() > 4
            || is_spaced
            || is_padded
            || lex::resembles_gear(written)
    }

    /// Says what is wrong with the gear that comes next.
    pub(super) fn damaged_gear(&mut self) -> Fault {
        let mut span = self.next_span();
        if let Some(first) = self.tokens.peek(0).filter(|_| span.len() <= 4)
            && let Some(last) = self.tokens.peek(first.left.min(16) as usize - 1)
        {
            span.end = last.end as usize;
        }
        self.damaged_gear_in(span)
    }

    pub(super) fn damaged_gear_in(&self, span: Range<usize>) -> Fault {
        let mut teeth = 0_usize;
        for (offset, written) in self.tokens.text[span.clone()].char_indices() {
            match lex::fold(written) {
                None | Some(' ' | ',') => {}
                Some(pole) if Pole::from_char(pole).is_some() => teeth += 1,
                Some(_) => {
                    let at = span.start + offset;
                    let message = msg!("read-bad-pole", found = printable::line(&written.to_string()));
                    return Fault { span: at..at + written.len_utf8(), message };
                }
            }
        }
        Fault { span, message: msg!("read-tooth-count", found = teeth) }
    }
}
