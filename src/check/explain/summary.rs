//! The verdict, and the conditions under which it was reached.

use crate::{
    check::{
        report::{Finding, FormatBasis, Report},
        verdict::Verdict,
    },
    locale::{Message, msg},
    printable,
};

impl Verdict {
    pub fn title(self) -> Message {
        match self {
            Self::Pass => msg!("verdict-pass"),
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
            Finding::Failure { diagnosis, .. } if self.verdict() == Verdict::Crash => {
                printable::tail(&diagnosis.trial.run.stderr, 12)
            }
            _ => return None,
        };
        Some(text).filter(|text| !text.is_empty())
    }
}
