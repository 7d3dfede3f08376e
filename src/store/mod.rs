//! What is kept on disk: atomic writes, settings, and unsaved work. `docs/stored-files.md` has the formats.

pub mod atomic;
#[cfg(feature = "gui")]
mod drafts;
#[cfg(feature = "gui")]
mod folders;
#[cfg(feature = "gui")]
mod settings;
mod stamp;

pub use stamp::Stamp;
#[cfg(feature = "gui")]
pub use {
    drafts::{Claim, DraftHeader, DraftId, DraftSummary},
    folders::{SetAside, Store},
    settings::{LastOpen, Settings},
};
