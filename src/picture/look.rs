//! What is to be seen on each gear, as plain facts. `markings` turns them into shapes.

use super::palette::{Ink, Role};
use crate::{
    locale::Message,
    model::{Direction, Pole, Teeth},
};

/// A stretch of one row of gears.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lane {
    /// Only where there are two lanes to tell apart.
    pub title: Option<(Message, Role)>,
    pub gears: Vec<GearLook>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GearLook {
    /// Its place in the row, from 0.
    pub index: usize,
    pub teeth: Teeth,
    /// How many clockwise steps away from `teeth` the wheel and its cells are drawn.
    pub lag: f32,
    /// What it adds to the score.
    pub points: Option<u32>,
    /// From 1, when those points have just changed, down to 0.
    pub flash: f32,
    pub arrow: Option<Arrow>,
    /// Around the hub: the driver, or a gear that went wrong.
    pub ring: Option<Role>,
    /// A word under the gear.
    pub label: Option<(Message, Role)>,
    /// The contact with the next gear, unless it is quiet.
    pub contact: Option<ContactLook>,
    /// On their way out from this gear.
    pub pulses: Vec<Pulse>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub direction: Direction,
    /// `Role::Preview` is dashed as well.
    pub ink: Ink,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContactLook {
    /// Of the two teeth that were read, the left one first.
    pub poles: [Pole; 2],
    /// How many clockwise steps each of them has gone since. The field lines go with them.
    pub travelled: [f32; 2],
    /// For a contact that drives. One that slips is always muted.
    pub role: Role,
    pub opacity: f32,
    /// Of the words under it, if it has any.
    pub tense: Option<Tense>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tense {
    Present,
    Past,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pulse {
    /// To the right of the gear's centre, in gears.
    pub offset: f32,
    pub strength: f32,
}

impl GearLook {
    /// A gear at rest, with nothing said about it.
    pub fn plain(index: usize, teeth: Teeth) -> Self {
        Self {
            index,
            teeth,
            lag: 0.0,
            points: None,
            flash: 0.0,
            arrow: None,
            ring: None,
            label: None,
            contact: None,
            pulses: Vec::new(),
        }
    }
}

impl ContactLook {
    pub fn drives(&self) -> bool {
        self.poles[0] != self.poles[1]
    }
}

impl Tense {
    /// As the messages select on it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Present => "present",
            Self::Past => "past",
        }
    }
}
