//! Keys and the mouse, and what the window shows meanwhile.

use super::{Log, check, once_ready, serve_until_q};
use crate::api::Screen;
use crate::display::fake::User;
use crate::display::{Button, Mouse};

#[test]
fn keys_go_to_their_handlers() {
    let program = |screen: &Screen, log: &Log| {
        screen.onkeypress("Up", log.noting("Up down"));
        screen.onkey("Up", log.noting("Up up"));
        let log = log.clone();
        screen.onanykey(move |key| log.add(key));
        let handle = screen.clone();
        screen.onkeypress("o", move || handle.offkey("Up"));
        serve_until_q(screen);
    };
    let user = once_ready(|user| {
        for key in ["Up", "space", "o", "Up"] {
            user.key(key);
        }
    });
    assert_eq!(
        check(program, user),
        ["Up down", "Up up", "space", "Up", "q"]
    );
}

#[test]
fn a_keypad_key_with_no_handler_goes_to_its_twin() {
    let program = |screen: &Screen, log: &Log| {
        screen.onkey("Return", log.noting("Return"));
        screen.onkey("1", log.noting("1"));
        screen.onkey("KP_1", log.noting("KP_1"));
        serve_until_q(screen);
    };
    let user = once_ready(|user| {
        user.key("KP_Enter");
        user.key("KP_1");
    });
    assert_eq!(check(program, user), ["Return", "KP_1"]);
}

#[test]
fn a_drag_goes_to_the_turtle_that_was_clicked() {
    let program = |screen: &Screen, log: &Log| {
        let mut turtle = screen.turtle();
        turtle.shape("square");
        turtle.speed(0);
        turtle.ondrag(|turtle, x, y| turtle.goto(x, y));
        let for_turtle = log.clone();
        turtle.onrelease(move |turtle, _, _| for_turtle.add(format!("at {}", turtle.xcor())));
        let for_screen = log.clone();
        screen.onclick(move |x, y| for_screen.add(format!("click {x} {y}")));
        serve_until_q(screen);
    };
    let user = once_ready(|user| {
        for start in [100, 3] {
            user.mouse(Mouse::Click(Button::Left), start, 4);
            user.mouse(Mouse::Drag(Button::Left), -60, 70);
            user.mouse(Mouse::Release(Button::Left), -60, 70);
        }
    });
    assert_eq!(check(program, user), ["click 100 4", "click 3 4", "at -60"]);
}

/// Presses a key once the program is ready, and waits for it to end.
fn press_up(user: &mut User) {
    user.wait_for_title("ready");
    user.key("Up");
    user.wait_for_the_end();
}

#[test]
fn a_loop_at_speed_0_handles_keys() {
    for tracer in [1, 8] {
        let program = |screen: &Screen, log: &Log| {
            let mut turtle = screen.turtle();
            turtle.speed(0);
            screen.tracer(tracer);
            screen.onkey("Up", log.noting("Up"));
            screen.title("ready");
            while log.entries().is_empty() {
                turtle.left(1);
            }
            screen.bye();
        };
        assert_eq!(check(program, press_up), ["Up"]);
    }
}

#[test]
fn with_the_tracer_off_keys_wait_for_update() {
    let program = |screen: &Screen, log: &Log| {
        screen.tracer(0);
        screen.onkey("Up", log.noting("Up"));
        screen.title("ready");
        while log.entries().is_empty() {
            let before = log.entries();
            screen.turtle().left(1);
            assert_eq!(log.entries(), before);
            screen.wait(0.001);
        }
        screen.bye();
    };
    assert_eq!(check(program, press_up), ["Up"]);
}

#[test]
fn with_the_tracer_off_only_whole_frames_show() {
    let program = |screen: &Screen, _: &Log| {
        screen.tracer(0);
        screen.turtle().dot(5);
        screen.update();
        screen.turtle().dot(5);
        screen.title("half drawn");
        screen
            .runtime
            .connection
            .events
            .wait_for_close(std::time::Duration::MAX);
    };
    check(program, |user| {
        user.wait_for_title("half drawn");
        assert_eq!(user.scene.marks().count(), 1);
    });
}

#[test]
fn a_display_that_is_busy_painting_holds_nothing_up() {
    let (finished, wait_for_finish) = std::sync::mpsc::sync_channel(1);
    let program = |screen: &Screen, _: &Log| {
        screen.textinput("Start", "now?");
        screen.tracer(0);
        for _ in 0..100 {
            screen.turtle().dot(5);
            screen.update();
            screen.title("drawing");
        }
        finished.send(()).unwrap();
    };
    check(program, |user| {
        user.wait_for_prompt("Start");
        // The scene is borrowed, as if being painted, for as long as the program draws.
        let painting = &user.scene;
        user.answer("");
        wait_for_finish.recv().unwrap();
        assert_eq!(painting.marks().count(), 0);
        user.wait_until(|user| user.scene.marks().count() == 100);
    });
}
