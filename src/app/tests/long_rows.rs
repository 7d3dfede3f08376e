use super::*;
use crate::{
    app::view::{Lens, Look},
    model::Random,
};

fn long_row() -> Rig {
    let case = Case { moves: vec![Move::new(7_000, Direction::Clockwise)], ..Random::new(1).case(10_000, 0) };
    Rig::with_case(Format::Boj15662, case).framed()
}

#[test]
fn only_a_few_gears_are_in_view_until_the_row_is_fitted() {
    let mut rig = long_row();
    assert_eq!(rig.get::<Lens>().visible(), 0..7);
    rig.perform([Action::Look(Look::Fit)]);
    assert_eq!(rig.get::<Lens>().visible(), 0..10_000);
}

#[test]
fn the_view_follows_playback_and_goes_to_a_gear() {
    let mut rig = long_row();
    rig.perform([step(Step::Forward)]);
    rig.until(|rig| rig.get::<Lens>().visible().contains(&7_000));
    rig.perform([Action::Look(Look::Select(9_999)), Action::TurnSelected(Direction::CounterClockwise)]);
    rig.until(|rig| rig.get::<Lens>().visible().contains(&9_999));
    assert_eq!(rig.case().moves[1].to_string(), "10000 -1");
}

#[test]
fn zooming_keeps_still_what_is_under_the_pointer() {
    let mut rig = long_row();
    rig.perform([Action::Look(Look::Centre(9_000.0))]);
    let (before, radius) = (rig.get::<Lens>().place_at(800.0), rig.get::<Lens>().radius());
    rig.perform([Action::Look(Look::Zoom(0.5, Some(800.0)))]);
    assert!((rig.get::<Lens>().place_at(800.0) - before).abs() < 1e-6 && rig.get::<Lens>().radius() == radius / 2.0);
}

#[test]
fn a_seek_after_an_edit_to_a_long_script_waits_for_its_moves() {
    let mut rig = Rig::with_case(Format::Boj14891, Random::new(1).case(4, 1_000_000));
    rig.perform([turn(1, 1), step(Step::Seek(usize::MAX)), step(Step::Back)]);
    assert_eq!((rig.position(), rig.row()), (1_000_000, rig.case().row_after(1_000_000)));
}
