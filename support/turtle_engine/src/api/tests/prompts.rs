//! Questions in the window.

use std::sync::{Arc, OnceLock};

use super::{Log, check};
use crate::api::{PromptBar, Screen};

#[test]
fn a_question_is_answered_cancelled_or_closed() {
    let program = |screen: &Screen, log: &Log| {
        for title in ["One", "Two", "Three"] {
            log.add(format!("{:?}", screen.textinput(title, "Who?")));
        }
    };
    let entries = check(program, |user| {
        user.wait_for_prompt("One: Who?");
        user.answer("A\x1bda");
        user.wait_for_prompt("Two");
        user.type_text("x");
        user.escape();
        user.wait_for_prompt("Three: Who? ▏");
    });
    assert_eq!(entries, ["Some(\"Ada\")", "None", "None"]);
}

#[test]
fn a_number_is_asked_for_until_it_fits() {
    let program = |screen: &Screen, log: &Log| {
        log.add(screen.numinput("Sides", "How many?", None, 3.0..).unwrap());
    };
    let entries = check(program, |user| {
        user.wait_for_prompt("Sides: How many?");
        user.answer("many");
        user.wait_for_prompt("Sides: That is not a number.");
        user.answer("2");
        user.wait_for_prompt("Sides: It must be in 3.0..");
        user.answer("4.5");
    });
    assert_eq!(entries, ["4.5"]);
}

#[test]
fn the_bars_function_can_ask_the_next_question() {
    let program = |screen: &Screen, _: &Log| {
        let shared = Arc::new(OnceLock::<PromptBar>::new());
        let for_lines = Arc::clone(&shared);
        let bar = screen.prompt_bar(move |line| {
            for_lines
                .wait()
                .ask(&format!("Hello, {line}. Secret?"), true);
        });
        shared.get_or_init(|| bar).ask("Name?", false);
    };
    check(program, |user| {
        user.wait_for_prompt("Name?");
        user.answer("Ada");
        user.type_text("abc");
        assert_eq!(user.prompt(), "Hello, Ada. Secret? •••▏");
    });
}

#[test]
fn a_question_takes_its_answer_before_the_bar_does() {
    let program = |screen: &Screen, log: &Log| {
        screen.prompt_bar(|line| panic!("the bar got {line}"));
        log.add(screen.textinput("Name", "Who?").unwrap());
    };
    let entries = check(program, |user| {
        user.wait_for_prompt("Name");
        user.answer("Ada");
    });
    assert_eq!(entries, ["Ada"]);
}
