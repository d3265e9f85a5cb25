//! The checks that compare a drawing with a model's.

use crate::support::Folder;

const MODEL: &str = "import turtle
def square(pen, side):
    for _ in range(4):
        pen.forward(side)
        pen.left(90)
square(turtle.Turtle(), int(input('Side? ')))
turtle.done()
";
const WHOLE: &str = "input = [80]\npicture = 'model.py'";
const ANY_TURN: &str = "input = [80]\npicture = 'model.py'\nallow = ['rotation']";
const CALL: &str = "setup = 'import turtle'\ncall = 'square(turtle, 50)'\npicture = 'model.py'";
const GRADE: &str = "grade lab.py --assignment lab.toml --play";

/// The model, a student's copy with one change, and an assignment whose one check has these lines.
fn folder_with(check: &str, old: &str, new: &str) -> Folder {
    assert!(MODEL.contains(old), "{old}");
    let folder = Folder::with("lab.py", MODEL.replace(old, new));
    folder.write("model.py", MODEL);
    let start = "title = 'Lab'\n[[check]]\nid = 'it'\npoints = 2\n";
    folder.write("lab.toml", format!("{start}{check}"));
    folder
}

/// A check, a change to the model, and some of what is said of the changed program.
const OUTCOMES: [(&str, &str, &str, &str); 9] = [
    (
        CALL,
        "    for",
        "    pen.goto(-30, -30); pen.home()\n    for",
        "it: lab.py:3: the drawing is ",
    ),
    (
        WHOLE,
        "turtle.done()",
        "turtle.exitonclick()",
        "2 of 2 points",
    ),
    (WHOLE, "turtle.done()", "input('Enter')", "2 of 2 points"),
    (ANY_TURN, "left", "right", "2 of 2 points"),
    (
        WHOLE,
        "left",
        "right",
        "not-met it: lab.py: the drawing is not",
    ),
    (
        WHOLE,
        "(side)",
        "(side + 4)",
        "look    it: lab.py: the drawing is a near",
    ),
    (WHOLE, "turtle.done()", "1 / 0", "not-met it: lab.py:7: "),
    (
        CALL,
        "turtle.done()",
        "turtle.circle(99, 90)",
        "2 of 2 points",
    ),
    (
        CALL,
        "range(4)",
        "range(2)",
        "not-met it: lab.py:2: the drawing is not",
    ),
];

#[test]
#[ignore = "needs Python"]
fn a_drawing_is_met_near_or_wrong() {
    for (check, old, new, said) in OUTCOMES {
        folder_with(check, old, new).run(GRADE, "").said(said);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_fault_of_the_model_is_an_error_in_the_assignment() {
    for (check, message) in [
        ("picture = 'none.py'", "lab.toml:5: none.py "),
        ("picture = 'model.py'", "lab.toml:5: model.py draws nothing"),
        (
            "picture = 'model.py'\ninput = ['x']",
            "model.py crashed with ValueError",
        ),
        (
            "picture = 'model.png'",
            "lab.toml:5: a picture is the .py file",
        ),
        (
            "picture = 'model.py'\nallow = ['mirror']",
            "lab.toml:6: allow takes",
        ),
        ("allow = ['size']", "lab.toml:5: this needs a picture"),
    ] {
        folder_with(check, "", "").run(GRADE, "").failed(1, message);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_handed_out_assignment_has_no_code_and_gives_the_same_marks() {
    for (check, old, new, _) in OUTCOMES {
        let folder = folder_with(check, old, new);
        folder
            .run("assignment lab.toml --hand-out given", "")
            .succeeded();
        let files = std::fs::read_dir(folder.path("given")).unwrap();
        let mut names = Vec::from_iter(files.map(|it| it.unwrap().file_name()));
        names.sort();
        assert_eq!(names, ["it.svg", "lab.toml"]);
        let own = folder.run(&GRADE.replace("lab.toml", "given/lab.toml"), "");
        assert_eq!(own.out, folder.run(GRADE, "").out);
    }
    let ran = folder_with(WHOLE, "", "").run("assignment lab.toml --hand-out .", "");
    ran.failed(1, "it is not empty");
}

#[test]
#[ignore = "needs Python"]
fn a_model_may_import_a_file_beside_it() {
    let folder = folder_with("input = [80]\npicture = 'main.py'", "", "");
    folder.write("main.py", "import model");
    folder.run(GRADE, "").said("2 of 2 points");
}
