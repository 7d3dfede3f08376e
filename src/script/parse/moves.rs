//! The count of moves, and the moves.

use super::{
    fault::{Fault, Parsed},
    parser::{Count, Parser, Pin, doubt},
};
use crate::{
    locale::msg,
    model::{Case, Move},
    script::lex::{Doubt, Kind, Role, Style, Token},
};

fn is_plain_move(token: Token) -> bool {
    matches!(token.kind, Kind::Move { style: Style::Plain, .. })
}

impl Parser<'_> {
    /// Reads the count that follows the gears, if it was not left out.
    pub(super) fn move_count(&mut self) -> Parsed<Option<Count>> {
        let mut saw_move = false;
        for at in 0..64 {
            let Some(token) = self.tokens.peek(at).filter(|&token| !is_plain_move(token)) else { break };
            let mut next = |test: fn(Token) -> bool| self.tokens.peek(at + 1).is_some_and(test);
            match token.kind {
                Kind::Number(_, Role::Maybe { leads: true, .. }) if !saw_move && !next(Token::is_sure_number) => {}
                Kind::Move { .. } | Kind::Number(_, Role::OneOfSeveral) => {
                    saw_move = true;
                    continue;
                }
                _ if token.is_label() => continue,
                // After moves in words, a number is an answer or a header, unless those were notes.
                _ if saw_move && !next(is_plain_move) => break,
                _ if token.kind == Kind::DamagedGear || (!next(Token::is_move) && self.resembles_gear(token)) => {
                    return Err(self.damaged_gear(token));
                }
                _ => {}
            }
            if let Kind::Number(_, Role::Maybe { likely: false, .. }) = token.kind {
                self.warn(token, |found| msg!("read-taken-as-move-count", found = found));
            }
            self.aside.extend(self.tokens.by_ref().take(at));
            self.tokens.next();
            self.pass_over(Pin::Complete)?;
            return self.count(token, Case::MAX_MOVES).map(Some);
        }
        Ok(None)
    }

    /// Also gives the count, which may have turned up among the words above the moves.
    pub(super) fn moves(&mut self, gears: usize, count: Option<Count>) -> Parsed<(Vec<Move>, Option<Count>)> {
        // If the plain moves make up the count, those in words are notes about them.
        if count.is_some() {
            let before = (self.tokens.clone(), self.warnings.clone(), self.aside.clone());
            let mut saw_words = false;
            match self.take_moves(gears, count, Some(&mut saw_words)) {
                Err(_) if saw_words => (self.tokens, self.warnings, self.aside) = before,
                moves => return moves,
            }
        }
        self.take_moves(gears, count, None)
    }

    /// Up to the count, or else to the next gears. With `skipped_words`, it takes only plain moves, and tells whether
    /// there were others.
    fn take_moves(
        &mut self,
        gears: usize,
        count: Option<Count>,
        mut skipped_words: Option<&mut bool>,
    ) -> Parsed<(Vec<Move>, Option<Count>)> {
        let (wanted, pin) = count.map_or((Case::MAX_MOVES + 1, Pin::None), |count| (count.value, Pin::Counting));
        // The shortest move takes four bytes, so the text itself bounds this.
        let mut moves = Vec::with_capacity(count.map_or(0, |_| wanted.min(self.tokens.text().len() / 4)));
        let (mut may_count, mut suspect, mut first_worded, mut has_plain) = (None, None, None, false);
        while moves.len() < wanted
            && let Some(token) = self.tokens.peek(0).filter(|token| !token.is_gear())
        {
            let (gear, direction, style) = match (token.kind, &mut skipped_words) {
                (Kind::Move { gear, direction, style: style @ Style::Plain }, _)
                | (Kind::Move { gear, direction, style }, None) => (gear, direction, style),
                (_, skipped) => {
                    skipped.iter_mut().for_each(|skipped| **skipped |= token.is_move());
                    suspect = suspect.or(Some(token).filter(|&token| {
                        doubt(token) >= Doubt::Likely && token.number().is_none_or(|(_, role)| role != Role::Bare)
                    }));
                    self.set_aside(pin)?;
                    continue;
                }
            };
            if moves.is_empty() {
                may_count = self
                    .aside
                    .pop_if(|token| token.is_label() && token.number().is_some() && doubt(*token) == Doubt::Possible);
            }
            self.pass_over(pin)?;
            let Some(driver) = usize::try_from(gear).ok().filter(|gear| (1..=gears).contains(gear)) else {
                return Err(self.fault(token, |_| msg!("read-no-such-gear", found = gear.to_string(), gears = gears)));
            };
            let cause = Move::new(driver - 1, direction);
            match style {
                Style::Unsure => self.warn_of_guess(token, cause),
                Style::Worded => first_worded = first_worded.or(Some((token, cause))),
                _ => has_plain |= style == Style::Plain,
            }
            moves.push(cause);
            self.tokens.next();
            let before = moves.len();
            self.tokens.take_plain_moves(gears, &mut moves, wanted);
            has_plain |= moves.len() > before;
        }
        match count {
            Some(count) if moves.len() < wanted => return Err(self.cut_short(count, moves.len(), gears, suspect)),
            Some(_) => return Ok((moves, count)),
            None if moves.len() == wanted => {
                return Err(self.fault_here(msg!("read-too-many-moves", limit = Case::MAX_MOVES)));
            }
            None => {}
        }
        // Among plain moves, a sentence may only describe one of them.
        if let Some((token, cause)) = first_worded.filter(|_| has_plain) {
            self.warn_of_guess(token, cause);
        }
        // `총 3회` above three moves was their count after all.
        let count = may_count.take_if(|token| token.number().is_some_and(|(number, _)| number as usize == moves.len()));
        self.aside.extend(may_count.map(|token| Token { kind: Kind::Unread(Doubt::Possible), ..token }));
        let count = count.map(|token| Count { value: moves.len(), token });
        Ok((moves, count))
    }

    /// Blames what looked most like a move, or else the count.
    fn cut_short(&mut self, count: Count, found: usize, gears: usize, suspect: Option<Token>) -> Fault {
        let is_last = found + 1 == count.value && self.tokens.peek(0).is_none();
        let half = self
            .aside
            .iter()
            .find(|token| matches!(token.number(), Some((gear, Role::Bare)) if gear as usize <= gears));
        match (suspect, half.filter(|_| is_last)) {
            (Some(token), _) => self.not_a_move(token),
            (_, Some(&token)) => self.fault(token, |found| msg!("read-half-move", found = found)),
            _ => self.fault(count.token, |_| msg!("read-few-moves", count = count.value, found = found)),
        }
    }

    fn warn_of_guess(&mut self, token: Token, cause: Move) {
        self.warn(token, |found| msg!("read-taken-as-move", found = found, cause = cause.to_string()));
    }
}
