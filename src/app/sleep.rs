//! Draws frames only while something is happening.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use super::{
    action::Actions,
    courier::Courier,
    document::{Document, Playback, Track},
    job::Job,
    view::{Lens, Spin},
};

/// A change takes a frame to reach the panels' layout, and another to reach the meshes and the font atlas.
const FRAMES_TO_SETTLE: u8 = 3;
/// Shaders load over the first few frames.
const FRAMES_TO_START: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .add_systems(Last, is_busy.pipe(stay_awake));
}

#[expect(clippy::too_many_arguments, reason = "each is one reason to stay awake")]
fn is_busy(
    (actions, courier): (Res<Actions>, Res<Courier>),
    job: Option<Res<Job>>,
    playback: Res<Playback>,
    (track, document): (Res<Track>, Res<Document>),
    lens: Res<Lens>,
    spins: Query<&Spin>,
    mut events: MessageReader<WindowEvent>,
    frame: Res<bevy::diagnostic::FrameCount>,
) -> bool {
    let had_input = events
        .read()
        .filter(|event| !matches!(event, WindowEvent::MouseMotion(_) | WindowEvent::RequestRedraw(_)))
        .count()
        > 0;
    // A long job wakes the window itself, when it has progress to show.
    let is_working = match job {
        Some(job) => !job.is_slow(),
        None => !actions.is_empty() || actions.is_changed() || !track.timeline.is_complete(document.case()),
    };
    courier.take_wake()
        || had_input
        || is_working
        || playback.is_playing
        || lens.is_changed()
        || frame.0 < FRAMES_TO_START
        || spins.iter().any(Spin::is_moving)
}

fn stay_awake(In(is_busy): In<bool>, mut frames_left: Local<u8>, mut redraw: MessageWriter<RequestRedraw>) {
    *frames_left = if is_busy { FRAMES_TO_SETTLE } else { frames_left.saturating_sub(1) };
    if *frames_left > 0 {
        redraw.write(RequestRedraw);
    }
}
