//! Which part of the row is on screen, and how large.
//!
//! The meshes and the panels' overlay both take their places from here, in egui's points. A moving
//! camera would do too, but 10,000 gears from the origin an `f32` is no longer exact to a pixel.

use std::ops::Range;

use bevy::prelude::*;

use super::WrongRow;
use crate::{
    app::{
        Frame,
        document::{Document, Track},
        sim::Row,
    },
    picture::{markings::REACH, wheel::PITCH},
};

/// Until the user zooms, a row of up to this many gears is shown whole, and a longer one in part.
const WHOLE_UP_TO: usize = 8;
const SHOWN_OF_LONG_ROW: usize = 6;
/// Free space at the sides, and above each of two lanes for its label, in gear radii.
const MARGIN: f32 = 0.2;
const LABEL: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lens>()
        .init_resource::<Selected>()
        .add_systems(Update, (fit_row, follow_playback, glide).chain().in_set(Frame::Animate));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Right,
    Wrong,
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Lens {
    /// The space that the panels leave for the gears.
    pub area: Rect,
    /// The window's logical pixels in one of egui's points.
    pub point_size: f32,
    gears: usize,
    has_wrong_lane: bool,
    zoom: Zoom,
    /// The gear at the middle of the area, before clamping.
    centre: f64,
    gliding_to: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Zoom {
    #[default]
    Usual,
    Radius(f32),
}

/// The gear that the keyboard and the menus act on.
#[derive(Resource, Default)]
pub struct Selected(pub Option<usize>);

impl Selected {
    pub fn gear(&self, gears: usize) -> usize {
        self.0.unwrap_or(0).min(gears - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// By a factor, keeping still what is at this x, or in the middle.
    Zoom(f32, Option<f32>),
    /// Drags the row to the right, by points.
    Pan(f32),
    /// Centres on a place in the row, in gears.
    Centre(f64),
    Fit,
    Usual,
    Select(usize),
    SelectBeside(isize),
}

impl Lens {
    fn lane_height(&self) -> f32 {
        2.0 * REACH + if self.has_wrong_lane { LABEL } else { 0.0 }
    }

    fn largest_radius(&self) -> f32 {
        (self.area.height() / self.lane_height() / if self.has_wrong_lane { 2.0 } else { 1.0 }).max(1.0)
    }

    fn radius_showing(&self, gears: usize) -> f32 {
        (self.area.width().max(1.0) / (gears as f32 * PITCH + 2.0 * MARGIN)).min(self.largest_radius())
    }

    pub fn radius(&self) -> f32 {
        match self.zoom {
            Zoom::Usual => self.radius_showing(if self.gears <= WHOLE_UP_TO { self.gears } else { SHOWN_OF_LONG_ROW }),
            Zoom::Radius(radius) => radius.min(self.largest_radius()).max(self.radius_showing(self.gears)),
        }
    }

    fn pitch(&self) -> f64 {
        f64::from(self.radius() * PITCH)
    }

    /// How many gears lie between the middle of the area and its edge.
    fn reach(&self) -> f64 {
        f64::from(self.area.width()) / 2.0 / self.pitch()
    }

    /// Keeps the ends of the row from coming far into the area.
    fn clamped(&self, centre: f64) -> f64 {
        let middle = self.gears.saturating_sub(1) as f64 / 2.0;
        let play = (middle + 0.5 + f64::from(MARGIN / PITCH) - self.reach()).max(0.0);
        centre.clamp(middle - play, middle + play)
    }

    /// The place in the row, in gears, that is drawn at `x`.
    pub fn place_at(&self, x: f32) -> f64 {
        self.clamped(self.centre) + f64::from(x - self.area.center().x) / self.pitch()
    }

    pub fn visible(&self) -> Range<usize> {
        let [first, last] = [self.area.min.x, self.area.max.x].map(|x| self.place_at(x).round());
        (first as usize).min(self.gears)..(last as usize + 1).min(self.gears)
    }

    pub fn centre_of(&self, gear: usize, lane: Lane) -> Vec2 {
        let down = match (self.has_wrong_lane, lane) {
            (false, _) => 0.0,
            (true, Lane::Right) => (LABEL - self.lane_height()) / 2.0,
            (true, Lane::Wrong) => (LABEL + self.lane_height()) / 2.0,
        };
        self.area.center()
            + Vec2::new(((gear as f64 - self.clamped(self.centre)) * self.pitch()) as f32, down * self.radius())
    }

    /// The gear under a point, and where on it the point is, in radii.
    pub fn gear_at(&self, point: Vec2) -> Option<(usize, Vec2)> {
        let gear = (self.place_at(point.x).round() as usize).min(self.gears.checked_sub(1)?);
        let offset = (point - self.centre_of(gear, Lane::Right)) / self.radius();
        (self.area.contains(point) && offset.length() <= 1.05).then_some((gear, offset))
    }

    fn jump_to(&mut self, centre: f64) {
        (self.centre, self.gliding_to) = (self.clamped(centre), None);
    }

    /// Glides to a gear, unless it is well in view already.
    fn reveal(&mut self, gear: usize) {
        let heading_for = self.gliding_to.unwrap_or(self.clamped(self.centre));
        if (gear as f64 - heading_for).abs() > self.reach() - 1.0 {
            let target = self.clamped(gear as f64);
            // From far away, only the last stretch is shown.
            self.centre = self.clamped(self.centre).clamp(target - 2.0 * self.reach(), target + 2.0 * self.reach());
            self.gliding_to = Some(target);
        }
    }
}

pub fn look(world: &mut World, look: Look) {
    let gears = world.resource::<Row>().len();
    let selected = world.resource::<Selected>().0;
    let mut lens = world.resource_mut::<Lens>();
    let middle = lens.area.center().x;
    let select = match look {
        Look::Zoom(factor, x) => {
            let x = x.unwrap_or(middle);
            let kept = lens.place_at(x);
            lens.zoom = Zoom::Radius(lens.radius() * factor);
            let centre = kept - f64::from(x - middle) / lens.pitch();
            return lens.jump_to(centre);
        }
        Look::Pan(points) => {
            let centre = lens.place_at(middle - points);
            return lens.jump_to(centre);
        }
        Look::Centre(centre) => return lens.jump_to(centre),
        Look::Fit => return lens.zoom = Zoom::Radius(0.0),
        Look::Usual => return lens.zoom = Zoom::Usual,
        Look::Select(gear) => gear,
        Look::SelectBeside(step) => selected.map_or(lens.visible().start, |gear| gear.saturating_add_signed(step)),
    };
    let select = select.min(gears - 1);
    // Too far out, the gear could not be told from its neighbours.
    if lens.radius() < 16.0 {
        lens.zoom = Zoom::Usual;
    }
    lens.reveal(select);
    world.resource_mut::<Selected>().0 = Some(select);
}

/// Adding or removing a gear keeps the view, and a row of another length starts afresh.
fn fit_row(row: Res<Row>, wrong_row: Res<WrongRow>, mut lens: ResMut<Lens>, mut selected: ResMut<Selected>) {
    let kept = if lens.gears.abs_diff(row.len()) <= 1 {
        lens.clone()
    } else {
        Lens { area: lens.area, point_size: lens.point_size, ..default() }
    };
    if lens.set_if_neq(Lens { gears: row.len(), has_wrong_lane: !wrong_row.gears.is_empty(), ..kept }) {
        selected.0 = selected.0.filter(|&gear| gear < row.len());
    }
}

fn follow_playback(
    track: Res<Track>,
    document: Res<Document>,
    wrong_row: Res<WrongRow>,
    mut lens: ResMut<Lens>,
    mut followed: Local<usize>,
) {
    if std::mem::replace(&mut *followed, track.position) != track.position
        && let Some(cause) = document.case().moves.get(track.position.saturating_sub(1))
    {
        let divergence = wrong_row
            .replay
            .as_ref()
            .and_then(|replay| replay.divergence)
            .filter(|divergence| divergence.position == track.position);
        let gear = divergence.and_then(|divergence| divergence.gear).unwrap_or(cause.driver());
        // A gear that can be clicked must not slide out from under the pointer.
        if !lens.area.contains(lens.centre_of(gear, Lane::Right)) {
            lens.reveal(gear);
        }
    }
}

fn glide(time: Res<Time>, mut lens: ResMut<Lens>) {
    if let Some(target) = lens.gliding_to {
        lens.centre += (target - lens.centre) * (1.0 - (-14.0 * time.delta_secs_f64().min(0.05)).exp());
        if (target - lens.centre).abs() * lens.pitch() < 0.5 {
            lens.jump_to(target);
        }
    }
}
