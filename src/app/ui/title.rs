//! The window's title.

use bevy::{prelude::*, window::PrimaryWindow};

use super::Shown;
use crate::{app::Frame, locale::tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_title.after(Frame::Draw));
}

pub fn title(world: &World) -> String {
    let shown = Shown::of(world);
    tr!(
        shown.language,
        "window-title",
        name = shown.marked_name(),
        position = shown.track.position,
        moves = shown.case.moves.len(),
        score = shown.score()
    )
}

fn set_title(world: &mut World) {
    let title = title(world);
    if let Ok(mut window) = world.query_filtered::<&mut Window, With<PrimaryWindow>>().single_mut(world)
        && window.title != title
    {
        window.title = title;
    }
}
