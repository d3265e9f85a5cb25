//! The keyboard takes its own answers from the input, and nothing more.

use std::io::{self, Read, Write};
use std::thread;

use super::fakes::SharedInput;
use crate::console::{Console, Keyboard};
use crate::error::Error;

/// A console that reads this input, and prints nothing.
fn console_on(input: &SharedInput) -> Console {
    Console::new(Keyboard::new(input.clone()), io::sink(), io::sink())
}

/// Asks once, and takes any answer.
fn ask(console: &mut Console) -> Result<String, Error> {
    console.ask("? ", |answer| Ok(answer.to_owned()))
}

/// A console whose first prompt was answered from a window, while it was blocked in a read.
fn answered_in_a_window(input: &SharedInput) -> Console {
    let keyboard = Keyboard::new(input.clone());
    let window = keyboard.second_keyboard();
    let mut console = Console::new(keyboard, io::sink(), io::sink());
    thread::scope(|scope| {
        scope.spawn(move || {
            input.wait_for_a_reader();
            window("window".to_owned());
        });
        assert_eq!(ask(&mut console).unwrap(), "window");
    });
    console
}

#[test]
fn piped_input_is_left_for_the_next_reader() {
    let input = SharedInput::new(&b"one\ntwo\nthree\n"[..]);
    assert_eq!(ask(&mut console_on(&input)).unwrap(), "one");
    assert_eq!(ask(&mut console_on(&input)).unwrap(), "two");
    assert_eq!(input.rest(), "three\n");
}

#[test]
fn a_line_typed_after_an_answer_from_a_window_is_left_for_the_next_reader() {
    let (pipe, mut typist) = io::pipe().unwrap();
    let input = SharedInput::new(pipe);
    answered_in_a_window(&input);
    typist.write_all(b"later\n").unwrap();
    drop(typist);
    assert_eq!(input.rest(), "later\n");
}

#[test]
fn a_line_typed_between_prompts_goes_to_the_next_one() {
    let (pipe, mut typist) = io::pipe().unwrap();
    let input = SharedInput::new(pipe);
    let mut console = answered_in_a_window(&input);
    typist.write_all(b"one\ntwo\n").unwrap();
    drop(typist);
    assert_eq!(ask(&mut console).unwrap(), "one");
    assert_eq!(input.rest(), "two\n");
}

#[test]
fn a_line_may_come_in_pieces() {
    let input = SharedInput::new(b"caf\xc3".chain(&b"\xa9\r"[..]).chain(&b"\nnext"[..]));
    assert_eq!(ask(&mut console_on(&input)).unwrap(), "café");
    assert_eq!(input.rest(), "next");
}

#[test]
fn a_line_that_never_ends_is_the_end_of_input() {
    let input = SharedInput::new(io::repeat(b'a'));
    let answer = ask(&mut console_on(&input));
    assert!(matches!(answer, Err(Error::EndOfInput)));
}
