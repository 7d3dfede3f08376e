//! The learner's own Python program, line by line, with its gears beside the rule's.

mod run;

mod control;
mod stage;
mod start;

use bevy::prelude::*;
pub use control::GoToFault;
pub(super) use control::follow_document;
pub use run::OwnRun;
pub(super) use stage::compose;
pub use start::StepThrough;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((start::plugin, control::plugin));
}
