//! Tells a turtle that is there to be seen moving from one that is only drawing.
//!
//! Each rule here is a row of the table under "Pace" in `docs/displays.md`.

use std::cell::Cell;
use std::cmp::Ordering;

use super::{Runtime, SharedTurtle};
use crate::model::{Action, TurtleState};
use crate::scene::Point;

/// A drawing may take this many steps in a row that look like movement. More are an animation.
const STEPS_IN_A_DRAWING: u32 = 20;
/// A drawing may erase or update this many times. More are an animation.
pub(super) const FRAMES_IN_A_DRAWING: u32 = 3;
/// A turtle whose long walks have ended in a mark this often is crossing the gaps in a drawing.
const WALKS_TO_A_MARK: u32 = 3;
/// With fewer keys than this, a program may only be waiting for one that quits.
const KEYS_TO_STEER_WITH: usize = 2;

/// What a viewer would make of a step.
pub(super) enum Seen {
    Drawing,
    /// An animation may start after this step. It doesn't pay for the drawing before it.
    Start,
    Moving,
    /// One step is taken back, and the rest of the picture stays.
    Undoing,
}

/// What one turtle has been doing lately.
#[derive(Default)]
pub(super) struct Movement {
    /// How many steps in a row have looked like movement.
    steps: Cell<u32>,
    erasures: Cell<u32>,
    walks_to_a_mark: Cell<u32>,
    /// How many strokes in a row have gone the same way, and the latest from its start to its end.
    straight_strokes: Cell<u32>,
    stride: Cell<Point>,
}

impl Runtime {
    pub(super) fn what_is_seen(&self, turtle: &SharedTurtle, action: &Action) -> Seen {
        let state = turtle.state.borrow();
        let movement = &turtle.movement;
        if state.is_erased_by(action) {
            return movement.count_erasure(action);
        }
        let takes_turns = self.takes_turns(turtle, action);
        let is_steered = self.is_steered(turtle, action);
        let is_interactive = self.handlers().is_interactive();
        if takes_turns || is_steered {
            movement.count_step()
        } else if state.is_marked_by(action) {
            movement.count_mark()
        } else if state.pen.visible && (is_interactive || !movement.crosses_gaps()) {
            movement.count_step()
        } else {
            Seen::Drawing
        }
    }

    /// Whether a visible turtle moves just after another has, as in a race or a chase.
    fn takes_turns(&self, turtle: &SharedTurtle, action: &Action) -> bool {
        let is_seen_to_move = action.is_a_move() && turtle.state.borrow().pen.visible;
        is_seen_to_move && self.latest_mover.replace(turtle.id) != turtle.id
    }

    /// Whether a turtle may be leaving a trail as a player steers it.
    fn is_steered(&self, turtle: &SharedTurtle, action: &Action) -> bool {
        let state = turtle.state.borrow();
        let handlers = self.handlers();
        if !handlers.is_interactive() || handlers.is_answering_the_user() {
            return false;
        }
        let has_gone_straight = turtle.movement.has_gone_straight(&state, action);
        let has_keys = state.pen.visible && handlers.key_count() >= KEYS_TO_STEER_WITH;
        state.is_marked_by(action) && (has_keys || has_gone_straight)
    }
}

impl Movement {
    fn count_step(&self) -> Seen {
        count_toward(&self.steps, STEPS_IN_A_DRAWING)
    }

    fn count_mark(&self) -> Seen {
        if self.steps.take() > STEPS_IN_A_DRAWING {
            count_one(&self.walks_to_a_mark);
        }
        Seen::Drawing
    }

    fn count_erasure(&self, action: &Action) -> Seen {
        match (count_toward(&self.erasures, FRAMES_IN_A_DRAWING), action) {
            (Seen::Moving, Action::Undo) => Seen::Undoing,
            (seen, _) => seen,
        }
    }

    fn crosses_gaps(&self) -> bool {
        self.walks_to_a_mark.get() >= WALKS_TO_A_MARK
    }

    /// Notes a move, and says whether the turtle has ever drawn one long line in many strokes.
    fn has_gone_straight(&self, turtle: &TurtleState, action: &Action) -> bool {
        let strokes = &self.straight_strokes;
        if let (&Action::MoveTo(target), ..=STEPS_IN_A_DRAWING) = (action, strokes.get()) {
            let now = target - turtle.navigator.position;
            let before = self.stride.replace(now);
            // Two strides add up to their whole length only if they are in line.
            let detour = now.length() + before.length() - (now + before).length();
            let goes_on = turtle.pen.down && detour <= now.length() * 1e-12;
            strokes.update(|strokes| if goes_on { strokes + 1 } else { 0 });
        }
        strokes.get() > STEPS_IN_A_DRAWING
    }
}

/// Counts one more of something that is an animation once there are more than `most`.
fn count_toward(count: &Cell<u32>, most: u32) -> Seen {
    match count_one(count).cmp(&most) {
        Ordering::Less => Seen::Drawing,
        Ordering::Equal => Seen::Start,
        Ordering::Greater => Seen::Moving,
    }
}

/// Adds one to a count, and gives the new count.
pub(super) fn count_one(count: &Cell<u32>) -> u32 {
    count.update(|count| count.saturating_add(1));
    count.get()
}
