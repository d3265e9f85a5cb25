//! Whole programs on the fake display: keys, clicks, timers, prompts and closing.

mod closing;
mod controls;
mod events;
mod frames;
mod pace;
mod prompts;
mod timers;

use std::cell::RefCell;
use std::rc::Rc;

use super::Screen;
use crate::display::Options;
use crate::display::fake::{Fake, User};
use crate::runtime::run_program;

/// What a program's handlers have noted, in order.
#[derive(Clone, Default)]
struct Log(Rc<RefCell<Vec<String>>>);

impl Log {
    fn add(&self, entry: impl ToString) {
        self.0.borrow_mut().push(entry.to_string());
    }

    /// A handler that notes this each time it is called.
    fn noting(&self, entry: &'static str) -> impl FnMut() + use<> {
        let log = self.clone();
        move || log.add(entry)
    }

    fn entries(&self) -> Vec<String> {
        self.0.borrow().clone()
    }
}

/// Runs a program while `user` works its window. Returns what the program noted.
fn check(program: impl Fn(&Screen, &Log) + Sync, user: impl FnMut(&mut User)) -> Vec<String> {
    check_with(&Options::default(), program, user)
}

fn check_with(
    options: &Options,
    program: impl Fn(&Screen, &Log) + Sync,
    user: impl FnMut(&mut User),
) -> Vec<String> {
    let mut entries = Vec::new();
    let outcome = run_program(&mut Fake(user), options, &mut |runtime| {
        let log = Log::default();
        let ended = runtime.catch_stop(|| program(&Screen::on(runtime), &log));
        entries = log.entries();
        entries.extend(ended.is_err().then(|| "stopped".to_owned()));
        true
    });
    outcome.unwrap();
    entries
}

/// Says that the handlers are set, and handles events until the key `q` comes.
fn serve_until_q(screen: &Screen) {
    let handle = screen.clone();
    screen.onkey("q", move || handle.bye());
    screen.title("ready");
    screen.mainloop();
}

/// A user who waits for `serve_until_q`, does something and then quits.
fn once_ready(act: impl Fn(&mut User)) -> impl FnMut(&mut User) {
    move |user| {
        user.wait_for_title("ready");
        act(user);
        user.key("q");
        user.wait_for_the_end();
    }
}
