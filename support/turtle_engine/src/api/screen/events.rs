//! The screen's commands for keys, clicks, timers and typed answers.

use std::fmt::Debug;
use std::ops::RangeBounds;
use std::sync::Arc;

use super::Screen;
use crate::api::PromptBar;
use crate::display::{Button, Mouse, key_name};
use crate::runtime::{Trigger, duration_of};
use crate::scene::or_panic;

/// Keys, clicks, timers and typed answers.
///
/// Handlers run in [`update`](Self::update) and [`mainloop`](Self::mainloop), at the end of
/// [`wait`](Self::wait), and after each of a turtle's steps unless the tracer is off or the
/// step is a handler's own.
/// A handler is never called while it is already running.
impl Screen {
    /// Calls `handler` when a key comes up. Keys have Tk's names: `"a"`, `"space"`, `"Up"`.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// screen.onkey("space", move || turtle.dot(20));
    /// ```
    #[track_caller]
    #[doc(alias = "onkeyrelease")]
    pub fn onkey(&self, key: &str, mut handler: impl FnMut() + 'static) {
        let trigger = Trigger::KeyUp(or_panic(key_name(key)));
        self.replace_key_handler(trigger, move |_| handler());
    }

    /// Calls `handler` when a key goes down, and again while it is held.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// screen.onkeypress("Up", move || turtle.forward(10));
    /// ```
    #[track_caller]
    pub fn onkeypress(&self, key: &str, mut handler: impl FnMut() + 'static) {
        let trigger = Trigger::KeyDown(or_panic(key_name(key)));
        self.replace_key_handler(trigger, move |_| handler());
    }

    /// Calls `handler` with the name of any pressed key that has no handler of its own.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// screen.onanykey(move |key| turtle.write(key));
    /// ```
    pub fn onanykey(&self, handler: impl FnMut(&str) + 'static) {
        self.replace_key_handler(Trigger::AnyKey, handler);
    }

    /// Removes a key's handlers.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.onkey("space", || println!("Fire!"));
    /// screen.offkey("space");
    /// ```
    #[track_caller]
    pub fn offkey(&self, key: &str) {
        let name = or_panic(key_name(key));
        self.runtime.unbind_key(&Trigger::KeyDown(name.clone()));
        self.runtime.unbind_key(&Trigger::KeyUp(name));
    }

    /// Whether a key is down. It is for a loop over [`frames`](Self::frames), where a tap
    /// between two frames counts for the whole of the second. Elsewhere a tap counts once.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// for _ in screen.frames(30) {
    ///     if screen.is_pressed("Up") {
    ///         turtle.forward(5);
    ///     }
    /// }
    /// ```
    #[track_caller]
    pub fn is_pressed(&self, key: &str) -> bool {
        self.runtime.is_pressed(&or_panic(key_name(key)))
    }

    /// Calls `handler` with x and y at each left click, in place of any earlier handler.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// screen.onclick(move |x, y| turtle.goto(x, y));
    /// ```
    #[doc(alias = "onscreenclick")]
    pub fn onclick(&self, handler: impl FnMut(f64, f64) + 'static) {
        self.offmouse(Mouse::Click(Button::Left));
        self.onmouse(Mouse::Click(Button::Left), handler);
    }

    /// Adds a handler for any button's click, drag or release, beside any earlier ones.
    ///
    /// ```
    /// # use drawing::{Button, Mouse};
    /// # let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// screen.onmouse(Mouse::Drag(Button::Left), move |x, y| turtle.goto(x, y));
    /// ```
    pub fn onmouse(&self, action: Mouse, mut handler: impl FnMut(f64, f64) + 'static) {
        let trigger = Trigger::Mouse(action, None);
        let mut handlers = self.runtime.handlers();
        handlers.bind(trigger, move |_, place| handler(place.x, place.y));
    }

    /// Removes the handlers for one action of the mouse.
    ///
    /// ```
    /// # use drawing::{Button, Mouse};
    /// # let screen = drawing::Screen::headless();
    /// screen.onclick(|x, y| println!("{x}, {y}"));
    /// screen.offmouse(Mouse::Click(Button::Left));
    /// ```
    pub fn offmouse(&self, action: Mouse) {
        self.runtime
            .handlers()
            .unbind(&Trigger::Mouse(action, None));
    }

    /// Calls `handler` once, after this many milliseconds.
    ///
    /// ```
    /// # use drawing::Turtle;
    /// # let screen = drawing::Screen::headless();
    /// fn creep(mut turtle: Turtle) {
    ///     turtle.forward(1);
    ///     if turtle.xcor() < 5.0 {
    ///         turtle.getscreen().ontimer(100, move || creep(turtle));
    ///     }
    /// }
    /// creep(screen.turtle());
    /// screen.mainloop();
    /// assert_eq!(screen.turtles()[0].xcor(), 5.0);
    /// ```
    #[track_caller]
    pub fn ontimer(&self, milliseconds: u64, handler: impl FnOnce() + 'static) {
        // At least 1, so that a timer which sets itself again lets the clock move.
        let time = duration_of(milliseconds.max(1) as f64 / 1000.0);
        self.runtime.set_timer(time, handler);
    }

    /// Asks for the keyboard focus. Keys work without it, whenever the window has the focus.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.onkey("space", || println!("Fire!"));
    /// screen.listen();
    /// ```
    pub fn listen(&self) {
        let connection = &self.runtime.connection;
        connection.request(|wanted| wanted.wants_focus = true);
    }

    /// Asks for a line of text in the window, or in the terminal if there is no window.
    ///
    /// Escape, closing the window and the end of input all give `None`.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let handle = screen.clone();
    /// screen.onkey("n", move || {
    ///     if let Some(name) = handle.textinput("Player", "What is your name?") {
    ///         handle.title(&name);
    ///     }
    /// });
    /// ```
    pub fn textinput(&self, title: &str, prompt: &str) -> Option<String> {
        self.runtime.ask(&format!("{title}: {prompt}"))
    }

    /// As [`textinput`](Self::textinput), but asks until it gets a number in `range`.
    /// An empty answer gives the `default`, if there is one.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// screen.onkey("p", move || {
    ///     let screen = turtle.getscreen();
    ///     if let Some(sides) = screen.numinput("Polygon", "Sides?", Some(6.0), 3.0..=12.0) {
    ///         turtle.arc_in_steps(100, 360, sides as u32);
    ///     }
    /// });
    /// ```
    pub fn numinput(
        &self,
        title: &str,
        prompt: &str,
        default: Option<f64>,
        range: impl RangeBounds<f64> + Debug,
    ) -> Option<f64> {
        let prompt = default.map_or(prompt.to_owned(), |n| format!("{prompt} [{n}]"));
        let mut question = prompt.clone();
        loop {
            let number = match self.textinput(title, &question)?.trim() {
                "" => default,
                answer => answer.parse().ok(),
            };
            question = match number.filter(|number| number.is_finite()) {
                Some(number) if range.contains(&number) => return Some(number),
                Some(_) => format!("It must be in {range:?}. {prompt}"),
                None => format!("That is not a number. {prompt}"),
            };
        }
    }

    /// Gives the window a bar for typing. `on_line` gets each line, on the window's
    /// thread, and may ask the next question. Keys no longer go to key handlers.
    ///
    /// It is for a program that takes its answers from the terminal and the window alike.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let (sender, lines) = std::sync::mpsc::channel();
    /// let bar = screen.prompt_bar(move |line| sender.send(line).unwrap_or(()));
    /// bar.ask("Guess a letter:", false);
    /// for line in lines.try_iter() {
    ///     println!("You guessed {line}.");
    /// }
    /// ```
    pub fn prompt_bar(&self, on_line: impl Fn(String) + Send + 'static) -> PromptBar {
        self.runtime.connection.add_bar(Box::new(on_line));
        PromptBar(Arc::clone(&self.runtime.connection))
    }

    fn replace_key_handler(&self, trigger: Trigger, handler: impl FnMut(&str) + 'static) {
        self.runtime.unbind_key(&trigger);
        self.runtime.bind_key(trigger, handler);
    }
}
