//! Keeps whatever is seen to move at the pace that it has under Python's Tk.
//!
//! Many games never sleep, and are playable only because Tk is slow. So the time that Tk would
//! take for each step is added up, and is waited out when something moves. A drawing that only
//! adds marks never waits. `movement.rs` tells the two apart.

use std::cell::Cell;
use std::time::Duration;

use super::movement::{FRAMES_IN_A_DRAWING, Seen, count_one};
use super::{Runtime, SharedTurtle};
use crate::model::Action;

/// What Tk takes to show one turtle's step, apart from the screen's delay.
pub(super) const SHOWN_STEP_TIME: Duration = Duration::from_micros(250);
/// What Tk takes over an `update`. With one turtle, it makes 2,200 a second.
const UPDATE_TIME: Duration = Duration::from_micros(420);
/// What each visible turtle adds to an update.
const TURTLE_TIME: Duration = Duration::from_micros(35);
/// What Python takes over a step that it doesn't show.
const UNSHOWN_STEP_TIME: Duration = Duration::from_micros(12);
/// The longest wait. It keeps one erasure from waiting for all of a large drawing.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// The frames of a program whose tracer is off.
#[derive(Default)]
pub(super) struct Pace {
    updates: Cell<u32>,
    /// What Tk would have taken for the steps since the last update.
    time_of_steps: Cell<Duration>,
    has_erased: Cell<bool>,
}

impl Runtime {
    /// Counts the time of a step that is not animated, and waits if something is seen to move.
    pub(super) fn pace_step(&self, turtle: &SharedTurtle, action: &Action) {
        let time = self.time_in_tk(action);
        if self.settings().tracer == 0 {
            let erases = turtle.state.borrow().is_erased_by(action);
            self.pace.has_erased.update(|has| has || erases);
            return self.pace.time_of_steps.update(|so_far| so_far + time);
        }
        let so_far = turtle.time_not_yet_waited.take() + time;
        match self.what_is_seen(turtle, action) {
            Seen::Drawing => turtle.time_not_yet_waited.set(so_far),
            Seen::LastInstantStep => {}
            Seen::Undoing => self.clock.wait_for_frame(time),
            Seen::Moving => self.clock.wait_for_frame(so_far.min(LONGEST_WAIT)),
        }
    }

    /// Waits as long as Tk would over an `update`, if it is one of many.
    pub(super) fn pace_update(&self) {
        let mut time = self.time_to_update();
        let so_far = self.pace.time_of_steps.take();
        // The steps of a frame count only if it was drawn afresh.
        if self.pace.has_erased.take() {
            time += so_far;
        }
        if count_one(&self.pace.updates) > FRAMES_IN_A_DRAWING {
            self.clock.wait_for_frame(time.min(LONGEST_WAIT));
        }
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
            every => self.time_to_update() / every,
        };
        unshown + each_update * updates_in_tk(action)
    }

    fn time_to_update(&self) -> Duration {
        let turtles = self.turtles();
        let visible = turtles.iter().filter(|it| it.state.borrow().pen.visible);
        UPDATE_TIME + TURTLE_TIME * visible.count() as u32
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
