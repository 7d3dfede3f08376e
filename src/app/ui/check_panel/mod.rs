//! The state of "Check my solution", and what it found.

mod parts;

mod log;
mod map;

mod report;

mod card;

pub use card::show;
pub use log::show_log;
