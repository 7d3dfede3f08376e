//! Traces the program through many more moves, to see which lines go with the turns that it gets
//! wrong, and which with those that it gets right.
//!
//! Each move is judged from the gears that the program itself had before it, so one run gives many
//! samples, even after it has gone wrong.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use super::{
    causes::CauseStep,
    evidence::Evidence,
    faulty_move::{FaultyMove, side_of},
    outline::{LineKind, OutlineLine},
};
use crate::{
    check::{
        error::CheckError,
        tracing::{
            FollowedRun, GearHistory, MoveOutcome, Record, TracedStep, innermost_name, probe_case,
        },
    },
    mistakes::GearError,
    model::{Case, Direction, Random, Side},
};

/// The survey uses the gears of the probe.
pub const SURVEYED_GEARS: usize = 4;
const RUN_COUNT: usize = 4;
/// This is the most that SWEA allows.
const MOVES_IN_A_RUN: usize = 20;
const SEED: u64 = 1;

/// How the rule comes to turn a gear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GearRole {
    /// The side of the driver that the gear is on, or `None` for the driver itself.
    pub side: Option<Side>,
    pub direction: Option<Direction>,
}

/// One gear in one move, which the rule or the program turns.
pub struct TurnSample {
    pub role: GearRole,
    pub error: Option<GearError>,
    /// The lines that led to the gear's last change in the move, each with its distance from that
    /// change. There are none if the gear did not change.
    pub lines: BTreeMap<usize, usize>,
    /// The move, as an input of its own.
    pub input: Case,
    pub gear: usize,
}

#[derive(Default)]
pub struct Survey {
    /// Beyond a gear that goes wrong, the others on that side are left out.
    pub samples: Vec<TurnSample>,
    move_count: usize,
    /// In how many moves the driver went wrong, and so did another gear.
    misdriven_moves: usize,
    /// Whether any gear stayed as it should.
    pub ever_leaves_a_gear: bool,
    /// Every line that ran.
    pub lines_run: BTreeSet<usize>,
    /// The lines that ever changed a variable, or called a function.
    pub active_lines: BTreeSet<usize>,
    /// For each loop, how often it goes round, if that is the same in every move in which it runs.
    pub fixed_rounds_by_loop: BTreeMap<usize, Option<usize>>,
    /// The numbers that each variable or field has held.
    values_by_name: BTreeMap<String, BTreeSet<i32>>,
}

impl GearRole {
    pub fn of(gear: usize, outcome: &MoveOutcome) -> Self {
        Self {
            side: side_of(gear, outcome),
            direction: outcome.turn.direction_of(gear),
        }
    }
}

impl Survey {
    pub fn run(evidence: &Evidence<'_>) -> Result<Self, CheckError> {
        let mut random = Random::new(SEED);
        let mut cases = Vec::new();
        for index in 0..RUN_COUNT {
            // The probe's gears show every turn, and in another order they drive each other anew.
            let mut gears = probe_case().gears;
            gears.rotate_left(index);
            let moves = random.case(gears.len(), MOVES_IN_A_RUN).moves;
            cases.push(Case { gears, moves });
        }
        let mut survey = Self::default();
        let add_run = |index, run| survey.add_run(evidence, &cases[index], &run);
        evidence
            .trace
            .follow_each(&cases, evidence.cancel, add_run)?;
        Ok(survey)
    }

    fn add_run(&mut self, evidence: &Evidence<'_>, case: &Case, run: &FollowedRun) {
        self.note_lines_and_values(&run.record);
        let Some(history) = &run.gear_history else {
            return;
        };
        for (move_index, &gear_move) in case.moves.iter().enumerate() {
            let Some(outcome) = history.outcome(move_index, gear_move) else {
                return;
            };
            self.move_count += 1;
            self.note_rounds(evidence, &run.record.steps[outcome.steps.clone()]);
            let has_several_errors = outcome.errors.iter().flatten().count() > 1;
            if outcome.errors[gear_move.driver()].is_some() && has_several_errors {
                self.misdriven_moves += 1;
            }
            for gear in 0..case.gears.len() {
                let role = GearRole::of(gear, &outcome);
                let error = outcome.errors[gear];
                self.ever_leaves_a_gear |= role.direction.is_none() && error.is_none();
                let mut inner_gears =
                    between(gear_move.driver(), gear).filter(|&inner| inner != gear);
                if (role.direction.is_none() && error.is_none())
                    || inner_gears.any(|inner| outcome.errors[inner].is_some())
                {
                    continue;
                }
                let causes = causes_of_turn(evidence, &run.record, history, &outcome, gear);
                // The nearest causes come first, so in reverse they are the ones that stay.
                let causes = causes.iter().rev();
                let lines = causes.map(|cause| (run.record.steps[cause.step].line, cause.distance));
                self.samples.push(TurnSample {
                    role,
                    error,
                    lines: lines.collect(),
                    input: Case {
                        gears: outcome.before.clone(),
                        moves: vec![gear_move],
                    },
                    gear,
                });
            }
            // A damaged gear may look the same whether it turns or not.
            if outcome.errors.iter().flatten().any(is_damage) {
                return;
            }
        }
    }

    fn note_lines_and_values(&mut self, record: &Record) {
        for (index, step) in record.steps.iter().enumerate() {
            self.lines_run.insert(step.line);
            let next = record.steps.get(index + 1);
            // The first step of a call also has the parameters, which its line did not set.
            let changes_something = step.variables.iter().any(|update| {
                update.value.is_some() && (step.call.is_none() || update.depth < step.depth)
            });
            if changes_something || next.is_some_and(|next| next.call.is_some()) {
                self.active_lines.insert(step.line);
            }
            for update in &step.numbers {
                let name = innermost_name(&update.path).to_owned();
                let values = self.values_by_name.entry(name).or_default();
                values.extend(update.values.iter().flatten());
            }
        }
    }

    fn note_rounds(&mut self, evidence: &Evidence<'_>, steps: &[TracedStep]) {
        let mut lines: BTreeSet<usize> = steps.iter().map(|step| step.line).collect();
        lines.retain(|&line| evidence.outline.line(line).kind == LineKind::Loop);
        for line in lines {
            let rounds = rounds_of_loop(evidence, steps, line);
            let fixed_rounds = self.fixed_rounds_by_loop.entry(line).or_insert(rounds);
            if *fixed_rounds != rounds {
                *fixed_rounds = None;
            }
        }
    }

    /// Whether a variable, or a field, has ever held a number.
    pub fn holds_numbers(&self, name: &str) -> bool {
        self.values_by_name.contains_key(name)
    }

    /// Whether a variable holds directions: it has been -1, and never more than 1 away from 0.
    pub fn holds_directions(&self, name: &str) -> bool {
        let values = self.values_by_name.get(name);
        values.is_some_and(|values| values.first() == Some(&-1) && values.last() <= Some(&1))
    }

    /// Whether a line names a variable that holds directions.
    pub fn names_a_direction(&self, line: &OutlineLine) -> bool {
        line.names.iter().any(|name| self.holds_directions(name))
    }

    /// The right turn on this side that is furthest from its driver, and so has the most lines
    /// behind it.
    pub fn furthest_right_follower(&self, side: Side) -> Option<&TurnSample> {
        let samples = self.samples.iter();
        samples
            .filter(|sample| sample.error.is_none() && sample.role.side == Some(side))
            .max_by_key(|sample| sample.gear.abs_diff(sample.input.moves[0].driver()))
    }

    /// Whether so many moves go wrong as a whole that they seem to start from the wrong gear.
    pub fn seems_to_mistake_the_driver(&self) -> bool {
        3 * self.misdriven_moves > self.move_count
    }

    /// Whether any turn left a gear with teeth that no turn could give.
    pub fn shows_damage(&self) -> bool {
        let mut errors = self
            .samples
            .iter()
            .filter_map(|sample| sample.error.as_ref());
        errors.any(is_damage)
    }

    /// The lines that lead to a right turn of a gear in this role. With no such turn, a role that is
    /// like it has to do.
    pub fn lines_of_right_turns(&self, role: GearRole) -> BTreeMap<usize, usize> {
        let is_alike: [&dyn Fn(GearRole) -> bool; 4] = [
            &|other| other == role,
            &|other| other.side == role.side,
            &|other| other.direction == role.direction,
            &|_| true,
        ];
        let mut lines = BTreeMap::new();
        for is_alike in is_alike {
            for sample in &self.samples {
                if sample.error.is_none() && is_alike(sample.role) {
                    for (&line, &distance) in &sample.lines {
                        let nearest = lines.entry(line).or_insert(distance);
                        *nearest = distance.min(*nearest);
                    }
                }
            }
            if !lines.is_empty() {
                break;
            }
        }
        lines
    }

    /// How closely a line goes with the wrong turns, from 0 to 1. This is Ochiai's coefficient. A
    /// gear that fails to turn is counted against the lines that would have turned it.
    pub fn suspicion_of(&self, line: usize) -> f64 {
        let mut wrong = 0.0;
        let mut wrong_with_line = 0.0;
        let mut right_with_line = 0.0;
        for sample in &self.samples {
            let has_line = match sample.error {
                Some(GearError::DidNotTurn { .. }) if sample.lines.is_empty() => {
                    self.lines_of_right_turns(sample.role).contains_key(&line)
                }
                _ => sample.lines.contains_key(&line),
            };
            if sample.error.is_some() {
                wrong += 1.0;
                wrong_with_line += f64::from(has_line);
            } else {
                right_with_line += f64::from(has_line);
            }
        }
        if wrong_with_line == 0.0 {
            return 0.0;
        }
        wrong_with_line / f64::sqrt(wrong * (wrong_with_line + right_with_line))
    }
}

/// How often the loop on `line` goes round in `steps`. Returns `None` unless the loop is started
/// just once, and is ended by its own condition.
fn rounds_of_loop(evidence: &Evidence<'_>, steps: &[TracedStep], line: usize) -> Option<usize> {
    let places = steps.iter().map(TracedStep::place);
    let head = places.filter(|place| place.line == line).min()?;
    let mut visits = 0;
    let mut rounds = 0;
    for (index, step) in steps.iter().enumerate() {
        if step.place() != head {
            continue;
        }
        visits += usize::from(!step.is_resumed);
        if let Some(next) = steps.get(index + 1)
            && (next.line == line || evidence.outline.line(next.line).parent == Some(line))
        {
            rounds += 1;
        }
    }
    (visits == rounds + 1).then_some(rounds)
}

fn is_damage(error: &GearError) -> bool {
    matches!(error, GearError::WrongTeeth { .. })
}

fn between(first: usize, second: usize) -> RangeInclusive<usize> {
    first.min(second)..=first.max(second)
}

/// The last change of a gear in the faulty move, and the steps of that move which led to it.
pub fn causes_in_faulty_move(faulty: &FaultyMove<'_>, gear: usize) -> Vec<CauseStep> {
    let evidence = faulty.evidence;
    let record = &evidence.trace.record;
    causes_of_turn(evidence, record, faulty.history, &faulty.outcome, gear)
}

/// The last change of a gear in a move of any run, and the steps of that move which led to it.
fn causes_of_turn(
    evidence: &Evidence<'_>,
    record: &Record,
    history: &GearHistory,
    outcome: &MoveOutcome,
    gear: usize,
) -> Vec<CauseStep> {
    let Some(change) = history.last_change(gear, &outcome.steps) else {
        return Vec::new();
    };
    let mut search = evidence.cause_search(record, outcome.steps.start);
    let first_index = history.first_index();
    let driver = outcome.turn.gear_move.driver();
    search.items = Some(between(driver + first_index, gear + first_index));
    search.causes_of(change.step)
}
