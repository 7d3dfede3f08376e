//! Finds out which languages can be checked on this computer, and whether their programs are
//! confined.
//!
//! `gears doctor` and the window's list of compilers both show these reports.

use std::sync::atomic::AtomicBool;

use super::{
    confinement::{ConfinementChoice, Protection},
    kind::SourceKind,
    tool_trial::{BrokenTool, ToolIdentity, ToolTrial, try_tool},
    tools::{Machine, System, how_to_install},
};
use crate::{
    check::{error::CheckError, parallel::map_in_parallel},
    locale::{Message, msg},
};

#[derive(Clone, Debug, PartialEq)]
pub struct ToolReport {
    pub kind: SourceKind,
    pub state: ToolState,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ToolState {
    /// The tool built a trivial program, and that program ran.
    Ready {
        identity: ToolIdentity,
        /// Why the tool's programs cannot be confined, or `None` if they can.
        unconfined_reason: Option<String>,
    },
    Broken(BrokenTool),
    Missing,
}

/// Tries, for each language, the tool that a check would try first. This takes a few seconds.
pub fn survey_tools(cancel: &AtomicBool) -> Result<Vec<ToolReport>, CheckError> {
    survey_languages(&SourceKind::ALL, cancel)
}

/// As [`survey_tools`], for only these languages.
pub fn survey_languages(
    kinds: &[SourceKind],
    cancel: &AtomicBool,
) -> Result<Vec<ToolReport>, CheckError> {
    let protection = Protection::set_up(ConfinementChoice::Confined);
    map_in_parallel(kinds, |&kind| report_on(kind, &protection, cancel))
}

fn report_on(
    kind: SourceKind,
    protection: &Protection,
    cancel: &AtomicBool,
) -> Result<ToolReport, CheckError> {
    let mut state = ToolState::Missing;
    for tool in Machine::this().tools(kind) {
        match try_tool(kind, &tool, protection, cancel)? {
            ToolTrial::Works {
                identity,
                protection,
            } => {
                state = ToolState::Ready {
                    identity,
                    unconfined_reason: protection.reason_if_unavailable().map(str::to_owned),
                };
                break;
            }
            ToolTrial::Broken(broken) => {
                if state == ToolState::Missing {
                    state = ToolState::Broken(broken);
                }
            }
        }
    }
    Ok(ToolReport { kind, state })
}

impl ToolReport {
    pub fn status(&self) -> Message {
        match self.state {
            ToolState::Ready { .. } => msg!("doctor-ready"),
            ToolState::Broken(_) => msg!("doctor-broken"),
            ToolState::Missing => msg!("doctor-missing"),
        }
    }

    /// How to get a tool that works, or `None` if this one does.
    pub fn advice(&self) -> Option<Message> {
        match self.state {
            ToolState::Ready { .. } => None,
            _ => Some(how_to_install(self.kind, System::THIS)),
        }
    }

    /// The lines to show under the status.
    pub fn details(&self) -> Vec<Message> {
        let mut lines = Vec::new();
        match &self.state {
            ToolState::Ready {
                identity,
                unconfined_reason,
            } => {
                lines.push(msg!("doctor-version", version = identity.version.as_str()));
                lines.push(msg!("doctor-path", path = identity.path.as_path()));
                lines.push(match unconfined_reason {
                    Some(reason) => msg!("doctor-unconfined", reason = reason.as_str()),
                    None => msg!("doctor-confined"),
                });
            }
            ToolState::Broken(broken) => {
                lines.push(msg!("doctor-path", path = broken.path.as_path()));
                lines.push(msg!("doctor-said", said = broken.complaint.as_str()));
            }
            ToolState::Missing => {}
        }
        lines.extend(self.advice());
        lines
    }
}
