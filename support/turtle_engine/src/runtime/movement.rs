//! Tells a turtle that is there to be seen moving from one that is only drawing.
//!
//! `docs/displays.md` lists the same rules under "Pace".

use std::cell::Cell;
use std::cmp::Ordering;
use std::time::Duration;

use super::handlers::Handlers;
use super::overpainting::RecentMarks;
use crate::model::{Action, TurtleState};
use crate::scene::{Color, Point};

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
    /// An animation may start after this step. It doesn't wait for the drawing before it.
    LastInstantStep,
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
    /// How many strokes in a row have been alike, and the latest from its start to its end.
    straight_strokes: Cell<u32>,
    stride: Cell<Point>,
    /// Its latest move, from its start to its end.
    course: Cell<Point>,
    recent_marks: RecentMarks,
    /// What Tk would have taken for its steps since it last waited.
    pub time_not_yet_waited: Cell<Duration>,
}

impl Movement {
    /// Judges a step. `takes_turns` says that another racer moved last, as in a race or a chase.
    pub fn what_is_seen(
        &self,
        turtle: &TurtleState,
        action: &Action,
        takes_turns: bool,
        handlers: &Handlers,
        background: Color,
    ) -> Seen {
        if turtle.is_erased_by(action) || self.recent_marks.note(turtle, action, background) {
            return self.count_erasure(action);
        }
        let is_steered = self.is_steered(turtle, action, handlers);
        let is_interactive = handlers.is_interactive();
        if takes_turns || is_steered {
            self.count_step()
        } else if turtle.is_marked_by(action) {
            self.count_mark()
        } else if turtle.pen.visible && (is_interactive || !self.walks_only_between_marks()) {
            self.count_step()
        } else {
            Seen::Drawing
        }
    }

    /// Notes a step, and says whether it is a racer's: a sprite's move, or a visible turtle's
    /// move straight on.
    pub fn note_racing(&self, turtle: &TurtleState, action: &Action) -> bool {
        let mut goes_straight_on = false;
        if let &Action::MoveTo(target) = action {
            let now = target - turtle.navigator.position;
            let before = self.course.replace(now);
            goes_straight_on = now.dot(before) >= now.length() * before.length() * (1.0 - 1e-9);
        }
        (action.is_a_move() && turtle.is_a_sprite()) || (goes_straight_on && turtle.pen.visible)
    }

    /// Whether a turtle may be leaving a trail as a player steers it.
    fn is_steered(&self, turtle: &TurtleState, action: &Action, handlers: &Handlers) -> bool {
        if !handlers.is_interactive() || handlers.is_answering_the_user() {
            return false;
        }
        let has_gone_straight = self.note_stroke(turtle, action);
        let has_keys = turtle.pen.visible && handlers.key_count() >= KEYS_TO_STEER_WITH;
        turtle.is_marked_by(action) && (has_keys || has_gone_straight)
    }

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

    fn walks_only_between_marks(&self) -> bool {
        self.walks_to_a_mark.get() >= WALKS_TO_A_MARK
    }

    /// Notes a move, and says whether the turtle is drawing a long line in many equal strokes.
    /// Once it is, the line may turn, as it does at a key.
    fn note_stroke(&self, turtle: &TurtleState, action: &Action) -> bool {
        let strokes = &self.straight_strokes;
        if let &Action::MoveTo(target) = action {
            let now = target - turtle.navigator.position;
            let before = self.stride.replace(now);
            let difference = if strokes.get() > STEPS_IN_A_DRAWING {
                (now.length() - before.length()).abs()
            } else {
                (now - before).length()
            };
            if turtle.pen.down && difference <= now.length() * 1e-9 {
                count_one(strokes);
            } else {
                strokes.set(0);
            }
        }
        strokes.get() > STEPS_IN_A_DRAWING
    }
}

/// Counts one more of something that is an animation once there are more than `most`.
fn count_toward(count: &Cell<u32>, most: u32) -> Seen {
    match count_one(count).cmp(&most) {
        Ordering::Less => Seen::Drawing,
        Ordering::Equal => Seen::LastInstantStep,
        Ordering::Greater => Seen::Moving,
    }
}

/// Adds one to a count, and gives the new count.
pub(super) fn count_one(count: &Cell<u32>) -> u32 {
    count.update(|count| count.saturating_add(1));
    count.get()
}
