//! Keeps a draft of unsaved work on disk, written by a thread of its own.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use bevy::prelude::*;

use super::{Disk, Document, Revision, Track};
use crate::{
    app::{Frame, courier::Courier, notice::Notice, preferences::Speaking},
    locale::msg,
    model::{Case, Format},
    script,
    store::{Claim, DraftHeader, DraftId, Store},
};

pub(super) fn plugin(app: &mut App) {
    let (store, courier) = (app.world().resource::<Store>().clone(), app.world().resource::<Courier>().clone());
    let (orders, received) = mpsc::channel();
    thread::spawn(move || write_drafts(&store, &courier, &received));
    app.insert_resource(Drafts { orders, kept: HashMap::new() }).add_systems(Update, keep.in_set(Frame::Derive));
}

#[derive(Resource)]
pub(super) struct Drafts {
    orders: Sender<Order>,
    /// The drafts that are this window's, and the revision that each holds.
    kept: HashMap<DraftId, (Option<Revision>, Option<Claim>)>,
}

enum Order {
    Write(DraftId, DraftHeader, Vec<Arc<Case>>),
    Remove(DraftId),
    /// Answers when all orders before it are done.
    Flush(Sender<()>),
}

impl Drafts {
    /// Makes a draft on disk this window's, unless another window has it.
    pub fn adopt(&mut self, store: &Store, id: &DraftId) -> bool {
        if !self.kept.contains_key(id) {
            self.kept.extend(store.claim(id).map(|claim| (id.clone(), (None, Some(claim)))));
        }
        self.kept.contains_key(id)
    }

    fn order(&self, order: Order) {
        // The thread ends only when this sender is dropped.
        let _ = self.orders.send(order);
    }

    fn forget(&mut self, id: &DraftId) {
        if self.kept.remove(id).is_some() {
            self.order(Order::Remove(id.clone()));
        }
    }
}

fn keep(
    mut drafts: ResMut<Drafts>,
    document: Res<Document>,
    disk: Res<Disk>,
    track: Res<Track>,
    store: Res<Store>,
    speaking: Res<Speaking>,
) {
    if !disk.has_unsaved(&document) {
        return drafts.forget(&document.draft);
    }
    let (kept, _) = drafts.kept.entry(document.draft.clone()).or_insert_with(|| (None, store.claim(&document.draft)));
    if kept.replace(document.revision) != Some(document.revision) {
        // JSON cannot hold a path that is not Unicode. Such work comes back untitled.
        let path = document.path().filter(|path| path.to_str().is_some());
        let known = path.map(|path| disk.known(path)).unwrap_or_default();
        let header = DraftHeader {
            name: document.name(speaking.0),
            path: path.map(Into::into),
            // Without one, the file counts as changed, and is asked about again.
            stamp: known.stamp.filter(|_| !known.is_unread),
            annotated: known.annotated,
            format: document.format,
            case: document.current,
            position: track.position,
            expected: (0..document.cases.len()).map(|case| document.expected(case)).collect(),
        };
        drafts.order(Order::Write(document.draft.clone(), header, document.cases.clone()));
    }
}

/// For a document that is about to be replaced, and so will not be there at the end of the frame.
pub(super) fn keep_now(world: &mut World) {
    // It fails only if a resource is missing, and all are added with the plugins.
    let _ = world.run_system_cached(keep);
}

pub(super) fn forget(world: &mut World, id: &DraftId) {
    world.resource_mut::<Drafts>().forget(id);
}

/// Returns when the disk has everything.
pub fn flush_drafts(world: &mut World) {
    keep_now(world);
    let (done, wait) = mpsc::channel();
    world.resource::<Drafts>().order(Order::Flush(done));
    let _ = wait.recv();
}

fn write_drafts(store: &Store, courier: &Courier, orders: &Receiver<Order>) {
    let mut has_complained = false;
    while let Ok(first) = orders.recv() {
        let mut waiting: Vec<Order> = [first].into_iter().chain(orders.try_iter()).collect();
        // Of a run of changes to one document, only the last matters.
        waiting.dedup_by(|later, earlier| {
            let supersedes =
                matches!((&*later, &*earlier), (Order::Write(id, ..), Order::Write(other, ..)) if id == other);
            if supersedes {
                std::mem::swap(later, earlier);
            }
            supersedes
        });
        for order in waiting {
            match order {
                Order::Write(id, header, cases) => {
                    // This layout holds any row, and the header has the real format.
                    let text = script::to_text(Format::Boj15662, cases.iter().map(Arc::as_ref));
                    let failure = store.write_draft(&id, header, &text).err();
                    if let Some(error) = failure.as_ref().filter(|_| !has_complained) {
                        courier.send(Notice::about_store(msg!("notice-draft-not-kept", reason = error)).into());
                    }
                    has_complained = failure.is_some();
                }
                Order::Remove(id) => store.remove_draft(&id),
                Order::Flush(done) => drop(done),
            }
        }
    }
}
