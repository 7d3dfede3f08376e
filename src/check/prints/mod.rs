//! Reads the gears that a learner's program prints, and finds the first that differs from the rule.

#[allow(dead_code, reason = "nothing pastes a log yet")]
mod compare;
mod gears;
mod layout;

#[cfg(test)]
pub use compare::compare_log;
pub use compare::{Comparison, WrongPrint, compare_output};
