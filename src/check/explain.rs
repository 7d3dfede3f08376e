//! A report, in words.

use std::time::Duration;

use super::{
    program::Ending,
    report::{Finding, FormatBasis, Report},
    search::name::Named,
    trial::{Presentation, Trial},
    verdict::Verdict,
};
use crate::{
    locale::{Language, Message, msg, tr},
    printable,
};

impl Report {
    pub fn headline(&self) -> Message {
        match self.verdict() {
            Verdict::Pass => msg!("verdict-pass"),
            Verdict::WrongAnswer => msg!("verdict-wrong-answer"),
            Verdict::Crash => msg!("verdict-crash"),
            Verdict::Timeout => msg!("verdict-timeout"),
            Verdict::MemoryLimit => msg!("verdict-memory-limit"),
            Verdict::OutputLimit => msg!("verdict-output-limit"),
            Verdict::CompileError => msg!("verdict-compile-error"),
            Verdict::NeedsFile => msg!("verdict-needs-file"),
        }
    }

    /// The format, the seed and the runs, in a line.
    pub fn conditions(&self) -> Option<Message> {
        let (format, basis) = self.format?;
        let basis = match basis {
            FormatBasis::Given => msg!("check-format-given"),
            FormatBasis::Found => msg!("check-format-found"),
            FormatBasis::Assumed => msg!("check-format-assumed"),
        };
        Some(msg!(
            "check-conditions",
            format = format.to_string(),
            basis = basis,
            seed = self.seed.to_string(),
            runs = self.runs
        ))
    }

    /// What the compiler said, the end of a crash's standard error, or the line that opens a file.
    pub fn evidence(&self) -> Option<String> {
        let text = match &self.finding {
            Finding::CompileError(said) => printable::head(said, 30),
            Finding::NeedsFile(file) => format!("{} | {}", file.number, file.text),
            Finding::Failure { trial, .. } if trial.verdict == Verdict::Crash => printable::tail(&trial.run.stderr, 12),
            _ => return None,
        };
        Some(text).filter(|text| !text.is_empty())
    }

    /// The explanation, a paragraph at a time.
    pub fn explanation(&self, language: Language) -> Vec<String> {
        let mut paragraphs = match &self.finding {
            Finding::Pass { inputs, cases, moves } => {
                vec![tr!(language, "check-passed", inputs = *inputs, cases = *cases, moves = *moves)]
            }
            Finding::CompileError(_) => Vec::new(),
            Finding::NeedsFile(file) => vec![tr!(language, "check-needs-file", line = file.number)],
            Finding::Failure { trial, named, time_limit } => explain_failure(trial, *named, *time_limit, language),
        };
        if self.skipped_cases > 0 {
            paragraphs.push(tr!(language, "check-skipped-cases", count = self.skipped_cases));
        }
        paragraphs
    }
}

fn explain_failure(trial: &Trial, named: Option<Named>, time_limit: Duration, language: Language) -> Vec<String> {
    let presentation = trial.input.presentation(&trial.run).filter(|_| named.is_none());
    let is_only_exit_code = matches!(trial.run.ending, Ending::Exited(status) if status.code().is_some_and(|code| code != 0))
        && trial.run.stderr.is_empty()
        && trial.input.is_output_of(&trial.run.stdout, &trial.input.answers());
    let symptom = match (trial.run.ending, presentation) {
        (Ending::TimedOut, _) => Some(msg!("check-timed-out", seconds = time_limit.as_secs_f64().to_string())),
        (Ending::OutOfMemory(limit), _) => Some(msg!("limit-memory", limit = limit.to_string())),
        (Ending::TooMuchOutput(sink), _) => Some(sink.overflow()),
        (Ending::Exited(status), _) if is_only_exit_code => {
            Some(msg!("check-only-exit-code", status = status.to_string()))
        }
        (Ending::Exited(status), _) if !status.success() => Some(msg!("check-crashed", status = status.to_string())),
        (_, Some(Presentation::ExtraOutput)) => Some(msg!("check-extra-output")),
        (_, Some(Presentation::MissingTags)) => Some(msg!("check-missing-tags")),
        _ => None,
    };
    let mut paragraphs: Vec<String> = symptom.map(|message| message.text(language)).into_iter().collect();
    match named {
        Some(Named { suspect, inputs }) => paragraphs.extend([
            tr!(language, "check-named", title = suspect.mistake.title(), id = suspect.mistake.id, inputs = inputs),
            suspect.mistake.rule().text(language),
            suspect.mistake.advice().text(language),
        ]),
        None if presentation.is_none()
            && !is_only_exit_code
            && matches!(trial.verdict, Verdict::WrongAnswer | Verdict::Crash) =>
        {
            paragraphs.push(tr!(language, "check-unnamed"));
        }
        None => {}
    }
    paragraphs
}
