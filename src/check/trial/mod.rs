//! One run of a program: its input, its verdict, and the record of all runs so far.

mod input;
mod reading;
mod record;
mod runner;
mod trials;

pub use input::Input;
pub use reading::Reading;
pub use record::Trial;
#[cfg(test)]
pub use runner::Runner;
pub use trials::Trials;
