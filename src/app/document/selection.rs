//! The gear that the keyboard and the menus act on.

use bevy::prelude::*;

use super::Document;
use crate::app::{
    schedule::Frame,
    shell::{About, AddDialog},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selected>()
        .add_dialog::<GoToGear>(About::App)
        .add_observer(select)
        .add_systems(Update, drop_missing_gear.in_set(Frame::Derive));
}

#[derive(Resource, Default)]
pub struct Selected(pub Option<usize>);

/// Selects this gear, or the last if there are fewer.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Select(pub usize);

/// The dialog that asks for a gear's number, and what has been typed.
#[derive(Event, Clone, Debug, Default, PartialEq)]
pub struct GoToGear(pub String);

fn select(gear: On<Select>, document: Res<Document>, mut selected: ResMut<Selected>) {
    selected.0 = Some(gear.0.min(document.case().gears.len() - 1));
}

fn drop_missing_gear(document: Res<Document>, mut selected: ResMut<Selected>) {
    selected.0 = selected.0.filter(|&gear| gear < document.case().gears.len());
}
