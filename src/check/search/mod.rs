//! The experiments: which inputs to try, and what follows from the outputs.

// Each module imports only from those above it.
mod ties;

pub mod score;
pub mod suite;

pub mod answer;
pub mod detect;
pub mod map;
pub mod name;
pub mod shrink;
mod turns;
pub mod when;

mod flips;

pub mod observe;
