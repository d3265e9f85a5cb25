//! `from turtle_games import turtle` in a plain Python, and `run` with a module or no file.

use std::process::Command;

use crate::support::{Folder, PROGRAM, Ran, finish, with_the_package};

const IMPORT: &str = "from turtle_games import turtle";

/// A plain Python that has the package, with no display.
pub fn python(folder: &Folder, arguments: &str) -> Command {
    let mut command = folder.command(crate::python(), arguments);
    with_the_package(&mut command).env("TURTLE_DISPLAY", "none");
    command
}

/// Runs a script that saves `a.svg`.
fn script(code: &str) -> (Folder, Ran) {
    let folder = Folder::with("main.py", format!("{IMPORT}\nimport os, sys\n{code}"));
    let mut command = python(&folder, "main.py");
    let ran = finish(command.env("TURTLE_SAVE", "a.svg").spawn().unwrap(), "7\n");
    (folder, ran)
}

/// Types commands at `turtle-games run`'s prompt and at Python's own. Both must print the same.
fn at_both_prompts(commands: &str) -> Ran {
    let folder = Folder::new();
    let typed = format!("{IMPORT}\n{commands}\n");
    let plain = finish(python(&folder, "-q -i").spawn().unwrap(), &typed).succeeded();
    let mut command = folder.command(PROGRAM, "run --display none --python");
    let ours = finish(command.arg(crate::python()).spawn().unwrap(), &typed).succeeded();
    assert_eq!(ours.out, plain.out);
    ours
}

#[test]
#[ignore = "needs Python"]
fn a_script_ends_as_it_does_under_run() {
    for (code, status, is_saved) in [
        ("turtle.fd(int(input()))", 0, true),
        ("turtle.fd(7); os.chdir('..'); sys.exit(4)", 4, true),
        ("turtle.fd(7); os._exit(0)", 0, true),
        ("turtle.fd(7); 1 / 0", 1, true),
        ("turtle.fd(7); turtle.bye(); turtle.Turtle()", 0, true),
        ("turtle.Turtle(); 1 / 0", 1, false),
        ("print('no turtle is used')", 0, false),
    ] {
        let (folder, ran) = script(code);
        assert_eq!(ran.status, Some(status), "{code}: {ran:#?}");
        assert_eq!(folder.path("a.svg").exists(), is_saved, "{code}");
        assert!(!is_saved || folder.read("a.svg").contains("0,0 7,0"));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_traceback_has_only_the_scripts_own_lines() {
    let (_, ran) = script("turtle.color('rde')");
    let ran = ran.failed(1, "there is no colour \"rde\"");
    assert_eq!(ran.err.matches("File \"").count(), 1, "{}", ran.err);
}

#[test]
#[ignore = "needs Python"]
fn import_turtle_is_ours_only_once_that_is_asked_for() {
    let code = "print('turtle' in sys.modules, 'tkinter' in sys.modules)\n\
        import turtle_games; turtle_games.replace_turtle()\n\
        import turtle as other; from turtle_games.turtle import *\n\
        other.fd(7); print(other is turtle, xcor())";
    script(code)
        .1
        .succeeded()
        .said("False False")
        .said("True 7.0");
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_cannot_be_saved_stops_the_script_at_its_first_call() {
    let folder = Folder::with("main.py", format!("{IMPORT}\nturtle.fd(1)\nprint('on')"));
    let mut command = python(&folder, "main.py");
    let ran = finish(command.env("TURTLE_SAVE", "a.doc").spawn().unwrap(), "");
    assert_eq!(ran.failed(1, "a.doc").out, "");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn with_nowhere_to_show_it_a_script_says_where_its_picture_went() {
    let folder = Folder::with("main.py", format!("{IMPORT}\nturtle.fd(7)"));
    let mut command = python(&folder, "main.py");
    command
        .env_remove("TURTLE_DISPLAY")
        .env("TMPDIR", folder.path(""));
    let ran = finish(command.spawn().unwrap(), "").succeeded();
    let (_, rest) = ran.err.split_once("It is saved as ").expect(&ran.err);
    let picture = std::fs::read(rest.split_once(". Choose").unwrap().0).unwrap();
    assert!(picture.starts_with(b"\x89PNG"));
}

#[test]
#[ignore = "needs Python"]
fn help_has_the_parameters_and_every_name_is_in_the_stub() {
    let code = "import turtle_games; help(turtle.forward); help(turtle.Turtle.circle)\n\
        stub = open(os.path.join(turtle_games.__path__[0], 'turtle.pyi')).read()\n\
        forms = lambda it: (f'\\n{it} = ', f'\\n{it}: ', f'\\ndef {it}(', f'class {it}', f'as {it}')\n\
        print('lacks', [it for it in turtle.__all__ if not any(f in stub for f in forms(it))])";
    let ran = script(code).1.succeeded().said("lacks []");
    ran.said("forward(distance)")
        .said("Move this many pixels")
        .said("radius, extent=None, steps=None)");
}

#[test]
#[ignore = "needs Python"]
fn at_a_prompt_an_error_ends_nothing_and_a_closed_window_opens_again() {
    let commands = "t = turtle.Turtle(); t.color('red'); t.fd(30)\n\
        t.color('rde')\nprint(t.xcor())\nturtle.bye()\n\
        t.fd(5); print(t.xcor(), t.pencolor(), t.isvisible())\n\
        turtle.done()\nturtle.fd(9); print(turtle.xcor())";
    let ran = at_both_prompts(commands);
    assert_eq!(ran.out.replace('\r', ""), "30.0\n5.0 red True\n9.0\n");
    assert!(ran.err.contains("there is no colour"), "{}", ran.err);
}

#[test]
#[ignore = "needs Python"]
fn at_a_prompt_a_traceback_has_only_the_typed_line() {
    // Older Pythons go back to the first traceback when an exception is raised again.
    let ran = at_both_prompts("import sys\nif sys.version_info >= (3, 11): turtle.fd('far')\n");
    assert!(!ran.err.contains("link.py"), "{}", ran.err);
}

const HOUSE: &str = "import turtle
pen = turtle.Turtle()
pen.pensize(3)
def square(side):
    pen.color('red', 'gold'); pen.begin_fill()
    for _ in range(4): pen.forward(side); pen.left(90)
    pen.end_fill(); pen.dot(9); pen.write('hi')
square(70)
turtle.bye()
";
const HOUSE_TEST: &str = "import unittest
from turtle_games.testing import picture_of
from house import square
class Test(unittest.TestCase):
    def test_marks(self):
        picture = picture_of(square, 50)
        self.assertEqual([(it.length, it.color, it.width) for it in picture.lines], [(50, 'red', 3)] * 4)
        self.assertEqual((picture.lines[3].end, picture.fills[0].color), ((0, 0), 'gold'))
        self.assertEqual((picture.dots[0].size, picture.texts[0].text), (9, 'hi'))
    def test_models(self):
        self.assertTrue(picture_of(square, 70).compare('house.py'))
        self.assertTrue(picture_of(square, 35).compare(picture_of(square, 70), allow=['size']))
        near = picture_of(square, 67).compare('house.py')
        self.assertTrue(near.is_near_miss and not near and 0 < near.likeness < 100)
    def test_failing(self):
        self.assertTrue(picture_of(square, 140).compare('house.py'))
";

#[test]
#[ignore = "needs Python"]
fn a_module_runs_tests_that_look_at_what_was_drawn() {
    let folder = Folder::with("house.py", HOUSE);
    folder.write("test_house.py", HOUSE_TEST);
    let run = |module: &str| {
        let mut command = folder.command(PROGRAM, "run --python");
        command.arg(crate::python()).args(module.split(' '));
        finish(command.spawn().unwrap(), "")
    };
    let ran = run("-m unittest -v").failed(1, "FAILED (failures=1)");
    ran.failed(1, "the right drawing, but twice the size")
        .failed(1, "Ran 3 tests");
    run("-m unittest -- -k marks").succeeded();
    run("-m absent").failed(1, "has no module 'absent'");
}
