//! Reads the record that a tracer in `assets/runtime` writes of a run. It is the same for every
//! language.
//!
//! The record has one JSON object on each line: a [`TracedStep`] for each statement of the program
//! that ran, and then a [`TraceEnding`]. For example, with the first object wrapped here to fit:
//!
//! ```text
//! {"line": 12, "variables": [[0, "g", "[[0, 1, 1], [1, 0, 0]]"]],
//!  "numbers": [["g[1]", [1, 0, 0]]]}
//! {"ending": "finished"}
//! ```
//!
//! `variables` is for people to read, and `numbers` is for us. A *path* is the expression that
//! reaches part of a variable, such as `g[2]` or `wheel.top`. For a local variable, the function and
//! the depth of its call come first: `main#1:g[2]`. The record knows nothing of gears.

use std::collections::HashMap;

use serde::Deserialize;

/// The path under which a step has the number that it returns from its function.
pub const RETURNED: &str = "return";

/// The latest numbers at each path.
pub type NumberState<'a> = HashMap<&'a str, &'a [Option<i32>]>;

/// One statement of the program, run once, and what it changed. In Python, a step is a whole line.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct TracedStep {
    /// The number of the line in the source, counted from 1.
    pub line: usize,
    /// A number that tells the statements of one line apart.
    pub site: usize,
    /// How many function calls are under way. This is 0 at the top level of a Python program.
    pub depth: usize,
    /// On the first step of a function, the call as text, such as `turn(2, -1)`.
    pub call: Option<String>,
    /// Whether this step is the rest of a line, after a function that the line called has returned.
    pub is_resumed: bool,
    pub variables: Vec<VariableUpdate>,
    pub numbers: Vec<NumberUpdate>,
    /// What the step wrote to standard output.
    pub printed: String,
    /// What the step wrote to standard error.
    pub logged: String,
}

/// One statement of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CodePlace {
    pub line: usize,
    site: usize,
}

impl TracedStep {
    pub fn place(&self) -> CodePlace {
        CodePlace {
            line: self.line,
            site: self.site,
        }
    }

    /// Whether two runs are at the same point. In a recursion, one statement may be starting in an
    /// inner call in one run, and be resumed in an outer call in the other.
    pub fn is_at_same_point(&self, other: &Self) -> bool {
        self.place() == other.place() && self.depth == other.depth
    }

    pub fn apply_to<'a>(&'a self, state: &mut NumberState<'a>) {
        for update in &self.numbers {
            state.insert(&update.path, &update.values);
        }
    }
}

/// The path without the name of its function: `g[2]` for `main#1:g[2]`.
pub fn expression_of(path: &str) -> &str {
    match path.split_once(':') {
        // A colon after a bracket is part of a key, and does not end the name of a function.
        Some((function, expression)) if !function.contains('[') => expression,
        _ => path,
    }
}

/// The depth of the call that a path belongs to: 1 for `main#1:g[2]`, and 0 for a global variable.
pub fn depth_of(path: &str) -> usize {
    let function = path.strip_suffix(expression_of(path)).unwrap_or_default();
    let Some((_, depth)) = function.trim_end_matches(':').rsplit_once('#') else {
        return 0;
    };
    depth.parse().unwrap_or(0)
}

/// The last field of a path, or else its variable: `top` for `row[2].top`.
pub fn innermost_name(path: &str) -> &str {
    variable_of(path.rsplit('.').next().unwrap_or_default())
}

/// The variable that a path starts from: `g` for `main#1:g[2]`.
pub fn variable_of(path: &str) -> &str {
    let mut parts = expression_of(path).split(['[', '.']);
    parts.next().unwrap_or_default()
}

/// A variable that a step changed. The record has its fields as a list, in this order.
#[derive(Clone, Debug, Deserialize)]
pub struct VariableUpdate {
    /// The depth of the call that the variable belongs to. A global variable has depth 0.
    pub depth: usize,
    pub name: String,
    /// The new value as text, or `None` if the variable was deleted.
    pub value: Option<String>,
}

/// A number, a string, or a list of numbers that a step changed. The record has its fields as a
/// list, in this order.
#[derive(Clone, Debug, Deserialize)]
pub struct NumberUpdate {
    pub path: String,
    /// A character counts as its code, and a truth value as 0 or 1. An item is `None` if it has no
    /// value yet, or is too large to be a tooth, an index or a direction.
    pub values: Vec<Option<i32>>,
}

/// A step that gave another value to one single number.
pub struct NumberChange {
    pub step: usize,
    /// For an item of a list, this ends in its index.
    pub path: String,
    pub value: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "ending", rename_all = "lowercase")]
pub enum TraceEnding {
    Finished,
    /// The run was stopped, because it took too many steps, or too much time or memory.
    Cut,
    Crashed {
        line: Option<usize>,
        error: String,
    },
}

#[derive(Clone, Debug)]
pub struct Record {
    pub steps: Vec<TracedStep>,
    pub ending: TraceEnding,
}

impl Record {
    pub const MAX_STEPS: usize = 50_000;

    /// Reads as much of a record as there is. A run that was killed leaves no ending, and perhaps
    /// half of a line.
    pub fn read(text: &str) -> Self {
        let mut steps = Vec::new();
        let mut ending = TraceEnding::Cut;
        for line in text.lines() {
            if line.starts_with(r#"{"ending""#) {
                ending = serde_json::from_str(line).unwrap_or(TraceEnding::Cut);
                break;
            }
            let Ok(step) = serde_json::from_str(line) else {
                break;
            };
            steps.push(step);
        }
        Self { steps, ending }
    }

    /// The index of each step at which the statement at `place` starts to run.
    pub fn visits(&self, place: CodePlace) -> Vec<usize> {
        let mut visits = Vec::new();
        for (index, step) in self.steps.iter().enumerate() {
            if step.place() == place && !step.is_resumed {
                visits.push(index);
            }
        }
        visits
    }

    /// All that the run wrote to standard output.
    pub fn printed(&self) -> String {
        let texts = self.steps.iter().map(|step| step.printed.as_str());
        texts.collect()
    }

    pub fn numbers_before(&self, step: usize) -> NumberState<'_> {
        let mut state = NumberState::new();
        for earlier in &self.steps[..step] {
            earlier.apply_to(&mut state);
        }
        state
    }

    /// The numbers at one path as `step` begins. There are none if nothing has been stored there.
    pub fn numbers_at(&self, path: &str, step: usize) -> &[Option<i32>] {
        for earlier in self.steps[..step].iter().rev() {
            if let Some(update) = earlier.numbers.iter().rfind(|update| update.path == path) {
                return &update.values;
            }
        }
        &[]
    }

    /// Every change of every number, in order of time.
    pub fn number_changes(&self) -> Vec<NumberChange> {
        let mut changes = Vec::new();
        let mut state = NumberState::new();
        for (step_index, step) in self.steps.iter().enumerate() {
            for NumberUpdate { path, values } in &step.numbers {
                let old_values = state.insert(path, values).unwrap_or_default();
                for (index, &value) in values.iter().enumerate() {
                    if old_values.get(index) == Some(&value) {
                        continue;
                    }
                    // The record does not tell a single number from a list that has only one.
                    let mut paths = vec![format!("{path}[{index}]")];
                    if values.len() == 1 {
                        paths.insert(0, path.clone());
                    }
                    for path in paths {
                        changes.push(NumberChange {
                            step: step_index,
                            path,
                            value,
                        });
                    }
                }
            }
        }
        changes
    }

    /// For how many steps this record, from `start`, runs the same statements as `other` does from
    /// `other_start`.
    pub fn shared_steps(&self, start: usize, other: &Self, other_start: usize) -> usize {
        let pairs = self.steps[start..].iter().zip(&other.steps[other_start..]);
        pairs
            .take_while(|(own, others)| own.is_at_same_point(others))
            .count()
    }
}
