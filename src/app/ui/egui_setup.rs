//! `bevy_egui`'s set-up, and the workarounds that it needs.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{EguiInput, EguiInputSet, EguiPlugin, EguiPreUpdateSet, egui, input::ModifierKeysState};

use super::theme;
use crate::app::clipboard::Clipboard;

/// The panels are designed for windows up to this size, and grow with a larger one.
const DESIGN_SIZE: egui::Vec2 = egui::vec2(1500.0, 840.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .add_systems(
            PreUpdate,
            hold_quick_modifiers.after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext),
        )
        .add_systems(
            PreUpdate,
            (drop_unchanged_modifiers, cut_copy_and_paste)
                .chain()
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        );
}

/// `bevy_egui` gives a frame's keys the modifiers of the frame's end, so a quick Ctrl+A types an "a"
/// into a text field. This gives them those that were held at the last key press.
fn hold_quick_modifiers(
    mut events: MessageReader<WindowEvent>,
    mut held: Local<ModifierKeysState>,
    mut reported: ResMut<ModifierKeysState>,
) {
    let mut at_press = None;
    for event in events.read() {
        match event {
            WindowEvent::WindowFocused(focus) if !focus.focused => *held = default(),
            WindowEvent::KeyboardInput(KeyboardInput { logical_key, state, .. }) => match logical_key {
                Key::Shift => held.shift = state.is_pressed(),
                Key::Control => held.ctrl = state.is_pressed(),
                Key::Super | Key::Meta => held.win = state.is_pressed(),
                _ if state.is_pressed() => at_press = Some(*held),
                _ => {}
            },
            _ => {}
        }
    }
    let ModifierKeysState { shift, ctrl, win, .. } = at_press.unwrap_or(*held);
    (reported.shift, reported.ctrl, reported.win) = (shift, ctrl, win);
}

/// `bevy_egui` reports the modifiers every frame, and egui answers any event with a repaint, so the
/// window would never sleep.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.0.events.retain(|event| match event {
            egui::Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *last, *modifiers) != *modifiers,
            _ => true,
        });
    }
}

/// Keeps the scale right for the window. False on the first pass, since fonts arrive a pass late.
pub(super) fn is_ready(context: &egui::Context) -> bool {
    let room = context.viewport_rect().size() * context.zoom_factor() / DESIGN_SIZE;
    let zoom = ((room.min_elem() * 4.0 + 0.01).floor() / 4.0).clamp(1.0, 4.0);
    if zoom != context.zoom_factor() {
        context.set_zoom_factor(zoom);
    }
    let is_first = context.cumulative_pass_nr() == 0;
    if is_first {
        theme::install(context);
    }
    !is_first
}

/// `bevy_egui`'s own clipboard would add all of Wayland's protocols to the first build.
fn cut_copy_and_paste(mut inputs: Query<&mut EguiInput>, mut clipboard: ResMut<Clipboard>) {
    for mut input in &mut inputs {
        for event in &mut input.0.events {
            let egui::Event::Key { key, pressed: true, modifiers, .. } = *event else { continue };
            match key {
                egui::Key::X if modifiers.command => *event = egui::Event::Cut,
                egui::Key::C if modifiers.command => *event = egui::Event::Copy,
                egui::Key::V if modifiers.command => *event = egui::Event::Paste(clipboard.text().unwrap_or_default()),
                _ => {}
            }
        }
    }
}

/// Call at the end of a pass.
pub(super) fn hand_over_copied_text(context: &egui::Context, clipboard: &mut Clipboard) {
    for command in context.output_mut(|output| std::mem::take(&mut output.commands)) {
        if let egui::OutputCommand::CopyText(text) = command {
            clipboard.set_text(&text);
        }
    }
}
