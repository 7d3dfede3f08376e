//! C and C++, with GCC, Clang or Visual Studio's `cl`.

mod dialect;
mod includes;

mod compile;

mod locate;

pub use compile::{Purpose, build};
pub use dialect::{line_that_reads_a_file, msvc_only};
pub use locate::locate;
