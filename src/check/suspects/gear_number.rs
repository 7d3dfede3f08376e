//! Follows the number of a gear back to the step that worked it out.
//!
//! A wrong number such as `n - 2` may be handed through calls, variables and a queue before it does
//! any harm. A line that only hands it on cannot have made it wrong, so we look for the line with
//! the sum. We do not know which numbers stand for gears, and follow all that a line names.

use super::evidence::Evidence;

/// A number is followed through at most this many calls and variables.
const MAX_LINKS: usize = 8;

/// The latest value of a variable, and the step that gave it.
#[derive(Clone, Copy)]
struct Assignment<'a> {
    name: &'a str,
    step: usize,
    value: &'a str,
}

/// The steps that worked out the numbers which `step` uses, the latest first. If there are none, as
/// in a function that is handed a whole gear, we try the line that called the function.
pub fn origins_of_numbers(evidence: &Evidence<'_>, step: usize) -> Vec<usize> {
    let mut user = step;
    for _ in 0..MAX_LINKS {
        let mut origins = Vec::new();
        for assignment in assignments_used_by(evidence, user) {
            if assignment.value.parse::<i32>().is_ok() {
                origins.extend(origin_of(evidence, assignment));
            }
        }
        if !origins.is_empty() {
            origins.sort_unstable();
            origins.dedup();
            origins.reverse();
            return origins;
        }
        let Some(caller) = evidence.caller_of(user) else {
            break;
        };
        user = caller;
    }
    Vec::new()
}

/// Goes back from the assignment of a single number to the sum that made it.
fn origin_of(evidence: &Evidence<'_>, assignment: Assignment<'_>) -> Option<usize> {
    let mut number = assignment.value;
    let mut step = assignment.step;
    let mut origin = None;
    for _ in 0..MAX_LINKS {
        let is_sum = evidence.outline_of(step).adds_a_literal;
        let mut sources = assignments_used_by(evidence, step);
        if is_sum {
            origin = Some(step);
            // A sum that starts from an impossible number only carries an earlier fault on.
            sources.retain(|source| is_far_outside_the_row(evidence, source.value));
        } else {
            sources.retain(|source| holds_number(source.value, number));
        }
        let Some(source) = sources.into_iter().max_by_key(|source| source.step) else {
            break;
        };
        if is_sum {
            number = source.value;
        }
        step = step_that_stored(evidence, source, number);
    }
    origin
}

/// The step since which a variable has held `number`. A queue may have changed again since then.
fn step_that_stored(evidence: &Evidence<'_>, assignment: Assignment<'_>, number: &str) -> usize {
    let mut step = assignment.step;
    for _ in 0..MAX_LINKS {
        match latest_assignment(evidence, assignment.name, step) {
            Some(earlier) if holds_number(earlier.value, number) => step = earlier.step,
            _ => break,
        }
    }
    step
}

/// A right program may count its gears from 0 or from 1, and may look one place past either end.
fn is_far_outside_the_row(evidence: &Evidence<'_>, value: &str) -> bool {
    let Ok(number) = value.parse::<i64>() else {
        return false;
    };
    let gear_count = evidence.trace.case.gears.len() as i64;
    number < -1 || number > gear_count + 1
}

/// Whether a value, such as `-2` or `deque([0, -2])`, has this number in it.
fn holds_number(value: &str, number: &str) -> bool {
    let mut numbers = value.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    numbers.any(|other| other == number)
}

/// The assignment of each variable that the line of `step` names, apart from the gears.
fn assignments_used_by<'a>(evidence: &Evidence<'a>, step: usize) -> Vec<Assignment<'a>> {
    let names = &evidence.outline_of(step).names;
    let mut assignments = Vec::new();
    for name in names.difference(&evidence.gear_names) {
        assignments.extend(latest_assignment(evidence, name, step));
    }
    assignments
}

/// What the variable `name` holds as `step` begins. A parameter is given by the step that calls.
fn latest_assignment<'a>(
    evidence: &Evidence<'a>,
    name: &str,
    step: usize,
) -> Option<Assignment<'a>> {
    let steps = evidence.steps();
    let caller = evidence.caller_of(step);
    let call_start = caller.map_or(0, |caller| caller + 1);
    for earlier in (0..=step).rev() {
        for update in &steps[earlier].variables {
            let is_local = update.depth == steps[step].depth && earlier >= call_start;
            if update.name != name || !(is_local || update.depth == 0) {
                continue;
            }
            let assignment = Assignment {
                name: &update.name,
                step: earlier,
                value: update.value.as_deref()?,
            };
            // The first step of a call has the parameters, beside what its own line sets.
            let is_set_by_line = evidence.outline_of(earlier).targets.contains(name);
            let is_parameter = update.depth > 0 && earlier == call_start && !is_set_by_line;
            if is_parameter {
                return caller.map(|step| Assignment { step, ..assignment });
            }
            if earlier < step {
                return Some(assignment);
            }
        }
    }
    None
}
