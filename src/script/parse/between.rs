//! What stands before a row of gears: the rest of the last case, and the header of the next.

use super::{Count, Fault, Parsed, Parser};
use crate::{
    locale::msg,
    model::Format,
    script::lex::{Kind, PROBLEM_NUMBERS, Role, Token},
};

pub(super) struct Between {
    /// Numbers that are not part of a move.
    pub numbers: Vec<Token>,
    gears_follow: bool,
}

impl Parser<'_> {
    /// The numbers before the first gear, less those of titles.
    pub(super) fn first_header(&mut self, needed: usize) -> Parsed<Vec<Token>> {
        let mut numbers = Vec::new();
        while let Some(token) = self.next_number(&numbers, needed)? {
            if numbers.len() > 64 {
                return Err(Fault::at(numbers[2], msg!("read-many-header-numbers")));
            }
            if !self.is_legend(token) {
                numbers.push(token);
            }
            self.tokens.advance(1);
        }
        self.stated.clear();
        self.drop_titles(&mut numbers);
        if numbers.first().and_then(|first| first.kind.number()).is_some_and(|first| PROBLEM_NUMBERS.contains(&first)) {
            let is_title = match numbers[1..] {
                [] => self.gears_ahead() == 4,
                [_] => !self.next_gear_is_spaced(),
                _ => true,
            };
            numbers.drain(..usize::from(is_title));
        }
        // A first gear with a tooth missing looks like a count.
        if let Some(&last) = numbers.last().filter(|&&last| self.resembles_gear(last)) {
            let is_count = if numbers.len() == 1 { self.gears_ahead() > 3 } else { self.next_gear_is_spaced() };
            if !is_count {
                return Err(self.damaged_gear_in(last.span()));
            }
        }
        Ok(numbers)
    }

    /// `1 = clockwise` and `-1: 반시계`, which before the gears can be no move.
    fn is_legend(&mut self, token: Token) -> bool {
        let meaning = self.tokens.peek(1).filter(|_| token.left > 1).map(|next| next.kind);
        token.kind.direction().is_some_and(|direction| meaning == Some(Kind::Direction(direction)))
    }

    /// Reads on from the last move that counts, to the next gears or the end.
    pub(super) fn after_case(&mut self, count: Option<Count>) -> Parsed<Between> {
        let needed = self.header_length();
        let mut numbers: Vec<Token> = Vec::new();
        let mut extra: Option<(Token, usize)> = None;
        while let Some(token) = self.next_number(&numbers, needed)? {
            let is_header = needed > 0 && self.tokens.gear_at(2).is_some() && (needed == 2 || token.left > 2);
            if self.is_move_at(0) && !is_header && !(needed > 0 && token.left > 8 && self.tokens.gear_at(1).is_some()) {
                if let Some(&stray) = numbers.first().filter(|_| count.is_none()) {
                    return Err(self.stray(stray, false));
                }
                extra.get_or_insert((token, 0)).1 += 1;
                self.tokens.advance(2);
            } else if numbers.len() > self.entries.len() + 64 {
                return Err(self.stray(numbers[1], true));
            } else {
                numbers.push(token);
                self.tokens.advance(1);
            }
        }
        if let Some(((token, extra), count)) = extra.zip(count) {
            self.warn(Fault::at(token, msg!("read-extra-moves", count = count.value, extra = extra)));
        }
        Ok(Between { numbers, gears_follow: self.tokens.peek(0).is_some() })
    }

    /// Skips labels, up to the next number. `None` at a gear or at the end.
    fn next_number(&mut self, so_far: &[Token], needed: usize) -> Parsed<Option<Token>> {
        while let Some(token) = self.tokens.peek(0) {
            match token.kind {
                Kind::Value(value) => {
                    let is_number = match self.tokens.gear_at(0) {
                        // On a line shared with spaced teeth, only the format tells a count from a tooth.
                        Some((_, 8)) => token.left > 8 && so_far.len() < needed && value.number.is_some(),
                        Some((_, 1)) => so_far.len() == 1 && self.is_swea_count_of_ten_million(token),
                        Some(_) => false,
                        None if value.number.is_none() || self.is_damaged_row(token) => {
                            return Err(self.damaged_gear());
                        }
                        None => true,
                    };
                    return Ok(is_number.then_some(token));
                }
                Kind::DamagedGear => return Err(self.damaged_gear()),
                Kind::Answer { .. } => self.stated.push(token),
                Kind::Direction(_) | Kind::DamagedMove | Kind::Doubtful => {}
            }
            self.tokens.advance(1);
        }
        Ok(None)
    }

    /// Whether a line of several numbers is spaced teeth, rather than moves or a header with its gears.
    fn is_damaged_row(&mut self, first: Token) -> bool {
        let left = first.left as usize;
        left > 1
            && self.resembles_gear(first)
            && !(0..left).step_by(2).all(|index| self.is_move_at(index))
            && !(1..=2).any(|index| self.tokens.gear_at(index).is_some())
    }

    fn is_swea_count_of_ten_million(&mut self, token: Token) -> bool {
        token.kind.number() == Some(10_000_000)
            && [1, 9, 17, 25].into_iter().all(|index| self.tokens.gear_at(index).is_some_and(|(_, used)| used == 8))
            && self.tokens.gear_at(33).is_none()
    }

    /// A number with an unknown note is a count only where it agrees with the gears that follow.
    fn drop_titles(&mut self, numbers: &mut Vec<Token>) {
        if numbers.iter().all(|token| token.kind.role() == Role::Bare) {
            return;
        }
        let spaced = self.next_gear_is_spaced();
        let last = numbers.last().copied();
        let swea_header = numbers.last_chunk::<2>().copied().filter(|_| spaced);
        let opens_swea_case = |token: Token| {
            swea_header.is_some_and(|header| header.contains(&token)) || (spaced && !self.entries.is_empty())
        };
        let mut gears_ahead = None;
        let mut gears = || *gears_ahead.get_or_insert_with(|| self.gears_ahead() as i32);
        numbers.retain(|&token| match (token.kind.role(), token.kind.number()) {
            (Role::Title, _) => false,
            (Role::Noted, Some(number)) => {
                (opens_swea_case(token) && number <= 1000) || (Some(token) == last && number == gears())
            }
            (Role::Count, _) => Some(token) == last || gears() == 4,
            _ => true,
        });
    }

    /// Gives the answers to the cases so far, and returns the next header if gears follow.
    pub(super) fn split(&mut self, between: Between, was_counted: bool) -> Parsed<Option<Vec<Token>>> {
        let Between { mut numbers, gears_follow } = between;
        let all = numbers.clone();
        self.drop_titles(&mut numbers);
        let mut length = if gears_follow { self.header_length() } else { 0 };
        if self.format == Format::Swea4013 {
            length = self.swea_header_length(&numbers, gears_follow)?;
        }
        let Some(answers) = numbers.len().checked_sub(length) else { return Err(self.missing_header()) };
        let header = numbers.split_off(answers);

        // With no count to vouch for the moves, `2 banana` is a damaged move and not a title.
        let gears = self.entries.last().map_or(0, |entry| entry.case.gears.len()) as i32;
        let is_stray = |token: &&Token| match token.kind.role() {
            Role::Answer(_) => false,
            Role::Noted | Role::Title => token.kind.number().is_some_and(|number| number <= gears),
            _ => true,
        };
        if let Some(&stray) = all.iter().filter(|token| !was_counted && !header.contains(token)).find(is_stray) {
            return Err(self.stray(stray, false));
        }
        numbers.retain(|token| !matches!(token.kind.role(), Role::Count | Role::MoveCount | Role::Noted));
        self.keep_answers(numbers)?;
        Ok(gears_follow.then_some(header))
    }

    /// One number opens a case and two open a block, but a bare answer may come before either.
    fn swea_header_length(&mut self, numbers: &[Token], gears_follow: bool) -> Parsed<usize> {
        let is_answer = |token: &Token| matches!(token.kind.role(), Role::Answer(_)) || self.is_last_answer(*token);
        let outstanding = self.cases_outstanding() > 0;
        match numbers {
            [only] if !gears_follow && outstanding && !is_answer(only) => Err(Fault {
                span: self.next_span(),
                message: msg!("read-few-gears", wanted = 4_usize, found = 0_usize),
            }),
            _ if !gears_follow => Ok(0),
            [] | [_] => Ok(1),
            [first, _] if outstanding && is_answer(first) => Ok(1),
            _ => Ok(2),
        }
    }

    pub(super) fn stray(&self, token: Token, was_counted: bool) -> Fault {
        match was_counted {
            _ if self.resembles_gear(token) && token.left == 1 => self.damaged_gear_in(token.span()),
            true => Fault::at(token, msg!("read-stray-number", found = self.quote(token))),
            false => Fault::at(token, msg!("read-stray-among-moves", found = self.quote(token))),
        }
    }
}
