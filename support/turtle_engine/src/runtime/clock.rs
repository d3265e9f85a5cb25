//! A program's one clock. Waits, timers, animation and the GIF all go by it.
//!
//! While a display is watching, it runs with real time. Otherwise it is virtual:
//! it stands still, and a wait moves it on at once.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::display::{Connection, Options};
use crate::files::{Recorder, Target};

/// A frame that is late by up to this is made up for. Anything longer was a pause.
const CATCH_UP: Duration = Duration::from_millis(40);
/// How much of a wait for the user a GIF shows.
const LONGEST_FILMED_WAIT: Duration = Duration::from_secs(1);
/// About 30 years. Any longer wait is cut to this, so that the clock can't overflow.
const LONGEST_WAIT_SECONDS: f64 = 1e9;

pub(crate) struct Clock {
    /// Overrides every turtle's own speed. At 0, waits are skipped even while someone watches.
    speed_from_options: Option<u8>,
    /// The time at which the program is to be stopped.
    end: Option<Duration>,
    connection: Arc<Connection>,
    /// Films the GIF, if there is to be one.
    pub(super) recorder: RefCell<Option<Recorder>>,
    has_gif: Cell<bool>,
    /// The time matters to these two even with nothing to watch.
    is_replay: bool,
    has_page: bool,
    started: Instant,
    /// How far the clock is ahead of real time, from waits that were skipped.
    skipped: Cell<Duration>,
    /// How long the program has been paused, which is left out of its time.
    paused: Cell<Duration>,
    /// The latest reading.
    time: Cell<Duration>,
    /// When the latest frame of an animation was meant to end.
    end_of_frame: Cell<Duration>,
}

impl Clock {
    pub(super) fn new(
        connection: Arc<Connection>,
        options: &Options,
        target: Option<Target>,
    ) -> Self {
        let has_page = target.as_ref().is_some_and(Target::is_lesson);
        let recorder = target.filter(Target::is_animated).map(Recorder::new);
        Self {
            speed_from_options: options.speed,
            end: options.until,
            connection,
            has_gif: Cell::new(recorder.is_some()),
            is_replay: options.events.is_some() || options.until.is_some(),
            has_page,
            recorder: RefCell::new(recorder),
            started: Instant::now(),
            skipped: Cell::default(),
            paused: Cell::default(),
            time: Cell::default(),
            end_of_frame: Cell::default(),
        }
    }

    /// Starts to film a GIF, or with `None` stops. Gives the recorder that was filming.
    pub fn swap_recorder(&self, recorder: Option<Recorder>) -> Option<Recorder> {
        self.has_gif.set(recorder.is_some());
        self.recorder.replace(recorder)
    }

    /// The time since the program started.
    pub fn now(&self) -> Duration {
        if self.connection.has_open_display() {
            let real = self.started.elapsed().saturating_sub(self.paused.get());
            self.time.set(real.saturating_add(self.skipped.get()));
        }
        self.time.get()
    }

    /// How many seconds the clock is ahead of real time. Pauses can make that negative.
    pub fn seconds_ahead(&self) -> f64 {
        self.skipped.get().as_secs_f64() - self.paused.get().as_secs_f64()
    }

    /// Takes a pause that has just ended off the clock.
    pub(super) fn leave_out(&self, pause: Duration) {
        self.paused.set(self.paused.get() + pause);
    }

    /// The speed for every turtle, if the keys or the options have set one.
    pub(super) fn speed(&self) -> Option<u8> {
        self.connection
            .controls
            .chosen_speed()
            .or(self.speed_from_options)
    }

    /// Whether nothing is to wait, because the options say so and no key has said otherwise.
    fn never_waits(&self) -> bool {
        self.speed_from_options == Some(0) && self.speed() == Some(0)
    }

    /// Whether the program is to be stopped by this time.
    pub(super) fn ends_by(&self, time: Duration) -> bool {
        self.end.is_some_and(|end| end <= time)
    }

    pub(super) fn has_end(&self) -> bool {
        self.end.is_some()
    }

    /// Whether the time at which the program is to be stopped has passed.
    pub(super) fn is_past_end(&self) -> bool {
        self.end.is_some_and(|end| self.now() > end)
    }

    /// Whether anyone would see an animation, on a display or in a GIF.
    pub fn shows_animation(&self) -> bool {
        self.has_display_or_gif() && !self.never_waits()
    }

    /// Whether steps take the time that they would in a window.
    pub(super) fn keeps_pace(&self) -> bool {
        (self.has_page || self.is_replay || self.has_display_or_gif()) && !self.never_waits()
    }

    /// Whether that time can hold the program up, or stop it. A page only writes it down.
    pub(super) fn keeps_pace_for_more_than_a_page(&self) -> bool {
        (self.is_replay || self.has_display_or_gif()) && !self.never_waits()
    }

    /// Whether there is a display or a GIF to show frames to.
    pub(super) fn has_display_or_gif(&self) -> bool {
        self.has_gif.get() || self.connection.has_open_display()
    }

    /// Lets this much time pass. Closing the window cuts it short.
    pub fn wait(&self, time: Duration) {
        let time = self.cut_at_end(time);
        self.record_in_gif(time);
        self.sleep_or_skip(time);
    }

    /// Lets one frame's time pass, less what went on drawing it, so that animation keeps pace.
    pub(super) fn wait_for_frame(&self, time: Duration) {
        let time = self.cut_at_end(time);
        self.record_in_gif(time);
        if !self.sleeps() {
            return self.sleep_or_skip(time);
        }
        let now = self.now();
        let start = self.end_of_frame.get().max(now.saturating_sub(CATCH_UP));
        self.end_of_frame.set(start + time);
        self.sleep_or_skip(self.end_of_frame.get().saturating_sub(now));
    }

    /// Lets time pass until there is an event, the window is closed or `timeout` is up.
    ///
    /// While someone watches this takes real time at any speed, or no game could be played.
    pub(super) fn wait_for_event(&self, timeout: Duration) {
        if !self.connection.has_open_display() {
            // A window that was closed just now has ended the wait.
            if !self.connection.events.is_closed() {
                self.wait(timeout);
            }
            return;
        }
        let timeout = self.cut_at_end(timeout);
        let start = self.now();
        self.connection.events.wait_for_event(timeout);
        let waited = self.now() - start;
        if waited >= timeout {
            self.record_in_gif(timeout);
        } else {
            self.record_in_gif(waited.min(LONGEST_FILMED_WAIT));
        }
    }

    /// Lets time pass in the GIF alone, and clears its progress line for the program's text.
    pub fn linger(&self, time: Duration) {
        self.record_in_gif(time);
        if let Some(recorder) = &mut *self.recorder.borrow_mut() {
            recorder.hide_progress();
        }
    }

    /// Shortens a wait that would pass the end, so that it only just does.
    fn cut_at_end(&self, time: Duration) -> Duration {
        let Some(end) = self.end else {
            return time;
        };
        let just_past = end.saturating_add(Duration::from_nanos(1));
        time.min(just_past.saturating_sub(self.now()))
    }

    /// Whether a wait takes real time.
    fn sleeps(&self) -> bool {
        !self.never_waits() && self.connection.has_open_display()
    }

    /// Moves the clock on, by sleeping or at once.
    fn sleep_or_skip(&self, time: Duration) {
        if self.sleeps() {
            self.connection.events.wait_for_close(time);
        } else {
            self.skip(time);
        }
    }

    /// Moves the clock on at once. Recording that time in the GIF is up to the caller.
    pub(super) fn skip(&self, time: Duration) {
        self.skipped.set(self.skipped.get().saturating_add(time));
        self.time.set(self.time.get().saturating_add(time));
    }

    /// Shows the picture in the GIF for this long.
    fn record_in_gif(&self, time: Duration) {
        if let Some(recorder) = &mut *self.recorder.borrow_mut() {
            self.connection
                .read_visible(|scene| recorder.advance(time, scene));
            if !self.connection.has_open_display() {
                recorder.show_progress();
            }
        }
    }
}

/// A finite number of seconds as a length of time. Less than 0 counts as 0.
pub(crate) fn duration_of(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds.clamp(0.0, LONGEST_WAIT_SECONDS))
}
