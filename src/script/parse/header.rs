//! What stands before a row of gears: the rest of the last case, and the header of the next.

use super::{
    fault::Parsed,
    parser::{Count, Parser, Pin},
};
use crate::{
    locale::msg,
    model::Format,
    script::lex::{Kind, PROBLEM_NUMBERS, Role, Style, Token},
};

impl Parser<'_> {
    /// Sets aside all up to the next gear, and tells whether there is one. `count` is that of the last moves.
    pub(super) fn gather(&mut self, count: Option<Count>) -> Parsed<bool> {
        let (mut first_extra, mut extra) = (None, 0_usize);
        while let Some(token) = self.tokens.peek(0).filter(|token| !token.is_gear()) {
            if count.is_some() && matches!(token.kind, Kind::Move { style: Style::Plain | Style::Later, .. }) {
                (first_extra, extra) = (first_extra.or(self.tokens.next()), extra + 1);
            } else {
                self.set_aside(Pin::Complete)?;
            }
        }
        if let Some((token, count)) = first_extra.zip(count) {
            self.warn(token, |_| msg!("read-extra-moves", count = count.value, extra = extra));
        }
        Ok(self.tokens.peek(0).is_some())
    }

    /// Drops the number of a problem from what was set aside. Gives the length of the next row, where a number in
    /// doubt needs it, and otherwise 0.
    pub(super) fn survey(&mut self) -> i32 {
        let is_in_doubt = |token: &Token| {
            token.number().is_some_and(|(number, _)| PROBLEM_NUMBERS.contains(&number) || token.is_label())
        };
        let gears = if self.aside.iter().any(is_in_doubt) { self.gears_ahead() as i32 } else { 0 };
        self.aside.retain(|token| {
            token.number().is_none_or(|(number, _)| number == gears || !PROBLEM_NUMBERS.contains(&number))
        });
        gears
    }

    /// Takes the header out of what was set aside. It may come out too short.
    pub(super) fn take_header(&mut self) -> Parsed<Vec<Token>> {
        let (gears, spaced) = (self.survey(), self.next_gear_is_spaced());
        // A first gear with a tooth wrong or missing looks like a count, or like a note.
        if let Some(&last) =
            self.aside.iter().rfind(|token| !token.is_label()).filter(|&&last| self.resembles_gear(last))
        {
            let (ahead, is_only) =
                (self.gears_ahead(), self.aside.iter().filter(|token| !token.is_label()).count() == 1);
            let is_count = last.number().is_some_and(|(number, _)| {
                number as usize == ahead || if is_only { ahead > 3 } else { spaced && ahead == 4 }
            });
            if !(is_count || (is_only && ahead == 4)) {
                return Err(self.damaged_gear(last));
            }
        }
        // Under a title such as `정답 코드의 반례`, the header came as an answer.
        if self.format != Format::Boj14891
            && !self.aside.iter().any(|token| token.number().is_some())
            && let Some(token) = self.aside.last_mut()
            && let Kind::Answer { score, case: None, .. } = token.kind
        {
            token.kind = Kind::Number(score, Role::Bare);
        }
        let sure: Vec<Token> = self.aside.iter().copied().filter(|token| token.is_sure_number()).collect();
        let length = match (self.format, &sure[..]) {
            (Format::Boj14891, _) => 0,
            (Format::Boj15662, _) => 1,
            // One number opens a case and two open a block, but a bare answer may come before either.
            (Format::Swea4013, [] | [_]) if !self.entries.is_empty() => 1,
            (Format::Swea4013, &[first, _]) if self.cases_outstanding() > 0 && self.is_last_answer(first) => 1,
            (Format::Swea4013, _) => 2,
        };
        let may_all_be_answers = !self.entries.is_empty() && sure.last().is_none_or(|last| self.is_last_answer(*last));
        let may_count = |token: &&Token| match (self.format, token.kind) {
            (Format::Boj15662, Kind::Number(number, Role::Maybe { .. })) => {
                number == gears && (sure.is_empty() || may_all_be_answers)
            }
            (Format::Boj15662, Kind::Number(number, Role::Title)) => number == gears && gears != 4 && sure.is_empty(),
            (Format::Boj15662, Kind::Number(_, Role::OneOfSeveral)) => !self.entries.is_empty(),
            (Format::Swea4013, Kind::Number(_, Role::Maybe { leads, likely })) => {
                spaced && (leads || likely) && sure.len() < length
            }
            _ => token.is_sure_number(),
        };
        let mut header: Vec<Token> = self.aside.iter().rev().filter(may_count).take(length).copied().collect();
        header.reverse();
        self.aside.retain(|token| !header.contains(token));
        Ok(header)
    }
}
