//! A display for tests. A function plays its user, and the window closes when that returns.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use super::prompt::Typing;
use super::{Backend, Connection, Error, Event, Mouse};
use crate::scene::{Caption, Point, Scene};

/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Fake<F>(pub F);

impl<F: FnMut(&mut User)> Backend for Fake<F> {
    fn show(&mut self, connection: &Arc<Connection>, start: &mut dyn FnMut()) -> Result<(), Error> {
        let mut user = User {
            changes: connection.attach_by_channel(),
            connection,
            scene: Scene::default(),
        };
        connection.mark_as_window();
        start();
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| (self.0)(&mut user)));
        connection.note_closed();
        outcome.map_err(|cause| panic::resume_unwind(cause))
    }
}

/// A person at the fake window.
pub(crate) struct User<'a> {
    connection: &'a Connection,
    changes: Receiver<()>,
    /// What the window showed when the user last looked.
    pub scene: Scene,
}

impl User<'_> {
    /// Presses a key and lets it go.
    pub fn key(&self, name: &str) {
        if self.connection.run_command_for_key(name, false) {
            return;
        }
        self.connection.events.send(Event::KeyDown(name.to_owned()));
        self.connection.events.send(Event::KeyUp(name.to_owned()));
    }

    pub fn mouse(&self, action: Mouse, x: i32, y: i32) {
        let event = Event::Mouse(action, Point::new(x, y));
        self.connection.events.send(event);
    }

    pub fn type_text(&self, text: &str) {
        self.connection.type_in(Typing::Text(text.to_owned()));
    }

    /// Types a line and presses Enter.
    pub fn answer(&self, line: &str) {
        self.type_text(line);
        self.connection.type_in(Typing::Enter);
    }

    pub fn escape(&self) {
        self.connection.type_in(Typing::Escape);
    }

    /// What the window says while the program is paused.
    pub fn caption(&self) -> Option<Caption> {
        let controls = &self.connection.controls;
        let caption = controls.caption();
        controls.must_wait().then(|| caption.clone())
    }

    /// What F1 lists, while that list is shown.
    pub fn help(&self) -> Option<Vec<[String; 2]>> {
        super::window::help_rows(self.connection)
    }

    /// What the bar says.
    pub fn prompt(&self) -> String {
        self.connection.requests().prompt.wording()
    }

    #[track_caller]
    pub fn wait_for_prompt(&mut self, start: &str) {
        self.wait_until(|user| user.prompt().starts_with(start));
    }

    #[track_caller]
    pub fn wait_for_title(&mut self, title: &str) {
        self.wait_until(|user| user.connection.requests().title == title);
    }

    /// Waits until the program has closed the window or ended.
    #[track_caller]
    pub fn wait_for_the_end(&mut self) {
        self.wait_until(|user| {
            let requests = user.connection.requests();
            requests.wants_close || requests.is_finished
        });
    }

    /// Waits until the program has given the display a reason to show itself.
    #[track_caller]
    pub fn wait_to_be_woken(&self) {
        self.changes.recv_timeout(PATIENCE).expect("a wake");
    }

    /// Looks at the window after each change, until it is as wanted.
    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        loop {
            self.connection.update_copy(&mut self.scene);
            if is_ready(self) {
                // What was drawn just before that must show too.
                return self.connection.update_copy(&mut self.scene);
            }
            let time_left = PATIENCE.saturating_sub(start.elapsed());
            let changed = self.changes.recv_timeout(time_left).is_ok();
            assert!(changed && !time_left.is_zero(), "gave up waiting");
        }
    }
}
