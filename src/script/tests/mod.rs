//! The reader, one file for each outcome: the clean result, a warning, an error.

mod errors;
mod properties;
mod same_as_clean;
mod warnings;

use super::*;

/// The gears of `CLEAN`, whose answer is 10.
const GEARS: &str = "10011010\n01101111\n10100110\n01010011\n";
const CLEAN: &str = "10011010\n01101111\n10100110\n01010011\n3\n2 1\n4 -1\n3 1\n";
const SPACED: &str = "1 0 0 1 1 0 1 0\n0 1 1 0 1 1 1 1\n1 0 1 0 0 1 1 0\n0 1 0 1 0 0 1 1\n";
const MOVES: &str = "2 1\n4 -1\n3 1\n";

/// Reads a text in which `<clean>`, `<gears>`, `<spaced>` and `<moves>` stand for the lines above.
fn read(template: &str) -> Result<Script, Diagnostic> {
    Script::read(filled(template).as_bytes(), None)
}

fn filled(template: &str) -> String {
    template.replace("<clean>", CLEAN).replace("<gears>", GEARS).replace("<spaced>", SPACED).replace("<moves>", MOVES)
}

fn clean_case() -> Case {
    use crate::model::{Direction::*, Teeth};
    Case {
        gears: GEARS.lines().map(|line| Teeth::parse(line).unwrap()).collect(),
        moves: vec![Move::new(1, Clockwise), Move::new(3, CounterClockwise), Move::new(2, Clockwise)],
    }
}

fn spot(diagnostic: &Diagnostic) -> (&'static str, usize, usize) {
    let (line, column) = diagnostic.spot.as_ref().map_or((0, 0), |spot| (spot.line, spot.column));
    (diagnostic.message.id, line, column)
}

/// Runs `fault` on every text, and shows all that it finds rather than the first.
fn assert_all<T: std::fmt::Debug>(items: impl IntoIterator<Item = T>, fault: impl Fn(&T) -> Option<String>) {
    let faults: Vec<String> =
        items.into_iter().filter_map(|item| Some(format!("{item:?}\n    {}", fault(&item)?))).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
