//! How a gear looks, for the window and for files alike, and those files: SVG, PNG and GIF.

mod animation;
mod export;
pub mod markings;
pub mod palette;
mod raster;
mod scene;
pub mod shape;
mod svg;
pub mod wheel;

pub use export::{Export, FileKind, Refusal};
#[cfg(feature = "gui")]
pub use raster::{BOLD_WEIGHT, FONT};
