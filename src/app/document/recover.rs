//! Brings unsaved work back from its draft.

use bevy::prelude::*;

use super::{
    Disk, Document, Example, FileAction, MAX_GEARS, Origin,
    autosave::{self, Drafts},
    history, open,
};
use crate::{
    app::{
        action::Action,
        dialog::{Dialog, Dialogs},
        job::{self, Finish},
        notice::{Level, Notice},
    },
    locale::msg,
    model::Format,
    script::Script,
    store::{DraftHeader, DraftId, DraftSummary, Store},
};

/// Opens the newest draft that no other window is working on.
pub(super) fn newest(world: &mut World) {
    if let Some(draft) = others(world).into_iter().find(|draft| adopt(world, &draft.id)) {
        recover(world, draft.id);
    }
}

pub(super) fn list(world: &mut World) {
    let drafts = others(world);
    world.resource_mut::<Dialogs>().show(Dialog::Recover(drafts));
}

/// Every draft but the open document's.
fn others(world: &mut World) -> Vec<DraftSummary> {
    autosave::flush_drafts(world);
    let (mut drafts, damaged) = world.resource::<Store>().drafts();
    damaged.into_iter().for_each(|file| Notice::set_aside(file).post(world));
    drafts.retain(|draft| draft.id != world.resource::<Document>().draft);
    drafts
}

fn adopt(world: &mut World, id: &DraftId) -> bool {
    world.resource_scope(|world, mut drafts: Mut<Drafts>| drafts.adopt(world.resource::<Store>(), id))
}

/// A draft that another window has is opened as a copy.
pub(super) fn recover(world: &mut World, id: DraftId) {
    let store = world.resource::<Store>().clone();
    let own_id = if adopt(world, &id) { id.clone() } else { DraftId::unique() };
    job::start(world, msg!("job-recovering"), true, move |job| -> Finish {
        let Some((header, mut document)) =
            store.read_draft(&id).and_then(|(header, cases)| Some((header.clone(), document(header, &cases)?)))
        else {
            let damaged = store.set_draft_aside(&id);
            return Box::new(|world| Notice::set_aside(damaged).post(world));
        };
        let timeline = open::work_out(job, &document);
        document.draft = own_id.clone();
        Box::new(move |world| {
            if let Some(path) = &header.path {
                world.resource_mut::<Disk>().saw(path, None, header.stamp, header.annotated);
            }
            history::replace(world, document, Some(timeline), header.position);
            let discard = Action::File(FileAction::Discard(own_id));
            Notice::new(Level::Information, msg!("notice-recovered")).with_button(msg!("discard"), discard).post(world);
        })
    });
}

fn document(header: DraftHeader, cases: &[u8]) -> Option<Document> {
    let script = Script::read(cases, Some(Format::Boj15662)).ok()?;
    let is_sound = script.entries.len() == header.expected.len()
        && header.case < script.entries.len()
        && script.cases().all(|case| header.format.fits(case.gears.len()) && case.gears.len() <= MAX_GEARS);
    let origin = header.path.map_or(Origin::Recovered(header.name), Origin::File);
    let document = Document::new(origin, header.format, script.entries.into_iter().map(|entry| entry.case));
    is_sound.then_some(Document { current: header.case, expected: header.expected, ..document })
}

/// Discarding the open document can be undone, like any other change of document.
pub(super) fn discard(world: &mut World, id: &DraftId) {
    if world.resource::<Document>().draft == *id {
        history::replace(world, Example::ALL[0].document(), None, 0);
    }
    if adopt(world, id) {
        autosave::forget(world, id);
    } else {
        Notice::new(Level::Error, msg!("notice-draft-in-use")).post(world);
    }
}
