//! The grammar: `header gears moves answer`, once for each case. `readings` is the way in.
//!
//! Every token is either taken as data or handed to `Parser::pass_over`, which decides what the user hears of it.

mod answers;
mod as_judged;
mod cases;
mod fault;
mod gears;
mod header;
mod moves;
mod parser;
mod readings;

pub use fault::Fault;
pub use readings::{as_judged, cases, moves_alone, opening};
