//! Seeking in a million moves, against replaying them from the start.

use std::hint::black_box;

use crate::{
    Results, medians,
    model::{Format, Timeline, rule},
    workload::{locked, random},
};

const MOVES: usize = 1_000_000;

pub fn measure(results: &mut Results) {
    for (name, case) in [
        ("4 gears", random(4, MOVES)),
        ("10,000 gears", random(10_000, MOVES)),
        ("1,000 locked gears", locked(1000, MOVES)),
    ] {
        let mut timeline = Timeline::new(&case, Format::Boj15662);
        timeline.extend(&case, usize::MAX);
        let replay = || {
            let mut row = case.gears.clone();
            case.moves.iter().for_each(|&cause| _ = rule::play(&mut row, cause));
            black_box(row);
        };
        let [replay] = medians(3, [&replay]);
        // A stretch this long holds every distance from a checkpoint.
        let seeks = (MOVES - 700..=MOVES)
            .map(|position| medians(3, [&|| _ = black_box(timeline.rotations(&case, position))])[0]);
        let slowest = seeks.max().unwrap();
        results.time(&format!("slowest seek, {name}"), slowest);
        results.at_most(
            &format!("slowest seek, {name}, of a replay"),
            100.0 * slowest.div_duration_f64(replay),
            "%",
            10.0,
        );
    }
}
