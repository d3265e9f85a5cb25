//! Keeps whatever is seen to move at the pace that it has under Python's Tk.
//!
//! Many games never sleep, and are playable only because Tk is slow. So the time that Tk would
//! take for each step is added up, and is waited out when something moves. A drawing that only
//! adds marks never waits. `movement.rs` tells the two apart.

use std::cell::Cell;
use std::time::Duration;

use super::handlers::Handlers;
use super::movement::{FRAMES_IN_A_DRAWING, Seen, count_one};
use super::settings::Settings;
use super::turtles::{SharedTurtle, Turtles};
use crate::model::Action;
use crate::scene::Color;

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

#[derive(Default)]
pub(super) struct Pace {
    /// The id of the racer that moved last.
    latest_mover: Cell<u64>,
    updates: Cell<u32>,
    /// With the tracer off, what Tk would have taken for the steps since the last update.
    time_of_steps: Cell<Duration>,
    /// Whether any of those steps erased something.
    has_erased: Cell<bool>,
}

impl Pace {
    /// Counts the time of a step that stays out of sight until the next update.
    pub fn count_hidden_step(&self, turtle: &SharedTurtle, action: &Action, time: Duration) {
        let erases = turtle.state.borrow().is_erased_by(action);
        self.has_erased.update(|has| has || erases);
        self.time_of_steps.update(|so_far| so_far + time);
    }

    /// Counts the time of a step that shows at once. Says how long to wait, if it is seen to move.
    pub fn wait_for_step(
        &self,
        turtle: &SharedTurtle,
        action: &Action,
        time: Duration,
        handlers: &Handlers,
        background: Color,
    ) -> Option<Duration> {
        let state = turtle.state.borrow();
        let movement = &turtle.movement;
        let is_racing = movement.note_racing(&state, action);
        let takes_turns = is_racing && self.latest_mover.replace(turtle.id) != turtle.id;
        let so_far = movement.time_not_yet_waited.take() + time;
        match movement.what_is_seen(&state, action, takes_turns, handlers, background) {
            Seen::Drawing => movement.time_not_yet_waited.set(so_far),
            Seen::LastInstantStep => {}
            Seen::Undoing => return Some(time),
            Seen::Moving => return Some(so_far.min(LONGEST_WAIT)),
        }
        None
    }

    /// Counts an `update`. Says how long Tk would take over it, if it is one of many.
    pub fn wait_for_update(&self, turtles: &Turtles) -> Option<Duration> {
        let mut time = time_to_update(turtles);
        let so_far = self.time_of_steps.take();
        // The steps of a frame count only if it was drawn afresh.
        if self.has_erased.take() {
            time += so_far;
        }
        (count_one(&self.updates) > FRAMES_IN_A_DRAWING).then(|| time.min(LONGEST_WAIT))
    }
}

/// What Python and Tk would take over a step that is not animated.
pub(super) fn time_in_tk(action: &Action, settings: &Settings, turtles: &Turtles) -> Duration {
    let unshown = match action {
        Action::Arc(arc) => UNSHOWN_STEP_TIME * 2 * arc.steps,
        _ if action.is_a_mark() => UNSHOWN_STEP_TIME * 4,
        _ => UNSHOWN_STEP_TIME,
    };
    let each_update = match settings.tracer {
        0 => Duration::ZERO,
        1 => settings.delay + SHOWN_STEP_TIME,
        every => time_to_update(turtles) / every,
    };
    unshown + each_update * updates_in_tk(action)
}

fn time_to_update(turtles: &Turtles) -> Duration {
    let all = turtles.all();
    let visible = all.iter().filter(|it| it.state.borrow().pen.visible);
    UPDATE_TIME + TURTLE_TIME * visible.count() as u32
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
