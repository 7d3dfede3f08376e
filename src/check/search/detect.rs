//! Finds the format that a program is written for, by trying it.

use std::time::Duration;

use crate::{
    check::{
        error::CheckError,
        program::Run,
        trial::{Input, Trials},
    },
    mistakes,
    model::{Case, Direction, Format, Move, Pole, Teeth},
};

/// The probes are tiny, and a program of another format may wait for ever on them.
const PROBE_LIMIT: Duration = Duration::from_secs(3);

/// How well a program's output suits an input, worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    /// As many numbers as there should be, on both probes.
    Shape,
    /// Right but for its presentation, or as a known mistake has it.
    Explained,
    Exact,
}

/// The format, and whether the program's output bore it out.
pub fn format(trials: &mut Trials<'_>) -> Result<(Format, bool), CheckError> {
    let mut ranked = Vec::new();
    for format in Format::ALL {
        let fits = fits(trials, format)?;
        if fits == [Fit::Exact; 2] {
            return Ok((format, true));
        }
        let hint = trials.program.looks_written_for(format);
        ranked.push(((fits[0].min(fits[1]), fits[0].max(fits[1]), hint), format));
    }
    // Of equals the last wins, and that should be the most common format.
    let best = ranked.into_iter().rev().max_by_key(|(rank, _)| *rank);
    Ok(best.map_or((Format::Boj14891, false), |((worse, ..), format)| (format, worse >= Fit::Explained)))
}

/// Whether the program's answers follow from the input that it was given.
pub fn reads_its_input(trials: &mut Trials<'_>, format: Format) -> Result<bool, CheckError> {
    Ok(fits(trials, format)?.iter().all(|&fit| fit >= Fit::Explained))
}

fn fits(trials: &mut Trials<'_>, format: Format) -> Result<[Fit; 2], CheckError> {
    let probes = probes(format);
    let runs = trials.run_together(&probes.each_ref(), trials.time_limit.min(PROBE_LIMIT))?;
    // A program of another format may read a count of 0, and print a constant that happens to suit.
    if runs[0].stdout == runs[1].stdout {
        return Ok([Fit::None; 2]);
    }
    let has_shape = |(probe, run): (&Input, &Run)| {
        run.succeeded() && run.stdout.split_whitespace().count() == probe.expected().split_whitespace().count()
    };
    let is_shaped = probes.iter().zip(&runs).all(has_shape);
    Ok([0, 1].map(|index| {
        let (probe, run) = (&probes[index], &runs[index]);
        let is_known = |suspect: mistakes::Suspect| {
            probe.predicted(suspect.model).is_some_and(|answers| probe.printed(run, &answers))
        };
        if probe.printed(run, &probe.answers()) {
            Fit::Exact
        } else if probe.presentation(run).is_some() || mistakes::suspects().any(is_known) {
            Fit::Explained
        } else if is_shaped {
            Fit::Shape
        } else {
            Fit::None
        }
    }))
}

/// Each gear has one pole all round, so even a wrong rule gets the right score. The first gear is
/// all zeros, because a program of another format may read it as a size and allocate that much.
fn probes(format: Format) -> [Input; 2] {
    let case = |poles: &str| Case {
        gears: poles.chars().filter_map(Pole::from_char).map(Teeth::all).collect(),
        moves: vec![Move::new(0, Direction::CounterClockwise)],
    };
    let rows: [&[&str]; 2] = match format {
        Format::Boj14891 => [&["NNSS"], &["NNSN"]],
        // Alike for as far as a program for four gears reads, so that it prints the same for both.
        Format::Boj15662 => [&["NNNNSSSNSS"], &["NNNNSNSNSN"]],
        Format::Swea4013 => [&["NNSS", "NNSN"], &["NNNS", "NNSS", "NNNN"]],
    };
    rows.map(|rows| Input { format, cases: rows.iter().map(|poles| case(poles)).collect() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_known_mistake_prints_the_same_for_both_probes() {
        for format in Format::ALL {
            for suspect in mistakes::suspects() {
                let [first, second] = probes(format).map(|probe| probe.predicted(suspect.model));
                assert!(first.is_none() || first != second, "{format} {}", suspect.mistake.id);
            }
        }
    }
}
