//! What it takes to run a program that is not written in Rust, such as a listing or Python.
//!
//! A host draws with [`Turtle`](crate::Turtle) and [`Screen`], as any caller does. A [`Host`] adds
//! what a Rust program gets from being one: its lines, its handlers and its ending. This module is
//! for the project's own crates, and can change in any release.
//!
//! ```
//! use turtle_engine::Screen;
//! use turtle_engine::host::{Host, Limit};
//!
//! let screen = Screen::headless();
//! let host = Host::new(&screen);
//! screen.memory_limit(0);
//! host.set_line(&"spiral.py".into(), 3);
//! assert!(matches!(host.call(|| screen.turtle()), Err(Limit::TooLarge(_))));
//! ```

mod reruns;
mod telling;

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::api::Screen;
use crate::display::{Error, too_large};
pub use crate::display::{character_of, key_name};
use crate::files::{Recorder, Target};
use crate::runtime::{Gesture, Runtime, SourceLine, Stop, duration_of};
pub use crate::runtime::{Trigger, UNWATCHED_TIME};
pub use crate::scene::{LARGEST_SIDE, Voice};
use crate::scene::{Mark, MarkId, Point, Scene};
pub use reruns::{Reruns, Run, with_reruns};

/// One program that is being run on a screen.
pub struct Host {
    runtime: Rc<Runtime>,
    /// The work that the screen had done before this program started.
    earlier_points: usize,
    /// The rest of each replayed gesture, by how many handlers were running when it began.
    gestures: RefCell<HashMap<usize, Gesture>>,
}

/// The limit that a program was stopped at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The clock has reached the time that the program was to run until.
    TimeIsUp,
    /// The drawing takes too much memory. The message says what to do.
    TooLarge(String),
}

/// How a program stands after a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    /// Whether a turtle's steps now take no real time and handle no events, so need no waiting for.
    pub steps_are_instant: bool,
    /// Whether even such a step must come with its line.
    pub needs_lines: bool,
    /// Whether steps are being shown one by one, so that calls, variables and text are wanted.
    pub needs_story: bool,
    /// Whether the program is paused after each step.
    pub is_paused: bool,
    /// Whether the call reached a point at which handlers are to run.
    pub events_are_due: bool,
    /// Whether there is a window or a terminal to take keys.
    pub takes_input: bool,
    /// Whether the window has been closed.
    pub is_closed: bool,
    /// How many seconds the program's clock is ahead of real time.
    pub seconds_ahead: f64,
}

/// A place in the order of the marks. [`Host::start_layer`] makes one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Layer(MarkId);

/// Calls, and what they cost.
impl Host {
    /// Starts a program on a screen.
    pub fn new(screen: &Screen) -> Self {
        Self {
            runtime: Rc::clone(&screen.runtime),
            earlier_points: screen.runtime.meter.points(),
            gestures: RefCell::default(),
        }
    }

    /// Gives a file's text, to show beside the steps that its lines take.
    pub fn set_source(&self, file: &Rc<str>, text: &str) {
        self.runtime.captions.sources.borrow_mut().add(file, text);
    }

    /// As [`set_source`](Self::set_source), for the file that a page lists first.
    pub fn set_main_source(&self, file: &Rc<str>, text: &str) {
        self.set_source(file, text);
        self.runtime.captions.sources.borrow_mut().main = Some(Rc::clone(file));
    }

    /// Says which line the next calls come from. Line 0 is one that isn't known.
    pub fn set_line(&self, file: &Rc<str>, line: usize) {
        let file = Rc::clone(file);
        let place = SourceLine { file, line };
        self.runtime.captions.set_script_line(Some(place));
    }

    /// Runs one of the program's calls, which is paused at and recorded as one step.
    pub fn call<T>(&self, work: impl FnOnce() -> T) -> Result<T, Limit> {
        let result = self.within_limits(|| self.runtime.as_one_step(work));
        if let Some(SourceLine { file, line }) = self.runtime.captions.line_to_note() {
            let note = |scene: &mut Scene| scene.note_line(&file, line);
            self.runtime.connection.edit(note);
        }
        result
    }

    /// From now on, has the screen's scene keep the line that draws each mark.
    pub fn note_lines(&self) {
        self.runtime.captions.are_noted_in_scene.set(true);
        self.runtime.connection.edit(Scene::start_noting_lines);
    }

    /// Counts work of the host's own, in points. One is about the cost of one corner of a line.
    pub fn add_work(&self, points: usize) {
        self.runtime.meter.add_points(points);
    }

    /// The program's work so far: circles' steps, stamps' corners, turtles and the host's own.
    pub fn work(&self) -> usize {
        self.runtime.meter.points() - self.earlier_points
    }

    /// Counts the work of painting the picture as it stands, by its marks' areas.
    pub fn count_painting(&self) {
        let Runtime {
            meter, connection, ..
        } = &*self.runtime;
        connection.read(|scene| meter.count_painting(scene));
    }

    fn within_limits<T>(&self, work: impl FnOnce() -> T) -> Result<T, Limit> {
        self.runtime.catch_stop(work).map_err(|stop| match stop {
            Stop::TimeIsUp => Limit::TimeIsUp,
            Stop::Failed(Error::TooLarge { megabytes, .. }) => {
                Limit::TooLarge(too_large(megabytes))
            }
            other => self.runtime.ending.stop(other),
        })
    }
}

/// The picture.
impl Host {
    /// Where the turtles' origin is in the picture, and how many pixels a unit is across and up.
    pub fn origin_and_scale(&self) -> (Point, Point) {
        let world = self.runtime.world();
        let origin = world.to_pixels(Point::default());
        (origin, world.stretch(Point::new(1, 1)))
    }

    /// Ends every turtle's line, so that all later marks lie above the layer that it gives.
    pub fn start_layer(&self) -> Layer {
        let turtles = self.runtime.turtles.all();
        self.add_work(turtles.len());
        self.runtime.connection.edit(|scene| {
            let layer = Layer(scene.reserve());
            for turtle in turtles.iter() {
                turtle.state.borrow_mut().marks.start_line(scene);
            }
            layer
        })
    }

    /// The marks above one layer, and below another if there is one.
    pub fn marks_between(&self, lower: Layer, upper: Option<Layer>) -> Vec<Mark> {
        let ids = lower.0..upper.map_or(MarkId::MAX, |layer| layer.0);
        let copy = |scene: &Scene| scene.marks_in(ids).cloned().collect();
        self.runtime.connection.read(copy)
    }

    /// Whether a window or a terminal is showing the picture.
    pub fn has_display(&self) -> bool {
        self.runtime.connection.has_open_display()
    }

    /// Starts to film what is drawn from now on, for a GIF file.
    pub fn start_film(&self, path: &Path) -> Result<(), Error> {
        let recorder = Recorder::new(Target::check(path)?);
        self.runtime.clock.swap_recorder(Some(recorder));
        self.runtime.publish();
        Ok(())
    }

    /// Saves that film, with the picture as it stands as its last frame.
    pub fn end_film(&self) -> Result<(), Error> {
        let scene = self.runtime.connection.read(Scene::clone);
        let recorder = self.runtime.clock.swap_recorder(None);
        Ok(recorder.map_or(Ok(()), |it| it.finish(&scene))?)
    }

    /// Says that the picture is not to be saved, so that it replaces no good one.
    pub fn give_up_picture(&self) {
        self.runtime.ending.give_up_picture();
    }

    /// Says that the program failed, so that a picture with nothing drawn in it is not saved.
    pub fn give_up_picture_if_blank(&self) {
        self.runtime.ending.give_up_picture_if_blank();
    }
}

/// Events, for a program in another process, whose handlers can't be called in the middle of a step.
impl Host {
    /// From now on, handlers wait for [`handle_next`](Self::handle_next). With no window,
    /// questions go to `ask_in_terminal`.
    pub fn take_over_events(&self, ask_in_terminal: impl Fn(&str) -> Option<String> + 'static) {
        let mut handlers = self.runtime.handlers();
        handlers.are_deferred = true;
        handlers.terminal_asker = Some(Rc::new(ask_in_terminal));
    }

    /// How the program stands. It tells only once that events are due.
    pub fn take_status(&self) -> Status {
        let runtime = &self.runtime;
        let events_are_due = std::mem::take(&mut runtime.handlers().are_due);
        Status {
            steps_are_instant: runtime.steps_are_instant(),
            needs_lines: runtime.captions.are_noted_in_scene.get(),
            needs_story: runtime.is_paused_or_recording(),
            is_paused: runtime.connection.controls.is_paused(),
            events_are_due,
            takes_input: runtime.connection.takes_input(),
            is_closed: runtime.connection.events.is_closed(),
            seconds_ahead: runtime.clock.seconds_ahead(),
        }
    }

    /// Whether any timer is waiting for its time.
    pub fn has_timers(&self) -> bool {
        self.runtime.handlers().has_timers()
    }

    /// Whether the window has been closed.
    pub fn is_closed(&self) -> bool {
        self.runtime.connection.events.is_closed()
    }

    /// Calls the handlers of the next event that is due. Returns whether there was one.
    ///
    /// `depth` is how many handlers are running. A click's release waits for its press's handler.
    pub fn handle_next(&self, depth: usize) -> bool {
        let mut gestures = self.gestures.borrow_mut();
        self.runtime
            .handle_next_event(gestures.entry(depth).or_default())
    }

    /// Gives a key a handler, beside any that it has. The handler gets the key's name.
    pub fn bind_key(&self, trigger: Trigger, handler: impl Fn(&str) + 'static) {
        self.runtime.bind_key(trigger, handler);
    }

    /// Removes a key's handlers.
    pub fn unbind_key(&self, trigger: &Trigger) {
        self.runtime.unbind_key(trigger);
    }

    /// As [`Screen::ontimer`], but for any time, even none.
    pub fn call_after(&self, seconds: f64, call: impl FnOnce() + 'static) {
        self.runtime.set_timer(duration_of(seconds), call);
    }

    /// As [`Screen::wait`], but it handles no events.
    pub fn sleep(&self, seconds: f64) -> Result<(), Limit> {
        self.within_limits(|| self.runtime.sleep(duration_of(seconds)))
    }

    /// The time at which a main loop that starts now would end, if nobody is watching.
    pub fn end_of_main_loop(&self, usual_length: Duration) -> Duration {
        self.runtime.end_of_main_loop(usual_length)
    }

    /// Waits for an event or a timer, for at most `longest`. Returns whether any can still come.
    pub fn wait_for_event(&self, end: Duration, longest: Duration) -> Result<bool, Limit> {
        self.within_limits(|| self.runtime.wait_for_event(end, longest))
    }

    /// Says whether the program is reading a line, so that the terminal's keys are left to it.
    pub fn set_reading_line(&self, is_reading: bool) {
        let keys = &self.runtime.connection.terminal_keys;
        keys.set_reading_line(is_reading);
    }

    /// Says whether the terminal's keys are for a prompt of the host's, and not for the picture.
    pub fn leave_keys_to_prompt(&self, is_left: bool) {
        let keys = &self.runtime.connection.terminal_keys;
        keys.leave_to_prompt(is_left);
    }

    /// A function with which another thread can close the window, and so end any wait.
    pub fn closer(&self) -> impl Fn() + Send + use<> {
        let connection = Arc::clone(&self.runtime.connection);
        move || connection.close()
    }

    /// Opens the window again after it was closed. The picture is left as it was.
    pub fn reopen(&self) {
        self.runtime.reopen();
    }
}

/// Later calls count as Rust's own again.
impl Drop for Host {
    fn drop(&mut self) {
        self.runtime.captions.set_script_line(None);
        let has_taken_over_events = self.runtime.handlers().are_deferred;
        if has_taken_over_events {
            self.runtime.drop_handlers();
        }
    }
}
