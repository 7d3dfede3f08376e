//! The gears as entities, and how a command spreads along them. Runs under `MinimalPlugins`.

mod row;

mod propagate;

mod control;

use bevy::prelude::*;
pub use control::RowControl;
#[cfg(test)]
pub use propagate::ResolveTurn;
pub use propagate::{ChainRead, GearRotated};
pub use row::{Gear, Row, Standing};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((row::plugin, propagate::plugin));
}
