//! Chooses the search for suspects by the first thing that goes wrong in the traced run.
//!
//! | What is seen                                 | Search      |
//! |----------------------------------------------|-------------|
//! | The run crashes, or never ends               | `endings`   |
//! | The answers are right, and more is printed   | `printing`  |
//! | A gear is misread, or a move is left out     | `reading`   |
//! | A move is right alone, and wrong after more  | `leftovers` |
//! | A move turns a gear wrongly                  | `turning`   |
//! | The gears are right, and the score is not    | `scoring`   |
//!
//! If that search finds nothing, a crash on the probe's input is used instead.

use std::{
    ops::Range,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use super::{
    compiler::{leads_without_trace, with_findings},
    endings::{causes_of_crash, crash_lead, endless_loop, recorded_crash, runaway_recursion},
    evidence::Evidence,
    faulty_move::{FaultyMove, nearest_error, symptom_of},
    leftovers::leftovers,
    outline::{LineKind, Outline},
    printing::{PrintingLines, stray_prints},
    reading::{skipped_move, wrong_start},
    scoring::{ScoreSymptoms, wrong_score},
    suspect::{Lead, Suspect, best_suspects},
    turning::wrong_turn,
};
use crate::{
    check::{
        error::CheckError,
        observation::ScoreWeights,
        parallel::run_both,
        program::{Crash, Program},
        tracing::{
            FollowedRun, GearHistory, MoveFlips, Trace, TraceEnding, Tracer, TurnedAt, probe_case,
        },
        trial::Trial,
    },
    locale::msg,
};

/// What the check has found out by treating the program as a black box.
pub struct Symptoms<'a> {
    /// The run on the counter-example.
    pub trial: &'a Trial,
    pub crash: Option<&'a Crash>,
    pub weights: Option<&'a ScoreWeights>,
    /// Whether the answers show that every gear is turned rightly.
    pub turns_rightly: bool,
    /// Whether the program gave different results for one input.
    pub is_unsteady: bool,
}

/// What came of the search.
#[derive(Default)]
pub struct SuspectSearch {
    pub suspects: Vec<Suspect>,
    /// Each gear that changed in the last move, with the line that changed it.
    pub turned_at: Option<Vec<TurnedAt>>,
    pub printing_lines: Option<PrintingLines>,
    /// The traced run on the counter-example, if there was one.
    pub trace: Option<Trace>,
    pub runs: usize,
}

/// The check has its verdict already and must not lose it here, so only cancelling is an error.
pub fn find_suspects(
    program: &Arc<Program>,
    symptoms: &Symptoms<'_>,
    time_limit: Duration,
    cancel: &AtomicBool,
) -> Result<SuspectSearch, CheckError> {
    match search(program, symptoms, time_limit, cancel) {
        Err(CheckError::Failed(_)) => Ok(SuspectSearch::default()),
        result => result,
    }
}

fn search(
    program: &Arc<Program>,
    symptoms: &Symptoms<'_>,
    time_limit: Duration,
    cancel: &AtomicBool,
) -> Result<SuspectSearch, CheckError> {
    let mut found = SuspectSearch::default();
    let Some(source) = program.source() else {
        return Ok(found);
    };
    let input = &symptoms.trial.input;
    let ask_compiler = || {
        // A crash has had its run under the sanitizers already, and an endless loop would be slow.
        if !symptoms.trial.run.ended_normally() {
            return Ok(Vec::new());
        }
        program.compiler_findings(&input.text(), cancel)
    };
    let build_tracer = || Tracer::for_program(Arc::clone(program), time_limit, cancel);
    let (findings, tracer) = run_both(ask_compiler, build_tracer)?;

    let mut leads = Vec::new();
    if let Some(tracer) = tracer?
        && !symptoms.is_unsteady
    {
        let probe_result = tracer.probe(input.format, &[], cancel)?;
        let trace = tracer.trace(&probe_result, &input.cases, cancel)?;
        if trace.is_trusted && !trace.record.steps.is_empty() {
            let evidence = Evidence::new(&trace, cancel);
            let answers = symptoms.trial.answers.as_deref().unwrap_or_default();
            let printing_lines = PrintingLines::of(&trace.record, answers);
            leads = if symptoms.trial.is_right() {
                stray_prints(&evidence, &printing_lines)
            } else {
                with_findings(&evidence, &findings, leads_from_trace(&evidence, symptoms)?)
            };
            if leads.is_empty() && !symptoms.trial.is_right() {
                let probe_trace = tracer.trace(&probe_result, &[probe_case()], cancel)?;
                leads = crash_on_other_input(&probe_trace, cancel);
            }
            found.printing_lines = Some(printing_lines);
            found.turned_at = lines_of_last_move(&trace);
        }
        found.runs = tracer.run_count();
        found.trace = Some(trace);
    }
    if leads.is_empty() && !symptoms.trial.is_right() {
        let outline = Outline::of(&source.text, source.kind);
        if let Some(crash) = symptoms.crash
            && let Some(line) = &crash.line
        {
            leads.push(crash_lead(line.number, crash.error.as_deref(), None));
            if let Some(parent) = outline.line(line.number).parent {
                let text = msg!("suspect-leads-to-crash", line = parent, crash = line.number);
                leads.push(Lead::without_step(parent, text));
            }
        }
        leads.extend(leads_without_trace(&findings, &outline));
    }
    found.suspects = best_suspects(leads, source);
    Ok(found)
}

/// The leads if `trace`, which is not of the counter-example, ends in a crash. A program that crashes
/// on the probe often cannot have its gears followed, and the crash is then the only evidence.
fn crash_on_other_input(trace: &Trace, cancel: &AtomicBool) -> Vec<Lead> {
    if !trace.is_trusted {
        return Vec::new();
    }
    let mut leads = Vec::new();
    for lead in recorded_crash(&Evidence::new(trace, cancel)) {
        // A suspect's step must be one of the counter-example's record.
        let text = msg!("suspect-on-other-input", seen = lead.text);
        leads.push(Lead::without_step(lead.line, text));
    }
    leads
}

fn lines_of_last_move(trace: &Trace) -> Option<Vec<TurnedAt>> {
    if trace.record.ending == TraceEnding::Cut {
        return None;
    }
    let last_move_index = trace.case.moves.len().checked_sub(1)?;
    trace.gear_history.as_ref()?.turned_at(last_move_index)
}

fn leads_from_trace(
    evidence: &Evidence<'_>,
    symptoms: &Symptoms<'_>,
) -> Result<Vec<Lead>, CheckError> {
    let mut leads = Vec::new();
    let ending = &evidence.trace.record.ending;
    if *ending != TraceEnding::Finished && !symptoms.trial.run.ended_normally() {
        leads = runaway_recursion(evidence);
    }
    let step_count = evidence.steps().len();
    if let Some(crash) = symptoms.crash
        && let Some(line) = &crash.line
    {
        let step = evidence.last_step_on(line.number, 0..step_count);
        let lead = crash_lead(line.number, crash.error.as_deref(), step);
        // A recursion runs out of stack on whichever line it happens to be.
        leads.insert(leads.len().min(2), lead);
        leads.extend(
            step.map(|step| causes_of_crash(evidence, step))
                .unwrap_or_default(),
        );
    }
    if !leads.is_empty() {
        return Ok(leads);
    }
    match ending {
        TraceEnding::Cut if symptoms.trial.run.ended_normally() => Ok(Vec::new()),
        TraceEnding::Cut => Ok(endless_loop(evidence)),
        TraceEnding::Crashed { .. } => Ok(recorded_crash(evidence)),
        TraceEnding::Finished => wrong_answer(evidence, symptoms),
    }
}

fn wrong_answer(evidence: &Evidence<'_>, symptoms: &Symptoms<'_>) -> Result<Vec<Lead>, CheckError> {
    let score_symptoms = score_symptoms(evidence, symptoms);
    let Some(history) = evidence.history() else {
        // With no gears to follow, only the score can be traced back.
        if symptoms.turns_rightly || !score_symptoms.wrongly_weighted.is_empty() {
            return Ok(wrong_score(
                evidence,
                &MoveFlips::default(),
                0,
                &score_symptoms,
            ));
        }
        return Ok(Vec::new());
    };
    if let Some(fault) = &history.fault
        && !symptoms.turns_rightly
    {
        return match fault.move_index {
            Some(move_index) => wrong_move(evidence, history, move_index),
            None => Ok(wrong_start(evidence, history, fault.gear)),
        };
    }
    // A program that prints no score gives no evidence against the lines that count it.
    if symptoms.trial.answers.is_none() || history.moves.is_empty() {
        return Ok(Vec::new());
    }
    let last_move = history.moves.len() - 1;
    let mut leads = Vec::new();
    if symptoms.trial.input.cases.len() > 1
        && let Some(alone) = run_alone(evidence, last_move)?
    {
        let end = evidence.steps().len();
        let symptom = msg!("symptom-score");
        leads = leftovers(evidence, history, last_move, &alone, end, &symptom);
    }
    let flips = evidence.trace.flips(last_move, evidence.cancel)?;
    let end_of_moves = history.moves[last_move].end;
    leads.extend(wrong_score(evidence, &flips, end_of_moves, &score_symptoms));
    Ok(leads)
}

fn wrong_move(
    evidence: &Evidence<'_>,
    history: &GearHistory,
    move_index: usize,
) -> Result<Vec<Lead>, CheckError> {
    let Some(outcome) = history.outcome(move_index, evidence.trace.case.moves[move_index]) else {
        return Ok(Vec::new());
    };
    // At most the head of the loop runs for a move that is left out.
    if outcome.steps.len() <= 1 || !runs_loop_body(evidence, &outcome.steps) {
        return Ok(skipped_move(evidence, history, move_index));
    }
    let Some((gear, error)) = nearest_error(&outcome) else {
        return Ok(Vec::new());
    };
    if let Some(alone) = run_alone(evidence, move_index)?
        && let Some(alone_history) = &alone.gear_history
        && alone_history.fault.is_none()
    {
        let symptom = symptom_of(gear, error);
        let end = outcome.steps.end;
        let leads = leftovers(evidence, history, move_index, &alone, end, &symptom);
        if !leads.is_empty() {
            return Ok(leads);
        }
    }
    wrong_turn(&FaultyMove {
        evidence,
        history,
        move_index,
        outcome,
        flips: evidence.trace.flips(move_index, evidence.cancel)?,
        gear,
        error,
    })
}

/// Whether a move's steps go into the loop that they start on. If the loop ends at once, they are
/// only the lines after it.
fn runs_loop_body(evidence: &Evidence<'_>, steps: &Range<usize>) -> bool {
    let head = evidence.line_of(steps.start);
    if evidence.outline.line(head).kind != LineKind::Loop {
        return true;
    }
    let mut later_steps = steps.clone().skip(1);
    later_steps.any(|step| {
        let is_on_head = evidence.line_of(step) == head && !evidence.steps()[step].is_resumed;
        is_on_head || evidence.outline_of(step).parent == Some(head)
    })
}

/// Runs one move as the only one, on the gears that the program had before it.
fn run_alone(
    evidence: &Evidence<'_>,
    move_index: usize,
) -> Result<Option<FollowedRun>, CheckError> {
    let Some(alone) = evidence.trace.move_alone(move_index) else {
        return Ok(None);
    };
    Ok(Some(evidence.trace.follow(&alone, evidence.cancel)?))
}

fn score_symptoms(evidence: &Evidence<'_>, symptoms: &Symptoms<'_>) -> ScoreSymptoms {
    let Some(measured) = symptoms.weights else {
        return ScoreSymptoms::default();
    };
    let gear_count = evidence.trace.case.gears.len();
    let right = ScoreWeights::of_rule(symptoms.trial.input.format, gear_count);
    let mut gears: Vec<usize> = (0..gear_count).collect();
    gears.retain(|&gear| measured.weights.get(gear) != right.weights.get(gear));
    ScoreSymptoms {
        wrongly_weighted: gears,
        prefers_north: measured.weights.iter().any(|&weight| weight < 0) && measured.base > 0,
        starts_rightly: measured.base == 0,
    }
}
