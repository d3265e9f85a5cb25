//! Shows that each check fails on code that breaks its rule.

use serde_json::json;

use crate::checks::dependencies::dependency_faults;
use crate::checks::rules::{import_faults, long_functions, mixed_functions};
use crate::checks::source::{Source, read_all};

const PLAY: &str = "crates/games/src/hangman/play.rs";
const VIEW: &str = "crates/games/src/hangman/view.rs";
const DRIVER: &str = "crates/games/src/hangman/mod.rs";
const GRAPHICS: &str = "crates/games/src/graphics.rs";
const PUZZLE: &str = "crates/logic/src/puzzle.rs";
const RENDER: &str = "crates/drawing/src/render/paint.rs";

fn faults(rule: fn(&Source) -> Vec<String>, path: &str, code: &str) -> Vec<String> {
    rule(&Source::parse(path, code).unwrap())
}

fn function_of(lines: usize) -> String {
    format!("fn long(\n) {{\n// comment\n{}}}", "\n".repeat(lines - 4))
}

#[test]
fn thirty_lines_pass_and_thirty_one_fail() {
    assert_eq!(faults(long_functions, PLAY, &function_of(30)), [""; 0]);
    let expected = format!("{PLAY}:1: long has 31 lines");
    assert_eq!(faults(long_functions, PLAY, &function_of(31)), [expected]);
}

#[test]
fn a_long_function_is_found_in_an_impl_a_module_or_a_macro() {
    for wrapper in ["impl A", "mod a", "trait A", "proptest!"] {
        let code = format!("{wrapper} {{ {} }}", function_of(31));
        assert_eq!(faults(long_functions, PLAY, &code).len(), 1, "{wrapper}");
    }
}

#[test]
fn a_planted_import_fails() {
    for (path, code) in [
        (PLAY, "use drawing::Turtle;"),
        (PLAY, "fn f() { vec![drawing::run(g)]; }"),
        (PUZZLE, "fn f() { println!(); }"),
        (PUZZLE, "use std::fs;"),
        (RENDER, "use logic::hangman;"),
        (RENDER, "use crate::api::Turtle;"),
        (RENDER, "use crate::Turtle;"),
        (RENDER, "use super::super::art;"),
        (VIEW, "use drawing::art;"),
        (VIEW, "fn f(round: &mut Round) {}"),
        (DRIVER, "fn f() { loop {} }"),
        (PLAY, "use crate::graphics;"),
        (VIEW, "use crate::graphics;"),
        (GRAPHICS, "use logic::hangman::Round;"),
        (GRAPHICS, "use crate::console::Console;"),
    ] {
        assert_eq!(faults(import_faults, path, code).len(), 1, "{code}");
    }
}

#[test]
fn allowed_imports_and_mere_words_pass() {
    for (path, code) in [
        (PLAY, "// drawing\nconst A: &str = \"drawing\";"),
        (RENDER, "use crate::scene::Mark;"),
        (VIEW, "use drawing::pictures::Slot;"),
    ] {
        assert_eq!(faults(import_faults, path, code), [""; 0]);
    }
}

#[test]
fn a_function_that_draws_and_plays_fails() {
    let example = "use logic::Round; use drawing::Screen; fn f(r: Round, s: Screen) {}";
    for (path, code) in [
        (PLAY, "fn f() { ship.forward(10); }"),
        (DRIVER, "fn f() { ship.goto(0, 175); }"),
        ("examples/both.rs", example),
    ] {
        assert_eq!(faults(mixed_functions, path, code).len(), 1, "{code}");
    }
}

#[test]
fn a_hidden_branch_in_a_driver_fails() {
    for body in [
        "path.map_or_else(Ship::default, read)",
        "path.map_or(ship, read)",
        "ship.unwrap_or_else(Ship::default)",
        "read(path).and_then(draw)",
        "start().map(|()| end())",
        "Result::map(start(), end)",
        "won.then(end)",
        "won && end()",
        "start() || end()",
        "let Some(ship) = ship else { return };",
        "rounds.for_each(start)",
    ] {
        let code = format!("fn f() {{ {body} }}");
        assert_eq!(faults(import_faults, DRIVER, &code).len(), 1, "{body}");
    }
}

#[test]
fn a_call_on_a_screen_a_board_or_a_bar_fails_in_a_function_that_plays() {
    for call in [
        "screen.bye()",
        "window.bye()",
        "screen.clear()",
        "Screen::bye(window)",
        "board.show(&picture)",
        "HangmanBoard::new(window, ship)",
        "bar.ask(text, false)",
    ] {
        let code = format!("fn f() {{ play::play(game)?; {call}; }}");
        for path in [DRIVER, PLAY] {
            assert_eq!(faults(mixed_functions, path, &code).len(), 1, "{call}");
        }
    }
    let renamed_bar = "fn f() { console.mirror_prompts(move |p, s| mirror.ask(p, s)); }";
    assert_eq!(faults(mixed_functions, DRIVER, renamed_bar).len(), 1);
}

#[test]
fn a_driver_that_only_connects_passes() {
    let code = "fn f(screen: &Screen) { play::play(prepare()?, &mut board(screen)) }
        fn board() { move |round| board.show(&view::picture(round)) }";
    assert_eq!(faults(import_faults, DRIVER, code), [""; 0]);
    assert_eq!(faults(mixed_functions, DRIVER, code), [""; 0]);
}

#[test]
fn a_file_with_no_role_fails() {
    let found = faults(import_faults, "crates/games/src/misc.rs", "");
    assert_eq!(found, ["crates/games/src/misc.rs:1: this file has no role"]);
}

#[test]
fn finding_no_files_fails() {
    assert!(read_all(tempfile::tempdir().unwrap().path()).is_err());
}

#[test]
fn a_planted_dependency_fails() {
    let logic = json!({"name": "logic", "dependencies": [{"name": "winit"}]});
    let found = dependency_faults(&json!({"packages": [logic]}));
    assert_eq!(found, ["logic may not depend on winit"]);
}
