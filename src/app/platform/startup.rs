//! Sets Bevy up, and turns its ways of failing to start into plain messages.

use std::{
    io::Write,
    panic::{self, PanicHookInfo},
};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    diagnostic::FrameCount,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::WindowResizeConstraints,
};

use crate::{
    app::runtime::{Messenger, Quit},
    interrupt,
    locale::{self, Language, msg, tr},
    printable,
};

/// By this frame the window, the adapter and the surface all exist.
const STARTED_BY_FRAME: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, stop_explaining_panics.run_if(|frame: Res<FrameCount>| frame.0 == STARTED_BY_FRAME));
    let messenger = app.world().resource::<Messenger>().clone();
    interrupt::on_interrupt(move || messenger.send(Quit));
}

/// Call before anything of Bevy's.
pub fn prepare(language: Language) -> Result<(), locale::Message> {
    let uses_x11 = cfg!(all(unix, not(target_os = "macos")));
    if uses_x11 && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        return Err(msg!("no-window", problem = msg!("no-window-display")));
    }
    explain_panics(language);
    Ok(())
}

pub fn bevy_plugins() -> PluginGroupBuilder {
    let window = Window {
        title: "Magnetic Gears".to_owned(),
        name: Some("magnetic-gears".to_owned()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 440.0, ..default() },
        ..default()
    };
    DefaultPlugins
        // Closing is an intent like any other, so that it comes after those before it.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu_hal=off".to_owned(), ..default() })
        // Otherwise the window can fall asleep before its first pipelines are ready.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It would put the picture a frame behind, and the last frame before a sleep is the one that stays.
        .disable::<PipelinedRenderingPlugin>()
        // It cannot wake a sleeping window.
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Bevy, winit and wgpu report a missing display, library or adapter only by panicking.
fn explain_panics(language: Language) {
    panic::set_hook(Box::new(move |info: &PanicHookInfo<'_>| {
        let problem = diagnose(info.payload_as_str().unwrap_or_default());
        let _ = writeln!(
            std::io::stderr(),
            "gears: {}: {}",
            tr!(language, "level-error"),
            tr!(language, "no-window", problem = problem)
        );
        std::process::exit(2);
    }));
}

fn stop_explaining_panics() {
    drop(panic::take_hook());
}

fn diagnose(panic: &str) -> locale::Message {
    let mut words = panic.split(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c));
    if let Some(library) = words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        msg!("no-window-library", library = library)
    } else if ["GPU", "wgpu surface", "RequestDeviceError"].iter().any(|sign| panic.contains(sign)) {
        msg!("no-window-adapter")
    } else if panic.contains("event loop") {
        msg!("no-window-display")
    } else {
        msg!("no-window-other", detail = printable::cut(panic, 300))
    }
}
