//! The open script: its position, playback, edits and undo. It never touches the disk.

mod example;

mod state;

mod history;
mod playhead;
mod selection;

mod navigator;

mod step;

mod editor;
mod playback;

mod case_list;
mod create;
mod edit;
mod turn;
mod undo;

use bevy::prelude::*;
pub use case_list::{CaseList, ListCases};
pub use create::{AskRandom, New, NewRandom, RandomSizes};
pub use edit::{AskDescription, DescriptionForm, Edit, OfferFormat};
pub use editor::{DocumentReplaced, Editor};
pub use example::Example;
pub use history::{CaseChange, History};
pub use navigator::Playback;
pub use playhead::{Arrival, Playhead, Prepared};
pub use selection::Selected;
pub use state::{Document, MAX_GEARS, Origin, Revision};
pub use step::{GoToMove, Step};
pub use turn::{MakeMove, TurnSelected};
pub use undo::{Redo, Undo};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        state::plugin,
        playhead::plugin,
        selection::plugin,
        navigator::plugin,
        step::plugin,
        playback::plugin,
        case_list::plugin,
        create::plugin,
        edit::plugin,
        turn::plugin,
        undo::plugin,
    ));
}
