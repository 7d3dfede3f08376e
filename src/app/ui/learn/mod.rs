//! The panels of the Learn menu's lessons.

mod code;
mod values;

mod header;
mod own;
mod predict;
mod walk;

mod panel;
mod status;

pub use header::show as header;
pub use panel::show as side_panel;
pub use status::{counter, title};
pub use walk::forget_tab;
