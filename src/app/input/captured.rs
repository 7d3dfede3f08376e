//! What the panels were using at the end of the last frame.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Captured {
    pub keyboard: Keyboard,
    /// Where a menu, a dialog or a notice takes the clicks.
    pub covered: Option<Rect>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Keyboard {
    #[default]
    Free,
    /// A job's progress is on show, and takes Escape. It came unasked, so other keys wait in the queue for the job.
    Waiting,
    /// A button or a slider has the focus, and takes Space, Enter and the arrows.
    Widget,
    /// A text field takes all but the Ctrl shortcuts that are not about text.
    Text,
    /// A menu or a dialog takes everything.
    Taken,
}
