//! The count of moves, and the moves.

use super::{Count, Fault, Parsed, Parser};
use crate::{
    locale::msg,
    model::{Case, Move},
    script::lex::{Kind, Role, Token},
};

impl Parser<'_> {
    /// Whether a number and a direction stand here, on one line.
    pub(super) fn is_move_at(&mut self, index: usize) -> bool {
        self.tokens
            .peek(index)
            .is_some_and(|token| token.left > 1 && token.kind.number().is_some() && token.kind.poles() != 8)
            && self.tokens.peek(index + 1).is_some_and(|token| token.kind.direction().is_some())
    }

    /// Reads the count that follows the gears, if it was not left out.
    pub(super) fn move_count(&mut self) -> Parsed<Option<Count>> {
        let is_label = |token: Token| matches!(token.kind, Kind::Doubtful | Kind::Answer { .. });
        let mut at = 0;
        while self.tokens.peek(at).is_some_and(is_label) {
            at += 1;
        }
        let Some(token) = self.tokens.peek(at).filter(|token| matches!(token.kind, Kind::Value(_))) else {
            return Ok(None);
        };
        let is_count = match token.kind.role() {
            Role::Count | Role::MoveCount => true,
            Role::Answer(_) => self.is_move_at(at + 1),
            _ => token.left == 1 || self.line_opens_with_count(at, token),
        };
        if !is_count {
            return Ok(None);
        }
        if token.kind.number().is_none() || (self.resembles_gear(token) && token.left == 1 && !self.is_move_at(at + 1))
        {
            let is_whole = self.tokens.gear_at(at).is_some();
            return Err(if is_whole {
                Fault::at(token, msg!("read-fifth-gear"))
            } else {
                self.damaged_gear_in(token.span())
            });
        }
        self.tokens.advance(at + 1);
        self.count(token, Case::MAX_MOVES).map(Some)
    }

    /// A line of several numbers is moves alone, or a count and moves.
    fn line_opens_with_count(&mut self, at: usize, first: Token) -> bool {
        let end = at + first.left as usize;
        let mut after_moves = at;
        while after_moves < end && self.is_move_at(after_moves) {
            after_moves += 2;
        }
        let is_compact_gear =
            |parser: &mut Self, index: usize| parser.tokens.gear_at(index).is_some_and(|(_, used)| used == 1);
        if after_moves == end || (after_moves > at && is_compact_gear(self, after_moves)) {
            return false;
        }
        first.left % 2 == 1 || self.is_move_at(at + 1) || (first.kind.number() == Some(0) && first.left > 2)
    }

    pub(super) fn moves(&mut self, gears: usize, count: Option<Count>) -> Parsed<Vec<Move>> {
        let wanted = count.map_or(Case::MAX_MOVES, |count| count.value);
        // The shortest move takes four bytes, so the text itself bounds this.
        let mut moves = Vec::with_capacity(count.map_or(0, |_| wanted.min(self.tokens.text.len() / 4)));
        let mut doubtful = None;
        loop {
            let before = moves.len();
            self.tokens.take_plain_moves(gears, &mut moves, wanted);
            if moves.len() > before {
                self.stated.clear();
            }
            if count.is_some() && moves.len() == wanted {
                return Ok(moves);
            }
            let Some(token) = self.tokens.peek(0) else { break };
            match token.kind {
                Kind::Answer { .. } => self.stated.push(token),
                Kind::Doubtful if count.is_some() => doubtful = doubtful.or(Some(token)),
                Kind::Doubtful | Kind::DamagedMove | Kind::Direction(_) => return Err(self.not_a_move(token)),
                Kind::DamagedGear => return Err(self.damaged_gear()),
                Kind::Value(_) if token.left == 1 || self.gear_interrupts() || self.header_interrupts(count) => break,
                Kind::Value(_) if moves.len() == wanted => {
                    return Err(Fault::at(token, msg!("read-too-many-moves", limit = Case::MAX_MOVES)));
                }
                Kind::Value(_) => {
                    moves.push(self.one_move(token, gears)?);
                    self.stated.clear();
                    self.tokens.advance(1);
                }
            }
            self.tokens.advance(1);
        }
        match count {
            Some(count) => Err(self.cut_short(count, moves.len(), gears, doubtful)),
            None => Ok(moves),
        }
    }

    /// With no count, on one line with the next case: `… 3 1 6 10101100 …`.
    fn header_interrupts(&mut self, count: Option<Count>) -> bool {
        count.is_none() && self.tokens.gear_at(1).is_some_and(|(_, used)| used == 1)
    }

    fn one_move(&mut self, driver: Token, gears: usize) -> Parsed<Move> {
        let number = driver.kind.number().and_then(|number| usize::try_from(number).ok());
        let Some(number) = number.filter(|number| (1..=gears).contains(number)) else {
            return Err(Fault::at(driver, msg!("read-no-such-gear", found = self.quote(driver), gears = gears)));
        };
        let second = self.tokens.peek(1).unwrap_or(driver);
        match second.kind.direction() {
            Some(direction) => Ok(Move::new(number - 1, direction)),
            None => Err(Fault::at(second, msg!("read-bad-direction", found = self.quote(second)))),
        }
    }

    pub(super) fn not_a_move(&self, token: Token) -> Fault {
        Fault::at(token, msg!("read-not-a-move", found = self.quote(token)))
    }

    fn cut_short(&mut self, count: Count, found: usize, gears: usize, doubtful: Option<Token>) -> Fault {
        let lone = self
            .tokens
            .peek(0)
            .filter(|token| token.left == 1 && matches!(token.kind.role(), Role::Bare | Role::Noted | Role::Title));
        let names_a_gear =
            |token: &Token| token.kind.number().is_some_and(|number| (1..=gears as i32).contains(&number));
        let is_half = self.is_move_at(1)
            || (found + 1 == count.value
                && lone.as_ref().is_some_and(names_a_gear)
                && self.tokens.gear_at(1).is_none());
        match (doubtful, lone) {
            (Some(token), _) => self.not_a_move(token),
            (None, Some(token)) if is_half => Fault::at(token, msg!("read-half-move", found = self.quote(token))),
            _ => Fault::at(count.token, msg!("read-few-moves", count = count.value, found = found)),
        }
    }
}
