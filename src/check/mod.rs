//! Checks a learner's program: find an input that breaks it, shrink the input, name the mistake.

// Each module imports only from those above it.
mod error;
mod progress;
mod verdict;

mod program;

mod request;
mod trial;

mod search;

mod report;

mod explain;
mod session;

#[cfg(test)]
mod tests;

pub use error::CheckError;
#[cfg(feature = "gui")]
pub use program::SourceKind;
pub use program::{Mebibytes, Subject, ToolReport, ToolState, survey_tools};
pub use progress::Progress;
pub use report::Report;
pub use request::Request;
pub use session::check;
pub use verdict::Verdict;
