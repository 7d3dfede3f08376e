//! The title of a verdict, and the facts about how a check was run.

use crate::{
    check::{
        report::{Finding, Report},
        verdict::Verdict,
    },
    locale::{Message, msg},
    printable,
};

const MAX_LINES_FROM_A_COMPILER: usize = 30;
const MAX_LINES_FROM_A_CRASH: usize = 12;

impl Verdict {
    pub fn title(self) -> Message {
        match self {
            Self::Pass => msg!("verdict-pass"),
            Self::NotSubmittable => msg!("verdict-not-submittable"),
            Self::WrongAnswer => msg!("verdict-wrong-answer"),
            Self::Crash => msg!("verdict-crash"),
            Self::Timeout => msg!("verdict-timeout"),
            Self::MemoryLimit => msg!("verdict-memory-limit"),
            Self::OutputLimit => msg!("verdict-output-limit"),
            Self::CompileError => msg!("verdict-compile-error"),
            Self::NeedsFile => msg!("verdict-needs-file"),
        }
    }
}

impl Report {
    /// The format in which the program was checked, and the tool that built it.
    pub fn conditions(&self) -> Vec<Message> {
        let mut lines = Vec::new();
        if let Some((format, _)) = self.format {
            lines.push(msg!("check-format", format = format.to_string()));
        }
        if let Some(tool) = &self.tool {
            let version = tool.version.as_str();
            lines.push(msg!(
                "check-tool",
                version = version,
                path = tool.path.as_path()
            ));
        }
        lines
    }

    /// What the user must know about how the check was run, whatever its verdict.
    pub fn warnings(&self) -> Vec<Message> {
        let mut lines = Vec::new();
        if let Some(format) = self.assumed_format() {
            lines.push(msg!("check-format-assumed", format = format.to_string()));
        }
        if let Some(reason) = &self.unconfined_reason {
            lines.push(msg!("check-unconfined", reason = reason.as_str()));
        }
        lines
    }

    /// The seed, the counts and the ids, which are shown only on request.
    pub fn details(&self) -> Vec<Message> {
        let seed = self.seed.to_string();
        let mut lines = vec![msg!("check-seed-and-runs", seed = seed, runs = self.runs)];
        if let Finding::RightAnswers {
            inputs,
            cases,
            moves,
        } = self.finding
        {
            lines.push(msg!(
                "check-totals",
                inputs = inputs,
                cases = cases,
                moves = moves
            ));
        }
        if let Some(matched) = self.matched() {
            for mistake in matched.candidate.mistakes() {
                lines.push(msg!(
                    "check-agreement",
                    id = mistake.id,
                    inputs = matched.inputs
                ));
            }
        }
        lines
    }

    /// Text from outside that backs the verdict: what the compiler said, the end of a crash's
    /// standard error, or the line that opens a file.
    pub fn evidence(&self) -> Option<String> {
        let text = match &self.finding {
            Finding::CompileError(said) => printable::head(said, MAX_LINES_FROM_A_COMPILER),
            Finding::NeedsFile(line) => format!("{} | {}", line.number, line.text),
            Finding::Failure { diagnosis, .. } if self.verdict() == Verdict::Crash => {
                printable::tail(&diagnosis.trial.run.stderr, MAX_LINES_FROM_A_CRASH)
            }
            _ => return None,
        };
        if text.is_empty() { None } else { Some(text) }
    }
}
