//! One running program: its turtles, its clock and its events. It doesn't know which
//! display there is.
//!
//! Each field of [`Runtime`] is a part with its own state and file, and no part knows the runtime.
//! These files put the parts to work, and each calls only those below it:
//!
//! | File | Its job |
//! | --- | --- |
//! | `program`, `saving` | A whole run, and its picture's file |
//! | `frames`, `questions`, `telling` | A game's loop, a typed answer, and a host's calls, text and errors |
//! | `step` | What happens around every action of a turtle. Start reading here. |
//! | `screen_change` | The screen's own changes |
//! | `animation` | The frames of a move, and whole frames |
//! | `events`, `dispatch` | When a key, a click or a timer is handled, and by which handler |
//! | `pausing` | Stopping after each step |
//!
//! `movement` and `overpainting` belong to the part `pace`, `replay` to `handlers`, and `sources`
//! and `story` to `captions`.

mod animation;
mod captions;
mod clock;
mod dispatch;
mod ending;
mod events;
mod frames;
mod handlers;
mod keys;
mod meter;
mod movement;
mod overpainting;
mod pace;
mod pausing;
mod program;
mod questions;
mod replay;
mod saving;
mod screen_change;
mod settings;
mod sources;
mod step;
mod stepping;
mod story;
mod telling;
mod turtles;

use std::cell::{RefCell, RefMut};
use std::sync::Arc;

use crate::display::{Connection, KeysInUse, Options};
use crate::scene::{MarkId, Scene, World};
use captions::Captions;
use clock::Clock;
pub(crate) use clock::duration_of;
use ending::Ending;
pub(crate) use ending::Stop;
pub use events::UNWATCHED_TIME;
pub use frames::Frames;
use handlers::Handlers;
pub use handlers::Trigger;
use keys::Keys;
use meter::Meter;
use pace::Pace;
pub(crate) use program::{Setup, run_program};
pub(crate) use replay::Gesture;
pub(crate) use screen_change::ScreenChange;
pub use settings::Mode;
use settings::Settings;
pub(crate) use sources::SourceLine;
use stepping::Stepping;
pub(crate) use turtles::SharedTurtle;
use turtles::Turtles;

/// A program's parts. Handlers call back into it, so each part is borrowed only briefly.
pub(crate) struct Runtime {
    /// The scene and the events, which the display shares.
    pub connection: Arc<Connection>,
    pub clock: Clock,
    pub turtles: Turtles,
    pub captions: Captions,
    pub meter: Meter,
    pub ending: Ending,
    settings: RefCell<Settings>,
    handlers: RefCell<Handlers>,
    keys: RefCell<Keys>,
    pace: Pace,
    stepping: Stepping,
}

impl Runtime {
    /// A runtime with no display and no GIF, on which nothing ever waits.
    pub fn headless() -> Self {
        let connection = Arc::<Connection>::default();
        let clock = Clock::new(Arc::clone(&connection), &Options::default(), None);
        Self::new(clock, connection)
    }

    fn new(clock: Clock, connection: Arc<Connection>) -> Self {
        Self {
            settings: RefCell::new(Settings::new(connection.read(Scene::size))),
            connection,
            clock,
            turtles: Turtles::default(),
            captions: Captions::default(),
            meter: Meter::default(),
            ending: Ending::default(),
            handlers: RefCell::default(),
            keys: RefCell::default(),
            pace: Pace::default(),
            stepping: Stepping::default(),
        }
    }

    pub fn settings(&self) -> RefMut<'_, Settings> {
        self.settings.borrow_mut()
    }

    pub fn handlers(&self) -> RefMut<'_, Handlers> {
        self.handlers.borrow_mut()
    }

    /// How the turtles' coordinates map to pixels.
    pub fn world(&self) -> World {
        self.connection.read(|scene| scene.backdrop.world)
    }

    /// Takes the id for a mark that is about to be drawn.
    pub fn reserve_mark(&self) -> MarkId {
        self.connection.edit(Scene::reserve)
    }

    /// Shows the picture as it stands, even with the tracer off.
    pub fn publish(&self) {
        if self.settings().tracer != 0 {
            // Nothing is hidden, but a window that is still waiting for a first call must open.
            self.connection.show_each_change();
        } else if self.clock.has_display_or_gif() {
            self.connection.publish();
        }
    }

    /// Opens the window again after it was closed, with none of the old one's timers.
    pub fn reopen(&self) {
        self.handlers().cancel_timers();
        self.ending.calls_after_closing.set(0);
        self.connection.reopen();
    }

    /// Gives a key a handler, beside any that it has.
    pub fn bind_key(&self, trigger: Trigger, mut handler: impl FnMut(&str) + 'static) {
        self.handlers().bind(trigger, move |key, _| handler(key));
        self.share_keys_in_use();
    }

    pub fn unbind_key(&self, trigger: &Trigger) {
        self.handlers().unbind(trigger);
        self.share_keys_in_use();
    }

    /// Drops every handler and timer, once their program has gone.
    pub fn drop_handlers(&self) {
        self.handlers.take();
        self.share_keys_in_use();
    }

    /// Tells the display which keys are the program's.
    fn share_keys_in_use(&self) {
        let (mut names, has_any_key_handler) = self.handlers().bound_keys();
        names.extend(self.keys.borrow().asked.iter().cloned());
        *self.connection.controls.programs_keys() = KeysInUse::new(names, has_any_key_handler);
    }

    /// Runs some of a program, and says so if it was stopped. A panic passes through.
    pub fn catch_stop<T>(&self, work: impl FnOnce() -> T) -> Result<T, Stop> {
        let handlers_running = self.handlers().running.len();
        let outcome = self.ending.catch(work);
        // Any handler that was unwound is running no longer.
        self.handlers().running.truncate(handlers_running);
        outcome
    }

    /// Ends the program if its time is up or its window has gone. A loop would otherwise
    /// draw on unseen.
    fn stop_if_over(&self) {
        if self.connection.events.is_closed() && self.ending.ends_with_window.get() {
            self.ending.stop(Stop::WindowClosed);
        }
        self.stop_if_time_is_up();
    }

    fn stop_if_time_is_up(&self) {
        if self.clock.is_past_end() {
            self.ending.stop(Stop::TimeIsUp);
        }
    }
}
