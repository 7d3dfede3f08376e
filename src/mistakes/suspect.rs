//! The wrong rules that a program is compared with.

use super::{catalogue, mistake::Mistake, model::Model};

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
            prop_assert_eq!(Model::CORRECT.answers(Format::Boj15662, &[case]), Some(vec![answer]));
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
