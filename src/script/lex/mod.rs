//! Text to [`Token`]s, in memory that does not grow with a line.
//!
//! `scanner` cuts the text into words, and `values` keeps the numbers and directions among them. `shapes` knows a gear
//! or a move when it sees one, `items` decides whether it is meant as one, and `prose` says what the rest may have
//! meant. `plain` is the shortcut for clean lines.

mod comments;
mod plain;
mod token;
mod vocabulary;

mod word;

mod scanner;
mod value;

mod shapes;
mod values;

mod prose;

mod moves;
mod numbering;

mod items;

mod line;

mod tokens;

pub use comments::{BLOCKS, line_marker};
pub use items::Grouping;
pub use plain::PlainMoves;
pub use token::{Claim, Doubt, Kind, Role, Style, Token};
pub use tokens::Tokens;
pub use vocabulary::PROBLEM_NUMBERS;
pub use word::resembles_gear;
