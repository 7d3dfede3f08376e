//! The suspects of a move that compares teeth which did not face each other when the move began.
//! Either they are the wrong teeth, or a gear has turned since.

use super::{
    evidence::Evidence,
    faulty_move::{FaultyMove, driven_tooth},
    gear_number::origins_of_numbers,
    outline::LineKind,
    suspect::Lead,
};
use crate::{
    check::tracing::{ComparedTooth, ToothComparison, ToothEffect},
    locale::{Message, msg},
    model::{Side, Tooth},
};

/// The leads from one such comparison, of the wrong gear if there is one. There are none if every
/// comparison is of facing teeth.
pub fn wrong_teeth_compared(faulty: &FaultyMove<'_>) -> Vec<Lead> {
    let mut comparisons = faulty.flips.comparisons.clone();
    comparisons.retain(|comparison| comparison.contact().is_none());
    comparisons.sort_by_key(|comparison| {
        let [left, right] = comparison.teeth;
        left.gear != faulty.gear && right.gear != faulty.gear
    });
    let Some(comparison) = comparisons.first() else {
        return Vec::new();
    };
    let [left, right] = comparison.teeth;
    let face_each_other_now = left.gear + 1 == right.gear
        && left.position == Tooth::RIGHT
        && right.position == Tooth::LEFT;
    if !face_each_other_now {
        return teeth_that_do_not_face(faulty, comparison);
    }
    let has_left_turned = left.position != left.starting_position;
    let turned = if has_left_turned { left } else { right };
    comparison_after_turn(faulty, comparison.step, turned.gear)
}

/// The lead if the wrong gear's contact is never compared, and another tooth of that gear decides a
/// branch. We may not see what it is compared with, because that tooth has decided an earlier one.
pub fn wrong_tooth_decides(faulty: &FaultyMove<'_>, side: Side) -> Option<Lead> {
    let facing = driven_tooth(side);
    let mut branches = faulty.flips.uses.clone();
    branches.retain(|branch| {
        branch.tooth.gear == faulty.gear
            && branch.effect == ToothEffect::Branch
            && faulty.outcome.steps.contains(&branch.step)
    });
    let [branch] = &branches[..] else {
        return None;
    };
    if branch.tooth.tooth == facing || faulty.is_a_comparison(branch.step) {
        return None;
    }
    let text = msg!(
        "suspect-decides-by-tooth",
        line = faulty.evidence.line_of(branch.step),
        gear = faulty.gear + 1,
        tooth = branch.tooth.tooth,
        facing = facing
    );
    Some(faulty.evidence.lead(branch.step, text))
}

fn teeth_that_do_not_face(faulty: &FaultyMove<'_>, comparison: &ToothComparison) -> Vec<Lead> {
    let evidence = faulty.evidence;
    let step = comparison.step;
    let line = evidence.line_of(step);
    let symptom = msg!("symptom-wrong-comparison", line = line);
    let [left, right] = comparison.teeth;
    let are_neighbours = left.gear + 1 == right.gear;

    // A wrong tooth may have been fetched earlier, into a variable or by a function.
    let mut fetches = Vec::new();
    for (tooth, right_position) in [(left, Tooth::RIGHT), (right, Tooth::LEFT)] {
        if tooth.starting_position != right_position && are_neighbours {
            fetches.extend(fetch_of(faulty, tooth, step));
        }
    }
    let mut leads = vec![evidence.lead(step, sentence(line, left, right))];
    for &fetch in &fetches {
        let lead = evidence.lead_before(fetch, &symptom);
        // A function that returns any tooth is less likely at fault than the line that calls it.
        let is_returned = evidence.outline_of(fetch).kind == LineKind::Exit;
        let chooses_the_tooth = names_a_stray_tooth(evidence, lead.line, comparison)
            && !names_a_stray_tooth(evidence, line, comparison);
        if !is_returned || chooses_the_tooth {
            leads.insert(0, lead);
        } else {
            leads.push(lead);
        }
    }
    for user in fetches.into_iter().chain([step]) {
        for constant in evidence.constants_used_by(user) {
            if names_a_stray_tooth(evidence, constant.line, comparison) {
                leads.insert(0, constant);
            } else {
                leads.push(constant);
            }
        }
    }
    // Teeth 2 and 6 of the wrong gears may be the fault of the variables that choose the gears.
    let positions = [left.starting_position, right.starting_position];
    if !are_neighbours || positions == [Tooth::LEFT, Tooth::RIGHT] {
        let search = evidence.cause_search(&evidence.trace.record, faulty.outcome.steps.start);
        for cause in search.causes_of(step) {
            let depth = evidence.steps()[cause.step].depth;
            let own_depth = evidence.steps()[step].depth;
            let lead = evidence.lead_before(cause.step, &symptom);
            // A function that only returns a comparison takes its gears from its caller.
            let is_returned = evidence.outline_of(step).kind == LineKind::Exit;
            if is_returned && !are_neighbours && depth < own_depth && cause.distance == 1 {
                leads.insert(0, lead);
            } else if depth <= own_depth {
                leads.push(lead);
            }
        }
    }
    if !are_neighbours && let Some(&origin) = origins_of_numbers(evidence, step).first() {
        leads.insert(leads.len().min(2), evidence.lead_before(origin, &symptom));
    }
    // In Python, the index -1 is the last gear. A line that checks no bound leaves that to the
    // condition or the loop above it.
    let has_wrapped_round = left.gear == 0 && right.gear + 1 == faulty.outcome.before.len();
    if has_wrapped_round
        && !are_neighbours
        && !evidence.code_on(line).contains(['<', '>'])
        && let Some(guard) = evidence.parent_step(step)
    {
        leads.insert(0, evidence.lead_before(guard, &symptom));
    }
    leads
}

/// Whether `line` holds the number of a compared tooth that is neither 2 nor 6.
fn names_a_stray_tooth(evidence: &Evidence<'_>, line: usize, comparison: &ToothComparison) -> bool {
    let numbers = evidence.numbers_on(line);
    comparison.teeth.iter().any(|tooth| {
        let position = tooth.starting_position;
        ![Tooth::RIGHT, Tooth::LEFT].contains(&position)
            && numbers.contains(&position.index().into())
    })
}

fn sentence(line: usize, left: ComparedTooth, right: ComparedTooth) -> Message {
    let seen = msg!(
        "suspect-compares",
        line = line,
        left_tooth = left.starting_position,
        left_gear = left.gear + 1,
        right_tooth = right.starting_position,
        right_gear = right.gear + 1
    );
    if left.gear + 1 == right.gear {
        msg!("suspect-not-facing", seen = seen)
    } else {
        msg!("suspect-not-neighbours", seen = seen)
    }
}

/// The first step before `comparing_step` that uses this tooth alone.
fn fetch_of(faulty: &FaultyMove<'_>, tooth: ComparedTooth, comparing_step: usize) -> Option<usize> {
    let flips = &faulty.flips;
    let fetch = flips.uses.iter().find(|tooth_use| {
        tooth_use.step < comparing_step
            && tooth_use.tooth == tooth.as_starting_tooth()
            && flips.is_of_one_tooth(tooth_use)
    })?;
    Some(fetch.step)
}

fn comparison_after_turn(faulty: &FaultyMove<'_>, comparing_step: usize, gear: usize) -> Vec<Lead> {
    let evidence = faulty.evidence;
    let turning_step = step_that_turned(faulty, gear, comparing_step);
    let reading_line = evidence.line_of(comparing_step);
    let turning_line = evidence.line_of(turning_step);
    let gear = gear + 1;
    let too_late = msg!(
        "suspect-reads-turned",
        line = reading_line,
        gear = gear,
        turning_line = turning_line
    );
    let too_early = msg!(
        "suspect-turns-early",
        line = turning_line,
        gear = gear,
        reading_line = reading_line
    );
    vec![
        evidence.lead(comparing_step, too_late),
        evidence.lead(turning_step, too_early),
    ]
}

/// The step that turned `gear` before `comparing_step`. If a function did the turning, this is the
/// call of it, because that is the line to move.
fn step_that_turned(faulty: &FaultyMove<'_>, gear: usize, comparing_step: usize) -> usize {
    let earlier_steps = faulty.outcome.steps.start..comparing_step;
    let mut step = comparing_step;
    if let Some(change) = faulty.history.last_change(gear, &earlier_steps) {
        step = change.step;
    } else {
        // A gear whose teeth are alike shows no change, but a flipped tooth is still seen to move.
        for tooth_use in &faulty.flips.uses {
            let is_unmoved = tooth_use.position == tooth_use.tooth.tooth;
            if tooth_use.step < comparing_step && tooth_use.tooth.gear == gear && is_unmoved {
                step = tooth_use.step;
            }
        }
    }

    let steps = faulty.evidence.steps();
    let depths = steps[step..=comparing_step].iter().map(|step| step.depth);
    let shared_depth = depths.min().unwrap_or(0);
    while step > 0 && steps[step].depth > shared_depth {
        step -= 1;
    }
    step
}
