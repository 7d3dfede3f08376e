//! A text in which no whole gear was found: moves alone, or no script at all.

use super::{Fault, Parsed, Parser, between::Between};
use crate::{
    locale::msg,
    model::Format,
    script::{
        Contents,
        lex::{Kind, Role, Token, Tokens},
    },
};

/// Enough of a text to say what it is.
const HEAD: usize = 1 << 20;

fn parser(text: &str, length: usize) -> Parser<'_> {
    Parser::new(Tokens::plain(&text[..text.floor_char_boundary(length)]), Format::Boj15662)
}

pub(super) fn explain(text: &str) -> Fault {
    parser(text, HEAD).no_gears()
}

pub(super) fn moves(text: &str, gears_at_hand: usize) -> Parsed<Contents> {
    match parser(text, HEAD).first_data() {
        Some(Token { kind: Kind::Value(_), .. }) => parser(text, text.len()).moves_only(gears_at_hand),
        _ => Err(explain(text)),
    }
}

impl Parser<'_> {
    fn moves_only(mut self, gears: usize) -> Parsed<Contents> {
        self.first_data();
        let count = self.move_count()?;
        let moves = self.moves(gears, count)?;
        let Between { numbers, .. } = self.after_case(count)?;
        self.refuse_overlong_line()?;
        match numbers.iter().find(|token| count.is_none() && !matches!(token.kind.role(), Role::Answer(_))) {
            Some(&stray) => Err(self.stray(stray, false)),
            None if moves.is_empty() => Err(self.no_gears()),
            None => Ok(Contents::MovesOnly { moves, warnings: self.take_warnings() }),
        }
    }

    /// Skips to the first number or damaged gear.
    fn first_data(&mut self) -> Option<Token> {
        while !matches!(self.tokens.peek(0)?.kind, Kind::Value(_) | Kind::DamagedGear | Kind::DamagedMove) {
            self.tokens.advance(1);
        }
        self.tokens.peek(0)
    }

    /// Explains a text in which no whole gear was found.
    fn no_gears(&mut self) -> Fault {
        let span = self.first_data().map_or(0..0, Token::span);
        if self.is_move_at(0) || self.is_move_at(1) {
            return Fault { span, message: msg!("read-moves-without-gears") };
        }
        for _ in 0..3 {
            if self.tokens.peek(0).is_some_and(|token| self.resembles_gear(token)) {
                return self.damaged_gear();
            }
            self.tokens.advance(1);
        }
        let message = if self.tokens.text.trim().is_empty() { msg!("read-empty") } else { msg!("read-no-gears") };
        Fault { span, message }
    }
}
