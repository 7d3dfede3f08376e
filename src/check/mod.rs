//! Checks a learner's program: finds an input that breaks it, and shows by experiment what it does.
//!
//! `session` has the outline of a check. This module knows neither the terminal nor the window: it
//! returns a [`Report`], which both of them show.

// Each module imports only from those above it.
mod error;
mod printed_gears;
mod progress;
mod verdict;

mod parallel;

mod program;

mod request;
mod tracing;
mod trial;

mod note;
mod observation;
mod prints;

mod search;
mod suspects;

mod report;

mod surroundings;

mod diagnose;
mod explain;
mod notes;
mod second_row;

mod session;

mod class;

#[cfg(test)]
mod tests;

pub use class::{ClassRow, Roster, Submission, Totals, Unconfinable, is_named_as_csv, save_csv};
pub use error::CheckError;
pub use explain::{LastMove, Section, Topic, span_label, turn_label};
pub use observation::{MoveMap, MoveMapCell, signed_steps, step_difference};
pub use prints::{LogComparison, compare_log};
#[cfg(windows)]
pub use program::run_if_started_as_helper;
#[cfg(feature = "gui")]
pub use program::{BuildError, SourceKind};
pub use program::{
    ConfinementChoice, Mebibytes, ProgramOptions, Subject, ToolReport, ToolState, survey_tools,
};
pub use progress::Progress;
pub use report::{Diagnosis, Report};
pub use request::Request;
pub use search::judge_tests::judge_tests;
pub use session::{Listener, check};
pub use suspects::Suspect;
#[cfg(feature = "gui")]
pub use tracing::{GearHistory, Record, Snapshot, ToothComparison, Trace, TraceEnding, Tracer};
pub use trial::{Input, Trial};
pub use verdict::Verdict;
