//! A function in place of a process.

use std::{process::ExitStatus, sync::atomic::AtomicBool, time::Duration};

use crate::{
    check::{
        error::CheckError,
        program::{Ending, Run, Subject},
        report::Report,
        request::Request,
        session,
        trial::{Input, Runner, Trials},
    },
    model::{Case, Format},
};

pub struct StandIn<F>(pub F);

impl<F: Fn(&Input) -> Run + Sync> Runner for StandIn<F> {
    fn run(&self, input: &Input, _: Duration, _: &AtomicBool) -> Result<Run, CheckError> {
        assert!(input.cases.iter().all(|case| input.format.is_legal(case)), "{input:?}");
        Ok(self.0(input))
    }
}

pub fn printing(stdout: String) -> Run {
    Run::new(Ending::Exited(ExitStatus::default()), stdout, String::new())
}

pub fn try_check(format: Format, program: impl Fn(&Input) -> Run + Sync) -> Result<Report, CheckError> {
    let request = Request { format: Some(format), ..Request::new(Subject::Source("stand-in".into())) };
    session::examine(&request, Trials::new(&StandIn(program), Duration::MAX, &AtomicBool::new(false), &|_| {}))
}

/// Checks a program that prints `answer` for each case, as the judge wants it printed.
pub fn check(format: Format, answer: impl Fn(&Case) -> u32 + Sync) -> Report {
    try_check(format, |input| {
        printing(
            (1..).zip(&input.cases).map(|(number, case)| format.answer_line(number, answer(case)) + "\n").collect(),
        )
    })
    .unwrap()
}
