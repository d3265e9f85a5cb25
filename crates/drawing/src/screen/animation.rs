//! Spreads moves and turns over time, at Python's pace.

use std::time::Duration;

use super::{Screen, Stage};
use crate::model::{Actor, Pen};
use crate::scene::{Mark, Point, finite};

/// No move or turn takes more steps than this: four seconds, at the usual delay.
const MOST_HOPS: f64 = 400.0;
const FRAME_SECONDS: f64 = 0.02;
/// Timed animations are written for this speed.
const USUAL_SPEED: f64 = 3.0;

impl Stage {
    /// A turtle's speed, or `None` if it is not to be animated.
    fn pace(&self, turtle: usize) -> Option<f64> {
        let speed = self.clock.speed.unwrap_or(self.actors[turtle].pen.speed);
        let is_animated = speed > 0 && self.tracer == 1 && self.clock.is_running(&self.link);
        is_animated.then_some(speed.into())
    }

    /// Waits out the delay that follows each of a turtle's steps. Says whether it did.
    #[inline]
    pub fn pause_after(&mut self, turtle: usize) -> bool {
        let pauses = self.pace(turtle).is_some();
        if pauses {
            self.clock.pass(self.delay, &self.link);
        }
        pauses
    }

    /// Moves a turtle, and shows it on its way.
    #[inline]
    pub fn travel(&mut self, turtle: usize, target: Point) {
        if let Some(speed) = self.pace(turtle) {
            let Actor { navigator, pen, .. } = &self.actors[turtle];
            self.glide(turtle, (navigator.position, target), speed, **pen);
        }
        self.act(turtle, |actor, scene| actor.move_to(target, scene));
    }

    /// Turns a turtle to the left, and shows it turning.
    #[inline]
    pub fn rotate(&mut self, turtle: usize, degrees: f64) {
        if let Some(speed) = self.pace(turtle) {
            self.swivel(turtle, degrees, speed);
        }
        self.act(turtle, |actor, scene| actor.turn(degrees, scene));
    }

    /// Undoes a turtle's last action, and shows it going back.
    pub fn undo(&mut self, turtle: usize) {
        let from = self.actors[turtle].navigator.position;
        self.act(turtle, Actor::undo);
        if let Some(speed) = self.pace(turtle) {
            let (to, lifted) = (
                self.actors[turtle].navigator.position,
                Pen {
                    down: false,
                    ..Pen::NEW
                },
            );
            self.glide(turtle, (from, to), speed, lifted);
        }
    }

    fn glide(&mut self, turtle: usize, (from, to): (Point, Point), speed: f64, pen: Pen) {
        let world = self.link.read(|scene| scene.backdrop.world);
        let pixels_a_hop = 3.0 * speed * 1.1_f64.powf(speed);
        for fraction in hops(world.stretch(to - from).length() / pixels_a_hop) {
            let here = from.lerp(to, fraction);
            let points = vec![world.to_pixels(from), world.to_pixels(here)];
            self.link.edit(|scene| {
                scene.cursors[turtle].position = here;
                scene.trail = pen.down.then(|| Mark::line(points, pen.color, pen.width));
            });
            self.clock.pass(self.delay, &self.link);
        }
        self.link
            .edit(|scene| (scene.cursors[turtle].position, scene.trail) = (to, None));
    }

    fn swivel(&mut self, turtle: usize, degrees: f64, speed: f64) {
        let start = self.actors[turtle].navigator.direction;
        for fraction in hops(degrees.abs() / (3.0 * speed)) {
            let direction = start.rotate(degrees * fraction);
            self.link
                .edit(|scene| scene.cursors[turtle].direction = direction);
            self.clock.pass(self.delay, &self.link);
        }
    }

    pub(super) fn publish(&self) {
        if self.link.is_watched() || self.clock.recorder.is_some() {
            self.link.publish();
        }
    }
}

/// The stops between the start and the end, as fractions of the way.
fn hops(count: f64) -> impl Iterator<Item = f64> {
    let count = count.min(MOST_HOPS) as u32 + 1;
    (1..count).map(move |hop| f64::from(hop) / f64::from(count))
}

#[track_caller]
fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(finite(seconds).max(0.0)).unwrap_or(Duration::MAX)
}

/// Animation.
impl Screen {
    /// At 1 every step is animated. At 0 nothing shows until [`update`](Self::update).
    /// Above 1 the drawing shows as it goes, without waiting.
    pub fn tracer(&self, every: u32) {
        let mut stage = self.stage();
        if stage.tracer != 0 || every != 0 {
            stage.publish();
        }
        stage.tracer = every;
        stage.link.hold(every == 0);
    }

    /// The setting of [`tracer`](Self::tracer).
    pub fn get_tracer(&self) -> u32 {
        self.stage().tracer
    }

    /// Shows the drawing as it stands, and handles any keys, clicks and timers.
    pub fn update(&self) {
        self.stage().publish();
        self.handle_pending();
    }

    /// Sets the milliseconds that each hop of an animated turtle takes. It starts at 10.
    #[track_caller]
    pub fn delay(&self, milliseconds: impl Into<f64>) {
        self.stage().delay = duration(milliseconds.into() / 1000.0);
    }

    /// The setting of [`delay`](Self::delay).
    pub fn get_delay(&self) -> f64 {
        self.stage().delay.as_nanos() as f64 / 1e6
    }

    /// Runs `draw`, and then shows all that it drew at once.
    pub fn no_animation<T>(&self, draw: impl FnOnce() -> T) -> T {
        let before = self.get_tracer();
        self.tracer(0);
        let result = draw();
        self.tracer(before);
        result
    }

    /// Pauses, like Python's `time.sleep`, but a GIF shows the pause and a
    /// screen that nobody watches skips it.
    #[track_caller]
    #[doc(alias = "sleep")]
    pub fn wait(&self, seconds: impl Into<f64>) {
        let (time, mut stage) = (duration(seconds.into()), self.stage());
        let Stage { clock, link, .. } = &mut *stage;
        if clock.speed != Some(0) {
            clock.pass(time, link);
        }
        drop(stage);
        self.handle_pending();
    }

    /// Calls `frame` with a fraction that rises to exactly 1, over about `seconds`.
    pub(crate) fn animate(&self, seconds: f64, mut frame: impl FnMut(f64)) {
        let stage = self.stage();
        let speed = stage.clock.speed.map_or(USUAL_SPEED, f64::from);
        let frames = match stage.clock.is_running(&stage.link) {
            true => (seconds * USUAL_SPEED / speed / FRAME_SECONDS).ceil() as u32,
            false => 1,
        };
        drop(stage);
        for number in 1..=frames {
            self.no_animation(|| frame(f64::from(number) / f64::from(frames)));
            self.wait(FRAME_SECONDS);
        }
    }

    /// Holds the picture in a GIF, where no player is taking time to think.
    pub(crate) fn linger(&self, seconds: f64) {
        let Stage { clock, link, .. } = &mut *self.stage();
        clock.film(duration(seconds), link);
        if let Some(recorder) = &mut clock.recorder {
            recorder.hide_progress();
        }
    }
}
