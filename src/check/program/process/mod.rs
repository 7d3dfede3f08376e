//! Runs one process under limits, and leaves none of its descendants behind.

mod tree;
mod usage;

mod watch;

pub use tree::end_strays;
pub use watch::{Limits, read_text, run};
