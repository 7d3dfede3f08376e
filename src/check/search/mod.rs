//! The experiments: which inputs to try, and what follows from the outputs.

pub mod detect;
pub mod name;
pub mod shrink;
pub mod suite;
