//! The middle of the window. Bevy draws the wheels, and this draws over and around them.

mod caption;
mod distant;
mod overview;
mod scores;
mod tips;

mod overlay;

mod layout;

pub use caption::card_width;
pub use layout::show;
