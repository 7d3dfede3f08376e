//! Ctrl+C, and the signals that ask a process to end.

use std::sync::{Mutex, Once};

type Reaction = Box<dyn Fn() + Send>;

static REACTION: Mutex<Option<Reaction>> = Mutex::new(None);

/// Replaces the reaction so far. A process gets only one handler, and `check --open` needs two.
pub fn on_interrupt(reaction: impl Fn() + Send + 'static) {
    static INSTALL: Once = Once::new();
    if let Ok(mut current) = REACTION.lock() {
        *current = Some(Box::new(reaction));
    }
    INSTALL.call_once(|| {
        // Without a handler the signal ends the process, as it would have anyway.
        let _ = ctrlc::set_handler(|| {
            if let Ok(Some(reaction)) = REACTION.lock().as_deref() {
                reaction();
            }
        });
    });
}
