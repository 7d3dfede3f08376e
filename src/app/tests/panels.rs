use bevy_egui::egui;
use egui_kittest::{Harness, kittest::Queryable};

use super::*;
use crate::{
    app::{
        input::{Captured, commands},
        notice::{Level, Notice},
        picker::Purpose,
        view::Lens,
    },
    locale::msg,
};

/// Each pass is a frame of the app, and then the panels.
fn panels(rig: Rig, size: [f32; 2]) -> Harness<'static, Rig> {
    let frame = |ui: &mut egui::Ui, rig: &mut Rig| {
        rig.perform([]);
        if ui.ctx().cumulative_pass_nr() == 0 { ui::install_theme(ui.ctx()) } else { ui::draw(rig.app.world_mut(), ui) }
    };
    let mut harness = Harness::builder().with_size(size).build_ui_state(frame, rig);
    harness.run_steps(3);
    harness
}

fn click(harness: &mut Harness<'_, Rig>, label: &str) {
    let node = harness.query_by_label(label).unwrap_or_else(|| harness.get_by_label_contains(label));
    node.click();
    harness.run_steps(3);
}

#[test]
fn the_transport_and_the_list_move_through_the_case() {
    let mut harness = panels(Rig::with_file(SCRIPT).0, [1280.0, 720.0]);
    for (label, position) in
        [("Step forward", 1), ("To the end", 3), ("Step back", 2), ("Go to move 1", 1), ("To the start", 0)]
    {
        click(&mut harness, label);
        assert_eq!(harness.state().position(), position, "{label}");
    }
}

#[test]
fn the_case_picker_and_the_examples_menu_change_what_is_open() {
    let mut harness = panels(Rig::with_file(&SCRIPT.repeat(2)).0, [1280.0, 720.0]);
    click(&mut harness, "›");
    assert_eq!(harness.state().get::<Document>().current, 1);
    click(&mut harness, "Examples");
    click(&mut harness, "A longer row");
    assert_eq!(harness.state().case().gears.len(), 8);
}

#[test]
fn adding_a_gear_offers_the_other_format_and_enter_accepts() {
    let mut harness = panels(Rig::with_file(SCRIPT).0, [1280.0, 720.0]);
    click(&mut harness, "Edit poles");
    click(&mut harness, "Add a gear");
    harness.key_press(egui::Key::Enter);
    harness.run_steps(3);
    assert_eq!((harness.state().case().gears.len(), harness.state().get::<Document>().format), (5, Format::Boj15662));
}

#[test]
fn a_lasting_notice_gets_room_and_a_passing_one_leaves_the_gears_in_place() {
    let mut harness = panels(Rig::with_file(SCRIPT).0, [800.0, 500.0]);
    let mut foot_and_notice = |level: Level| {
        harness.state_mut().perform([Notice::new(level, msg!("read-no-gears")).into()]);
        harness.run_steps(3);
        let rig = harness.state();
        (rig.get::<Lens>().area.max.y, rig.get::<Captured>().covered.unwrap())
    };
    let (foot, _) = foot_and_notice(Level::Passing);
    let (raised, notice) = foot_and_notice(Level::Error);
    assert!(foot - raised >= notice.height() - 1.0, "{foot} {raised} {notice:?}");
    assert_eq!(foot_and_notice(Level::Passing).0, raised);
}

#[test]
fn every_command_leaves_panels_that_draw_at_any_size() {
    let is_safe = |action: &&Action| !matches!(action, Action::Pick(Purpose::Open | Purpose::Check) | Action::Quit);
    for size in [[1.0, 1.0], [300.0, 200.0], [800.0, 500.0]] {
        let mut harness = panels(Rig::with_file(&format!("12\n{}0", "10101100\n".repeat(12))).0, size);
        for action in commands().iter().rev().map(|command| &command.action).filter(is_safe) {
            harness.state_mut().perform([action.clone()]);
            harness.run_steps(2);
            harness.key_press(egui::Key::Escape);
            harness.run_steps(1);
            assert!(harness.state().get::<Dialogs>().is_empty(), "{action:?}");
        }
    }
}
