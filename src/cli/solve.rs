//! `gears solve`

use std::io::Write;

use super::{Console, Outcome, console::ScriptSource};

pub fn run(source: &ScriptSource, console: &Console) -> Outcome {
    let script = console.read(source)?;
    console.print(|out| {
        script.entries.iter().try_for_each(|entry| {
            writeln!(out, "{}", script.format.answer_line(entry.number, entry.case.answer(script.format)))
        })
    })
}
