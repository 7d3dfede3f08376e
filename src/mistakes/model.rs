//! A solution with replaceable parts. Each mistake replaces one of them.

use crate::model::{Case, Direction, Format, Move, Teeth, Tooth, rule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// One step of a pass away from the driver: from the *near* gear to the *far* one.
pub struct Link {
    pub side: Side,
    /// The far gear's index.
    pub gear: usize,
    /// The far gear's distance from the driver.
    pub distance: usize,
    /// Both as they stood before the move.
    pub near: Teeth,
    pub far: Teeth,
    pub driver: Direction,
    /// The direction that the near gear has been given, if any.
    pub near_direction: Option<Direction>,
    /// The direction that this pass gave last.
    pub last: Direction,
    /// What the other pass did, if it came first.
    pub earlier: Pass,
}

#[derive(Clone, Copy, Default)]
pub struct Pass {
    pub looked_at: usize,
    pub turned: usize,
}

#[derive(Clone, Copy)]
pub enum Reaction {
    Turn(Direction),
    /// The far gear keeps whatever direction it has, and the pass goes on.
    Skip,
    /// The far gear loses its direction, and the pass goes on.
    Clear,
    Stop,
}

/// How long the directions given to the gears are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    Move,
    Case,
    Run,
}

#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub follow: fn(&Link) -> Reaction,
    pub first_side: Side,
    pub memory: Memory,
    pub turn: fn(Teeth, Direction) -> Teeth,
    /// What is stored of a gear's running offset, which a clockwise turn lowers by one.
    pub stored: fn(i32) -> i32,
    /// The index of a tooth, from its place plus that offset. A program that uses a negative one may do anything.
    pub index: fn(i32) -> i32,
    pub score: fn(Format, &[Teeth]) -> u32,
    pub scores_every_move: bool,
}

/// A model in the middle of a run.
#[derive(Clone, Default)]
pub struct State {
    pub row: Vec<Teeth>,
    /// How each gear turned in the last move.
    pub directions: Vec<Option<Direction>>,
    /// What would be printed if the case ended here. `None` if that takes a negative index.
    pub answer: Option<u32>,
    /// Whether a top tooth's index has ever been negative. That crashes a program that scores as it goes.
    pub has_dipped: bool,
    /// Whether a contact has been read through a negative index, after which nothing is known.
    is_lost: bool,
    offsets: Vec<i32>,
    total: u32,
}

impl Link {
    /// The two gears in the order of the row, with `near` in place of the near one.
    pub fn pair(&self, near: Teeth) -> (Teeth, Teeth) {
        if self.side == Side::Left { (self.far, near) } else { (near, self.far) }
    }

    pub fn drives_from(&self, near: Teeth) -> bool {
        let (left, right) = self.pair(near);
        rule::drives(left, right)
    }

    pub fn drives(&self) -> bool {
        self.drives_from(self.near)
    }

    /// Turns the far gear against the last one if `drives`, and otherwise ends the pass.
    pub fn follows_if(&self, drives: bool) -> Reaction {
        self.turns_if(drives, self.last.opposite())
    }

    pub fn turns_if(&self, drives: bool, direction: Direction) -> Reaction {
        if drives { Reaction::Turn(direction) } else { Reaction::Stop }
    }
}

impl Model {
    pub const CORRECT: Self = Self {
        follow: |link| link.follows_if(link.drives()),
        first_side: Side::Left,
        memory: Memory::Move,
        turn: Teeth::turned,
        stored: |offset| offset,
        index: |sum| sum.rem_euclid(8),
        score: |format, row| format.score(row.iter().copied()),
        scores_every_move: false,
    };

    pub const fn following(follow: fn(&Link) -> Reaction) -> Self {
        Self { follow, ..Self::CORRECT }
    }

    pub const fn right_pass_first(self) -> Self {
        Self { first_side: Side::Right, ..self }
    }

    /// What the model prints for each case of one run.
    pub fn answers(&self, format: Format, cases: &[Case]) -> Option<Vec<u32>> {
        let mut state = State::default();
        let answer = |case: &Case| {
            self.run(&mut state, format, case);
            state.answer
        };
        cases.iter().map(answer).collect()
    }

    /// Whether the index of a top tooth is negative at any point of a case.
    pub fn dips(&self, format: Format, case: &Case) -> bool {
        let mut state = State::default();
        self.run(&mut state, format, case);
        state.has_dipped
    }

    fn run(&self, state: &mut State, format: Format, case: &Case) {
        self.start(state, format, &case.gears);
        case.moves.iter().for_each(|&cause| self.play(state, format, cause));
    }

    pub fn start(&self, state: &mut State, format: Format, gears: &[Teeth]) {
        let mut directions =
            if self.memory == Memory::Run { std::mem::take(&mut state.directions) } else { Vec::new() };
        directions.resize(gears.len(), None);
        let answer = Some(if self.scores_every_move { 0 } else { (self.score)(format, gears) });
        *state = State { row: gears.to_vec(), directions, answer, offsets: vec![0; gears.len()], ..State::default() };
    }

    pub fn play(&self, state: &mut State, format: Format, cause: Move) {
        if self.memory == Memory::Move {
            state.directions.fill(None);
        }
        let any_negative = |offsets: &[i32], tooth: Tooth| {
            offsets.iter().any(|offset| (self.index)(i32::from(tooth.index()) + offset) < 0)
        };
        state.is_lost |= any_negative(&state.offsets, Tooth::RIGHT);
        state.directions[cause.driver()] = Some(cause.direction());
        let first = self.pass(state, cause, self.first_side, Pass::default());
        self.pass(state, cause, if self.first_side == Side::Left { Side::Right } else { Side::Left }, first);

        for (gear, direction) in state.directions.iter().enumerate() {
            let Some(direction) = *direction else { continue };
            state.row[gear] = (self.turn)(state.row[gear], direction);
            state.offsets[gear] = (self.stored)(state.offsets[gear] - direction.sign());
        }
        let score = (self.score)(format, &state.row);
        state.total = state.total.saturating_add(score);
        let dips = any_negative(&state.offsets, Tooth::TOP);
        state.has_dipped |= dips;
        state.answer = (!dips && !state.is_lost).then_some(if self.scores_every_move { state.total } else { score });
    }

    fn pass(&self, state: &mut State, cause: Move, side: Side, earlier: Pass) -> Pass {
        let mut pass = Pass::default();
        let (mut near, mut last) = (cause.driver(), cause.direction());
        let step = if side == Side::Left { -1 } else { 1 };
        while let Some(gear) = near.checked_add_signed(step).filter(|&gear| gear < state.row.len()) {
            pass.looked_at += 1;
            let link = Link {
                side,
                gear,
                distance: pass.looked_at,
                near: state.row[near],
                far: state.row[gear],
                driver: cause.direction(),
                near_direction: state.directions[near],
                last,
                earlier,
            };
            match (self.follow)(&link) {
                Reaction::Turn(direction) => {
                    (state.directions[gear], last) = (Some(direction), direction);
                    pass.turned += 1;
                }
                Reaction::Skip => {}
                Reaction::Clear => state.directions[gear] = None,
                Reaction::Stop => break,
            }
            near = gear;
        }
        pass
    }
}
