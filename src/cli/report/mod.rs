//! The report of `gears check`, for programs and for people.

mod json;
mod text;

pub use json::write_json;
pub use text::{counter_example, write_text};
