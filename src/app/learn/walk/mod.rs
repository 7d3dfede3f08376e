//! One of our solutions, line by line, on the move that is on show.

mod state;

mod arrays;

mod control;
mod stage;

pub use control::{Choose, CopyCode, StartWalk};
pub(super) use control::{plugin, refresh};
pub(super) use stage::compose;
pub use state::Walk;
