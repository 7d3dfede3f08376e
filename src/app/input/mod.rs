//! Keys, the mouse on the gears, and drops, turned into intents.

mod by_mode;
mod captured;
mod chord;

mod command;
mod pointer;

mod table;

mod events;

pub use captured::{Captured, Keyboard};
pub use command::{Command, Menu, Situation};
pub(super) use events::plugin;
pub use table::commands;
