//! The gears on screen: where they are, how they spin, and their meshes.

mod lens;
mod mesh;
mod spin;
mod wrong_row;

use bevy::prelude::*;
pub use lens::{Lane, Lens, Look, Selected, look};
pub(super) use mesh::plugin as mesh_plugin;
pub use spin::Spin;
pub use wrong_row::WrongRow;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((spin::plugin, wrong_row::plugin, lens::plugin));
}
