//! Steps forward by itself.

use bevy::prelude::*;

use super::Step;
use crate::{
    app::{
        Frame,
        action::{Action, Actions},
    },
    store::Settings,
};

const SECONDS_A_MOVE: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Frame::Play).run_if(|playback: Res<Playback>| playback.is_playing));
}

#[derive(Resource, Default)]
pub struct Playback {
    pub is_playing: bool,
    /// How many moves are due. The fraction is the way to the next.
    due: f32,
}

impl Playback {
    /// After a jump back to the start there is a pause, to take the start in.
    pub(super) fn started(pause_first: bool) -> Self {
        Self { is_playing: true, due: if pause_first { 0.0 } else { 1.0 } }
    }
}

fn play(mut playback: ResMut<Playback>, time: Res<Time>, settings: Res<Settings>, mut actions: ResMut<Actions>) {
    if actions.is_empty() {
        actions.extend(std::iter::repeat_n(Action::Step(Step::PlayOn), playback.due as usize));
        playback.due = playback.due.fract() + time.delta_secs() * settings.speed / SECONDS_A_MOVE;
    }
}
