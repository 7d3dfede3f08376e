//! A second row that plays a learner's wrong rule. It is for display only: its entities have no
//! `Neighbor`, and no command reaches them.

use bevy::prelude::*;

use super::Spin;
use crate::{
    app::{
        Frame,
        document::{Document, Track},
    },
    mistakes::{Kind, Replay},
    model::Rotation,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WrongRow>().add_systems(
        Update,
        (replay.run_if(resource_changed::<Document>), show_position)
            .chain()
            .after(Frame::Derive)
            .before(Frame::Animate),
    );
}

#[derive(Resource, Default)]
pub struct WrongRow {
    pub replay: Option<Replay>,
    /// Empty unless the mistake is one that gears can show.
    pub gears: Vec<Entity>,
    shown_position: usize,
}

fn replay(document: Res<Document>, mut row: ResMut<WrongRow>, mut commands: Commands) {
    row.replay = document.suspect.and_then(|suspect| {
        let so_far: Vec<_> = document.all_cases().take(document.current + 1).collect();
        Replay::new(suspect, document.format, &so_far)
    });
    let is_shown = row.replay.as_ref().is_some_and(|replay| replay.suspect.mistake.kind == Kind::Turning);
    let wanted = if is_shown { document.case().gears.len() } else { 0 };
    if row.gears.len() != wanted {
        row.gears.drain(..).for_each(|gear| commands.entity(gear).despawn());
        row.gears = document.case().gears[..wanted]
            .iter()
            .map(|&teeth| commands.spawn((teeth, Rotation::default(), Spin::default())).id())
            .collect();
        row.shown_position = 0;
    }
}

/// A wrong rule may do more to a gear than turn it, so the teeth are replaced and only the spin is played.
fn show_position(track: Res<Track>, mut row: ResMut<WrongRow>, mut gears: Query<&mut Spin>, mut commands: Commands) {
    let (from, to) = (row.shown_position, track.position);
    let Some(replay) = row.replay.as_ref().filter(|_| row.is_changed() || from != to) else { return };
    let step = replay.states.get(from.max(to)).filter(|_| from.abs_diff(to) == 1);
    for (index, &gear) in row.gears.iter().enumerate() {
        commands.entity(gear).insert(replay.states[to].row[index]);
        if let Some((direction, mut spin)) =
            step.and_then(|state| state.directions[index]).zip(gears.get_mut(gear).ok())
        {
            spin.add(if to > from { direction } else { direction.opposite() });
        }
    }
    row.bypass_change_detection().shown_position = to;
}
