//! The suspects of a gear that should turn, and whose contact is never even compared.
//!
//! Something kept the program from the comparison. The *guards* of a line are the conditions, loops
//! and calls that stand before it. We learn them from another move, in which the line does run.

use super::{
    evidence::Evidence,
    faulty_move::{FaultyMove, driven_tooth},
    outline::LineKind,
    survey::Survey,
    suspect::Lead,
};
use crate::{
    check::{
        error::CheckError,
        tracing::{StartingTooth, ToothEffect},
    },
    locale::msg,
    model::{Side, Tooth},
};

/// A guard that leaves by `break` or `return` stands within this many lines above what it guards.
const MAX_LINES_TO_GUARDED: usize = 3;

/// The wrong gear is on this `side` of the driver.
pub fn unread_contact(
    faulty: &FaultyMove<'_>,
    survey: &Survey,
    side: Side,
) -> Result<Vec<Lead>, CheckError> {
    let evidence = faulty.evidence;
    let contact = side.opposite().contact(faulty.gear);
    let symptom = msg!("symptom-unread", left = contact + 1, right = contact + 2);
    let mut leads = Vec::new();
    for step in branches_on_one_tooth(faulty, contact) {
        leads.push(evidence.lead_before(step, &symptom));
    }

    let mut guards = comparison_and_its_guards(evidence, survey, side)?;
    let comparing_line = guards.first().copied();
    if guards.is_empty() {
        guards = guards_of_lines_that_never_run(faulty, survey);
    }
    guards.retain(|&line| line != faulty.line_of_the_move());
    // A condition can end a pass by itself. A line that only sets a variable is less likely to.
    guards.sort_by_key(|&line| evidence.outline.line(line).kind < LineKind::Condition);
    for line in guards {
        if let Some(step) = last_step_that_reads_nothing(faulty, line, comparing_line) {
            leads.push(evidence.lead_before(step, &symptom));
        } else if evidence.outline.line(line).is_alternative {
            let text = msg!("suspect-skipped", line = line, symptom = symptom.clone());
            leads.push(Lead::without_step(line, text));
        }
    }
    if let Some(line) = comparing_line {
        let text = msg!("suspect-compares-elsewhere", line = line, symptom = symptom);
        leads.insert(leads.len().min(2), Lead::without_step(line, text));
    }
    evidence.add_constants_of_best(&mut leads, 1);
    Ok(leads)
}

/// The steps that compare one tooth of the contact with something that is no tooth of the row.
fn branches_on_one_tooth(faulty: &FaultyMove<'_>, contact: usize) -> Vec<usize> {
    let mut lone_teeth = vec![
        StartingTooth {
            gear: contact,
            tooth: Tooth::RIGHT,
        },
        StartingTooth {
            gear: contact + 1,
            tooth: Tooth::LEFT,
        },
    ];
    for comparison in &faulty.flips.comparisons {
        for compared in comparison.teeth {
            lone_teeth.retain(|&tooth| tooth != compared.as_starting_tooth());
        }
    }
    let mut steps = Vec::new();
    for tooth_use in &faulty.flips.uses {
        if tooth_use.effect == ToothEffect::Branch && lone_teeth.contains(&tooth_use.tooth) {
            steps.push(tooth_use.step);
        }
    }
    steps
}

/// The last step of the move on `line` that compares no teeth. The comparing line may call a
/// function that does the comparing, so a step of that line counts only if it makes no call.
fn last_step_that_reads_nothing(
    faulty: &FaultyMove<'_>,
    line: usize,
    comparing_line: Option<usize>,
) -> Option<usize> {
    let evidence = faulty.evidence;
    for step in faulty.outcome.steps.clone().rev() {
        if evidence.line_of(step) != line || faulty.is_a_comparison(step) {
            continue;
        }
        let has_a_call = evidence.steps()[step].is_resumed || evidence.call_made_by(step).is_some();
        if Some(line) != comparing_line || !has_a_call {
            return Some(step);
        }
    }
    None
}

/// The line that compares a contact on this side in a move that goes rightly, and then the lines
/// that led to it there. There are none if no gear on this side is ever turned rightly.
fn comparison_and_its_guards(
    evidence: &Evidence<'_>,
    survey: &Survey,
    side: Side,
) -> Result<Vec<usize>, CheckError> {
    let Some(sample) = survey.furthest_right_follower(side) else {
        return Ok(Vec::new());
    };
    // With the follower's tooth flipped, the two runs part just after the comparison.
    let mut flipped_input = sample.input.clone();
    let follower = &mut flipped_input.gears[sample.gear];
    *follower = follower.flipped(driven_tooth(side));
    let inputs = [sample.input.clone(), flipped_input];
    let mut runs = Vec::new();
    let keep_run = |_, run| runs.push(run);
    evidence
        .trace
        .follow_each(&inputs, evidence.cancel, keep_run)?;
    let (Some(start), Some(flipped_start)) = (runs[0].first_move(), runs[1].first_move()) else {
        return Ok(Vec::new());
    };
    let record = &runs[0].record;
    let shared_steps = record.shared_steps(start, &runs[1].record, flipped_start);
    // Runs that never part tell nothing of where the teeth are compared.
    if shared_steps == 0 || start + shared_steps == record.steps.len() {
        return Ok(Vec::new());
    }
    let comparing_step = start + shared_steps - 1;

    let mut lines = Vec::new();
    for cause in evidence
        .cause_search(record, start)
        .causes_of(comparing_step)
    {
        // A function that the line calls has no say in whether the line runs.
        let step = &record.steps[cause.step];
        if step.depth <= record.steps[comparing_step].depth && !lines.contains(&step.line) {
            lines.push(step.line);
        }
    }
    Ok(lines)
}

/// The guards, in this move, of each line that runs in no move of the survey.
fn guards_of_lines_that_never_run(faulty: &FaultyMove<'_>, survey: &Survey) -> Vec<usize> {
    let evidence = faulty.evidence;
    let steps = &faulty.outcome.steps;
    let search = evidence.cause_search(&evidence.trace.record, steps.start);
    let mut guards = Vec::new();
    for line in 1..=evidence.trace.source.lines().count() {
        if survey.lines_run.contains(&line) || evidence.outline.line(line).names.is_empty() {
            continue;
        }
        if let Some(guard) = steps.clone().rfind(|&step| is_guard(evidence, step, line)) {
            guards.push(evidence.line_of(guard));
            for cause in search.direct_causes(guard) {
                guards.push(evidence.line_of(cause));
            }
        }
    }
    guards
}

/// Whether `line` stands under the line of `step`, or just after it where that line can exit.
fn is_guard(evidence: &Evidence<'_>, step: usize, line: usize) -> bool {
    let guard_line = evidence.line_of(step);
    let guard = evidence.outline.line(guard_line);
    let parent = evidence.outline.line(line).parent;
    let is_just_above = guard_line < line && line - guard_line <= MAX_LINES_TO_GUARDED;
    parent == Some(guard_line) || (guard.can_exit && guard.parent == parent && is_just_above)
}
