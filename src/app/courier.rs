//! Carries actions from other threads into the queue, waking the window for them.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use super::{
    Frame,
    action::{Action, Actions},
};

pub(super) fn plugin(app: &mut App) {
    let event_loop = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(Courier { sent: Arc::default(), woken: Arc::default(), event_loop })
        .add_systems(Update, deliver.in_set(Frame::Receive));
}

#[derive(Resource, Clone)]
pub struct Courier {
    sent: Arc<Mutex<Vec<Action>>>,
    woken: Arc<AtomicBool>,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Courier {
    pub fn send(&self, action: Action) {
        if let Ok(mut sent) = self.sent.lock() {
            sent.push(action);
        }
        self.wake();
    }

    /// Whether a thread has woken the window since the last call.
    pub fn take_wake(&self) -> bool {
        self.woken.swap(false, Ordering::Relaxed)
    }

    pub fn wake(&self) {
        self.woken.store(true, Ordering::Relaxed);
        // This fails only when the window has closed.
        let _ = self.event_loop.as_ref().map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp));
    }
}

fn deliver(courier: Res<Courier>, mut actions: ResMut<Actions>) {
    if let Ok(mut sent) = courier.sent.lock()
        && !sent.is_empty()
    {
        actions.extend(sent.drain(..));
    }
}
