//! One of our solutions, line by line, on the move that is on show.

mod arrays;
mod control;

mod stage;

pub use control::{Choose, CopyCode, StartWalk, Walk};
pub(super) use control::{plugin, refresh};
pub(super) use stage::compose;
