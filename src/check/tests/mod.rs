//! Whole checks of programs that run in this process.

mod naming;
mod observing;
mod output;
mod printing;
mod searching;
mod stand_in;
