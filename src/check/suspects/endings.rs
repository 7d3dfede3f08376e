//! The suspects of a run that does not come to its end: it crashes, or it goes round a loop for
//! ever.

use std::{cmp::Reverse, collections::BTreeMap, iter};

use super::{
    evidence::Evidence, gear_number::origins_of_numbers, outline::LineKind, suspect::Lead,
};
use crate::{check::tracing::TraceEnding, locale::msg, printable};

/// A loop or a recursion is still going if it runs in this many last steps of a record.
const LAST_STEPS: usize = 500;
/// A call this deep is part of a recursion that the gears of a small input cannot account for.
const RUNAWAY_DEPTH: usize = 100;
const MAX_ERROR_LENGTH: usize = 120;

pub fn crash_lead(line: usize, error: Option<&str>, step: Option<usize>) -> Lead {
    let text = match error {
        Some(error) => {
            let error = printable::cut(error, MAX_ERROR_LENGTH);
            msg!("suspect-crashes-with", line = line, error = error)
        }
        None => msg!("suspect-crashes", line = line),
    };
    Lead { line, text, step }
}

/// The steps that led to a crash at `step`, the nearest first.
pub fn causes_of_crash(evidence: &Evidence<'_>, step: usize) -> Vec<Lead> {
    let symptom = msg!("symptom-crash");
    let search = evidence.cause_search(&evidence.trace.record, 0);
    let mut causes = search.causes_of(step);
    causes.remove(0);
    let callers: Vec<usize> =
        iter::successors(Some(step), |&inner| evidence.caller_of(inner)).collect();
    // A condition that has nothing to do with the line's variables cannot have guarded them.
    let names = &evidence.outline_of(step).names;
    causes.sort_by_key(|cause| {
        let own_names = &evidence.outline_of(cause.step).names;
        let shares_a_variable = own_names
            .intersection(names)
            .any(|name| !evidence.gear_names.contains(name));
        // A wrong index may have been handed down through any of the calls that are under way.
        if callers.contains(&cause.step) {
            return 1;
        }
        cause.distance + usize::from(!shares_a_variable)
    });
    let mut steps: Vec<usize> = causes.iter().map(|cause| cause.step).collect();
    // The nearest cause is usually the check of a bound, which is more often wrong than the index.
    let position = steps.len().min(1);
    steps.splice(position..position, origins_of_numbers(evidence, step));

    let mut leads = Vec::new();
    for cause in steps {
        leads.push(evidence.lead_before(cause, &symptom));
    }
    leads
}

/// The last line of a record that ends in a crash, and the steps that led to it.
pub fn recorded_crash(evidence: &Evidence<'_>) -> Vec<Lead> {
    let TraceEnding::Crashed { error, .. } = &evidence.trace.record.ending else {
        return Vec::new();
    };
    let Some(step) = evidence.steps().len().checked_sub(1) else {
        return Vec::new();
    };
    let mut leads = vec![crash_lead(evidence.line_of(step), Some(error), Some(step))];
    leads.extend(causes_of_crash(evidence, step));
    leads
}

/// The calls of a recursion that runs away, and the conditions that let them happen.
pub fn runaway_recursion(evidence: &Evidence<'_>) -> Vec<Lead> {
    let steps = evidence.steps();
    let last = steps.len() - 1;
    if steps[last].depth < RUNAWAY_DEPTH {
        return Vec::new();
    }
    let mut calls_by_line = BTreeMap::new();
    for index in last.saturating_sub(LAST_STEPS)..last {
        let is_never_left = steps[index + 1..]
            .iter()
            .all(|later| later.depth > steps[index].depth);
        if is_never_left {
            calls_by_line.entry(steps[index].line).or_insert(index);
        }
    }
    let depth = steps[last].depth;
    let symptom = msg!("symptom-runaway", depth = depth);
    let mut leads = Vec::new();
    for &call in calls_by_line.values() {
        let step = evidence.parent_step(call).unwrap_or(call);
        leads.push(evidence.lead_before(step, &symptom));
    }
    for &call in calls_by_line.values() {
        leads.push(evidence.lead_before(call, &symptom));
    }
    leads
}

/// The outermost loop that was still going round when the run was cut, and then the lines in
/// it.
pub fn endless_loop(evidence: &Evidence<'_>) -> Vec<Lead> {
    let steps = evidence.steps();
    let last_steps = steps.len().saturating_sub(LAST_STEPS).max(steps.len() / 2)..steps.len();
    let heads = last_steps
        .clone()
        .filter(|&step| evidence.outline_of(step).kind == LineKind::Loop);
    let Some(head) = heads.min_by_key(|&step| (steps[step].depth, steps[step].line)) else {
        return Vec::new();
    };
    let line = steps[head].line;
    let first_visit = steps.iter().position(|step| step.line == line);
    let text = msg!("suspect-endless-loop", line = line, steps = steps.len());
    let mut leads = vec![evidence.lead(first_visit.unwrap_or(head), text)];

    let symptom = msg!("symptom-endless", line = line);
    let condition_names = &evidence.outline_of(head).names;
    let mut body: Vec<usize> = last_steps.filter(|&step| step > head).collect();
    body.sort_by_key(|&step| {
        let line = evidence.outline_of(step);
        let sets_the_condition = !line.targets.is_disjoint(condition_names);
        // A counter that moves, while the condition looks at another, is a likely slip too.
        let changes_a_variable = !steps[step].variables.is_empty();
        let can_leave = line.kind == LineKind::Exit || line.can_exit;
        Reverse((sets_the_condition, changes_a_variable, can_leave))
    });
    for step in body {
        leads.push(evidence.lead_before(step, &symptom));
    }
    leads
}
