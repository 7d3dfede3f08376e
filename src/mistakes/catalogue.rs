//! The known mistakes. To add one, add an entry here and its words to `mistakes.ftl`.
//!
//! An entry has a model for each usual way of writing the mistake. A program must agree with one
//! of them on everything.

use super::{
    mistake::{Kind, Mistake, Words},
    model::{Link, Memory, Model, Reaction, Side},
};
use crate::{
    locale::msg,
    model::{Direction, Format, Teeth, Tooth},
};

pub static MISTAKES: &[Mistake] = &[
    Mistake {
        id: "direction-not-reset",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-direction-not-reset"),
            rule: msg!("mistake-direction-not-reset-rule"),
            advice: msg!("mistake-direction-not-reset-advice"),
        },
        models: {
            const FLIPS_ON_TURNING: Model = Model::following(|link| {
                link.turns_if(link.drives(), link.driver.across(link.earlier.turned + link.distance))
            });
            const FLIPS_ON_LOOKING: Model = Model::following(|link| {
                link.turns_if(link.drives(), link.driver.across(link.earlier.looked_at + link.distance))
            });
            &[
                FLIPS_ON_TURNING,
                FLIPS_ON_TURNING.right_pass_first(),
                FLIPS_ON_LOOKING,
                FLIPS_ON_LOOKING.right_pass_first(),
            ]
        },
    },
    Mistake {
        id: "neighbour-turned-first",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-neighbour-turned-first"),
            rule: msg!("mistake-neighbour-turned-first-rule"),
            advice: msg!("mistake-neighbour-turned-first-advice"),
        },
        models: &[Model::following(|link| {
            link.follows_if(link.drives_from(if link.distance == 1 { link.near } else { link.near.turned(link.last) }))
        })],
    },
    Mistake {
        id: "one-side-only",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-one-side-only"),
            rule: msg!("mistake-one-side-only-rule"),
            advice: msg!("mistake-one-side-only-advice"),
        },
        models: {
            const LEFT_WINS: Model =
                Model::following(|link| link.follows_if(link.drives() && link.earlier.turned == 0));
            &[LEFT_WINS, LEFT_WINS.right_pass_first()]
        },
    },
    Mistake {
        id: "offset-not-wrapped",
        kind: Kind::Indexing,
        words: || Words {
            title: msg!("mistake-offset-not-wrapped"),
            rule: msg!("mistake-offset-not-wrapped-rule"),
            advice: msg!("mistake-offset-not-wrapped-advice"),
        },
        models: &[Model { index: |sum| (sum + 8) % 8, ..Model::CORRECT }],
    },
    Mistake {
        id: "compared-after-turning",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-compared-after-turning"),
            rule: msg!("mistake-compared-after-turning-rule"),
            advice: msg!("mistake-compared-after-turning-advice"),
        },
        // The second is a recursion that turns its followers on the way back, but its driver first.
        models: &[
            Model::following(|link| link.follows_if(link.drives_from(link.near.turned(link.last)))),
            Model::following(|link| {
                link.follows_if(link.drives_from(if link.distance == 1 {
                    link.near.turned(link.last)
                } else {
                    link.near
                }))
            }),
        ],
    },
    Mistake {
        id: "adjacent-only",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-adjacent-only"),
            rule: msg!("mistake-adjacent-only-rule"),
            advice: msg!("mistake-adjacent-only-advice"),
        },
        models: &[Model::following(|link| link.follows_if(link.drives() && link.distance == 1))],
    },
    Mistake {
        id: "no-stop",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-no-stop"),
            rule: msg!("mistake-no-stop-rule"),
            advice: msg!("mistake-no-stop-advice"),
        },
        models: &[
            Model::following(|link| if link.drives() { Reaction::Turn(link.last.opposite()) } else { Reaction::Skip }),
            Model::following(|link| {
                if link.drives() { Reaction::Turn(link.driver.across(link.distance)) } else { Reaction::Skip }
            }),
        ],
    },
    Mistake {
        id: "no-alternation",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-no-alternation"),
            rule: msg!("mistake-no-alternation-rule"),
            advice: msg!("mistake-no-alternation-advice"),
        },
        models: &[Model::following(|link| link.turns_if(link.drives(), link.driver.opposite()))],
    },
    Mistake {
        id: "stale-directions",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-stale-directions"),
            rule: msg!("mistake-stale-directions-rule"),
            advice: msg!("mistake-stale-directions-advice"),
        },
        models: {
            const UNBROKEN: Model = Model::following(|link| match link.near_direction {
                _ if !link.drives() => Reaction::Skip,
                Some(direction) => Reaction::Turn(direction.opposite()),
                None => Reaction::Clear,
            });
            &[
                Model { memory: Memory::Case, ..Model::CORRECT },
                Model { memory: Memory::Run, ..Model::CORRECT },
                Model { memory: Memory::Case, ..UNBROKEN },
                Model { memory: Memory::Run, ..UNBROKEN },
            ]
        },
    },
    Mistake {
        id: "left-skips-first",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-left-skips-first"),
            rule: msg!("mistake-left-skips-first-rule"),
            advice: msg!("mistake-left-skips-first-advice"),
        },
        models: &[Model::following(|link| link.follows_if(link.drives() && link.gear > 0))],
    },
    Mistake {
        id: "directions-swapped",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-directions-swapped"),
            rule: msg!("mistake-directions-swapped-rule"),
            advice: msg!("mistake-directions-swapped-advice"),
        },
        models: &[Model { turn: |teeth, direction| teeth.turned(direction.opposite()), ..Model::CORRECT }],
    },
    Mistake {
        id: "shift-smears",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-shift-smears"),
            rule: msg!("mistake-shift-smears-rule"),
            advice: msg!("mistake-shift-smears-advice"),
        },
        // With the last tooth put on top after the loop, never, or before it.
        models: &[
            Model { turn: smeared::<7, 0>, ..Model::CORRECT },
            Model { turn: smeared::<0, 0>, ..Model::CORRECT },
            Model { turn: smeared::<7, 7>, ..Model::CORRECT },
        ],
    },
    Mistake {
        id: "same-poles-drive",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-same-poles-drive"),
            rule: msg!("mistake-same-poles-drive-rule"),
            advice: msg!("mistake-same-poles-drive-advice"),
        },
        models: &[Model::following(|link| link.follows_if(!link.drives()))],
    },
    Mistake {
        id: "wrong-contact",
        kind: Kind::Turning,
        words: || Words {
            title: msg!("mistake-wrong-contact"),
            rule: msg!("mistake-wrong-contact-rule"),
            advice: msg!("mistake-wrong-contact-advice"),
        },
        models: [
            comparing::<2, 7>(),
            comparing::<2, 5>(),
            comparing::<2, 2>(),
            comparing::<6, 2>(),
            comparing::<3, 7>(),
        ]
        .as_flattened(),
    },
    Mistake {
        id: "negative-modulo",
        kind: Kind::Indexing,
        words: || Words {
            title: msg!("mistake-negative-modulo"),
            rule: msg!("mistake-negative-modulo-rule"),
            advice: msg!("mistake-negative-modulo-advice"),
        },
        // With the offset left to run, and with its remainder stored.
        models: &[
            Model { index: |sum| sum % 8, ..Model::CORRECT },
            Model { index: |sum| sum % 8, stored: |offset| offset % 8, ..Model::CORRECT },
        ],
    },
    Mistake {
        id: "score-every-move",
        kind: Kind::Scoring,
        words: || Words {
            title: msg!("mistake-score-every-move"),
            rule: msg!("mistake-score-every-move-rule"),
            advice: msg!("mistake-score-every-move-advice"),
        },
        models: &[Model { scores_every_move: true, ..Model::CORRECT }],
    },
    Mistake {
        id: "wrong-weights",
        kind: Kind::Scoring,
        words: || Words {
            title: msg!("mistake-wrong-weights"),
            rule: msg!("mistake-wrong-weights-rule"),
            advice: msg!("mistake-wrong-weights-advice"),
        },
        models: &[
            Model {
                score: |format, row| summed(format, row, |sum, i, top| sum + top * (2 * i).max(1)),
                ..Model::CORRECT
            },
            Model { score: |format, row| summed(format, row, |sum, i, top| sum + top * (2 ^ i)), ..Model::CORRECT },
            // `^` binds more loosely than `*` and `+`.
            Model { score: |format, row| summed(format, row, |sum, i, top| sum + ((top * 2) ^ i)), ..Model::CORRECT },
            Model {
                score: |format, row| summed(format, row, |sum, i, top| if top == 1 { (sum + 2) ^ i } else { sum }),
                ..Model::CORRECT
            },
        ],
    },
];

fn smeared<const NEW_TOP: i32, const REST: i32>(teeth: Teeth, direction: Direction) -> Teeth {
    match direction {
        Direction::Clockwise => {
            Teeth::all(teeth.pole(Tooth::new(REST))).with(Tooth::TOP, teeth.pole(Tooth::new(NEW_TOP)))
        }
        Direction::CounterClockwise => teeth.turned(direction),
    }
}

/// Reads these teeth of the left and the right gear: in both passes, or in only one.
const fn comparing<const OF_LEFT: i32, const OF_RIGHT: i32>() -> [Model; 3] {
    fn follow<const OF_LEFT: i32, const OF_RIGHT: i32>(link: &Link, is_wrong: bool) -> Reaction {
        let (left, right) = link.pair(link.near);
        link.follows_if(if is_wrong {
            left.pole(Tooth::new(OF_LEFT)) != right.pole(Tooth::new(OF_RIGHT))
        } else {
            link.drives()
        })
    }
    [
        Model::following(|link| follow::<OF_LEFT, OF_RIGHT>(link, true)),
        Model::following(|link| follow::<OF_LEFT, OF_RIGHT>(link, link.side == Side::Left)),
        Model::following(|link| follow::<OF_LEFT, OF_RIGHT>(link, link.side == Side::Right)),
    ]
}

/// Folds `add(sum, gear, top tooth)` over the row, where the format has weights to get wrong.
fn summed(format: Format, row: &[Teeth], add: fn(u32, u32, u32) -> u32) -> u32 {
    if !format.is_weighted() {
        return (Model::CORRECT.score)(format, row);
    }
    (0..).zip(row).fold(0, |sum, (gear, teeth)| add(sum, gear, teeth.scores().into()))
}
