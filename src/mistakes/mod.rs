//! The wrong rules that people really write, as models that can be run. No processes.

mod catalogue;
mod mistake;
mod model;
mod play;
mod replay;
mod suspect;

pub use mistake::Kind;
pub use model::Model;
pub use play::State;
pub use replay::{Observed, OwnScore, Replay, WrongRule};
pub use suspect::{Suspect, pairs, suspects};
