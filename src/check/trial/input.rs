//! What a program is given in one run, and how its output is judged.

use crate::{
    check::{
        program::{Ending, Run},
        verdict::Verdict,
    },
    mistakes::Model,
    model::{Case, Format},
    script,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub format: Format,
    /// Several only in SWEA.
    pub cases: Vec<Case>,
}

/// Totals over all cases, compared in the order in which shrinking cares about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub moves: usize,
    pub cases: usize,
    pub gears: usize,
}

/// How an output can be wrong though the right answer is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presentation {
    ExtraOutput,
    MissingTags,
}

impl Input {
    pub fn one(format: Format, case: Case) -> Self {
        Self { format, cases: vec![case] }
    }

    pub fn text(&self) -> String {
        script::to_text(self.format, &self.cases)
    }

    pub fn answers(&self) -> Vec<u32> {
        self.cases.iter().map(|case| case.answer(self.format)).collect()
    }

    pub fn expected(&self) -> String {
        self.output(&self.answers())
    }

    /// What a model prints. `None` where anything may happen.
    pub fn predicted(&self, model: &Model) -> Option<Vec<u32>> {
        model.answers(self.format, &self.cases)
    }

    fn output(&self, answers: &[u32]) -> String {
        (1..).zip(answers).map(|(number, &score)| self.format.answer_line(number, score) + "\n").collect()
    }

    pub fn size(&self) -> Size {
        let total = |count: fn(&Case) -> usize| self.cases.iter().map(count).sum();
        Size { moves: total(|case| case.moves.len()), cases: self.cases.len(), gears: total(|case| case.gears.len()) }
    }

    /// Whether the run ended well and printed these answers.
    pub fn printed(&self, run: &Run, answers: &[u32]) -> bool {
        run.succeeded() && self.is_output_of(&run.stdout, answers)
    }

    /// Compared by tokens.
    pub fn is_output_of(&self, text: &str, answers: &[u32]) -> bool {
        text.split_whitespace().eq(self.output(answers).split_whitespace())
    }

    pub fn verdict(&self, run: &Run) -> Verdict {
        match run.ending {
            Ending::TimedOut => Verdict::Timeout,
            Ending::OutOfMemory(_) => Verdict::MemoryLimit,
            Ending::TooMuchOutput(_) => Verdict::OutputLimit,
            Ending::Exited(status) if !status.success() => Verdict::Crash,
            Ending::Exited(_) if self.printed(run, &self.answers()) => Verdict::Pass,
            Ending::Exited(_) => Verdict::WrongAnswer,
        }
    }

    pub fn presentation(&self, run: &Run) -> Option<Presentation> {
        if self.verdict(run) != Verdict::WrongAnswer {
            return None;
        }
        let scores: Vec<String> = self.answers().iter().map(u32::to_string).collect();
        let lines = || run.stdout.lines().filter(|line| !line.trim().is_empty());
        let ends_with =
            |line: &str, score: &str| line.split([' ', '\t', ':', '=']).rfind(|word| !word.is_empty()) == Some(score);
        let each_line_ends_right =
            lines().count() == scores.len() && lines().zip(&scores).all(|(line, score)| ends_with(line, score));
        if self.format == Format::Swea4013
            && !run.stdout.contains('#')
            && (each_line_ends_right || run.stdout.split_whitespace().eq(&scores))
        {
            return Some(Presentation::MissingTags);
        }
        let mut rest = lines();
        let has_every_line = self
            .expected()
            .lines()
            .all(|wanted| rest.any(|line| line.split_whitespace().eq(wanted.split_whitespace())));
        let ends_right = scores.len() == 1
            && self.format != Format::Swea4013
            && lines().next_back().is_some_and(|line| ends_with(line, &scores[0]));
        (has_every_line || ends_right).then_some(Presentation::ExtraOutput)
    }
}
