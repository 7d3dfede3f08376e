//! `bevy_egui`'s set-up, and the workarounds that it needs.

use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPlugin, EguiPreUpdateSet, egui};

use super::theme;

/// The panels are designed for windows up to this size, and grow with a larger one.
const DESIGN_SIZE: egui::Vec2 = egui::vec2(1500.0, 840.0);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default()).add_systems(
        PreUpdate,
        drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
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
