//! Slow work, such as loading, happens on a thread. The queue of actions waits, and the window does not.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU8, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::courier::Courier;
use crate::locale;

/// Most jobs are done in less, and so take effect in the frame that asked for them.
const WORTH_WAITING: Duration = Duration::from_millis(20);
const WORTH_SHOWING: Duration = Duration::from_millis(200);

/// What a finished job does to the world.
pub type Finish = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
pub struct Job {
    pub label: locale::Message,
    pub can_cancel: bool,
    handle: Handle,
    started: Instant,
    result: Mutex<Receiver<Finish>>,
}

/// The worker's side of a job.
#[derive(Clone)]
pub struct Handle {
    percent: Arc<AtomicU8>,
    cancelled: Arc<AtomicBool>,
    courier: Courier,
}

impl Handle {
    /// Tells how far the work is, and hears whether it is still wanted.
    pub fn report(&self, fraction: f32) -> bool {
        let percent = (fraction * 20.0) as u8 * 5;
        if self.percent.swap(percent, Ordering::Relaxed) != percent {
            self.courier.wake();
        }
        !self.cancelled.load(Ordering::Relaxed)
    }
}

impl Job {
    pub fn fraction(&self) -> f32 {
        f32::from(self.handle.percent.load(Ordering::Relaxed)) / 100.0
    }

    pub fn is_slow(&self) -> bool {
        self.started.elapsed() > WORTH_SHOWING
    }
}

pub fn start(
    world: &mut World,
    label: locale::Message,
    can_cancel: bool,
    work: impl FnOnce(&Handle) -> Finish + Send + 'static,
) {
    let handle =
        Handle { percent: Arc::default(), cancelled: Arc::default(), courier: world.resource::<Courier>().clone() };
    let (sender, receiver) = mpsc::channel();
    let worker = handle.clone();
    // A thread of its own, since reading a pipe or a network drive can block for ever.
    thread::spawn(move || {
        if sender.send(work(&worker)).is_ok() {
            worker.courier.wake();
        }
    });
    world.insert_resource(Job { label, can_cancel, handle, started: Instant::now(), result: Mutex::new(receiver) });
}

/// Applies the job's result if it is in, and tells whether the way is clear.
pub fn finish(world: &mut World) -> bool {
    while let Some(job) = world.get_resource::<Job>() {
        let wait = WORTH_WAITING.saturating_sub(job.started.elapsed());
        let result = job.result.lock().map_or(Err(RecvTimeoutError::Disconnected), |result| result.recv_timeout(wait));
        if matches!(result, Err(RecvTimeoutError::Timeout)) {
            return false;
        }
        world.remove_resource::<Job>();
        if let Ok(finish) = result {
            finish(world);
        }
    }
    true
}

/// Tells whether the job could be cancelled.
pub fn cancel(world: &mut World) -> bool {
    let can_cancel = world.get_resource::<Job>().is_some_and(|job| job.can_cancel);
    if can_cancel && let Some(job) = world.remove_resource::<Job>() {
        job.handle.cancelled.store(true, Ordering::Relaxed);
    }
    can_cancel
}
