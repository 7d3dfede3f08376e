//! Chooses the move that the stage is about, and says in one sentence what it does.

use crate::{
    app::{ui::Shown, view::Lane},
    locale::{Message, msg},
    mistakes::{Kind, Replay},
    model::{Move, Teeth, Tooth, Turn, rule},
};

pub struct Story {
    /// The move whose arrows are drawn.
    pub turn: Option<Turn>,
    pub sentence: String,
    /// The position that the move leads to, if it is the case's own and not one under the pointer.
    pub leads_to: Option<usize>,
    /// Whether the move is over. The contacts on screen are then no longer those that decided it.
    pub is_past: bool,
    /// Whether it tells of a learner's mistake.
    pub is_alarm: bool,
}

impl Story {
    /// The first of: the move under way, the move under the pointer, the wrong rule, the next move.
    pub fn of(shown: &Shown<'_>) -> Self {
        let (position, standing) = (shown.track.position, shown.standing);
        let plan = |cause: Move| rule::plan(standing.len(), |gear| standing[gear], cause);
        let told = |turn: Option<Turn>, message: Message| Self {
            turn,
            sentence: message.text(shown.language),
            leads_to: None,
            is_past: false,
            is_alarm: false,
        };
        let last = shown.track.timeline.turn_into(shown.case, position);
        let before = |turn: Turn| {
            move |gear: usize| {
                turn.undone().direction_of(gear).map_or(standing[gear], |back| standing[gear].turned(back))
            }
        };
        let retold = |turn: Turn| {
            told(
                Some(turn),
                msg!("story-move", position = position, what = describe(turn, standing.len(), before(turn))),
            )
        };
        let is_spinning =
            |turn: &Turn| shown.drawn(Lane::Right, turn.cause.driver()).is_some_and(|driver| driver.lag != 0.0);

        if shown.is_editing {
            told(None, msg!("story-editing"))
        } else if let Some(turn) = last.filter(|turn| shown.track.stepped_forward && is_spinning(turn)) {
            Self { leads_to: Some(position), ..retold(turn) }
        } else if let Some(turn) = shown.hovered_move().map(plan) {
            told(Some(turn), describe(turn, standing.len(), |gear| standing[gear]))
        } else if let Some(alarm) = shown.wrong_rule.and_then(|replay| divergence(replay, last, shown)) {
            Self { leads_to: Some(position), is_past: true, is_alarm: true, ..told(last, alarm) }
        } else if let Some(turn) = shown.case.moves.get(position).copied().map(plan) {
            let next = msg!("story-next", what = describe(turn, standing.len(), |gear| standing[gear]));
            Self { leads_to: Some(position + 1), ..told(Some(turn), next) }
        } else if position == 0 {
            told(None, msg!("story-no-moves"))
        } else {
            told(None, msg!("story-end", score = shown.score()))
        }
    }
}

/// Which gears turn, and where the chain stops and why. `teeth` gives them before the move.
fn describe(turn: Turn, gears: usize, teeth: impl Fn(usize) -> Teeth) -> Message {
    let (first, last, driver) = (turn.span.first(), turn.span.last(), turn.cause.driver());
    let direction = turn.cause.direction();
    let turning = match turn.span.len() {
        1 => msg!("story-alone", gear = driver + 1, direction = direction),
        2 => msg!("story-pair", gear = driver + 1, direction = direction, other = first + last - driver + 1),
        _ => msg!("story-chain", gear = driver + 1, direction = direction, first = first + 1, last = last + 1),
    };
    let pole = |gear: usize, tooth: Tooth| teeth(gear).pole(tooth).letter().to_string();
    let left = (first > 0).then(|| (first, pole(first, Tooth::LEFT)));
    let right = (last + 1 < gears).then(|| (last + 2, pole(last, Tooth::RIGHT)));
    match (left, right) {
        (Some(left), Some(right)) => msg!(
            "story-two-stops",
            turning = turning,
            left = left.0,
            left_pole = left.1,
            right = right.0,
            right_pole = right.1
        ),
        (Some((gear, pole)), None) | (None, Some((gear, pole))) => {
            msg!("story-one-stop", turning = turning, gear = gear, pole = pole)
        }
        (None, None) if gears == 1 => msg!("story-only-gear", turning = turning),
        (None, None) => msg!("story-no-stop", turning = turning),
    }
}

/// What goes wrong, if this is the move at which it first does.
fn divergence(replay: &Replay, turn: Option<Turn>, shown: &Shown<'_>) -> Option<Message> {
    let position = shown.track.position;
    let divergence = replay.divergence.filter(|divergence| divergence.position == position)?;
    let state = &replay.states[position];
    Some(match replay.suspect.mistake.kind {
        Kind::Indexing => msg!("story-negative-index", position = position),
        Kind::Scoring => msg!("story-wrong-score", position = position, right = shown.score(), wrong = state.answer?),
        Kind::Turning => {
            let gear = divergence.gear?;
            match (turn?.direction_of(gear), state.directions[gear]) {
                (Some(right), Some(wrong)) if right != wrong => {
                    msg!("story-wrong-way", position = position, gear = gear + 1, right = right, wrong = wrong)
                }
                (Some(right), None) => {
                    msg!("story-wrong-stay", position = position, gear = gear + 1, right = right)
                }
                (None, Some(wrong)) => {
                    msg!("story-wrong-turn", position = position, gear = gear + 1, wrong = wrong)
                }
                _ => msg!(
                    "story-wrong-teeth",
                    position = position,
                    gear = gear + 1,
                    right = shown.standing[gear].to_string(),
                    wrong = state.row[gear].to_string()
                ),
            }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{locale::Language, model::Direction};

    fn told(gears: &str, driver: usize) -> String {
        let row: Vec<Teeth> = gears.chars().map(|pole| Teeth::parse(&pole.to_string().repeat(8)).unwrap()).collect();
        let turn = rule::plan(row.len(), |gear| row[gear], Move::new(driver - 1, Direction::Clockwise));
        describe(turn, row.len(), |gear| row[gear]).text(Language::English)
    }

    #[test]
    fn says_where_the_chain_stops_and_why() {
        assert_eq!(told("SNSS", 2), "Gear 2 clockwise turns gears 1 to 3; gear 4 stays, because S faces S.");
        assert_eq!(
            told("NNSS", 3),
            "Gear 3 clockwise turns gear 2 the other way; gear 1 stays (N faces N), and so does gear 4 (S faces S)."
        );
        assert_eq!(told("NSNS", 4), "Gear 4 clockwise turns gears 1 to 4; the poles differ at every contact.");
        assert_eq!(told("NN", 1), "Gear 1 turns clockwise alone; gear 2 stays, because N faces N.");
    }
}
