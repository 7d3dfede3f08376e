//! The mouse over the gears: a click turns or flips, a drag pans, the wheel zooms.

use bevy::{input::mouse::MouseScrollUnit, prelude::*, window::WindowEvent};

use super::Captured;
use crate::{
    app::{
        action::Action,
        document::Edit,
        view::{Lens, Look},
    },
    model::{Direction, Move},
    picture::wheel,
};

/// A press that travels further than this many points is a drag, and no click.
const DRAG_DISTANCE: f32 = 6.0;
const ZOOM_A_NOTCH: f32 = 1.2;
const PIXELS_A_NOTCH: f32 = 50.0;

#[derive(Resource, Default)]
pub struct Pointer {
    /// In egui's points.
    position: Option<Vec2>,
    press: Option<Press>,
    pub shift: bool,
}

#[derive(Clone, Copy)]
struct Press {
    button: MouseButton,
    at: Vec2,
    is_drag: bool,
}

impl Pointer {
    /// Where it is, if it is over the gears and free to click them.
    pub fn hovering(&self, lens: &Lens, captured: &Captured) -> Option<Vec2> {
        let is_dragging = self.press.is_some_and(|press| press.is_drag);
        self.position.filter(|&at| {
            !is_dragging && lens.area.contains(at) && !captured.covered.is_some_and(|cover| cover.contains(at))
        })
    }

    pub(super) fn follow(
        &mut self,
        event: &WindowEvent,
        lens: &Lens,
        captured: &Captured,
        shift: bool,
        editing: bool,
    ) -> Option<Action> {
        match event {
            WindowEvent::CursorMoved(moved) => {
                let at = moved.position / lens.point_size;
                let from = self.position.replace(at)?;
                let press = self.press.as_mut()?;
                let from = if press.is_drag { from } else { press.at };
                press.is_drag |= at.distance(press.at) > DRAG_DISTANCE;
                press.is_drag.then_some(Action::Look(Look::Pan(at.x - from.x)))
            }
            WindowEvent::CursorLeft(_) if self.press.is_none() => {
                self.position = None;
                None
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                self.press = None;
                self.press = self.hovering(lens, captured).map(|at| Press { button: input.button, at, is_drag: false });
                None
            }
            WindowEvent::MouseButtonInput(input) => {
                let press = self.press.take().filter(|press| press.button == input.button && !press.is_drag)?;
                let (gear, offset) = lens.gear_at(press.at)?;
                match press.button {
                    MouseButton::Left | MouseButton::Right if editing => {
                        Some(wheel::tooth_at(offset.into()).map_or(Action::Look(Look::Select(gear)), |tooth| {
                            Action::Edit(Edit::FlipTooth(gear, tooth))
                        }))
                    }
                    MouseButton::Left if !shift => Some(Action::Turn(Move::new(gear, Direction::Clockwise))),
                    MouseButton::Left | MouseButton::Right => {
                        Some(Action::Turn(Move::new(gear, Direction::CounterClockwise)))
                    }
                    _ => None,
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                let at = self.hovering(lens, captured)?;
                let notches = Vec2::new(wheel.x, wheel.y)
                    / if wheel.unit == MouseScrollUnit::Pixel { PIXELS_A_NOTCH } else { 1.0 };
                let is_sideways = notches.x.abs() > notches.y.abs();
                Some(Action::Look(if is_sideways {
                    Look::Pan(notches.x * PIXELS_A_NOTCH)
                } else {
                    Look::Zoom(ZOOM_A_NOTCH.powf(notches.y), Some(at.x))
                }))
            }
            _ => None,
        }
    }
}
