//! Changes to the open case.

use bevy::prelude::*;

use super::{
    Document, MAX_GEARS, Step, Track,
    history::{CaseChange, change_case},
};
use crate::{
    app::{
        action::{self, Action},
        dialog::{Dialog, Dialogs},
        notice::{Level, Notice},
        view::Selected,
    },
    locale::msg,
    model::{Case, Format, Move, Pole, Teeth, Tooth},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditMode>();
}

/// Whether a click flips a tooth of the starting position, rather than turning a gear.
#[derive(Resource, Default)]
pub struct EditMode(pub bool);

/// Where an index is optional, `None` is the selected gear, or the move that was made last.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    TogglePoles,
    FlipTooth(usize, Tooth),
    SetGear(usize, Teeth),
    AddGear,
    RemoveGear(Option<usize>),
    /// An edit that changes the length of the row, with leave to change the format for it.
    AsAnyRow(Box<Edit>),
    DeleteMove(Option<usize>),
    ReverseMove(Option<usize>),
    ClearMoves,
}

pub fn insert_move(world: &mut World, cause: Move) {
    let (document, position) = (world.resource::<Document>(), world.resource::<Track>().position);
    if document.case().moves.len() >= Case::MAX_MOVES {
        Notice::new(Level::Error, msg!("read-too-many-moves", limit = Case::MAX_MOVES)).post(world);
    } else if cause.driver() < document.case().gears.len() {
        let mut change = CaseChange::of(document);
        change.moves = (position..position, vec![cause]);
        change_case(world, change, position + 1);
    }
}

pub fn edit(world: &mut World, edit: Edit) {
    let (document, position) = (world.resource::<Document>(), world.resource::<Track>().position);
    let Case { gears, moves } = document.case();
    let mut change = CaseChange::of(document);
    let edit = match edit {
        Edit::AsAnyRow(edit) => {
            change.format = Format::Boj15662;
            *edit
        }
        edit => edit,
    };
    let chosen_move = |index: Option<usize>| index.or(position.checked_sub(1)).filter(|&index| index < moves.len());
    let with_gear = |gear: usize, teeth: Teeth| [&gears[..gear], &[teeth], &gears[gear + 1..]].concat();
    let mut target = position;

    match edit {
        Edit::TogglePoles => {
            world.resource_mut::<EditMode>().0 ^= true;
            return action::follow_up(world, Action::Step(Step::Seek(0)));
        }
        Edit::FlipTooth(gear, tooth) if gear < gears.len() => {
            change.gears = Some(with_gear(gear, gears[gear].flipped(tooth)))
        }
        Edit::SetGear(gear, teeth) if gears.get(gear).is_some_and(|&old| old != teeth) => {
            change.gears = Some(with_gear(gear, teeth))
        }
        Edit::AddGear | Edit::RemoveGear(_) if change.format.is_weighted() => {
            return world.resource_mut::<Dialogs>().show(Dialog::OfferFormat(edit));
        }
        Edit::AddGear if gears.len() >= MAX_GEARS => {
            return Notice::new(Level::Error, msg!("notice-row-too-long", gears = gears.len() + 1, limit = MAX_GEARS))
                .post(world);
        }
        Edit::AddGear => change.gears = Some([gears, &[Teeth::all(Pole::North)][..]].concat()),
        Edit::RemoveGear(gear) if gears.len() > 1 && gear.is_none_or(|gear| gear < gears.len()) => {
            let gear = gear.or(world.resource::<Selected>().0).unwrap_or(usize::MAX).min(gears.len() - 1);
            let kept = |moves: &[Move]| -> Vec<Move> {
                let others = moves.iter().filter(|cause| cause.driver() != gear);
                others
                    .map(|cause| Move::new(cause.driver() - usize::from(cause.driver() > gear), cause.direction()))
                    .collect()
            };
            change.gears = Some([&gears[..gear], &gears[gear + 1..]].concat());
            change.moves = (0..moves.len(), kept(moves));
            target = kept(&moves[..position]).len();
        }
        Edit::DeleteMove(index) if let Some(index) = chosen_move(index) => {
            change.moves = (index..index + 1, Vec::new());
            target -= usize::from(index < position);
        }
        Edit::ReverseMove(index) if let Some(index) = chosen_move(index) => {
            change.moves = (index..index + 1, vec![moves[index].reversed()])
        }
        Edit::ClearMoves if !moves.is_empty() => (change.moves, target) = ((0..moves.len(), Vec::new()), 0),
        _ => return,
    }
    change_case(world, change, target);
}
