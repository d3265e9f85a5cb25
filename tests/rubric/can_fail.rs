//! Shows that each check fails on code that breaks its rule.

use std::fs;

use grading::{CheckId, Graded, Verdict};
use serde_json::json;

use crate::checks::dependencies::dependency_faults;
use crate::checks::graded::{findings, grade, untested};
use crate::checks::rules::import_faults;
use crate::checks::source::{Source, read_all};

const PLAY: &str = "crates/games/src/hangman/play.rs";
const VIEW: &str = "crates/games/src/hangman/view.rs";
const DRIVER: &str = "crates/games/src/hangman/mod.rs";
const GRAPHICS: &str = "crates/games/src/graphics.rs";
const PUZZLE: &str = "crates/logic/src/puzzle.rs";
const RENDER: &str = "crates/drawing/src/render/paint.rs";

fn faults(path: &str, code: &str) -> Vec<String> {
    import_faults(&Source::parse(path, code).unwrap())
}

/// Grades a project that has only this code, in the file `PLAY`.
fn graded(code: &str) -> Result<Graded, String> {
    let root = tempfile::tempdir().unwrap();
    let path = root.path().join(PLAY);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, code).unwrap();
    grade(root.path())
}

fn not_met(id: CheckId, code: &str) -> Vec<String> {
    findings(&graded(code).unwrap(), id, Verdict::NotMet)
}

fn function_of(lines: usize) -> String {
    format!("fn long(\n) {{\n// comment\n{}}}", "\n".repeat(lines - 4))
}

#[test]
fn thirty_lines_pass_and_thirty_one_fail() {
    assert_eq!(not_met(CheckId::FunctionLength, &function_of(30)), [""; 0]);
    let expected =
        format!("{PLAY}:1: long: it has 31 lines, and the most is 30. Split it into steps.");
    assert_eq!(
        not_met(CheckId::FunctionLength, &function_of(31)),
        [expected]
    );
}

#[test]
fn a_long_function_is_found_in_an_impl_a_module_or_a_macro() {
    for wrapper in ["impl A", "mod a", "trait A", "proptest!"] {
        let code = format!("{wrapper} {{ {} }}", function_of(31));
        assert_eq!(
            not_met(CheckId::FunctionLength, &code).len(),
            1,
            "{wrapper}"
        );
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
        assert_eq!(faults(path, code).len(), 1, "{code}");
    }
}

#[test]
fn allowed_imports_and_mere_words_pass() {
    for (path, code) in [
        (PLAY, "// drawing\nconst A: &str = \"drawing\";"),
        (RENDER, "use crate::scene::Mark;"),
        (VIEW, "use drawing::pictures::Slot;"),
    ] {
        assert_eq!(faults(path, code), [""; 0]);
    }
}

#[test]
fn any_call_on_a_turtle_fails_in_a_function_that_plays() {
    for call in ["forward(1)", "left(90)", "write(1)", "clear()", "undo()"] {
        let code = format!("fn f(r: logic::Round, t: drawing::Turtle) {{ r.guess(g); t.{call}; }}");
        assert_eq!(not_met(CheckId::Separation, &code).len(), 1, "{call}");
    }
}

#[test]
fn a_mixed_function_fails_though_it_never_names_logic() {
    let state = "struct State { round: logic::hangman::Round, pen: drawing::Turtle }";
    for (play, count) in [
        ("s.round.guess(g)", 1),
        ("std::io::stdin().read_line(line)", 1),
        ("std::fs::write(\"scores.txt\", line)", 1),
        ("s.round.misses()", 0),
    ] {
        let code = format!("{state} fn f(s: &mut State) {{ {play}; s.pen.home(); }}");
        assert_eq!(not_met(CheckId::Separation, &code).len(), count, "{play}");
    }
}

#[test]
fn a_function_is_not_tested_just_because_its_name_appears() {
    for (test, count) in [
        ("check(\"score\");", 1),
        ("/* score() */", 1),
        ("let score = 1; check(score);", 1),
        ("other.score();", 1),
        ("check(score);", 0),
    ] {
        let code = format!("fn score() {{}} #[test] fn t() {{ {test} }}");
        let found = untested(&graded(&code).unwrap(), Verdict::NotMet);
        assert_eq!(found.len(), count, "{test}");
    }
}

#[test]
fn a_file_that_cannot_be_parsed_fails() {
    assert!(graded("fn f() { let = 1; }").unwrap_err().starts_with(PLAY));
}

#[test]
fn a_turtle_call_in_a_driver_fails() {
    for code in ["fn f() { ship.goto(0, 175); }", "fn f() { ship.left(9); }"] {
        assert_eq!(faults(DRIVER, code).len(), 1, "{code}");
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
        assert_eq!(faults(DRIVER, &code).len(), 1, "{body}");
    }
}

#[test]
fn a_call_on_a_screen_a_board_or_a_bar_fails_in_a_driver_that_plays() {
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
        assert_eq!(faults(DRIVER, &code).len(), 1, "{call}");
    }
    let renamed_bar = "fn f() { console.mirror_prompts(move |p, s| mirror.ask(p, s)); }";
    assert_eq!(faults(DRIVER, renamed_bar).len(), 1);
}

#[test]
fn a_driver_that_only_connects_passes() {
    let code = "fn f(screen: &Screen) { play::play(prepare()?, &mut board(screen)) }
        fn board() { move |round| board.show(&view::picture(round)) }";
    assert_eq!(faults(DRIVER, code), [""; 0]);
}

#[test]
fn a_file_with_no_role_fails() {
    let found = faults("crates/games/src/misc.rs", "");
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
