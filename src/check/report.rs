//! What a check found. This file has only the data, and `explain` puts it into words.

use std::{sync::Arc, time::Duration};

use super::{
    note::Note,
    observation::{
        FailurePattern, MatchedMistake, MeasuredScore, MoveMap, ObservedBehavior, ScoreWeights,
    },
    prints::WrongPrint,
    program::{Crash, SourceLine, ToolIdentity},
    suspects::Suspect,
    tracing::{Trace, TurnedAt},
    trial::{Input, Trial},
    verdict::Verdict,
};
use crate::model::Format;

/// How we came to know the format that the program reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormatBasis {
    /// The user named it.
    Given,
    /// The program answered inputs of this format.
    Found,
    /// The program answered in no format, so we had to assume one.
    Assumed,
}

#[derive(Clone, Debug)]
pub struct Report {
    /// This is `None` for a source that does not compile, unless the user named the format.
    pub format: Option<(Format, FormatBasis)>,
    pub seed: u64,
    pub runs: usize,
    /// How many of the user's cases were left out, because they are outside the judge's limits or
    /// there were too many.
    pub skipped_cases: usize,
    pub finding: Finding,
    pub notes: Vec<Note>,
    /// The compiler or the interpreter that we used. A COMMAND has none.
    pub tool: Option<ToolIdentity>,
    /// Whether the system kept the program from writing outside its own folder.
    pub is_confined: bool,
    /// Why the program was not confined, if the user did not ask for that.
    pub unconfined_reason: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Finding {
    /// The program answered every input rightly. The numbers say how much it was given in all.
    RightAnswers {
        inputs: usize,
        cases: usize,
        moves: usize,
    },
    /// The compiler refused the source, and printed this.
    CompileError(String),
    /// The program fails because this line opens a file that we could not redirect.
    NeedsFile(SourceLine),
    Failure {
        diagnosis: Box<Diagnosis>,
        time_limit: Duration,
    },
}

/// A counter-example, and all that is known so far of why the program fails on it.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// The counter-example, with what the program did on it.
    pub trial: Trial,
    /// This is false while the experiments are still running, or if they were cancelled.
    pub is_complete: bool,
    pub crash: Option<Crash>,
    /// This is set if the answer to the counter-example is right, and only its form is wrong.
    pub result_ignoring_format: Option<ResultIgnoringFormat>,
    pub other_failure: Option<OtherFailure>,
    /// The known mistake that accounts for every answer of the program.
    pub matched: Option<MatchedMistake>,
    pub score: Option<MeasuredScore>,
    /// Whether every answer is right, once the program's own wrong weights are allowed for.
    pub only_score_is_wrong: bool,
    /// Whether every answer was the score of the gears before any move.
    pub scores_the_start: bool,
    pub behavior: ObservedBehavior,
    pub map: Option<MoveMap>,
    /// Which inputs go wrong.
    pub when: Option<FailurePattern>,
    /// The first wrong gear in the program's own debug prints.
    pub print: Option<WrongPrint>,
    /// Whether the program gave different results for one input.
    pub is_unsteady: bool,
    /// The lines that may be at fault, best first.
    pub suspects: Vec<Suspect>,
    /// Each gear that changed in the last move, with the line that changed it. This is `None` if
    /// the gears could not be followed that far.
    pub turned_at: Option<Vec<TurnedAt>>,
    /// Whether the program answered differently when it was traced.
    pub differs_when_traced: bool,
    /// The run on the counter-example, line by line. It is kept only for the window.
    pub trace: Option<Arc<Trace>>,
}

/// What the check would find if the program's output and exit code were as the judge wants them.
#[derive(Clone, Debug)]
pub enum ResultIgnoringFormat {
    Passes,
    /// [`Diagnosis::other_failure`] says how.
    Fails,
}

/// A failure of another kind, which the learner will meet once the counter-example is mended.
#[derive(Clone, Debug)]
pub struct OtherFailure {
    pub trial: Box<Trial>,
    pub crash: Option<Crash>,
}

impl Diagnosis {
    pub fn new(trial: Trial) -> Self {
        Self {
            trial,
            is_complete: false,
            crash: None,
            result_ignoring_format: None,
            other_failure: None,
            matched: None,
            score: None,
            only_score_is_wrong: false,
            scores_the_start: false,
            behavior: ObservedBehavior::default(),
            map: None,
            when: None,
            print: None,
            is_unsteady: false,
            suspects: Vec::new(),
            turned_at: None,
            differs_when_traced: false,
            trace: None,
        }
    }

    /// The points that the program gives each gear, if its score is such a sum.
    pub fn scoring(&self) -> Option<&ScoreWeights> {
        match &self.score {
            Some(MeasuredScore::Sum(scoring)) => Some(scoring),
            _ => None,
        }
    }
}

impl Report {
    /// A report with no runs, no notes and no tool yet.
    pub fn new(finding: Finding, format: Option<(Format, FormatBasis)>, seed: u64) -> Self {
        Self {
            format,
            seed,
            runs: 0,
            skipped_cases: 0,
            finding,
            notes: Vec::new(),
            tool: None,
            is_confined: false,
            unconfined_reason: None,
        }
    }

    /// The format that we had to assume, if the program answered in none.
    pub fn assumed_format(&self) -> Option<Format> {
        match self.format {
            Some((format, FormatBasis::Assumed)) => Some(format),
            _ => None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.finding {
            Finding::RightAnswers { .. } if self.notes.is_empty() => Verdict::Pass,
            // With right answers, every note is something that the judge would refuse.
            Finding::RightAnswers { .. } => Verdict::NotSubmittable,
            Finding::CompileError(_) => Verdict::CompileError,
            Finding::NeedsFile(_) => Verdict::NeedsFile,
            Finding::Failure { diagnosis, .. } => diagnosis.trial.verdict,
        }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        match &self.finding {
            Finding::Failure { diagnosis, .. } => Some(diagnosis),
            _ => None,
        }
    }

    /// Lets go of the traced run, and so of the program's temporary folder. The suspects stay.
    pub fn forget_trace(&mut self) {
        if let Finding::Failure { diagnosis, .. } = &mut self.finding {
            diagnosis.trace = None;
        }
    }

    /// The run on the counter-example.
    pub fn failure(&self) -> Option<&Trial> {
        self.diagnosis().map(|diagnosis| &diagnosis.trial)
    }

    pub fn counter_example(&self) -> Option<&Input> {
        self.failure().map(|trial| &trial.input)
    }

    pub fn matched(&self) -> Option<MatchedMistake> {
        self.diagnosis()?.matched
    }
}
