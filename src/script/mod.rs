//! Scripts: bytes to text to cases, what is wrong with them, and cases back to text.
//!
//! One reader serves the command line, Open, drop and paste. `docs/formats.md` is its manual.

mod decode;
mod description;
mod diagnostic;
mod lex;
mod parse;
mod source;
mod stream;
#[cfg(test)]
mod tests;
mod write;

pub use decode::decode;
pub use diagnostic::Diagnostic;
pub use source::{open, read_all, read_bytes, read_file, standard_input};
pub use stream::{Streamed, stream};
pub use write::{check_fit, limit_warning, to_text, write, write_described};

use crate::model::{Case, Format, Move};

/// A file of cases.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub format: Format,
    /// Never empty.
    pub entries: Vec<Entry>,
    pub warnings: Vec<Diagnostic>,
    /// The comment at the top, without its markers. Empty if there is none.
    pub description: String,
    /// Whether the text held other comments, labels or answers, which writing it back would drop.
    pub annotated: bool,
}

/// A case, and what its script says about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub case: Case,
    /// The `t` of `#t`. It counts from 1, and restarts in each SWEA block.
    pub number: usize,
    /// The answer written after the case.
    pub expected: Option<u32>,
}

/// What a text turns out to hold, when there are gears at hand to run moves on.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Script(Script),
    MovesOnly { moves: Vec<Move>, warnings: Vec<Diagnostic> },
}

impl Script {
    /// Reads a script, in the given format or in the one that its first case has.
    pub fn read(bytes: &[u8], format: Option<Format>) -> Result<Self, Diagnostic> {
        parse::script(&decode(bytes)?, format)
    }

    pub fn cases(&self) -> impl ExactSizeIterator<Item = &Case> + Clone {
        self.entries.iter().map(|entry| &entry.case)
    }
}

impl Contents {
    /// Like [`Script::read`], but also takes moves alone, for a row of `gears_at_hand`.
    pub fn read(bytes: &[u8], gears_at_hand: usize) -> Result<Self, Diagnostic> {
        parse::contents(&decode(bytes)?, gears_at_hand)
    }
}
