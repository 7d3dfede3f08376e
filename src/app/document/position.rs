//! Where in the open case the gears stand, and moving through it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{Document, EditMode, Playback};
use crate::{
    app::{
        Frame,
        job::{self, Finish, Job},
        sim::{self, GearRotated, ResolveTurn, Row, TurnCommand},
    },
    locale::msg,
    model::{Case, Timeline},
};

/// How long a frame may spend working out moves, and how many gear turns it does between looks at the clock.
const FRAME_BUDGET: Duration = Duration::from_millis(10);
const SLICE: usize = 100_000;

pub(super) fn plugin(app: &mut App) {
    rewind(app.world_mut(), None);
    app.add_systems(Update, work_ahead.run_if(not(resource_exists::<Job>)).after(Frame::Act).before(Frame::Derive));
}

#[derive(Resource)]
pub struct Track {
    /// How many moves the entities have made.
    pub position: usize,
    /// Whether the last of them was made by a step forward, rather than jumped to or gone back to.
    pub stepped_forward: bool,
    pub timeline: Timeline,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Forward,
    Back,
    /// To this position, or to the last if there are fewer.
    Seek(usize),
    /// Forward, without pausing.
    PlayOn,
    TogglePlay,
    ShowCase(usize),
    NextCase,
    PreviousCase,
}

/// Puts the open case's starting gears on the stage. Its timeline may have been worked out already.
pub(super) fn rewind(world: &mut World, timeline: Option<Timeline>) {
    let document = world.resource::<Document>();
    let timeline = timeline.unwrap_or_else(|| Timeline::new(document.case(), document.format));
    let gears = document.case().gears.clone();
    sim::spawn_row(world, &gears);
    world.insert_resource(Track { position: 0, stepped_forward: false, timeline });
    world.insert_resource(Playback::default());
}

/// Tells whether the timeline reaches as far as `step` needs. If not, a job starts to take it there.
pub fn prepare(world: &mut World, step: Step) -> bool {
    let (track, document) = (world.resource::<Track>(), world.resource::<Document>());
    let needed = match step {
        Step::Back => track.position,
        Step::Seek(position) if position == track.position || position == track.position + 1 => 0,
        Step::Seek(position) if Some(position) == track.position.checked_sub(1) => track.position,
        Step::Seek(position) => position.min(document.case().moves.len()),
        _ => 0,
    };
    let case = Arc::clone(&document.cases[document.current]);
    let timeline = &mut world.resource_mut::<Track>().into_inner().timeline;
    if timeline.known() < needed {
        timeline.extend(&case, SLICE);
    }
    if timeline.known() >= needed {
        return true;
    }
    let mut timeline = timeline.clone();
    job::start(world, msg!("job-working-out"), true, move |job| -> Finish {
        work_out(&mut timeline, &case, needed, |fraction| job.report(fraction));
        Box::new(|world| world.resource_mut::<Track>().timeline = timeline)
    });
    false
}

/// Takes a timeline as far as `position`, for as long as `goes_on`, which hears the fraction done.
pub(super) fn work_out(timeline: &mut Timeline, case: &Case, position: usize, mut goes_on: impl FnMut(f32) -> bool) {
    while timeline.known() < position && goes_on(timeline.known() as f32 / position as f32) {
        timeline.extend(case, SLICE);
    }
}

/// Fills in the list and the last score after an edit, a part of each frame at a time.
fn work_ahead(mut track: ResMut<Track>, document: Res<Document>) {
    let (case, started) = (document.case(), Instant::now());
    while !track.timeline.is_complete(case) {
        track.timeline.extend(case, SLICE);
        if started.elapsed() > FRAME_BUDGET {
            break;
        }
    }
}

pub fn step(world: &mut World, step: Step) {
    let document = world.resource::<Document>();
    let (current, moves) = (document.current, document.case().moves.len());
    let position = world.resource::<Track>().position;
    let was_playing = std::mem::take(&mut world.resource_mut::<Playback>().is_playing);
    match step {
        Step::Forward => seek(world, position + 1),
        Step::Back => seek(world, position.saturating_sub(1)),
        Step::Seek(position) => seek(world, position),
        Step::PlayOn if was_playing => {
            seek(world, position + 1);
            world.resource_mut::<Playback>().is_playing = position + 1 < moves;
        }
        Step::TogglePlay if !was_playing && moves > 0 => {
            if position == moves {
                seek(world, 0);
            }
            world.insert_resource(Playback::started(position == moves));
        }
        Step::PlayOn | Step::TogglePlay => {}
        Step::ShowCase(case) => show_case(world, case),
        Step::NextCase => show_case(world, current + 1),
        Step::PreviousCase => show_case(world, current.saturating_sub(1)),
    }
}

pub(super) fn show_case(world: &mut World, case: usize) {
    let mut document = world.resource_mut::<Document>();
    if case != document.current && case < document.cases.len() {
        document.current = case;
        rewind(world, None);
    }
}

/// A neighbouring position is reached by turning, and any other by jumping. Both back and a jump
/// need the timeline; without it, the gears stay.
pub(super) fn seek(world: &mut World, target: usize) {
    let (track, document, row) = (world.resource::<Track>(), world.resource::<Document>(), world.resource::<Row>());
    let (position, case) = (track.position, document.case());
    let target = target.min(case.moves.len());
    if target == position {
        return;
    } else if target == position + 1 {
        let cause = case.moves[position];
        world.write_message(TurnCommand { gear: row[cause.driver()], direction: cause.direction() });
        world.run_schedule(ResolveTurn);
    } else if let Some(turn) = track.timeline.turn_into(case, position).filter(|_| target + 1 == position) {
        let rotated: Vec<GearRotated> =
            turn.undone().rotations().map(|(gear, direction)| GearRotated { gear: row[gear], direction }).collect();
        world.write_message_batch(rotated);
        world.run_schedule(ResolveTurn);
    } else if let Some(rotations) = track.timeline.rotations(case, target) {
        sim::set_rotations(world, &rotations);
    } else {
        return;
    }
    let mut track = world.resource_mut::<Track>();
    (track.position, track.stepped_forward) = (target, target == position + 1);
    // Only the starting position can be edited.
    world.resource_mut::<EditMode>().0 &= target == 0;
}
