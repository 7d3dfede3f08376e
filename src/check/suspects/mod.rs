//! Leads from what goes wrong in a traced run to the lines of the source that may be at fault.
//!
//! A *suspect* is such a line, with one sentence of what was seen there. The sentence is a fact
//! about the run. Only the order of the suspects is a judgement. `find.rs` says which symptom leads
//! to which search. No search knows the program's language: each works from the record of the run
//! and from an outline of the source.

// Each module imports only from those above it.
mod outline;
mod suspect;

mod causes;

mod evidence;

mod gear_number;

mod compiler;
mod endings;
mod faulty_move;
mod leftovers;
mod printing;
mod scoring;

mod damage;
mod reading;
mod survey;
mod wrong_teeth;

mod direction;
mod short_loop;
mod unread_contact;
mod wrong_branch;

mod ranking;

mod turning;

mod find;

#[cfg(test)]
mod tests;

pub use find::{Symptoms, find_suspects};
pub use printing::PrintingLines;
pub use suspect::Suspect;
