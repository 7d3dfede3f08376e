//! Text to [`Token`]s, in memory that does not grow with a line.
//!
//! `scanner` cuts a line into words, each with a `sense`. The table in `rules` joins words into gears, moves, counts
//! and answers, and `prose` says what the words left over may have meant. `plain` is the shortcut for clean lines.

mod edges;
mod plain;
mod sense;
mod token;

mod vocabulary;

mod comments;
mod word;

mod labels;
mod pattern;
mod prose;
mod scanner;

mod meaning;
mod table;

mod rewrite;

mod rules;

mod line;

mod tokens;

pub use comments::{BLOCKS, line_marker};
pub use plain::PlainMoves;
pub use token::{Claim, Doubt, Kind, Role, Style, Token};
pub use tokens::Tokens;
pub use word::resembles_gear;
