//! The answers that a script states, and whether they are right.

use super::{Fault, Parsed, Parser};
use crate::{
    locale::msg,
    model::Format,
    script::lex::{Claim, Kind, Role, Token},
};

struct Stated {
    score: u32,
    claim: Claim,
    /// From `#t`.
    case: Option<usize>,
    token: Token,
}

impl Parser<'_> {
    pub(super) fn is_last_answer(&self, token: Token) -> bool {
        self.entries.last().is_some_and(|entry| token.kind.number() == Some(entry.case.answer(self.format) as i32))
    }

    /// One answer is for the last case. Several are for as many cases, or say which they are for.
    pub(super) fn keep_answers(&mut self, numbers: Vec<Token>) -> Parsed<()> {
        let mut tokens = std::mem::take(&mut self.stated);
        tokens.extend(numbers);
        tokens.sort_by_key(|token| token.start);
        self.tokens.annotated |= !tokens.is_empty();

        let mut answers: Vec<Stated> = Vec::new();
        for token in tokens {
            let stated = self.stated_by(token, answers.last())?;
            // Anywhere but in SWEA, `#1 1` is a move that has been commented out.
            if stated.case.is_none() || self.format == Format::Swea4013 {
                answers.push(stated);
            }
        }
        let surest = answers.iter().map(|answer| answer.claim).max();
        answers.retain(|answer| Some(answer.claim) == surest && answer.claim != Claim::Wrong);

        let first = self.entries.len().checked_sub(answers.len()).filter(|&first| {
            let pairs = || self.entries[first..].iter().zip(&answers);
            pairs()
                .all(|(entry, answer)| entry.expected.is_none() && answer.case.is_none_or(|case| case == entry.number))
        });
        for (offset, answer) in answers.iter().enumerate() {
            let entry = match (first, answer.case) {
                (Some(first), _) => first + offset,
                (None, Some(case)) if (1..=self.cases_in_block()).contains(&case) => self.block.first_entry + case - 1,
                (None, None) if offset > 0 && matches!(answer.token.kind, Kind::Value(_)) => {
                    return Err(self.stray(answer.token, true));
                }
                (None, None) if offset == 0 => self.entries.len() - 1,
                _ => continue,
            };
            self.keep_answer(entry, answer);
        }
        Ok(())
    }

    fn stated_by(&self, token: Token, previous: Option<&Stated>) -> Parsed<Stated> {
        if let Kind::Answer { score, claim, case } = token.kind {
            return Ok(Stated { score, claim, case: case.map(|case| case as usize), token });
        }
        let is_gear = self.resembles_gear(token)
            && (self.format.is_weighted() || self.tokens.text[token.span()].starts_with('0'));
        let score = token.kind.number().and_then(|number| u32::try_from(number).ok()).filter(|_| !is_gear);
        let claim = match (token.kind.role(), previous) {
            (Role::Answer(claim), _) => claim,
            // One label heads a whole list.
            (_, Some(Stated { claim, token: Token { kind: Kind::Value(_), .. }, .. })) => *claim,
            _ => Claim::Output,
        };
        score.map(|score| Stated { score, claim, case: None, token }).ok_or_else(|| self.stray(token, true))
    }

    fn keep_answer(&mut self, entry: usize, stated: &Stated) {
        let entry = &mut self.entries[entry];
        if entry.expected.is_some() {
            return;
        }
        entry.expected = Some(stated.score);
        let answer = entry.case.answer(self.format);
        if answer != stated.score {
            self.warn(Fault::at(
                stated.token,
                msg!("read-wrong-answer", stated = self.quote(stated.token), answer = answer),
            ));
        }
    }
}
