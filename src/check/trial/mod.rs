//! One run of a program: its input, its verdict, and the record of all runs so far.

mod input;
mod runner;
mod trials;

pub use input::{Input, Presentation};
#[cfg(test)]
pub use runner::Runner;
pub use trials::{Trial, Trials};
