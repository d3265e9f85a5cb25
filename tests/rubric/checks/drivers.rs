//! The driver rule. A driver connects play to pictures, so `grading` can only say `look` of it.
//! This holds it to more: it calls no turtle, and no screen in a function that starts play.

use python_names::turtle_methods;

use super::source::{Function, Source, Token};

/// Methods of a screen, a board or a bar, so that a call is seen whatever the variable is called.
const SCREEN_CALLS: &str = "bye exitonclick mainloop prompt_bar textinput numinput tracer \
    title bgpic setup turtle show ask";
/// The usual names of a screen, a board and a bar. Any call on one of them draws.
const SCREEN_NAMES: &str = "screen board bar Screen HangmanBoard WheelBoard PromptBar";
/// The names by which a driver starts a game or talks to its players.
const PLAY_NAMES: &str = "play run_game console Console";

/// Each function of a driver that does more than connect, as its line and what it may not use.
pub fn drawing_calls(source: &Source) -> Vec<(usize, String)> {
    let draws = |function: &&Function| {
        let plays = function.tokens.iter().any(|t| is_one_of(t, PLAY_NAMES));
        calls_turtle(function) || (plays && calls_screen(function))
    };
    let found = source.functions.iter().filter(draws);
    found
        .map(|f| (f.line, format!("a drawing call in {}", f.name)))
        .collect()
}

/// Whether a token is in a list of names that have spaces between them.
pub fn is_one_of(token: &Token, names: &str) -> bool {
    names.split(' ').any(|name| name == token.text)
}

/// Whether a function has `.name(` for any of these names.
fn calls_method(function: &Function, names: &str) -> bool {
    let is_call =
        |run: &[Token]| run[0].text == "." && is_one_of(&run[1], names) && run[2].text == "(";
    function.tokens.windows(3).any(is_call)
}

/// Whether a function calls any of a turtle's methods, but for `clone`, which everything has.
fn calls_turtle(function: &Function) -> bool {
    let mut methods = turtle_methods().into_iter();
    methods.any(|(names, _)| names != "clone" && calls_method(function, names))
}

/// Whether a function calls a screen, a board or a bar: `screen.bye()` or `Screen::bye(screen)`.
fn calls_screen(function: &Function) -> bool {
    let is_call = |run: &[Token]| {
        let by_dot = run[1].text == "." && run[3].text == "(";
        let by_path = run[1].text == ":" && run[2].text == ":";
        is_one_of(&run[0], SCREEN_NAMES) && (by_dot || by_path)
    };
    calls_method(function, SCREEN_CALLS) || function.tokens.windows(4).any(is_call)
}
