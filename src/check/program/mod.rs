//! The program under test: built once, then run many times. Never through a shell.

// Each module imports only from those above it.
mod kind;
mod mebibytes;

mod run;

mod process;

mod source;

mod tools;

mod crash;
mod files;

mod launch;

mod builder;

mod languages;

mod build;
mod command;

mod built;
mod doctor;
mod traced;

#[cfg(test)]
mod tests;

pub use builder::NotBuilt;
pub use built::{Program, Subject};
pub use crash::{Cause, Crash};
pub use doctor::{ToolReport, ToolState, survey_tools};
pub use kind::SourceKind;
pub use mebibytes::Mebibytes;
pub use run::{Ending, FileRole, FileUse, Run};
pub use source::{SourceLine, pattern};
pub use traced::TracedPython;
