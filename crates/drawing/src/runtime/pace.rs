//! Keeps whatever is seen to move at the pace that it has under Python's Tk.
//!
//! Many games never sleep, and are playable only because Tk is slow. So the time that Tk would
//! take for each step is added up, and is waited out when something moves. A drawing that only
//! adds marks never waits.

use std::cell::Cell;
use std::time::Duration;

use super::{Runtime, SharedTurtle};
use crate::model::{Action, TurtleState};
use crate::scene::Point;

/// What Tk takes to show one turtle's step, apart from the screen's delay.
pub(super) const SHOWN_STEP_TIME: Duration = Duration::from_micros(250);
/// What Tk takes over an `update`. With one turtle, it makes 2,200 a second.
const UPDATE_TIME: Duration = Duration::from_micros(420);
/// What each visible turtle adds to an update of them all.
const TURTLE_TIME: Duration = Duration::from_micros(35);
/// What Python takes over a step that it doesn't show.
const UNSHOWN_STEP_TIME: Duration = Duration::from_micros(12);
/// The longest wait. It keeps one move from paying for a whole drawing that came before it.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// A drawing may make this many moves on its way to its next mark. More are an animation.
const MOVES_IN_A_DRAWING: u32 = 20;
/// A drawing may erase or update this many times. More are an animation.
const FRAMES_IN_A_DRAWING: u32 = 3;

/// The whole program's part.
#[derive(Default)]
pub(super) struct Pace {
    /// What Tk would have taken for the steps since the last wait.
    owed: Cell<Duration>,
    updates: Cell<u32>,
    erasures: Cell<u32>,
    has_erased_since_update: Cell<bool>,
}

/// One turtle's part.
#[derive(Default)]
pub(super) struct Travel {
    /// How many moves and turns in a row have drawn nothing new.
    moves: Cell<u32>,
    /// The turtle's latest move, from its start to its end.
    stride: Cell<Point>,
}

impl Runtime {
    /// Counts the time of a step that is not animated, and waits if something is seen to move.
    pub(super) fn pace_step(&self, turtle: &SharedTurtle, action: &Action) {
        let pace = &self.pace;
        pace.owed.update(|owed| owed + self.time_in_tk(action));
        let erases = turtle.state.borrow().is_erased_by(action);
        if self.settings().tracer == 0 {
            pace.has_erased_since_update.update(|has| has || erases);
        } else if erases {
            self.wait_if_repeated(&pace.erasures, FRAMES_IN_A_DRAWING);
        } else if self.only_travels(turtle, action) {
            self.wait_if_repeated(&turtle.travel.moves, MOVES_IN_A_DRAWING);
        } else if turtle.state.borrow().is_marked_by(action) {
            turtle.travel.moves.set(0);
        }
    }

    /// Waits as long as Tk would over an `update`.
    pub(super) fn pace_update(&self) {
        let pace = &self.pace;
        // The steps of a frame count only if it was drawn afresh.
        if !pace.has_erased_since_update.take() {
            pace.owed.take();
        }
        pace.owed.update(|owed| owed + self.time_to_update_all());
        self.wait_if_repeated(&pace.updates, FRAMES_IN_A_DRAWING);
    }

    /// Counts one more of something, and waits out what is owed once there are too many.
    fn wait_if_repeated(&self, count: &Cell<u32>, most_in_a_drawing: u32) {
        count.update(|count| count.saturating_add(1));
        let owed = &self.pace.owed;
        if count.get() == most_in_a_drawing {
            // An animation may start here, and doesn't pay for the drawing before it.
            owed.set(Duration::ZERO);
        } else if count.get() > most_in_a_drawing {
            self.clock.wait_for_frame(owed.take().min(LONGEST_WAIT));
        }
    }

    /// Whether a step is there to move the turtle, and not to draw.
    fn only_travels(&self, turtle: &SharedTurtle, action: &Action) -> bool {
        let state = turtle.state.borrow();
        if !state.is_marked_by(action) {
            return state.pen.visible && (action.is_a_move() || matches!(action, Action::Turn(_)));
        }
        // A player may be steering a turtle that leaves a trail. Until then it goes straight on.
        let is_on_its_way = turtle.travel.moves.get() > MOVES_IN_A_DRAWING;
        let goes_straight_on = turtle.travel.goes_straight_on(&state, action);
        self.handlers().is_interactive() && (goes_straight_on || is_on_its_way)
    }

    fn time_in_tk(&self, action: &Action) -> Duration {
        let tracer = self.settings().tracer;
        let unshown = match action {
            Action::Arc(arc) => UNSHOWN_STEP_TIME * 2 * arc.steps,
            _ if action.is_a_mark() => UNSHOWN_STEP_TIME * 4,
            _ => UNSHOWN_STEP_TIME,
        };
        let each_update = match tracer {
            0 => Duration::ZERO,
            1 => self.settings().delay + SHOWN_STEP_TIME,
            every => self.time_to_update_all() / every,
        };
        unshown + each_update * updates_in_tk(action)
    }

    fn time_to_update_all(&self) -> Duration {
        let turtles = self.turtles();
        let visible = turtles.iter().filter(|it| it.state.borrow().pen.visible);
        UPDATE_TIME + TURTLE_TIME * visible.count() as u32
    }
}

impl Travel {
    /// Notes a move, and says whether it is in the same direction as the one before.
    fn goes_straight_on(&self, turtle: &TurtleState, action: &Action) -> bool {
        let &Action::MoveTo(target) = action else {
            return false;
        };
        let now = target - turtle.navigator.position;
        let before = self.stride.replace(now);
        // Two strides add up to their whole length only if they are in line.
        let detour = now.length() + before.length() - (now + before).length();
        detour <= now.length() * 1e-12
    }
}

/// How many times Python updates its window during an action, while the tracer is on.
fn updates_in_tk(action: &Action) -> u32 {
    match action {
        Action::Dot(..) => 4,
        Action::Clear | Action::Reset => 2,
        Action::Stamp(_) => 0,
        _ => action.makes_a_frame().into(),
    }
}
