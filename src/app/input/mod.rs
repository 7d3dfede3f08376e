//! Keys, clicks on the gears, and drops, turned into actions.
//!
//! They are read from the window's own events, in order. egui samples modifiers once a frame and
//! merges a frame's clicks, which would lose a quick Shift-click or a quick Ctrl+V.

mod chord;
mod commands;
mod pointer;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
pub use chord::Chord;
use chord::Modifiers;
pub use commands::{Command, Menu, commands};
pub use pointer::Pointer;

use super::{
    Frame,
    action::{Action, Actions},
    document::{EditMode, FileAction},
    view::Lens,
};
use crate::model::{Direction, Move};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().init_resource::<Captured>().add_systems(Update, read_events.in_set(Frame::Input));
}

/// What the panels were using at the end of the last frame.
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
    /// A button or a slider has the focus, and takes Space, Enter and the arrows.
    Widget,
    /// A text field takes all but the Ctrl shortcuts that are not about text.
    Text,
    /// A menu or a dialog takes everything.
    Taken,
}

fn read_events(
    mut events: MessageReader<WindowEvent>,
    (captured, lens, editing): (Res<Captured>, Res<Lens>, Res<EditMode>),
    mut modifiers: Local<Modifiers>,
    mut pointer: ResMut<Pointer>,
    mut actions: ResMut<Actions>,
) {
    let mut keyboard = captured.keyboard;
    for event in events.read() {
        let action = match event {
            WindowEvent::WindowCloseRequested(_) => Some(Action::Quit),
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                Some(Action::File(FileAction::Open(path_buf.clone())))
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                *modifiers = Modifiers::default();
                None
            }
            WindowEvent::KeyboardInput(key) => {
                modifiers.follow(key);
                shortcut(key, *modifiers, keyboard)
            }
            _ => pointer.follow(event, &lens, &captured, modifiers.shift, editing.0),
        };
        pointer.shift = modifiers.shift;
        if let Some(action) = action {
            // Keys that follow in this frame are meant for the dialog.
            if matches!(action, Action::Show(_) | Action::File(FileAction::AskSaveAs | FileAction::AskExport)) {
                keyboard = Keyboard::Taken;
            }
            actions.push_back(action);
        }
    }
}

fn shortcut(key: &KeyboardInput, modifiers: Modifiers, keyboard: Keyboard) -> Option<Action> {
    let chord = Chord::pressed(key, modifiers)?;
    let is_ours = match keyboard {
        Keyboard::Free => true,
        Keyboard::Widget => chord.command || matches!(key.logical_key, Key::Character(_) | Key::F1 | Key::Delete),
        Keyboard::Text => chord.command && !chord.edits_text(),
        Keyboard::Taken => false,
    };
    if !is_ours {
        return None;
    }
    if let Some(gear) = chord.gear() {
        let direction = if chord.shift { Direction::CounterClockwise } else { Direction::Clockwise };
        return (!key.repeat).then_some(Action::Turn(Move::new(gear, direction)));
    }
    let command = commands().iter().find(|command| command.chords.contains(&chord))?;
    (command.repeats || !key.repeat).then(|| command.action.clone())
}
