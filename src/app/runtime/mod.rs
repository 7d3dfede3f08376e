//! One ordered queue for all that is asked, and work on other threads. It knows no feature.

mod intent;

mod messenger;

mod job;
mod watcher;

mod queue;

use bevy::prelude::*;
pub use intent::Intent;
pub use job::{CurrentJob, Job, Jobs, Progress};
pub use messenger::{Messenger, WorkerPanicked};
pub use queue::{Cancel, Exit, Intents, Quit};
pub use watcher::Watcher;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((messenger::plugin, job::plugin, queue::plugin));
}
