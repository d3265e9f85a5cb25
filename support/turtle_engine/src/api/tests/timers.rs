//! Timers and the clock.

use super::{Log, check, check_with, once_ready, serve_until_q};
use crate::api::Screen;
use crate::display::Options;

fn at_speed_0() -> Options {
    Options {
        speed: Some(0),
        ..Options::default()
    }
}

#[test]
fn at_speed_0_waiting_moves_the_clock() {
    let program = |screen: &Screen, log: &Log| {
        let an_hour = 3_600_000;
        screen.ontimer(an_hour, log.noting("fired"));
        screen.wait(1800);
        log.add("half way");
        screen.wait(1800);
        screen.bye();
    };
    let entries = check_with(&at_speed_0(), program, |user| user.wait_for_the_end());
    assert_eq!(entries, ["half way", "fired"]);
}

#[test]
fn the_main_loop_runs_timers_while_it_waits_for_the_user() {
    let program = |screen: &Screen, log: &Log| {
        screen.ontimer(2, log.noting("first"));
        let handle = screen.clone();
        screen.ontimer(3, move || handle.bye());
        screen.mainloop();
    };
    assert_eq!(check(program, |user| user.wait_for_the_end()), ["first"]);
}

/// Sets its next timer, and then waits until that is due.
fn tick(screen: &Screen, log: &Log) {
    log.add("(");
    let next_screen = screen.clone();
    let next_log = log.clone();
    screen.ontimer(1, move || tick(&next_screen, &next_log));
    screen.wait(0.002);
    log.add(")");
}

#[test]
fn a_timer_that_sets_itself_and_waits_does_not_nest() {
    let screen = Screen::headless();
    let log = Log::default();
    tick(&screen, &log);
    screen.mainloop();
    // The first call is no timer, so the first timer runs inside it. Ten seconds follow.
    assert_eq!(
        log.entries().concat(),
        "(())".to_owned() + &"()".repeat(5001)
    );
}

#[test]
fn a_key_that_is_held_down_does_not_keep_timers_waiting() {
    let program = |screen: &Screen, log: &Log| {
        let handle = screen.clone();
        let key_log = log.clone();
        screen.onkeypress("Up", move || {
            key_log.add("key");
            handle.ontimer(1, key_log.noting("timer"));
            std::thread::sleep(std::time::Duration::from_millis(2));
        });
        serve_until_q(screen);
    };
    let user = once_ready(|user| (0..2).for_each(|_| user.key("Up")));
    assert_eq!(check(program, user), ["key", "timer", "key", "timer"]);
}

#[test]
fn a_program_that_only_waits_for_a_click_gets_its_window() {
    let entries = check(
        |screen, _| screen.exitonclick(),
        |user| user.wait_to_be_woken(),
    );
    assert_eq!(entries, [""; 0]);
}

#[test]
fn a_timer_can_wait_for_another() {
    let screen = Screen::headless();
    let log = Log::default();
    let handle = screen.clone();
    let inner_log = log.clone();
    screen.ontimer(1, move || {
        handle.ontimer(50, inner_log.noting("inner"));
        handle.wait(0.05);
        inner_log.add("outer");
    });
    screen.mainloop();
    assert_eq!(log.entries(), ["inner", "outer"]);
}
