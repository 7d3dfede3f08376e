//! What the gears look like at any moment, for the window and for files alike, and those files.
//!
//! A [`Moment`] and a row make a [`Scene`]. That gives each gear's [`GearLook`], the score and the
//! caption. A look becomes [`shape`]s, whose colour roles a [`Palette`] resolves.

mod palette;
pub mod shape;

mod moment;
pub mod wheel;

mod look;

mod cells;
mod field;
pub mod markings;

mod caption;
mod scene;

mod sheet;

mod animation;
mod raster;
mod svg;

mod export;

#[cfg(test)]
mod tests;

pub use export::{Export, FileKind, Refusal};
pub use palette::Theme;
#[cfg(feature = "gui")]
pub use {
    caption::{Caption, describe},
    cells::cell_at,
    look::{Arrow, ContactLook, GearLook, Lane, Tense},
    moment::{Beat, Moment, Timing},
    palette::{Colour, Ink, Palette, Role},
    raster::{BOLD_WEIGHT, FONT},
    scene::Scene,
};
