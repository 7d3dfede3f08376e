//! Chooses the tool that builds a source.
//!
//! The tools on this computer are tried in order. One that is broken, or too old for the source, is
//! passed over. The source is blamed only when every working tool refuses it. How each language is
//! built is in `languages`.

use std::sync::{Arc, atomic::AtomicBool};

use super::{
    builder::{BuildError, Builder},
    confinement::Protection,
    languages::{self, BuildProduct},
    mebibytes::Mebibytes,
    source::Source,
    tool_trial::{self, BrokenTool, ToolIdentity, ToolTrial},
    tools::{Machine, System, Tool, how_to_install, usual_name},
};
use crate::{
    check::{error::CheckError, parallel::run_both},
    locale::msg,
};

/// A source, and what a working tool made of it.
pub struct BuildAttempt {
    pub builder: Builder,
    pub tool: ToolIdentity,
    /// The program, or the message with which the tool refused the source.
    pub result: Result<BuildProduct, String>,
}

/// Returns the first attempt that succeeds. If none does, returns the one with the fewest errors,
/// because an old compiler also complains of much that is right.
pub fn build_with_best_tool(
    source: &Arc<Source>,
    memory: Mebibytes,
    protection: &Protection,
    cancel: &AtomicBool,
) -> Result<BuildAttempt, CheckError> {
    let mut first_broken: Option<BrokenTool> = None;
    let mut refusals: Vec<BuildAttempt> = Vec::new();
    for tool in Machine::this().tools(source.kind) {
        // Visual Studio accepts code that the judges' GCC refuses, so it may not overrule a recent
        // GCC.
        if tool.is_visual_studio() && is_any_up_to_date(&refusals, cancel)? {
            continue;
        }
        match attempt_build(source, tool, memory, protection, cancel)? {
            Ok(attempt) if attempt.result.is_ok() => return Ok(attempt),
            Ok(refusal) => refusals.push(refusal),
            Err(broken) => {
                first_broken.get_or_insert(broken);
            }
        }
    }
    if let Some(refusal) = refusals.into_iter().min_by_key(error_count) {
        return Ok(refusal);
    }
    let message = match first_broken {
        Some(broken) => broken.message(source.kind),
        None => msg!(
            "tool-missing",
            tool = usual_name(source.kind),
            advice = how_to_install(source.kind, System::THIS)
        ),
    };
    Err(message.into())
}

/// Builds the source, while another thread tries the same tool on a trivial program.
fn attempt_build(
    source: &Arc<Source>,
    tool: Tool,
    memory: Mebibytes,
    protection: &Protection,
    cancel: &AtomicBool,
) -> Result<Result<BuildAttempt, BrokenTool>, CheckError> {
    let builder = Builder::new(Arc::clone(source), tool)?;
    let (trial, built) = run_both(
        || tool_trial::try_tool(source.kind, &builder.tool, protection, cancel),
        || languages::build(&builder, memory, cancel),
    )?;
    let (identity, protection) = match trial {
        ToolTrial::Works {
            identity,
            protection,
        } => (identity, protection),
        ToolTrial::Broken(broken) => return Ok(Err(broken)),
    };
    let result = match built {
        Ok(mut product) => {
            product.launch.protect(&protection)?;
            Ok(product)
        }
        Err(BuildError::CompileError(message)) => Err(message),
        Err(BuildError::Failed(error)) => return Err(error),
    };
    Ok(Ok(BuildAttempt {
        builder,
        tool: identity,
        result,
    }))
}

fn is_any_up_to_date(attempts: &[BuildAttempt], cancel: &AtomicBool) -> Result<bool, CheckError> {
    for BuildAttempt { builder, .. } in attempts {
        if tool_trial::is_up_to_date(builder.source.kind, &builder.tool, cancel)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn error_count(attempt: &BuildAttempt) -> usize {
    match &attempt.result {
        Ok(_) => 0,
        Err(message) => languages::error_count(message),
    }
}
