//! The panels. Each is a function from what it shows ([`Shown`]) to the actions that it asks for.

mod check_panel;
mod dialogs;
mod egui_setup;
mod gear_list;
mod menu_bar;
mod move_list;
mod notices;
mod paint;
mod shown;
mod side_panel;
mod stage;
mod theme;
mod title;
mod transport;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext, egui};
use shown::Shown;
#[cfg(test)]
pub(super) use {theme::install as install_theme, title::title};

use super::{
    action::{Action, Actions},
    dialog::Dialogs,
    input::{Captured, Keyboard},
    view::Lens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((egui_setup::plugin, title::plugin)).add_systems(EguiPrimaryContextPass, draw_window);
}

fn draw_window(world: &mut World) {
    let Ok(mut context) = world.query_filtered::<&mut EguiContext, With<PrimaryEguiContext>>().single_mut(world) else {
        return;
    };
    let context = context.get_mut().clone();
    if egui_setup::is_ready(&context) {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        draw(world, &mut egui::Ui::new(context.clone(), "window".into(), builder));
        egui_setup::hand_over_copied_text(&context, &mut world.resource_mut());
    }
}

/// Draws every panel, and queues what they ask for.
pub(super) fn draw(world: &mut World, ui: &mut egui::Ui) {
    let mut asked: Vec<Action> = Vec::new();
    let mut dialog = world.resource::<Dialogs>().last().cloned();
    let had_dialog = dialog.is_some();
    let shown = Shown::of(world);

    menu_bar::show(ui, &shown, &mut asked);
    side_panel::show(ui, &shown, &mut asked);
    transport::show(ui, &shown, &mut asked);
    let stage = ui.available_rect_before_wrap();
    let notices = notices::show(ui.ctx(), stage, &shown, &mut asked);
    let area = stage::show(ui, notices.as_ref().map_or(0.0, |notices| notices.lasting), &shown, &mut asked);
    let is_modal = dialogs::show(ui.ctx(), &shown, &mut dialog, &mut asked);

    let keyboard = match ui.memory(|memory| memory.focused()) {
        _ if is_modal || egui::Popup::is_any_open(ui.ctx()) => Keyboard::Taken,
        Some(_) if ui.ctx().text_edit_focused() => Keyboard::Text,
        Some(_) => Keyboard::Widget,
        None => Keyboard::Free,
    };
    let covered = if keyboard == Keyboard::Taken { Some(stage) } else { notices.map(|notices| notices.covered) };
    world.insert_resource(Captured { keyboard, covered: covered.map(paint::bevy_rect) });

    let (area, point_size) = (paint::bevy_rect(area), ui.ctx().zoom_factor());
    let mut lens = world.resource_mut::<Lens>();
    if (lens.area, lens.point_size) != (area, point_size) {
        (lens.area, lens.point_size) = (area, point_size);
    }
    if had_dialog {
        let mut dialogs = world.resource_mut::<Dialogs>();
        dialogs.pop();
        dialogs.extend(dialog);
    }
    if !asked.is_empty() {
        world.resource_mut::<Actions>().extend(asked);
    }
}
