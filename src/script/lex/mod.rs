//! Text to [`Token`]s, in memory that does not grow with a line.
//!
//! `scanner` cuts the text into words, `shapes` knows a gear or a move when it sees one, `line` picks those out, and
//! `prose` says what the words between them may have meant. `plain` is the shortcut for clean lines.

mod comments;
mod line;
mod plain;
mod prose;
mod scanner;
mod shapes;
mod token;
mod tokens;
mod vocabulary;
mod word;

pub use comments::{BLOCKS, line_marker};
pub use line::Grouping;
pub use plain::PlainMoves;
pub use token::{Claim, Doubt, Kind, Role, Style, Token};
pub use tokens::Tokens;
pub use vocabulary::PROBLEM_NUMBERS;
pub use word::resembles_gear;
