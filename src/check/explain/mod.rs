//! A report, in words. The terminal and the window both show these.

mod words;

mod cause;
mod last_move;
mod notes;
mod prints;
mod when;

mod what;

mod sections;
mod summary;

pub use last_move::LastMove;
pub use sections::{Section, Topic};
