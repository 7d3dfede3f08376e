//! Which parts of the window are on show.

use bevy::prelude::*;

use super::{About, AddDialog, Preferences};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_dialog::<KeyList>(About::App)
        .add_observer(toggle)
        .add_systems(Startup, show_the_rule_once);
}

#[derive(Resource, Default)]
pub struct Layout {
    pub hides_side_panel: bool,
    pub is_full_screen: bool,
    pub rule_card: RuleCard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RuleCard {
    #[default]
    Closed,
    /// Open at the first start, unless the side panel is needed for something else.
    Offered,
    Open,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Toggle {
    SidePanel,
    FullScreen,
    RuleCard,
}

/// The dialog that lists the keys.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct KeyList;

fn show_the_rule_once(mut preferences: Preferences, mut layout: ResMut<Layout>) {
    if !preferences.settings().has_seen_rule {
        layout.rule_card = RuleCard::Offered;
        preferences.change(|settings| settings.has_seen_rule = true);
    }
}

fn toggle(part: On<Toggle>, mut layout: ResMut<Layout>) {
    match *part {
        Toggle::SidePanel => layout.hides_side_panel ^= true,
        Toggle::FullScreen => layout.is_full_screen ^= true,
        Toggle::RuleCard if layout.rule_card == RuleCard::Closed || layout.hides_side_panel => {
            (layout.rule_card, layout.hides_side_panel) = (RuleCard::Open, false);
        }
        Toggle::RuleCard => layout.rule_card = RuleCard::Closed,
    }
}
