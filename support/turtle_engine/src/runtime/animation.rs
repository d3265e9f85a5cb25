//! Shows the frames between one state of a picture and the next.

use std::time::Duration;

use super::Runtime;
use super::pace::SHOWN_STEP_TIME;
use crate::model::{Action, Pen, TurtleState};
use crate::scene::{Mark, Point, Scene};

/// No move or turn takes more frames than this: four seconds, at the usual delay.
const MOST_FRAMES: f64 = 400.0;
/// The length of one frame of a timed animation.
const FRAME_TIME: Duration = Duration::from_millis(20);
/// The speed at which a timed animation takes the time that it was given.
pub(super) const USUAL_SPEED: u8 = 3;

/// Shows a turtle on its way through an action, at Python's pace. Only its cursor changes.
pub(super) fn animate(runtime: &Runtime, turtle: &TurtleState, part: &Action, speed: f64) {
    let motion = Motion {
        runtime,
        turtle,
        speed,
    };
    if let (Action::MoveTo(_) | Action::Turn(_), Some(index)) = (part, turtle.cursor_index) {
        runtime.connection.edit(|scene| scene.raise_cursor(index));
    }
    let pen = Some(&*turtle.pen).filter(|pen| pen.down);
    match (part, turtle.history.previous_position()) {
        (&Action::MoveTo(target), _) => motion.show_move(target, pen),
        (&Action::ArcSide(length), _) => motion.show_move(turtle.navigator.ahead(length), pen),
        (&Action::Turn(degrees), _) => motion.show_turn(degrees),
        (Action::Undo, Some(earlier)) => motion.show_move(earlier, None),
        _ => {}
    }
}

struct Motion<'a> {
    runtime: &'a Runtime,
    turtle: &'a TurtleState,
    speed: f64,
}

impl Motion<'_> {
    /// Shows a move. With a pen, the turtle trails a line that is not yet a mark.
    fn show_move(&self, target: Point, pen: Option<&Pen>) {
        let connection = &self.runtime.connection;
        let world = self.runtime.world();
        let start = self.turtle.navigator.position;
        let pixels_a_frame = 3.0 * self.speed * 1.1_f64.powf(self.speed);
        for fraction in self.fractions(world.stretch(target - start).length() / pixels_a_frame) {
            let here = start.lerp(target, fraction);
            let points = vec![world.to_pixels(start), world.to_pixels(here)];
            connection.edit(|scene| {
                scene.trail = pen.map(|pen| Mark::line(points, pen.color, pen.width));
                if let Some(index) = self.turtle.cursor_index {
                    scene.cursors[index].position = here;
                }
            });
            self.runtime.wait_for_delay();
        }
        connection.edit(|scene| scene.trail = None);
    }

    fn show_turn(&self, degrees: f64) {
        let degrees_a_frame = 3.0 * self.speed;
        for fraction in self.fractions(degrees.abs() / degrees_a_frame) {
            let direction = self.turtle.navigator.direction.rotate(degrees * fraction);
            if let Some(index) = self.turtle.cursor_index {
                let connection = &self.runtime.connection;
                connection.edit(|scene| scene.cursors[index].direction = direction);
            }
            self.runtime.wait_for_delay();
        }
    }

    /// The stops between the start and the end of a motion, as fractions of the way.
    /// A pause skips the rest.
    fn fractions(&self, frames: f64) -> impl Iterator<Item = f64> {
        let mut count = frames.min(MOST_FRAMES) as u32 + 1;
        if !self.runtime.clock.shows_animation() {
            // Nobody sees the stops, so only their time counts.
            self.runtime.wait_for_delays(count - 1);
            count = 1;
        }
        let numbers = (1..count).take_while(|_| !self.runtime.connection.controls.must_wait());
        numbers.map(move |number| f64::from(number) / f64::from(count))
    }
}

impl Runtime {
    /// Waits out one frame of an animated turtle. Even with no delay, Tk takes time to show it.
    pub(super) fn wait_for_delay(&self) {
        self.wait_for_delays(1);
    }

    fn wait_for_delays(&self, count: u32) {
        let delay = self.settings().delay.max(SHOWN_STEP_TIME);
        self.clock.wait_for_frame(delay.saturating_mul(count));
    }
}

/// Whole frames, for when the tracer is off.
impl Runtime {
    /// Sets the tracer. At 0, changes stay out of sight until they are published.
    pub fn set_tracer(&self, every: u32) {
        let was_off = self.settings().tracer == 0;
        self.settings().tracer = every;
        if every != 0 {
            self.show_frame();
        } else if !was_off {
            self.publish();
        }
    }

    /// Shows a finished frame. As in Tk, that brings every turtle to the top.
    pub(super) fn show_frame(&self) {
        self.connection.edit(Scene::raise_cursors);
        self.publish();
        self.finish_frame();
    }

    /// Shows the picture as it stands, and handles what is due.
    pub fn update(&self) {
        self.show_frame();
        if self.clock.keeps_pace()
            && let Some(time) = self.pace.wait_for_update(&self.turtles)
        {
            self.clock.wait_for_frame(time);
        }
        self.handle_due_events();
    }

    /// Runs `draw` with the tracer off, and then shows all that it drew at once.
    pub fn as_one_frame<T>(&self, draw: impl FnOnce() -> T) -> T {
        let before = self.settings().tracer;
        self.set_tracer(0);
        let result = draw();
        self.set_tracer(before);
        result
    }

    /// Shows frames for about this long, each drawn for a fraction that rises to exactly 1.
    pub fn animate_for(&self, time: Duration, draw_frame: &mut dyn FnMut(f64)) {
        let speed = self.clock.speed().unwrap_or(USUAL_SPEED);
        self.connection.controls.note_speed(speed);
        let mut frames = 1.0;
        if self.clock.shows_animation() && speed > 0 {
            let seconds = time.as_secs_f64() * f64::from(USUAL_SPEED) / f64::from(speed);
            frames = (seconds / FRAME_TIME.as_secs_f64()).ceil().max(1.0);
        }
        for number in 1..=frames as u64 {
            self.as_one_frame(|| draw_frame(number as f64 / frames));
            self.show_frame();
            if self.clock.shows_animation() {
                self.clock.wait_for_frame(FRAME_TIME);
            } else {
                self.clock.skip(time.div_f64(frames));
            }
            self.handle_due_events();
        }
    }
}
