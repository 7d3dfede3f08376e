//! What the panels ask for in one pass.

use crate::app::runtime::Intent;

#[derive(Default)]
pub struct Asked {
    pub intents: Vec<Intent>,
    /// Whether a dialog is about to open, so that the next keys are its.
    pub expects_dialog: bool,
}

impl Asked {
    pub fn ask(&mut self, intent: impl Into<Intent>) {
        self.intents.push(intent.into());
    }

    pub fn when(&mut self, is_wanted: bool, intent: impl Into<Intent>) {
        self.intents.extend(is_wanted.then(|| intent.into()));
    }

    pub fn dialog_when(&mut self, is_wanted: bool, intent: impl Into<Intent>) {
        self.expects_dialog |= is_wanted;
        self.when(is_wanted, intent);
    }
}
