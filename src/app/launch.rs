//! What the command line asks of the window.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    check::{Report, Request},
    locale::Language,
};

#[derive(Resource, Default)]
pub struct Launch {
    pub file: Option<PathBuf>,
    pub play: bool,
    /// A check that has just been run, to be shown.
    pub checked: Option<(Request, Report)>,
    pub language: Option<Language>,
}
