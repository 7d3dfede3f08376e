//! The gears as entities, and how a command spreads along them. Runs under `MinimalPlugins`.

mod propagate;
mod row;

use bevy::prelude::*;
pub use propagate::{GearRotated, ResolveTurn, TurnCommand};
pub use row::{Gear, Neighbor, Row, Standing, set_rotations, spawn_row};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((row::plugin, propagate::plugin));
}
