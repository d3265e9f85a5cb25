//! The screen's commands for animating, waiting and closing.

use std::rc::Rc;

use super::Screen;
use crate::runtime::{Frames, duration_of};
use crate::scene::finite;

/// Animating, waiting and closing.
impl Screen {
    /// Says which steps are shown. At 1 every step is animated. At 0 nothing shows until
    /// [`update`](Self::update). Above 1 the drawing shows as it goes, with no animation.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.tracer(0);
    /// screen.turtle().circle(50);
    /// screen.update();
    /// ```
    pub fn tracer(&self, every: u32) {
        self.runtime.set_tracer(every);
    }

    /// The setting of [`tracer`](Self::tracer).
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// assert_eq!(screen.get_tracer(), 1);
    /// ```
    pub fn get_tracer(&self) -> u32 {
        self.runtime.settings().tracer
    }

    /// Shows the drawing as it stands, and handles any keys, clicks and timers.
    ///
    /// A loop of updates goes at Python's pace: at most about 2,200 a second.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut ball = screen.turtle();
    /// screen.tracer(0);
    /// for _ in 0..100 {
    ///     ball.forward(2);
    ///     screen.update();
    ///     screen.wait(0.02);
    /// }
    /// ```
    pub fn update(&self) {
        self.runtime.update();
    }

    /// Sets the milliseconds that each frame of an animated turtle takes. It starts at 10.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.delay(5);
    /// assert_eq!(screen.get_delay(), 5.0);
    /// ```
    #[track_caller]
    pub fn delay(&self, milliseconds: impl Into<f64>) {
        self.runtime.settings().delay = duration_of(finite(milliseconds.into()) / 1000.0);
    }

    /// The setting of [`delay`](Self::delay).
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// assert_eq!(screen.get_delay(), 10.0);
    /// ```
    pub fn get_delay(&self) -> f64 {
        self.runtime.settings().delay.as_nanos() as f64 / 1e6
    }

    /// Runs `draw`, and then shows all that it drew at once.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// screen.no_animation(|| turtle.circle(50));
    /// assert_eq!(screen.get_tracer(), 1);
    /// ```
    pub fn no_animation<T>(&self, draw: impl FnOnce() -> T) -> T {
        self.runtime.as_one_frame(draw)
    }

    /// Animates for about this many seconds. `draw_frame` is called for each frame, with a
    /// fraction that rises to exactly 1, and all that it draws is shown at once.
    ///
    /// `TURTLE_SPEED` makes it faster or slower, and 3 is as given. With nobody to see it,
    /// or at speed 0, there is only the last frame.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut balloon = screen.turtle();
    /// screen.animate(2, |fraction| balloon.teleport(0, 200.0 * fraction));
    /// assert_eq!(balloon.ycor(), 200.0);
    /// ```
    #[track_caller]
    pub fn animate(&self, seconds: impl Into<f64>, mut draw_frame: impl FnMut(f64)) {
        let time = duration_of(finite(seconds.into()));
        self.runtime.animate_for(time, &mut draw_frame);
    }

    /// Paces a plain loop at this many frames a second, and shows each frame whole.
    ///
    /// The loop ends when the window is closed, or at `TURTLE_UNTIL`. Failing that, with no
    /// display, it ends after ten virtual seconds. It panics unless the rate is above 0.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut ball = screen.turtle();
    /// for _ in screen.frames(30) {
    ///     ball.forward(1);
    /// }
    /// assert_eq!(ball.xcor(), 300.0);
    /// ```
    #[track_caller]
    pub fn frames(&self, rate: impl Into<f64>) -> Frames {
        let rate = finite(rate.into());
        assert!(
            rate > 0.0,
            "a rate of {rate} frames a second is not above 0"
        );
        Frames::start(Rc::clone(&self.runtime), rate)
    }

    /// Pauses, like Python's `time.sleep`, and then handles any keys, clicks and timers.
    ///
    /// A GIF shows the pause. With nobody watching, or at `TURTLE_SPEED=0`, it takes no real
    /// time, and timers come due all the same.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// screen.ontimer(500, move || turtle.forward(10));
    /// screen.wait(1);
    /// assert_eq!(screen.turtles()[0].xcor(), 10.0);
    /// ```
    #[track_caller]
    #[doc(alias = "sleep")]
    pub fn wait(&self, seconds: impl Into<f64>) {
        self.runtime.wait(duration_of(finite(seconds.into())));
    }

    /// Holds the picture for this many seconds in a GIF, and nowhere else.
    ///
    /// Use it before asking in the terminal: a GIF doesn't see the time that an answer takes.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.turtle().write("Your move");
    /// screen.linger(1.5);
    /// ```
    #[track_caller]
    pub fn linger(&self, seconds: impl Into<f64>) {
        let time = duration_of(finite(seconds.into()));
        self.runtime.clock.linger(time);
    }

    /// Handles events until the window is closed. [`run`](crate::run) ends with this.
    ///
    /// With no window it runs the timers, and if nothing is shown at all it
    /// stops after ten seconds of virtual time.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// screen.ontimer(500, move || turtle.forward(10));
    /// screen.mainloop();
    /// assert_eq!(screen.turtles()[0].xcor(), 10.0);
    /// ```
    #[doc(alias = "done")]
    pub fn mainloop(&self) {
        self.runtime.mainloop();
    }

    /// Handles events until the window is clicked or closed.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.turtle().circle(50);
    /// screen.exitonclick();
    /// ```
    pub fn exitonclick(&self) {
        let screen = self.clone();
        self.onclick(move |_, _| screen.bye());
        self.mainloop();
    }

    /// Closes the window.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let handle = screen.clone();
    /// screen.onkey("q", move || handle.bye());
    /// ```
    pub fn bye(&self) {
        self.runtime.connection.close();
    }
}
