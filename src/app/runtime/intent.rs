//! Any feature's event, kept as a value until it is triggered.

use std::{any::Any, fmt::Debug, sync::Arc};

use bevy::prelude::*;

/// Made with `into()` from any event that can be cloned and compared.
#[derive(Clone, Debug)]
pub struct Intent(Arc<dyn ErasedEvent>);

trait ErasedEvent: Any + Debug + Send + Sync {
    fn queue_on(&self, commands: &mut Commands);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<E: Event<Trigger<'static>: Default> + Clone + Debug + PartialEq> ErasedEvent for E {
    fn queue_on(&self, commands: &mut Commands) {
        commands.trigger(self.clone());
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl<E: Event<Trigger<'static>: Default> + Clone + Debug + PartialEq> From<E> for Intent {
    fn from(event: E) -> Self {
        Self(Arc::new(event))
    }
}

impl PartialEq for Intent {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Intent {
    pub fn is<E: Event>(&self) -> bool {
        (&*self.0 as &dyn Any).is::<E>()
    }

    pub fn trigger(&self, commands: &mut Commands) {
        self.0.queue_on(commands);
    }
}
