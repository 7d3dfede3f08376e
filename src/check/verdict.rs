//! What a judge would say.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    WrongAnswer,
    Crash,
    Timeout,
    MemoryLimit,
    OutputLimit,
    CompileError,
    NeedsFile,
}
