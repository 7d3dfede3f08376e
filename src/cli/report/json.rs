//! The report as one JSON object. `docs/checking.md` lists the fields, and none may change its
//! meaning.

use std::{
    io::{self, Write},
    path::Path,
};

use serde_json::{Value, json};

use crate::{
    check::{Diagnosis, Report, signed_steps},
    locale::{Language, Message},
};

/// `source` is the file that was checked. A COMMAND has none.
pub fn write_json(
    out: &mut impl Write,
    source: Option<&Path>,
    report: &Report,
    language: Language,
) -> io::Result<()> {
    let mut mistake_ids = Vec::new();
    if let Some(matched) = report.matched() {
        mistake_ids.extend(matched.candidate.mistakes().map(|mistake| mistake.id));
    }
    let only_mistake = match mistake_ids[..] {
        [id] => Some(id),
        _ => None,
    };
    let failure = report.failure();
    let diagnosis = report.diagnosis();
    let object = json!({
        "source": source.map(Path::to_string_lossy),
        "verdict": report.verdict().id(),
        "summary": report.summary().text(language),
        "format": report.format.map(|(format, _)| format),
        "format_assumed": report.assumed_format().is_some(),
        "seed": report.seed,
        "runs": report.runs,
        "compiler": compiler(report),
        "confined": report.is_confined,
        "input": failure.map(|trial| trial.input.text()),
        "expected": failure.map(|trial| trial.input.expected()),
        "got": failure.map(|trial| &trial.run.stdout),
        "mistake": only_mistake,
        "mistakes": mistake_ids,
        "observed": diagnosis.and_then(observed),
        "wrong_moves": diagnosis.and_then(wrong_moves),
        "prints": diagnosis.and_then(first_wrong_print),
        "turned_at": diagnosis.and_then(|diagnosis| diagnosis.turned_at.as_ref()),
        "suspects": suspects(diagnosis, language),
        "notes": notes(report, language),
        "explanation": report.explanation(language),
        "evidence": report.evidence(),
    });
    writeln!(out, "{object}")
}

/// The object for a submission of a class that could not be checked.
pub fn write_json_of_no_verdict(
    out: &mut impl Write,
    source: &Path,
    reason: &Message,
    language: Language,
) -> io::Result<()> {
    let object = json!({
        "source": source.to_string_lossy(),
        "verdict": null,
        "summary": reason.text(language),
    });
    writeln!(out, "{object}")
}

fn compiler(report: &Report) -> Option<Value> {
    let tool = report.tool.as_ref()?;
    Some(json!({ "path": tool.path.to_string_lossy(), "version": tool.version }))
}

fn observed(diagnosis: &Diagnosis) -> Option<Value> {
    let mut turns: Option<Vec<i32>> = None;
    if let Some(observed) = &diagnosis.behavior.turns {
        turns = Some(
            observed
                .rotations
                .iter()
                .copied()
                .map(signed_steps)
                .collect(),
        );
    }
    let scoring = diagnosis.scoring();
    if turns.is_none() && scoring.is_none() {
        return None;
    }
    Some(json!({
        "turns": turns,
        "weights": scoring.map(|scoring| &scoring.weights),
        "base": scoring.map(|scoring| scoring.base),
    }))
}

fn wrong_moves(diagnosis: &Diagnosis) -> Option<Vec<Value>> {
    let mut kinds = Vec::new();
    for cell in diagnosis.map.as_ref()?.wrong_cells() {
        let gear_move = cell.turn.gear_move;
        let span = cell.turn.span;
        kinds.push(json!({
            "gear": gear_move.driver() + 1,
            "direction": gear_move.direction().sign(),
            "span": [span.first() + 1, span.last() + 1],
        }));
    }
    Some(kinds)
}

fn first_wrong_print(diagnosis: &Diagnosis) -> Option<Value> {
    let print = diagnosis.print.as_ref()?;
    Some(json!({ "move": print.position, "gear": print.gear + 1 }))
}

fn notes(report: &Report, language: Language) -> Vec<Value> {
    let mut notes = Vec::new();
    for note in &report.notes {
        notes.push(json!({
            "id": note.id(),
            "text": note.text().text(language),
            "line": note.line_number(),
        }));
    }
    notes
}

fn suspects(diagnosis: Option<&Diagnosis>, language: Language) -> Vec<Value> {
    let mut suspects = Vec::new();
    for suspect in diagnosis.iter().flat_map(|diagnosis| &diagnosis.suspects) {
        suspects.push(json!({
            "line": suspect.line.number,
            "text": suspect.text.text(language),
        }));
    }
    suspects
}
