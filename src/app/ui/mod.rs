//! The panels. Each is a function from what it shows ([`shown::Shown`]) to the intents that it asks for.

mod asked;
mod fonts;
mod shown;

mod theme;

mod paint;

mod check_panel;
mod dialogs;
mod gear_list;
mod menu_bar;
mod move_list;
mod rule_card;

mod learn;

mod stage;
mod title;

mod notices;
mod side_panel;
mod transport;

mod window;

pub use title::Title;
#[cfg(test)]
pub(super) use window::draw;
pub(super) use {title::plugin as title_plugin, window::plugin};
