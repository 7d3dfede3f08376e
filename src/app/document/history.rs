//! One undo history for clicks, edits and loads.
//!
//! An entry holds only what differs, and applying it yields the entry that takes it back. So a
//! click costs a few bytes, however long the script.

use std::{collections::VecDeque, ops::Range, sync::Arc};

use bevy::prelude::*;

use super::{Document, EditMode, Origin, Revision, Step, Track, autosave, position};
use crate::{
    app::{
        action::{self, Action},
        notice::Notices,
    },
    model::{Format, Move, Teeth, Timeline},
};

/// The oldest entries go once the history holds more gears and moves than this.
const MOST_HELD: usize = 50_000_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>();
}

#[derive(Resource, Default)]
pub struct History {
    /// With the weight of each.
    undo: VecDeque<(Entry, usize)>,
    redo: Vec<Entry>,
    held: usize,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    fn remember(&mut self, entry: Entry) {
        let weight = entry.change.weight();
        while self.held + weight > MOST_HELD
            && let Some((_, oldest)) = self.undo.pop_front()
        {
            self.held -= oldest;
        }
        self.held += weight;
        self.undo.push_back((entry, weight));
    }
}

struct Entry {
    change: Change,
    /// Where to stand afterwards.
    position: usize,
}

enum Change {
    Case(CaseChange),
    Document(Box<Document>, Option<Timeline>),
}

/// What one case, and the document around it, are to become.
pub(super) struct CaseChange {
    pub gears: Option<Vec<Teeth>>,
    /// A stretch of moves, and what takes its place.
    pub moves: (Range<usize>, Vec<Move>),
    pub format: Format,
    case: usize,
    expected: Option<u32>,
    revision: Revision,
}

impl CaseChange {
    /// Changes nothing yet, but for the stated answer, which is no longer this case's.
    pub fn of(document: &Document) -> Self {
        let end = document.case().moves.len();
        Self {
            gears: None,
            moves: (end..end, Vec::new()),
            format: document.format,
            case: document.current,
            expected: None,
            revision: Revision::fresh(),
        }
    }

    pub fn of_format(document: &Document, format: Format) -> Self {
        Self { format, expected: document.expected[document.current], ..Self::of(document) }
    }
}

impl Change {
    fn weight(&self) -> usize {
        64 + match self {
            Self::Case(change) => change.gears.as_ref().map_or(0, Vec::len) + change.moves.1.len(),
            Self::Document(document, _) => document.all_cases().map(|case| case.gears.len() + case.moves.len()).sum(),
        }
    }
}

/// Makes a change that can be undone, and then goes to `position`.
pub(super) fn change_case(world: &mut World, change: CaseChange, position: usize) {
    record(world, Entry { change: Change::Case(change), position });
}

/// Opens another document, keeping this one an undo away.
pub fn replace(world: &mut World, document: Document, timeline: Option<Timeline>, position: usize) {
    record(world, Entry { change: Change::Document(Box::new(document), timeline), position });
}

fn record(world: &mut World, entry: Entry) {
    let reverse = apply(world, entry);
    let mut history = world.resource_mut::<History>();
    history.redo.clear();
    history.remember(reverse);
}

pub fn undo(world: &mut World) {
    let Some((entry, weight)) = world.resource_mut::<History>().undo.pop_back() else { return };
    let reverse = apply(world, entry);
    // Taking back a paste is a way of saying that it was not wanted.
    if let Change::Document(left, _) = &reverse.change
        && left.origin == Origin::Pasted
    {
        autosave::forget(world, &left.draft);
    }
    let mut history = world.resource_mut::<History>();
    history.held -= weight;
    history.redo.push(reverse);
}

pub fn redo(world: &mut World) {
    let Some(entry) = world.resource_mut::<History>().redo.pop() else { return };
    let reverse = apply(world, entry);
    world.resource_mut::<History>().remember(reverse);
}

fn apply(world: &mut World, Entry { change, position: target }: Entry) -> Entry {
    if let Change::Case(change) = &change {
        position::show_case(world, change.case);
    }
    let position = world.resource::<Track>().position;
    let change = match change {
        Change::Case(change) => Change::Case(swap_case(world, change)),
        Change::Document(document, timeline) => Change::Document(swap_document(world, document, timeline), None),
    };
    // A far position may take some frames to work out, so it goes through the queue.
    action::follow_up(world, Action::Step(Step::Seek(target)));
    Entry { change, position }
}

fn swap_case(world: &mut World, mut change: CaseChange) -> CaseChange {
    let (stretch, replacement) = change.moves;
    let track = world.resource::<Track>();
    if track.position > stretch.start {
        position::seek(world, stretch.start.min(track.timeline.known()));
    }

    let document = world.resource_mut::<Document>().into_inner();
    let starts_anew = change.gears.is_some() || change.format.is_weighted() != document.format.is_weighted();
    let case = Arc::make_mut(&mut document.cases[change.case]);
    let replaced = stretch.start..stretch.start + replacement.len();
    change.moves = (replaced, case.moves.splice(stretch.clone(), replacement).collect());
    change.gears = change.gears.map(|gears| std::mem::replace(&mut case.gears, gears));
    std::mem::swap(&mut change.format, &mut document.format);
    std::mem::swap(&mut change.expected, &mut document.expected[change.case]);
    std::mem::swap(&mut change.revision, &mut document.revision);

    if starts_anew {
        position::rewind(world, None);
    } else {
        world.resource_scope(|world, mut track: Mut<Track>| {
            track.timeline.forget_after(world.resource::<Document>().case(), stretch.start)
        });
    }
    change
}

fn swap_document(world: &mut World, mut document: Box<Document>, timeline: Option<Timeline>) -> Box<Document> {
    autosave::keep_now(world);
    std::mem::swap(&mut *document, &mut world.resource_mut::<Document>());
    world.resource_mut::<Notices>().clear_about_document();
    world.resource_mut::<EditMode>().0 = false;
    position::rewind(world, timeline);
    document
}
