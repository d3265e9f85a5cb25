//! The virtual clock. A display sleeps to match it, and a GIF samples it.

use std::thread;
use std::time::{Duration, Instant};

use crate::display::Link;
use crate::files::Recorder;

/// Oversleeping by this much is made up later. Anything longer was a pause, and is not.
const CATCH_UP: Duration = Duration::from_millis(40);

pub(super) struct Clock {
    /// Overrides every turtle's own speed.
    pub speed: Option<u8>,
    pub recorder: Option<Recorder>,
    started: Instant,
    elapsed: Duration,
}

impl Clock {
    pub fn new(speed: Option<u8>, recorder: Option<Recorder>) -> Self {
        Self {
            speed,
            recorder,
            started: Instant::now(),
            elapsed: Duration::ZERO,
        }
    }

    /// Whether anyone would notice time passing.
    pub fn is_running(&self, link: &Link) -> bool {
        self.speed != Some(0) && (link.is_watched() || self.recorder.is_some())
    }

    /// The time since the start: real if someone watches, and otherwise virtual.
    pub fn now(&self, link: &Link) -> Duration {
        if link.is_watched() {
            self.started.elapsed()
        } else {
            self.elapsed
        }
    }

    pub fn pass(&mut self, time: Duration, link: &Link) {
        self.film(time, link);
        if link.is_watched() {
            let real = self.started.elapsed();
            self.elapsed = self
                .elapsed
                .max(real.saturating_sub(CATCH_UP))
                .saturating_add(time);
            thread::sleep(self.elapsed.saturating_sub(real));
        } else {
            self.elapsed = self.elapsed.saturating_add(time);
        }
    }

    /// Lets time pass in the GIF alone.
    pub fn film(&mut self, time: Duration, link: &Link) {
        if let Some(recorder) = &mut self.recorder {
            link.view(|scene| recorder.advance(time, scene));
            if !link.is_watched() {
                recorder.show_progress();
            }
        }
    }
}
