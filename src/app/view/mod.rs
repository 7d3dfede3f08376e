//! The gears on screen: which move is on show, how they spin, where they are, and their meshes.

mod aim;
mod exhibit;
mod material;
mod tessellate;
mod wrong_rule;

mod select;
mod viewport;

mod performance;

mod spin;

mod now;

mod camera;
mod stage;

mod mesh;

pub use aim::{Aim, Pull};
use bevy::prelude::*;
pub use camera::Look;
pub use exhibit::Exhibit;
pub(super) use mesh::plugin as mesh_plugin;
pub use now::Now;
pub use select::{GoToGear, Select};
#[cfg(test)]
pub use spin::Spin;
pub use stage::{ComposeRow, Stage};
pub use viewport::{Resized, Viewport};
pub use wrong_rule::{WrongReplay, WrongRules};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        aim::plugin,
        select::plugin,
        viewport::plugin,
        wrong_rule::plugin,
        performance::plugin,
        spin::plugin,
        camera::plugin,
        stage::plugin,
    ));
}
