//! Follows the direction of a gear that turns the wrong way, back to where it first was wrong.
//!
//! A step *gives* a direction if it stores 1 or -1 in a variable that holds directions, or passes
//! one to a function. A step that gives the right direction clears itself and all before it.

use super::{
    causes::CauseStep,
    evidence::Evidence,
    faulty_move::FaultyMove,
    outline::LineKind,
    survey::{Survey, causes_in_faulty_move},
};
use crate::{
    check::tracing::innermost_name,
    model::{Direction, Side},
};

#[derive(Default)]
pub struct DirectionTrail {
    /// The step that seems to have made the wrong direction, if it was not made by the turn itself.
    pub source: Option<usize>,
    /// The steps that were done by the time that the gear still had the right direction.
    pub cleared: Vec<usize>,
}

/// `causes` are the steps that led to the gear's turn, which should have been in `right`.
pub fn direction_trail(
    faulty: &FaultyMove<'_>,
    survey: &Survey,
    causes: &[CauseStep],
    right: Direction,
) -> DirectionTrail {
    let evidence = faulty.evidence;
    let mut own_steps: Vec<usize> = causes.iter().map(|cause| cause.step).collect();
    let inner_steps = steps_behind_inner_neighbour(faulty);
    own_steps.retain(|step| !inner_steps.contains(step));
    own_steps.sort_unstable();

    let mut trail = DirectionTrail::default();
    let mut wrong_steps = Vec::new();
    for (index, &step) in own_steps.iter().enumerate() {
        match given_direction(evidence, survey, step) {
            Some(sign) if sign == right.sign() => {
                trail.cleared = own_steps[..=index].to_vec();
                wrong_steps.clear();
            }
            Some(_) => wrong_steps.push(step),
            None => {}
        }
    }
    // The first wrong step is the source, unless a later one was there to reverse the direction.
    let is_meant_to_reverse = |&&step: &&usize| {
        let changes_nothing = evidence.steps()[step].variables.is_empty();
        let line = evidence.outline_of(step);
        line.negates || (changes_nothing && line.names == line.targets)
    };
    let reversing = wrong_steps.iter().find(is_meant_to_reverse);
    trail.source = reversing.or(wrong_steps.first()).copied();
    trail
}

/// The causes of the turn of the gear that drives the wrong one. That turn is right.
fn steps_behind_inner_neighbour(faulty: &FaultyMove<'_>) -> Vec<usize> {
    let inner = match faulty.side() {
        Some(Side::Left) => faulty.gear + 1,
        Some(Side::Right) => faulty.gear - 1,
        None => return Vec::new(),
    };
    let causes = causes_in_faulty_move(faulty, inner);
    causes.iter().map(|cause| cause.step).collect()
}

/// The 1 or the -1 that a step gives, if it gives just one of them.
fn given_direction(evidence: &Evidence<'_>, survey: &Survey, step: usize) -> Option<i32> {
    let mut signs = Vec::new();
    if evidence.call_made_by(step).is_some() {
        signs = directions_passed(evidence, survey, step);
    } else if evidence.outline_of(step).kind != LineKind::Loop {
        signs = directions_stored(evidence, survey, step);
        if signs.is_empty() {
            signs = directions_kept(evidence, survey, step);
        }
    }
    signs.retain(|&sign| sign != 0);
    signs.dedup();
    match signs[..] {
        [sign] => Some(sign),
        _ => None,
    }
}

/// The directions that `step` passes to the function that it calls.
fn directions_passed(evidence: &Evidence<'_>, survey: &Survey, step: usize) -> Vec<i32> {
    let mut signs = Vec::new();
    // The first step of the call has its parameters.
    for update in &evidence.steps()[step + 1].numbers {
        if survey.holds_directions(innermost_name(&update.path))
            && let [Some(sign)] = update.values[..]
        {
            signs.push(sign);
        }
    }
    signs
}

/// The directions that `step` assigns, and that were not there before.
fn directions_stored(evidence: &Evidence<'_>, survey: &Survey, step: usize) -> Vec<i32> {
    let targets = &evidence.outline_of(step).targets;
    let mut signs = Vec::new();
    for update in &evidence.steps()[step].numbers {
        let name = innermost_name(&update.path);
        if !targets.contains(name) || !survey.holds_directions(name) {
            continue;
        }
        let old_values = evidence.trace.record.numbers_at(&update.path, step);
        for (index, value) in update.values.iter().enumerate() {
            if update.values.len() == 1 || old_values.get(index) != Some(value) {
                signs.extend(*value);
            }
        }
    }
    signs
}

/// The directions in the variables that `step` assigns to. An assignment that leaves a variable as
/// it was is not in the record, but it still gives that value.
fn directions_kept(evidence: &Evidence<'_>, survey: &Survey, step: usize) -> Vec<i32> {
    let targets = &evidence.outline_of(step).targets;
    let mut signs = Vec::new();
    for variable in evidence.trace.record.snapshot(step).variables {
        if targets.contains(&variable.name) && survey.holds_directions(&variable.name) {
            signs.extend(variable.value.parse::<i32>());
        }
    }
    signs
}
