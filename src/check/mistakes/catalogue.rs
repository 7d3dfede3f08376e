//! The known mistakes. To add one, add an entry here.
//!
//! An entry has a model for each usual way of writing the mistake. A program must agree with one
//! of them on everything.

use super::{
    Kind, Mistake,
    model::{Link, Memory, Model, Reaction, Side},
};
use crate::{
    locale::Bilingual,
    model::{Direction, Format, Teeth, Tooth},
};

pub static MISTAKES: &[Mistake] = &[
    Mistake {
        id: "direction-not-reset",
        kind: Kind::Turning,
        rule: Bilingual {
            en: "The second pass starts from the direction in which the first pass ended.",
            ko: "한쪽으로 전파하고 난 뒤의 방향을 그대로 가지고 반대쪽 전파를 시작합니다.",
        },
        advice: Bilingual {
            en: "Look for a direction variable that both loops share, and set it back to the move's direction between them.",
            ko: "왼쪽과 오른쪽 반복문이 방향 변수를 함께 쓰는지 보고, 두 반복문 사이에서 처음 방향으로 되돌리세요.",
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
        rule: Bilingual {
            en: "Each follower turns before it is compared with the gear beyond it.",
            ko: "따라 도는 톱니바퀴를 먼저 돌린 다음에 그 옆 톱니바퀴와 비교합니다.",
        },
        advice: Bilingual {
            en: "Look for a rotation inside the loop that compares. Decide every gear's direction first, then turn them all.",
            ko: "비교하는 반복문 안에서 회전하고 있는지 보세요. 모든 방향을 먼저 정한 뒤 한꺼번에 돌려야 합니다.",
        },
        models: &[Model::following(|link| {
            link.follows_if(link.drives_from(if link.distance == 1 { link.near } else { link.near.turned(link.last) }))
        })],
    },
    Mistake {
        id: "one-side-only",
        kind: Kind::Turning,
        rule: Bilingual {
            en: "When the neighbour on one side turns, the other side is ignored.",
            ko: "한쪽 톱니바퀴가 따라 돌면 반대쪽은 확인하지 않습니다.",
        },
        advice: Bilingual {
            en: "Look for an else, or an early return, between the left and the right check. Both sides can turn in one move.",
            ko: "왼쪽 검사와 오른쪽 검사 사이에 else나 return이 있는지 보세요. 한 번의 회전에 양쪽이 모두 돌 수 있습니다.",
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
        rule: Bilingual {
            en: "The top tooth is a running offset with 8 added once, so nine net clockwise turns make the index negative.",
            ko: "12시 위치를 누적한 값에 8을 한 번만 더하므로, 시계 방향으로 아홉 칸을 돌면 인덱스가 음수가 됩니다.",
        },
        advice: Bilingual {
            en: "Look for (k + offset + 8) % 8. Keep the offset itself between 0 and 7 after every turn.",
            ko: "(k + offset + 8) % 8 같은 식을 찾아보세요. 회전할 때마다 offset 자체를 0~7로 맞춰야 합니다.",
        },
        models: &[Model { index: |sum| (sum + 8) % 8, ..Model::RIGHT }],
    },
    Mistake {
        id: "compared-after-turning",
        kind: Kind::Turning,
        rule: Bilingual {
            en: "The driver, and perhaps each follower too, turns first and is compared afterwards.",
            ko: "톱니바퀴를 먼저 돌린 다음에 맞닿은 극을 비교합니다.",
        },
        advice: Bilingual {
            en: "Look for a rotation that comes before the comparison. Every contact is read before anything turns.",
            ko: "비교보다 회전이 앞에 있는지 보세요. 맞닿은 극은 모두 회전하기 전에 읽어야 합니다.",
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
        rule: Bilingual {
            en: "Only the driver's two neighbours can follow.",
            ko: "바로 옆의 두 톱니바퀴만 따라 돕니다.",
        },
        advice: Bilingual {
            en: "Look for an if where a loop or a recursion should be: a gear that follows can drive the next.",
            ko: "반복문이나 재귀가 있어야 할 자리에 if만 있는지 보세요. 따라 돈 톱니바퀴도 그 옆을 돌릴 수 있습니다.",
        },
        models: &[Model::following(|link| link.follows_if(link.drives() && link.distance == 1))],
    },
    Mistake {
        id: "no-stop",
        kind: Kind::Turning,
        rule: Bilingual {
            en: "Gears beyond a contact that slips still turn when their own contact drives.",
            ko: "극이 같아 멈춘 곳 너머의 톱니바퀴도, 맞닿은 극이 다르기만 하면 돕니다.",
        },
        advice: Bilingual {
            en: "Look for a missing break where the poles are equal. Nothing beyond that contact turns.",
            ko: "극이 같을 때 break가 빠졌는지 보세요. 그 너머의 톱니바퀴는 돌지 않습니다.",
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
        rule: Bilingual {
            en: "Every follower turns opposite to the driver.",
            ko: "따라 도는 톱니바퀴가 모두 처음 톱니바퀴의 반대 방향으로 돕니다.",
        },
        advice: Bilingual {
            en: "Look for a direction that is negated once, outside the loop. It flips at every contact.",
            ko: "방향을 반복문 밖에서 한 번만 뒤집는지 보세요. 한 칸 건너갈 때마다 방향이 바뀝니다.",
        },
        models: &[Model::following(|link| link.turns_if(link.drives(), link.driver.opposite()))],
    },
    Mistake {
        id: "stale-directions",
        kind: Kind::Turning,
        rule: Bilingual {
            en: "The gears' directions survive into the next move.",
            ko: "앞선 회전에서 정한 방향이 다음 회전까지 남아 있습니다.",
        },
        advice: Bilingual {
            en: "Look for an array of directions that is made once. Clear it at the start of every move.",
            ko: "방향 배열을 한 번만 만들고 계속 쓰는지 보세요. 회전을 시작할 때마다 초기화해야 합니다.",
        },
        models: {
            const UNBROKEN: Model = Model::following(|link| match link.near_direction {
                _ if !link.drives() => Reaction::Skip,
                Some(direction) => Reaction::Turn(direction.opposite()),
                None => Reaction::Clear,
            });
            &[
                Model { memory: Memory::Case, ..Model::RIGHT },
                Model { memory: Memory::Run, ..Model::RIGHT },
                Model { memory: Memory::Case, ..UNBROKEN },
                Model { memory: Memory::Run, ..UNBROKEN },
            ]
        },
    },
    Mistake {
        id: "left-skips-first",
        kind: Kind::Turning,
        rule: Bilingual {
            en: "The pass to the left never reaches gear 1.",
            ko: "왼쪽으로 가는 전파가 1번 톱니바퀴에 닿지 않습니다.",
        },
        advice: Bilingual {
            en: "Look at the bound of the loop that goes left: it stops one gear early.",
            ko: "왼쪽으로 가는 반복문의 범위를 보세요. 한 칸 일찍 끝납니다.",
        },
        models: &[Model::following(|link| link.follows_if(link.drives() && link.gear > 0))],
    },
    Mistake {
        id: "directions-swapped",
        kind: Kind::Turning,
        rule: Bilingual { en: "1 is taken as counter-clockwise.", ko: "1을 반시계 방향으로 처리합니다." },
        advice: Bilingual {
            en: "Look at the rotation: clockwise brings the last tooth to the front.",
            ko: "회전하는 부분을 보세요. 시계 방향은 마지막 톱니가 맨 앞으로 옵니다.",
        },
        models: &[Model { turn: |teeth, direction| teeth.turned(direction.opposite()), ..Model::RIGHT }],
    },
    Mistake {
        id: "shift-smears",
        kind: Kind::Turning,
        rule: Bilingual {
            en: "The clockwise shift copies tooth 0 over the rest.",
            ko: "시계 방향으로 밀 때 0번 톱니가 나머지 톱니를 덮어씁니다.",
        },
        advice: Bilingual {
            en: "Look for a[i] = a[i - 1] in a loop that counts up. Count down from 7.",
            ko: "i가 커지는 반복문 안의 a[i] = a[i - 1]을 찾아보세요. 7부터 거꾸로 옮겨야 합니다.",
        },
        // With the last tooth put on top after the loop, never, or before it.
        models: &[
            Model { turn: smeared::<7, 0>, ..Model::RIGHT },
            Model { turn: smeared::<0, 0>, ..Model::RIGHT },
            Model { turn: smeared::<7, 7>, ..Model::RIGHT },
        ],
    },
    Mistake {
        id: "same-poles-drive",
        kind: Kind::Turning,
        rule: Bilingual {
            en: "Equal poles drive, and unequal ones slip.", ko: "극이 같을 때 돌고, 다를 때 멈춥니다."
        },
        advice: Bilingual {
            en: "Look for == where != belongs. A neighbour turns when the facing poles differ.",
            ko: "!=가 있어야 할 자리에 ==가 있는지 보세요. 맞닿은 극이 서로 다를 때 돕니다.",
        },
        models: &[Model::following(|link| link.follows_if(!link.drives()))],
    },
    Mistake {
        id: "wrong-contact",
        kind: Kind::Turning,
        rule: Bilingual { en: "The wrong teeth are compared.", ko: "맞닿지 않은 톱니끼리 비교합니다." },
        advice: Bilingual {
            en: "Look at the indices: tooth 2 of the left gear faces tooth 6 of the right one, counting from 0.",
            ko: "인덱스를 보세요. 0부터 셀 때 왼쪽 톱니바퀴의 2번 톱니와 오른쪽 톱니바퀴의 6번 톱니가 맞닿습니다.",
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
        rule: Bilingual {
            en: "The top tooth is a remainder that can be negative.",
            ko: "12시 위치를 음수가 될 수 있는 나머지로 계산합니다.",
        },
        advice: Bilingual {
            en: "Look for (k + offset) % 8. In C, C++, Java and JavaScript, -1 % 8 is -1. Add 7 rather than subtract 1.",
            ko: "(k + offset) % 8 같은 식을 찾아보세요. C, C++, Java, JavaScript에서 -1 % 8은 -1입니다. 1을 빼는 대신 7을 더하세요.",
        },
        // With the offset left to run, and with its remainder stored.
        models: &[
            Model { index: |sum| sum % 8, ..Model::RIGHT },
            Model { index: |sum| sum % 8, stored: |offset| offset % 8, ..Model::RIGHT },
        ],
    },
    Mistake {
        id: "score-every-move",
        kind: Kind::Scoring,
        rule: Bilingual {
            en: "The score is added up after every move.", ko: "회전할 때마다 점수를 더합니다."
        },
        advice: Bilingual {
            en: "Look for scoring inside the loop over the moves. The score is taken once, after the last move.",
            ko: "회전 반복문 안에서 점수를 계산하는지 보세요. 점수는 마지막 회전이 끝난 뒤 한 번만 셉니다.",
        },
        models: &[Model { scores_every_move: true, ..Model::RIGHT }],
    },
    Mistake {
        id: "wrong-weights",
        kind: Kind::Scoring,
        rule: Bilingual {
            en: "The gears are not worth 1, 2, 4 and 8.",
            ko: "톱니바퀴의 점수가 1, 2, 4, 8이 아닙니다.",
        },
        advice: Bilingual {
            en: "Look at the weights. 2 * i gives 6 for the last gear, and 2 ^ i is exclusive or: write 1 << i.",
            ko: "점수를 보세요. 2 * i는 마지막이 6이 되고, 2 ^ i는 거듭제곱이 아니라 XOR입니다. 1 << i를 쓰세요.",
        },
        models: &[
            Model {
                score: |format, row| summed(format, row, |sum, i, top| sum + top * (2 * i).max(1)),
                ..Model::RIGHT
            },
            Model { score: |format, row| summed(format, row, |sum, i, top| sum + top * (2 ^ i)), ..Model::RIGHT },
            // `^` binds more loosely than `*` and `+`.
            Model { score: |format, row| summed(format, row, |sum, i, top| sum + ((top * 2) ^ i)), ..Model::RIGHT },
            Model {
                score: |format, row| summed(format, row, |sum, i, top| if top == 1 { (sum + 2) ^ i } else { sum }),
                ..Model::RIGHT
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
        return (Model::RIGHT.score)(format, row);
    }
    (0..).zip(row).fold(0, |sum, (gear, teeth)| add(sum, gear, teeth.scores().into()))
}
