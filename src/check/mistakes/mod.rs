//! The wrong rules that people really write, as models that can be run.

mod catalogue;
mod model;
mod replay;

pub use model::{Model, State};
#[cfg(feature = "gui")]
pub use replay::Replay;

use crate::locale::Bilingual;

#[derive(Debug)]
pub struct Mistake {
    /// Printed by `gears check --json`, so it never changes.
    pub id: &'static str,
    pub kind: Kind,
    /// The wrong rule, in a sentence.
    pub rule: Bilingual,
    /// What to look for in the code.
    pub advice: Bilingual,
    models: &'static [Model],
}

/// Only a mistake of turning can be shown on gears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Turning,
    Indexing,
    Scoring,
}

/// One way of making one mistake.
#[derive(Clone, Copy, Debug)]
pub struct Suspect {
    pub mistake: &'static Mistake,
    pub model: &'static Model,
}

pub fn suspects() -> impl Iterator<Item = Suspect> {
    catalogue::MISTAKES.iter().flat_map(|mistake| mistake.models.iter().map(move |model| Suspect { mistake, model }))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::{Format, strategies::*};

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_model_with_no_part_replaced_is_the_rule(case in case(1..=12, 0..=40)) {
            let answer = case.answer(Format::Boj15662);
            prop_assert_eq!(Model::RIGHT.answers(Format::Boj15662, &[case]), Some(vec![answer]));
        }
    }

    #[test]
    fn the_manual_lists_every_mistake() {
        let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/checking.md")).unwrap();
        for suspect in suspects() {
            assert!(manual.contains(&format!("`{}`", suspect.mistake.id)), "{}", suspect.mistake.id);
        }
    }
}
