//! Opens the input that a check has found, at the move where the program goes wrong.

use bevy::prelude::*;

use super::{Checker, State};
use crate::{
    app::{
        document::{Document, Editor, Origin, Prepared},
        view::WrongRules,
    },
    mistakes::Replay,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowCounterExample;

fn show(
    _: On<ShowCounterExample>,
    checker: Option<ResMut<Checker>>,
    mut rules: ResMut<WrongRules>,
    mut editor: Editor,
) {
    let Some(Checker { state: State::Done(report), last_failure, .. }) = checker.map(ResMut::into_inner) else {
        return;
    };
    let (suspect, input) = (report.named().map(|named| named.suspect), report.counter_example());
    if let Some(input) = input {
        last_failure.clone_from(&input.cases);
    }

    let open = editor.document();
    let is_open = open.origin == Origin::CounterExample && input.is_none_or(|input| open.all_cases().eq(&input.cases));
    if let Some(input) = input.filter(|_| !is_open) {
        let mut found = Document::new(Origin::CounterExample, input.format, input.cases.clone());
        found.current = found.cases.len() - 1;
        let replay =
            suspect.and_then(|suspect| Replay::new(suspect, found.format, &found.all_cases().collect::<Vec<_>>()));
        let position = replay.and_then(|replay| replay.divergence).map_or(0, |divergence| divergence.position);
        editor.replace(Prepared { position, ..found.into() });
    }
    if editor.document().origin == Origin::CounterExample {
        rules.remove(&editor.document().id);
        rules.extend(suspect.map(|suspect| (editor.document().id.clone(), suspect)));
    }
}
