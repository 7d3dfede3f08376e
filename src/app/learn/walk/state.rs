//! The walkthrough on show.

use bevy::prelude::*;

use crate::{
    app::{document::Revision, learn::listing::Listing},
    walkthrough::{CodeLanguage, Walkthrough},
};

#[derive(Resource)]
pub struct Walk {
    pub walkthrough: Walkthrough,
    pub language: CodeLanguage,
    pub listing: Listing,
    /// Of the move, from 0.
    pub index: usize,
    /// The state of the document and the case that it was made from.
    pub(super) made_from: (Revision, usize),
}
