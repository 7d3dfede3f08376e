//! Ranks the lines behind a wrong turn, when no single step can be seen to be at fault.
//!
//! A line's score is how closely it goes with the wrong turns of the survey, from 0 to 1, plus a
//! little if it is the kind of line that could cause this error. The amounts were tuned on
//! `benches/mutants/lines.py`.

use super::{
    causes::CauseStep,
    direction::{DirectionTrail, direction_trail},
    faulty_move::FaultyMove,
    gear_number::origins_of_numbers,
    outline::LineKind,
    survey::{GearRole, Survey, causes_in_faulty_move},
    suspect::Lead,
};
use crate::mistakes::GearError;

const FITS_BEST: f64 = 1.0;
const FITS_WELL: f64 = 0.2;
const FITS: f64 = 0.12;
const FITS_A_LITTLE: f64 = 0.06;
const DOES_NOT_FIT: f64 = -0.3;
/// Each link between a line and the turn takes this much off.
const COST_OF_A_LINK: f64 = 0.01;

struct ScoredStep {
    step: usize,
    score: f64,
}

pub fn ranked_lines(faulty: &FaultyMove<'_>, survey: &Survey) -> Vec<Lead> {
    let evidence = faulty.evidence;
    let mut causes = candidates(faulty, survey);
    let mut trail = DirectionTrail::default();
    if let GearError::WrongDirection { right } = faulty.error {
        trail = direction_trail(faulty, survey, &causes, right);
    }
    // Each line is scored by the first of its steps here.
    causes.sort_by_key(|cause| Some(cause.step) != trail.source);

    let mut lines = Vec::new();
    let mut scored = Vec::new();
    for CauseStep { step, distance } in causes {
        let line = evidence.line_of(step);
        if lines.contains(&line) || line == faulty.line_of_the_move() {
            continue;
        }
        lines.push(line);
        let fit = if Some(step) == trail.source {
            FITS_BEST
        } else if trail.cleared.contains(&step) {
            DOES_NOT_FIT
        } else {
            fit_of(faulty, survey, step)
        };
        let score = survey.suspicion_of(line) + fit - COST_OF_A_LINK * distance as f64;
        scored.push(ScoredStep { step, score });
    }
    scored.sort_by(|first, second| second.score.total_cmp(&first.score));

    let mut leads = Vec::new();
    for ScoredStep { step, .. } in scored {
        leads.push(faulty.lead_before_error(step));
    }
    evidence.add_constants_of_best(&mut leads, 2);
    if let Some(origin) = step_that_chose_the_gear(faulty) {
        leads.insert(leads.len().min(2), faulty.lead_before_error(origin));
    }
    leads
}

/// The step of the move that worked out the wrong gear's number for its last turn. A gear that only
/// turns the wrong way was rightly chosen, and so has none.
fn step_that_chose_the_gear(faulty: &FaultyMove<'_>) -> Option<usize> {
    if matches!(faulty.error, GearError::WrongDirection { .. }) {
        return None;
    }
    let steps = &faulty.outcome.steps;
    let change = faulty.history.last_change(faulty.gear, steps)?;
    let origins = origins_of_numbers(faulty.evidence, change.step);
    origins.into_iter().find(|origin| steps.contains(origin))
}

/// The steps that led to the gear's turn. If it had none, these are the move's steps on the lines
/// that turn such a gear in other moves.
fn candidates(faulty: &FaultyMove<'_>, survey: &Survey) -> Vec<CauseStep> {
    let evidence = faulty.evidence;
    let outcome = &faulty.outcome;
    let mut causes = causes_in_faulty_move(faulty, faulty.gear);
    if !causes.is_empty() {
        // The gear may have been turned more than once.
        for step in outcome.steps.clone() {
            if changes_the_gear(faulty, step) {
                causes.push(CauseStep { step, distance: 1 });
            }
        }
        return causes;
    }
    let lines = survey.lines_of_right_turns(GearRole::of(faulty.gear, outcome));
    for step in outcome.steps.clone().rev() {
        if let Some(&distance) = lines.get(&evidence.line_of(step)) {
            causes.push(CauseStep { step, distance });
        } else if lines.is_empty() || is_idle(faulty, survey, step) {
            causes.push(CauseStep { step, distance: 0 });
        }
    }
    causes
}

/// Whether a step is on a statement that looks as if it did something, and never does.
fn is_idle(faulty: &FaultyMove<'_>, survey: &Survey, step: usize) -> bool {
    let evidence = faulty.evidence;
    let line = evidence.outline_of(step);
    let is_bare_declaration = line.names.is_subset(&line.targets);
    let mut updates = evidence.steps()[step].variables.iter();
    // The record does not show what becomes of a reader or a tokenizer.
    let has_visible_targets = line.targets.iter().all(|name| survey.holds_numbers(name));
    line.kind == LineKind::Plain
        && has_visible_targets
        && !is_bare_declaration
        && !survey.active_lines.contains(&evidence.line_of(step))
        && !updates.any(|update| line.targets.contains(&update.name))
}

/// What to add to a step's score for the kind of line that it is on.
fn fit_of(faulty: &FaultyMove<'_>, survey: &Survey, step: usize) -> f64 {
    let evidence = faulty.evidence;
    let kind = evidence.outline_of(step).kind;
    match faulty.error {
        GearError::WrongDirection { .. } => fit_for_a_direction(faulty, survey, step),
        // An idle line is behind no turn, so the survey gives it no score of its own.
        GearError::DidNotTurn { .. } if is_idle(faulty, survey, step) => 1.0 + FITS_WELL,
        GearError::DidNotTurn { .. } if is_on_a_comparing_line(faulty, step) => DOES_NOT_FIT,
        GearError::DidNotTurn { .. } | GearError::TooFar { .. }
            if changes_the_gear(faulty, step) =>
        {
            FITS_WELL
        }
        GearError::WrongTeeth { .. } => 0.0,
        _ if kind == LineKind::Plain => 0.0,
        _ => FITS,
    }
}

fn fit_for_a_direction(faulty: &FaultyMove<'_>, survey: &Survey, step: usize) -> f64 {
    let line = faulty.evidence.outline_of(step);
    let names_a_direction = survey.names_a_direction(line);
    if line.negates {
        return if names_a_direction { FITS_WELL } else { FITS };
    }
    if changes_the_gear(faulty, step) {
        return FITS + FITS_A_LITTLE;
    }
    if names_a_direction {
        return FITS;
    }
    if is_on_a_comparing_line(faulty, step) || line.kind == LineKind::Loop || line.can_exit {
        return DOES_NOT_FIT;
    }
    if line.kind == LineKind::Condition {
        FITS_A_LITTLE
    } else {
        0.0
    }
}

fn changes_the_gear(faulty: &FaultyMove<'_>, step: usize) -> bool {
    let mut changed_gears = faulty.history.changed_at(step);
    changed_gears.any(|gear| gear == faulty.gear)
}

fn is_on_a_comparing_line(faulty: &FaultyMove<'_>, step: usize) -> bool {
    let evidence = faulty.evidence;
    let mut comparisons = faulty.flips.comparisons.iter();
    comparisons.any(|comparison| evidence.line_of(comparison.step) == evidence.line_of(step))
}
