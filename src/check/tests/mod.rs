//! Whole checks of programs that run in this process.

mod searching;
mod stand_in;
