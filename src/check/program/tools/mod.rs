//! Finds the user's own compilers and interpreters, on `PATH` and where their installers put them.

mod system;

mod advice;
mod folders;

mod search;

pub use advice::how_to_install;
pub use search::{Machine, Tool, usual_name};
pub use system::System;
