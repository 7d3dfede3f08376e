//! The settings in use, and keeping them.

use bevy::prelude::*;

use super::{
    Launch,
    notice::{Notice, Notices},
};
use crate::{
    locale::{Language, hangul_font, msg},
    store::{Settings, Store},
};

pub const SPEEDS: [f32; 8] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0];

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let mut settings = world.resource::<Store>().settings().unwrap_or_else(|damaged| {
        world.resource_mut::<Notices>().add(Notice::set_aside(damaged));
        Settings::default()
    });
    settings.speed = settings.speed.clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1]);
    let language = world.resource::<Launch>().language.or(settings.language);
    world.insert_resource(settings);
    speak(world, language);
}

/// The language that the window is in.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Speaking(pub Language);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    /// `None` follows the system.
    Language(Option<Language>),
    Speed(f32),
    Faster,
    Slower,
}

pub fn prefer(world: &mut World, preference: Preference) {
    let speed = world.resource::<Settings>().speed;
    let speed = match preference {
        Preference::Language(language) => {
            speak(world, language);
            return remember(world, |settings| settings.language = language);
        }
        Preference::Speed(speed) => speed,
        Preference::Faster => SPEEDS.into_iter().find(|&other| other > speed).unwrap_or(speed),
        Preference::Slower => SPEEDS.into_iter().rfind(|&other| other < speed).unwrap_or(speed),
    };
    remember(world, |settings| settings.speed = speed);
}

pub fn remember(world: &mut World, change: impl Fn(&mut Settings)) {
    change(&mut world.resource_mut::<Settings>());
    if let Err(error) = world.resource::<Store>().change_settings(change) {
        Notice::about_store(msg!("notice-settings-not-kept", reason = &error)).post(world);
    }
}

fn speak(world: &mut World, language: Option<Language>) {
    let mut language = language.unwrap_or_else(Language::of_system);
    if language == Language::Korean && hangul_font().is_none() {
        language = Language::English;
        Notice::about_store(msg!("notice-no-hangul-font")).post(world);
    }
    world.insert_resource(Speaking(language));
}
