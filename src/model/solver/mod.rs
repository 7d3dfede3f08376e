//! Gets to the last row quickly, by whichever method suits the case.

mod contact_tree;
mod table;

use contact_tree::ContactTree;
pub use table::{Position, ShortRow};

use super::{Move, Teeth, rule};

/// The length of span from which the tree beats walking.
const LONG_SPAN: usize = 256;

/// The row after all the moves.
pub(super) fn run(gears: &[Teeth], moves: &[Move]) -> Vec<Teeth> {
    if table::pays_off(moves.len())
        && let Some(row) = ShortRow::new(gears)
    {
        return row.run(moves);
    }
    let mut row = gears.to_vec();
    let mut moves = moves.iter().copied();
    // A change of method costs a pass over the row, so a method must first waste about that much.
    let patience = 16 * row.len();
    while moves.len() > 0 {
        let mut wasted = 0_usize;
        for cause in moves.by_ref() {
            wasted = (wasted + rule::play(&mut row, cause).span.len()).saturating_sub(LONG_SPAN);
            if wasted > patience {
                break;
            }
        }
        if moves.len() == 0 {
            break;
        }
        let mut tree = ContactTree::new(row);
        let mut wasted = 0_usize;
        for cause in moves.by_ref() {
            wasted = (wasted + LONG_SPAN).saturating_sub(tree.play(cause).len());
            if wasted > patience {
                break;
            }
        }
        row = tree.into_row();
    }
    row
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::{Direction, Random, strategies::*};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn the_tree_finds_the_same_spans_as_the_plain_rule(case in case(1..=300, 0..=120)) {
            let mut row = case.gears.clone();
            let mut tree = ContactTree::new(case.gears);
            for cause in case.moves {
                prop_assert_eq!(tree.play(cause), rule::play(&mut row, cause).span);
            }
            prop_assert_eq!(tree.into_row(), row);
        }
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn the_table_agrees_with_the_plain_rule(case in case(1..=4, 0..=300)) {
            prop_assert_eq!(ShortRow::new(&case.gears).unwrap().run(&case.moves), walked(&case.gears, &case.moves));
        }
    }

    #[test]
    fn changing_method_back_and_forth_loses_no_move() {
        // The left half always turns whole, since tooth 2 and tooth 6 are alike on every gear.
        let mut random = Random::new(1);
        let locked = (0..2000).map(|gear| Teeth::from_bits([0b0101_0101, 0b1010_1010][gear % 2]));
        let gears: Vec<Teeth> = locked.chain(random.case(2000, 0).gears).collect();
        let moves: Vec<Move> = (0..3000)
            .map(|index| Move::new(index / 500 % 2 * 2000 + random.below(2000), Direction::BOTH[random.below(2)]))
            .collect();
        assert_eq!(run(&gears, &moves), walked(&gears, &moves));
    }
}
