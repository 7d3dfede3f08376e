//! The grammar: `header gears moves answer`, once for each case.

mod answers;
mod between;
mod gearless;
mod gears;
mod moves;
mod opening;

use std::ops::Range;

pub(super) use opening::{Opening, opening};

use super::{
    Contents, Diagnostic, Entry, Script, description,
    lex::{Role, Token, Tokens},
    source,
};
use crate::{
    locale::{Message, msg},
    model::{Case, Format},
    printable,
};

/// Finding a warning's line means counting lines, and nobody reads more than this.
const MOST_WARNINGS: usize = 20;

/// An error or a warning, before its line has been looked up.
struct Fault {
    span: Range<usize>,
    message: Message,
}

type Parsed<T> = Result<T, Fault>;

impl Fault {
    fn at(token: Token, message: Message) -> Self {
        Self { span: token.span(), message }
    }

    fn locate(self, text: &str) -> Diagnostic {
        Diagnostic::at(text, self.span, self.message)
    }
}

/// A number that says how many of something follow. Nothing is allocated on its word.
#[derive(Clone, Copy)]
struct Count {
    value: usize,
    token: Token,
}

/// A run of SWEA cases under one count.
#[derive(Clone, Copy)]
struct Block {
    announced: Option<Count>,
    first_entry: usize,
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    format: Format,
    entries: Vec<Entry>,
    block: Block,
    /// Whether the last row had its teeth spaced.
    spaced: bool,
    /// Answers met since the last move.
    stated: Vec<Token>,
    warnings: Vec<Fault>,
    unshown_warnings: usize,
}

pub(super) fn script(text: &str, format: Option<Format>) -> Result<Script, Diagnostic> {
    match with_gears(text)? {
        Some(tokens) => cases(tokens, format).map_err(|fault| fault.locate(text)),
        None => Err(gearless::explain(text).locate(text)),
    }
}

pub(super) fn contents(text: &str, gears_at_hand: usize) -> Result<Contents, Diagnostic> {
    let contents = match with_gears(text)? {
        Some(tokens) => cases(tokens, None).map(Contents::Script),
        None => gearless::moves(text, gears_at_hand),
    };
    contents.map_err(|fault| fault.locate(text))
}

fn with_gears(text: &str) -> Result<Option<Tokens<'_>>, Diagnostic> {
    // Decoding makes a byte three at the most. Offsets into a text of that size fit in 32 bits.
    if text.len() > 3 * source::MAX_BYTES { Err(source::too_large()) } else { Ok(Tokens::with_gears(text)) }
}

fn cases(tokens: Tokens<'_>, format: Option<Format>) -> Parsed<Script> {
    if let Some(format) = format {
        return Parser::new(tokens, format).script(true);
    }
    let (likely, is_certain) = Parser::new(tokens.clone(), Format::Boj14891).recognise()?;
    let mut best = Parser::new(tokens.clone(), likely).script(false);
    for format in Format::ALL.into_iter().filter(|&format| !is_certain && format != likely) {
        let other = Parser::new(tokens.clone(), format).script(false);
        let warnings = |parsed: &Parsed<Script>| parsed.as_ref().map_or(usize::MAX, |script| script.warnings.len());
        if warnings(&other) < warnings(&best) {
            best = other;
        }
    }
    best
}

impl<'a> Parser<'a> {
    fn new(tokens: Tokens<'a>, format: Format) -> Self {
        let block = Block { announced: None, first_entry: 0 };
        Self {
            tokens,
            format,
            entries: Vec::new(),
            block,
            spaced: false,
            stated: Vec::new(),
            warnings: Vec::new(),
            unshown_warnings: 0,
        }
    }

    /// The format that the numbers before the first gear point to. That is not certain where spaced
    /// teeth share a line with other numbers, since a count of 1 looks like a tooth.
    fn recognise(&mut self) -> Parsed<(Format, bool)> {
        let numbers = self.first_header(0)?;
        let shares_line = self.next_gear_is_spaced() && self.tokens.peek(0).is_some_and(|token| token.left > 8);
        match Format::ALL.get(numbers.len()) {
            Some(&format) => Ok((format, !shares_line)),
            None => Err(Fault::at(numbers[2], msg!("read-many-header-numbers"))),
        }
    }

    fn script(mut self, format_was_given: bool) -> Parsed<Script> {
        let (description, end) =
            if self.tokens.hides_all_comments() { description::read(self.tokens.text) } else { Default::default() };
        self.tokens.start_at(end);
        let mut header = self.first_header(self.header_length())?;
        let lacks_first_line = format_was_given && self.format == Format::Swea4013 && header.len() == 1;
        if let Some(&extra) = header.get(self.header_length()) {
            return Err(Fault::at(extra, msg!("read-header-too-long", format = self.format.title())));
        } else if header.len() < self.header_length() && !lacks_first_line {
            return Err(self.missing_header());
        }
        loop {
            let count = self.case(&header)?;
            if self.entries.len() == 1 && self.spaced && self.format == Format::Boj15662 && !format_was_given {
                self.warn(Fault::at(header[0], msg!("read-maybe-swea")));
            }
            let between = self.after_case(count)?;
            match self.split(between, count.is_some())? {
                Some(next) => header = next,
                None => break,
            }
        }
        self.close_block();
        self.refuse_overlong_line()?;
        let annotated = self.tokens.annotated
            || !self.warnings.is_empty()
            || self.entries.iter().any(|entry| entry.expected.is_some());
        Ok(Script {
            format: self.format,
            warnings: self.take_warnings(),
            entries: self.entries,
            description,
            annotated,
        })
    }

    /// How many numbers come before the next gears.
    fn header_length(&self) -> usize {
        match self.format {
            Format::Boj14891 => 0,
            Format::Swea4013 if self.cases_outstanding() == 0 => 2,
            _ => 1,
        }
    }

    fn cases_in_block(&self) -> usize {
        self.entries.len() - self.block.first_entry
    }

    fn cases_outstanding(&self) -> usize {
        self.block.announced.map_or(0, |count| count.value.saturating_sub(self.cases_in_block()))
    }

    /// Reads the gears and moves under `header`, and returns the count of moves if there was one.
    fn case(&mut self, header: &[Token]) -> Parsed<Option<Count>> {
        if let &[cases, _] = header {
            self.close_block();
            self.block =
                Block { announced: Some(self.count(cases, i32::MAX as usize)?), first_entry: self.entries.len() };
        }
        let (gear_count, move_count) = match (self.format, header.last()) {
            (Format::Boj15662, Some(&token)) => (Some(self.gear_count(token)?), None),
            (Format::Swea4013, Some(&token)) => (None, Some(self.count(token, Case::MAX_MOVES)?)),
            _ => (None, None),
        };
        let gears = self.row(gear_count)?;
        let move_count = match move_count {
            Some(count) => Some(count),
            None => self.move_count()?,
        };
        let moves = self.moves(gears.len(), move_count)?;
        self.entries.push(Entry { case: Case { gears, moves }, number: self.cases_in_block() + 1, expected: None });
        Ok(move_count)
    }

    fn close_block(&mut self) {
        let found = self.cases_in_block();
        if let Some(count) = self.block.announced.filter(|count| count.value != found) {
            self.warn(Fault::at(count.token, msg!("read-case-count", count = count.value, found = found)));
        }
    }

    fn count(&self, token: Token, limit: usize) -> Parsed<Count> {
        match token.kind.number().and_then(|number| usize::try_from(number).ok()) {
            Some(value) if value <= limit => Ok(Count { value, token }),
            Some(_) => Err(Fault::at(token, msg!("read-count-too-large", found = self.quote(token), limit = limit))),
            None => Err(Fault::at(token, msg!("read-bad-count", found = self.quote(token)))),
        }
    }

    fn gear_count(&self, token: Token) -> Parsed<Count> {
        match self.count(token, Case::MAX_GEARS)? {
            _ if token.kind.role() == Role::MoveCount => Err(Fault::at(token, msg!("read-move-count-first"))),
            Count { value: 0, .. } => Err(Fault::at(token, msg!("read-zero-gears"))),
            count => Ok(count),
        }
    }

    fn missing_header(&mut self) -> Fault {
        let message = match self.format {
            Format::Swea4013 => msg!("read-missing-swea-header"),
            _ => msg!("read-missing-gear-count"),
        };
        Fault { span: self.next_span(), message }
    }

    fn refuse_overlong_line(&mut self) -> Parsed<()> {
        self.tokens.overlong.take().map_or(Ok(()), |span| Err(Fault { span, message: msg!("read-overlong-line") }))
    }

    fn quote(&self, token: Token) -> String {
        printable::cut(&self.tokens.text[token.span()], 24)
    }

    /// The next token, or the end of the last line.
    fn next_span(&mut self) -> Range<usize> {
        let end = self.tokens.text.trim_end().len();
        self.tokens.peek(0).map_or(end..end, Token::span)
    }

    fn warn(&mut self, warning: Fault) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(warning);
        } else {
            self.unshown_warnings += 1;
        }
    }

    fn take_warnings(&mut self) -> Vec<Diagnostic> {
        let more = (self.unshown_warnings > 0)
            .then(|| Diagnostic::whole(msg!("read-more-warnings", count = self.unshown_warnings)));
        self.warnings.drain(..).map(|warning| warning.locate(self.tokens.text)).chain(more).collect()
    }
}
