//! Resolves a command into the rotations that it causes.

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use super::Neighbor;
use crate::model::{Direction, Rotation, Teeth, rule};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TurnCommand>()
        .add_message::<GearRotated>()
        .add_systems(ResolveTurn, (propagate, apply_rotations).chain());
}

/// Run once for each [`TurnCommand`], so that the next one meets the contacts that this one left.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ResolveTurn;

/// Turn this gear by one tooth. Clicks, keys and playback all come down to this.
#[derive(Message, Clone, Copy, Debug)]
pub struct TurnCommand {
    pub gear: Entity,
    pub direction: Direction,
}

/// This gear turned by one tooth, as the driver or as a follower.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct GearRotated {
    pub gear: Entity,
    pub direction: Direction,
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// It cannot write `Rotation`, which is what makes every contact be read before anything turns.
fn propagate(
    mut commands: MessageReader<TurnCommand>,
    gears: Query<(&Teeth, &Rotation, &Neighbor)>,
    mut rotated: MessageWriter<GearRotated>,
) {
    let standing =
        |gear: Entity| gears.get(gear).ok().map(|(teeth, &rotation, neighbor)| (teeth.rotated(rotation), *neighbor));
    let follower = |near: &GearRotated, side: Side| {
        let (near_teeth, neighbor) = standing(near.gear)?;
        let gear = match side {
            Side::Left => neighbor.left?,
            Side::Right => neighbor.right?,
        };
        let (far_teeth, _) = standing(gear)?;
        let drives = match side {
            Side::Left => rule::drives(far_teeth, near_teeth),
            Side::Right => rule::drives(near_teeth, far_teeth),
        };
        drives.then_some(GearRotated { gear, direction: near.direction.opposite() })
    };

    for &TurnCommand { gear, direction } in commands.read() {
        let driver = GearRotated { gear, direction };
        rotated.write(driver);
        for side in [Side::Left, Side::Right] {
            rotated.write_batch(std::iter::successors(follower(&driver, side), |near| follower(near, side)));
        }
    }
}

fn apply_rotations(mut rotated: MessageReader<GearRotated>, mut rotations: Query<&mut Rotation>) {
    for message in rotated.read() {
        if let Ok(mut rotation) = rotations.get_mut(message.gear) {
            *rotation = rotation.turned(message.direction);
        }
    }
}
