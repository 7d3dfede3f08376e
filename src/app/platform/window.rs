//! Hands the title and full screen on to the window.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode},
};

use crate::app::{schedule::Frame, shell::Layout, ui::Title};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_window.after(Frame::Draw));
}

fn update_window(title: Res<Title>, layout: Res<Layout>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    if title.is_changed() {
        window.title.clone_from(&title.0);
    }
    if layout.is_full_screen == (window.mode == WindowMode::Windowed) {
        let full_screen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
        window.mode = if layout.is_full_screen { full_screen } else { WindowMode::Windowed };
    }
}
