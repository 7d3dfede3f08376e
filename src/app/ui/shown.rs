//! All that the panels may look at. They can change none of it.

use bevy::prelude::*;

use crate::{
    app::{
        checker::Checker,
        document::{Disk, Document, EditMode, History, Playback, Track},
        input::{Captured, Pointer},
        job::Job,
        notice::Notices,
        preferences::Speaking,
        sim::{Row, Standing},
        view::{Lane, Lens, Selected, Spin, WrongRow},
    },
    locale::Language,
    mistakes::Replay,
    model::{Case, Direction, Move, Rotation, Teeth},
    store::Settings,
};

pub struct Shown<'a> {
    pub language: Language,
    pub document: &'a Document,
    pub case: &'a Case,
    pub track: &'a Track,
    /// The row as the entities have it.
    pub standing: &'a [Teeth],
    pub is_playing: bool,
    pub is_editing: bool,
    pub is_unsaved: bool,
    pub history: &'a History,
    pub settings: &'a Settings,
    pub lens: &'a Lens,
    pub selected: Option<usize>,
    /// The gear under the pointer, and where on it the pointer is.
    pub hovered: Option<(usize, Vec2)>,
    pub notices: &'a Notices,
    pub checker: Option<&'a Checker>,
    pub wrong_rule: Option<&'a Replay>,
    pub job: Option<&'a Job>,
    world: &'a World,
}

/// A gear in the middle of its animation.
#[derive(Clone, Copy)]
pub struct Drawn {
    /// As it will stand.
    pub teeth: Teeth,
    /// How many clockwise steps away from that it is drawn.
    pub lag: f32,
}

impl Drawn {
    /// Bits, points and contacts change halfway through a step.
    pub fn nearest(self) -> Teeth {
        self.teeth.rotated(Rotation::new(self.lag.round() as i32))
    }
}

impl<'a> Shown<'a> {
    pub fn of(world: &'a World) -> Self {
        let (document, lens) = (world.resource::<Document>(), world.resource::<Lens>());
        let pointer = world.get_resource::<Pointer>().zip(world.get_resource::<Captured>());
        Self {
            language: world.resource::<Speaking>().0,
            document,
            case: document.case(),
            track: world.resource(),
            standing: world.resource::<Standing>(),
            is_playing: world.resource::<Playback>().is_playing,
            is_editing: world.resource::<EditMode>().0,
            is_unsaved: world.resource::<Disk>().has_unsaved(document),
            history: world.resource(),
            settings: world.resource(),
            lens,
            selected: world.resource::<Selected>().0,
            hovered: pointer.and_then(|(pointer, captured)| lens.gear_at(pointer.hovering(lens, captured)?)),
            notices: world.resource(),
            checker: world.get_resource(),
            wrong_rule: world.resource::<WrongRow>().replay.as_ref(),
            job: world.get_resource(),
            world,
        }
    }

    pub fn score(&self) -> u32 {
        self.document.format.score(self.standing.iter().copied())
    }

    pub fn has_wrong_lane(&self) -> bool {
        !self.world.resource::<WrongRow>().gears.is_empty()
    }

    pub fn drawn(&self, lane: Lane, gear: usize) -> Option<Drawn> {
        let entity = match lane {
            Lane::Right => self.world.resource::<Row>().get(gear),
            Lane::Wrong => self.world.resource::<WrongRow>().gears.get(gear),
        };
        let (teeth, &rotation, spin) =
            self.world.get_entity(*entity?).ok()?.get_components::<(&Teeth, &Rotation, &Spin)>().ok()?;
        Some(Drawn { teeth: teeth.rotated(rotation), lag: spin.lag() })
    }

    /// The move that a click would make now.
    pub fn hovered_move(&self) -> Option<Move> {
        let shift = self.world.get_resource::<Pointer>().is_some_and(|pointer| pointer.shift);
        let direction = if shift { Direction::CounterClockwise } else { Direction::Clockwise };
        self.hovered.filter(|_| !self.is_editing).map(|(gear, _)| Move::new(gear, direction))
    }

    /// The name, marked if there is unsaved work.
    pub fn marked_name(&self) -> String {
        self.document.name(self.language) + if self.is_unsaved { "*" } else { "" }
    }
}
