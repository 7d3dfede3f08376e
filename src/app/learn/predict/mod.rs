//! Predict a move, and then see it. It works on a copy of the gears: the document never hears of it.

mod quiz;

mod control;
mod stage;

pub use control::{Mark, MarkSelected, Predict};
pub(super) use control::{follow_document, plugin};
pub use quiz::Quiz;
pub(super) use stage::compose;
