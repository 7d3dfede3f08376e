//! Eases each `Transform` after its `Rotation`. It never decides, delays or drops a move.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

use crate::{
    app::{
        Frame,
        sim::{Gear, GearRotated},
    },
    model::{Direction, Rotation},
    picture::wheel,
    store::Settings,
};

const SECONDS_A_STEP: f32 = 0.42;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Gear, Spin>()
        .add_systems(Update, (advance, start, follow_rotation).chain().in_set(Frame::Animate));
}

/// How far a gear is drawn behind its `Rotation`.
#[derive(Component, Clone, Copy, Default)]
#[require(Transform)]
pub struct Spin {
    /// The lag at the start, in clockwise steps.
    from: f32,
    /// From 1 down to 0.
    time_left: f32,
    /// What the turns so far add up to. A `Rotation` that differs has jumped.
    expected: Rotation,
}

impl Spin {
    /// In clockwise steps.
    pub fn lag(&self) -> f32 {
        self.from * wheel::eased(self.time_left)
    }

    pub fn is_moving(&self) -> bool {
        self.time_left > 0.0
    }

    /// Carries on from where the gear is drawn now, so that a turn in mid-spin causes no jump.
    pub(super) fn add(&mut self, direction: Direction) {
        (self.from, self.time_left) = ((self.lag() - direction.sign() as f32) % 8.0, 1.0);
    }
}

/// It comes before [`start`], since the frame after a sleep has a long delta that a new spin must not get.
fn advance(time: Res<Time>, settings: Res<Settings>, mut spins: Query<&mut Spin>) {
    for mut spin in spins.iter_mut().filter(|spin| spin.is_moving()) {
        spin.time_left = (spin.time_left - time.delta_secs() * settings.speed / SECONDS_A_STEP).max(0.0);
    }
}

fn start(mut rotated: MessageReader<GearRotated>, mut spins: Query<&mut Spin>) {
    for message in rotated.read() {
        if let Ok(mut spin) = spins.get_mut(message.gear) {
            spin.add(message.direction);
            spin.expected = spin.expected.turned(message.direction);
        }
    }
}

type Moved = Or<(Changed<Rotation>, Changed<Spin>)>;

fn follow_rotation(mut gears: Query<(&Rotation, &mut Spin, &mut Transform), Moved>) {
    for (&rotation, mut spin, mut transform) in &mut gears {
        if spin.expected != rotation {
            *spin = Spin { expected: rotation, ..default() };
        }
        transform.rotation = Quat::from_rotation_z(-(f32::from(rotation.steps()) + spin.lag()) * FRAC_PI_4);
    }
}
