//! Runs a learner's program line by line, and follows its gears through the run.
//!
//! A tracer in `assets/runtime` writes a [`Record`] of every line that runs and every variable that
//! it changes. The record does not say which variables are the gears, or where a move begins, and a
//! counter-example is a poor input for finding out, because its gears are often all alike. So there
//! are two runs:
//!
//! 1. The *probe* run is on a fixed case whose gears cannot be confused. It gives the program's
//!    [`layout`]: where it keeps its gears, and which of its lines begins a move.
//! 2. The run on the case that matters is read with that knowledge. It gives a [`GearHistory`],
//!    which is compared with the rule to find the first [`fault`].
//!
//! Further runs, each with one tooth flipped, show which lines use which teeth. Nothing here knows
//! the program's language. All that we know of the program comes from its records.

// Each module imports only from those above it.
mod probe;
mod record;

mod gear_updates;
mod snapshot;

mod holders;

mod gear_variables;
mod move_line;

mod storage;

mod offsets;

mod layout;

mod gear_changes;

mod fault;

mod gear_history;

mod run;

mod flips;

mod trace;

#[cfg(test)]
mod language_tests;
#[cfg(test)]
mod tests;

pub use flips::{ComparedTooth, MoveFlips, StartingTooth, ToothComparison, ToothEffect, ToothUse};
pub use gear_history::{GearHistory, MoveOutcome, TurnedAt};
pub use probe::probe_case;
pub use record::{
    NumberState, RETURNED, Record, TraceEnding, TracedStep, depth_of, innermost_name, variable_of,
};
pub use run::{FollowedRun, Tracer};
pub use snapshot::Snapshot;
pub use trace::Trace;
