//! The desktop around the app: starting, sleeping, the window itself, and each dependency's workarounds.

mod egui;
mod frame_cost;
mod size;
mod sleep;
mod startup;
mod system_theme;
mod window;

use bevy::prelude::*;
pub use startup::{bevy_plugins, prepare};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        egui::plugin,
        frame_cost::plugin,
        size::plugin,
        sleep::plugin,
        startup::plugin,
        system_theme::plugin,
        window::plugin,
    ));
}
