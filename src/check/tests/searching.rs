//! Finding a failure, and shrinking it.

use super::stand_in::*;
use crate::{
    check::{error::CheckError, verdict::Verdict},
    locale::Language,
    model::Format,
};

#[test]
fn the_rule_passes_in_every_format() {
    for format in Format::ALL {
        let report = check(format, |case| case.answer(format));
        assert!(report.verdict() == Verdict::Pass && report.runs <= 300, "{report:?}");
    }
}

#[test]
fn a_failure_shrinks_to_the_fewest_moves_that_show_it() {
    let format = Format::Boj15662;
    let report = check(format, |case| case.answer(format) + u32::from(case.moves.len() >= 17));
    let size = report.counter_example().unwrap().size();
    assert_eq!((report.verdict(), size.moves), (Verdict::WrongAnswer, 17));
}

#[test]
fn a_panic_on_a_worker_is_an_internal_error() {
    let Err(CheckError::Failed(message)) = try_check(Format::Boj14891, |_| panic!("out of {}", "luck")) else {
        panic!("it was not reported");
    };
    assert!(message.text(Language::English).ends_with("not in your program: out of luck"));
}
