//! Things to tell the user, which never stand in the way.

use bevy::prelude::*;

use super::action::Action;
use crate::{
    locale::{self, msg},
    script::Diagnostic,
    store::SetAside,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Goes away with the next move or edit.
    Passing,
    Information,
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub level: Level,
    pub what: Diagnostic,
    /// The name of the script that it is about.
    pub file: Option<String>,
    pub button: Option<(locale::Message, Action)>,
    /// Whether it is about the app's own files, and so stays when another document opens.
    is_about_store: bool,
}

impl Notice {
    pub fn new(level: Level, message: locale::Message) -> Self {
        Self { level, what: Diagnostic::whole(message), file: None, button: None, is_about_store: false }
    }

    pub fn about_script(level: Level, file: &str, what: Diagnostic) -> Self {
        Self { level, what, file: Some(file.to_owned()), button: None, is_about_store: false }
    }

    pub fn about_store(message: locale::Message) -> Self {
        Self { is_about_store: true, ..Self::new(Level::Warning, message) }
    }

    pub fn set_aside(SetAside(path): SetAside) -> Self {
        Self::about_store(msg!("notice-set-aside", path = path.as_path()))
    }

    pub fn with_button(self, label: locale::Message, action: Action) -> Self {
        Self { button: Some((label, action)), ..self }
    }

    pub fn post(self, world: &mut World) {
        world.resource_mut::<Notices>().add(self);
    }
}

impl From<Notice> for Action {
    fn from(notice: Notice) -> Self {
        Self::Post(Box::new(notice))
    }
}

/// Oldest first.
#[derive(Resource, Default, Deref)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        // A second failure is news of the same attempt, made again.
        self.0.retain(|old| {
            *old != notice
                && old.level != Level::Passing
                && !(old.level == Level::Error && notice.level == Level::Error)
        });
        self.0.push(notice);
    }

    /// One of them, or all.
    pub fn dismiss(&mut self, index: Option<usize>) {
        self.0 = self
            .0
            .drain(..)
            .enumerate()
            .filter(|(at, _)| index.is_some_and(|index| index != *at))
            .map(|(_, notice)| notice)
            .collect();
    }

    pub fn clear_passing(&mut self) {
        self.0.retain(|notice| notice.level != Level::Passing);
    }

    pub fn clear_about_document(&mut self) {
        self.0.retain(|notice| notice.is_about_store);
    }
}
