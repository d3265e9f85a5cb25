//! Paces a game's loop, and shows each of its frames whole.

use std::rc::Rc;
use std::time::Duration;

use super::{Runtime, UNWATCHED_TIME, duration_of};

/// The frames of a game loop, numbered from 0. [`Screen::frames`](crate::Screen::frames) makes one.
#[must_use = "frames are shown only by a loop over them"]
pub struct Frames {
    runtime: Rc<Runtime>,
    rate: f64,
    next_number: u64,
    /// The time that the frames are counted from. It moves on when one is late.
    start: Duration,
    /// The time at which the loop ends if nobody is watching.
    unwatched_end: Duration,
    /// The settings to go back to afterwards.
    tracer: u32,
    ends_with_window: bool,
}

impl Frames {
    pub(crate) fn start(runtime: Rc<Runtime>, rate: f64) -> Self {
        let tracer = runtime.settings().tracer;
        runtime.set_tracer(0);
        runtime.keys.borrow_mut().frame_loops += 1;
        Self {
            rate,
            next_number: 0,
            start: runtime.clock.now(),
            unwatched_end: unwatched_end(&runtime, rate),
            tracer,
            // A closed window ends only the loop, so that what follows it can tell the score.
            ends_with_window: runtime.ending.ends_with_window.replace(false),
            runtime,
        }
    }

    /// When the next frame is due. Those after a late one are put off, and don't pile up.
    fn next_time(&mut self) -> Duration {
        let due = self.start + duration_of(self.next_number as f64 / self.rate);
        let lateness = self.runtime.clock.now().saturating_sub(due);
        self.start += lateness;
        due + lateness
    }

    /// Whether a frame at this time would never be seen.
    fn is_over_by(&self, time: Duration) -> bool {
        let connection = &self.runtime.connection;
        let is_unwatched = !connection.has_open_display() && time >= self.unwatched_end;
        connection.events.is_closed() || is_unwatched || self.runtime.clock.ends_by(time)
    }

    /// Handles events until a time. While someone watches, this takes real time at any speed.
    fn wait_until(&self, time: Duration) {
        let runtime = &self.runtime;
        loop {
            runtime.wait_while_paused();
            runtime.handle_due_events();
            let left = time.saturating_sub(runtime.clock.now());
            if left.is_zero() || runtime.connection.events.is_closed() {
                return;
            }
            runtime.clock.wait_for_event(left);
        }
    }
}

/// The usual end of a main loop, or later if a frame is needed for the last replayed key.
fn unwatched_end(runtime: &Runtime, rate: f64) -> Duration {
    let last_event = runtime.handlers().end_of_replay();
    let after_its_frame = last_event + duration_of(1.0 / rate);
    runtime
        .end_of_main_loop(UNWATCHED_TIME)
        .max(after_its_frame)
}

impl Iterator for Frames {
    type Item = u64;

    fn next(&mut self) -> Option<u64> {
        self.runtime.show_frame();
        let time = self.next_time();
        if !self.is_over_by(time) {
            self.wait_until(time);
        }
        if self.is_over_by(time) {
            return None;
        }
        self.runtime.keys.borrow_mut().start_frame();
        self.next_number += 1;
        Some(self.next_number - 1)
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        self.runtime.keys.borrow_mut().frame_loops -= 1;
        self.runtime
            .ending
            .ends_with_window
            .set(self.ends_with_window);
        self.runtime.settings().tracer = self.tracer;
        self.runtime.publish();
    }
}

impl std::fmt::Debug for Frames {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Frames")
            .field("rate", &self.rate)
            .finish_non_exhaustive()
    }
}
