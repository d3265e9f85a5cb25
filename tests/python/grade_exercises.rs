//! The checks that an assignment writes out itself: typed input, and calls.

use crate::support::Folder;

const PROGRAM: &str = "import turtle
def half(number):
    return number / 2
side = int(input('Side? '))
print('AREA:', side * side * 1.0)
turtle.exitonclick()
def pair():
    turtle.forward(1)
    return [0.1 + 0.2, {'a': (1,)}]
def shout(word):
    print(word.upper(), input())
";

/// A folder with the program, and an assignment whose one check has these lines.
fn folder_with(check: &str) -> Folder {
    let folder = Folder::with("lab.py", PROGRAM);
    let start = "title = 'Lab'\nmain = 'lab.py'\n[[check]]\nid = 'it'\npoints = 2.5\n";
    folder.write("lab.toml", format!("{start}{check}"));
    folder
}

/// A check, and some of what is said of the program by it.
const OUTCOMES: [(&str, &str); 10] = [
    ("input = [20]\nprints = ['area', 400]", "2.5 of 2.5 points"),
    (
        "input = ['20']\nprints = ['20']",
        "lab.py:5: the program should print \"20\".",
    ),
    (
        "input = ['x']\nprints = ['Side']",
        "lab.py:4: the program should end without a crash",
    ),
    ("call = 'half(5)'\nreturns = '2.5'", "2.5 of 2.5 points"),
    (
        "call = 'half(5)'\nreturns = '2'",
        "lab.py:2: half(5) should return 2, and it returns 2.5.",
    ),
    (
        "call = 'half(\"a\")'\nreturns = '2'",
        "lab.py:3: half(\"a\") should return 2, but it crashed",
    ),
    (
        "call = 'third(3)'\nreturns = '1'",
        "NameError: name 'third' is not defined",
    ),
    (
        "call = 'pair()'\nreturns = \"[0.3, {'a': (1,)}]\"",
        "2.5 of 2.5 points",
    ),
    (
        "setup = 'w = \"hi\"'\ncall = 'shout(w)'\ninput = 'Ada'\nprints = 'HI Ada'",
        "2.5 of 2.5 points",
    ),
    ("call = 'half(1)'\nprints = 'Side'", "0 of 2.5 points"),
];

#[test]
#[ignore = "needs Python"]
fn what_is_printed_or_returned_is_judged() {
    for (check, outcome) in OUTCOMES {
        folder_with(check)
            .run("grade lab.py --assignment lab.toml --play", "")
            .said(outcome);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_mistake_in_the_assignments_python_names_its_line_and_marks_nobody() {
    for (check, mistake) in [
        (
            "call = 'half(5'\nreturns = '1'",
            "lab.toml:6: call is not Python",
        ),
        (
            "call = 'half(5)'\nreturns = 'yes'",
            "lab.toml:7: returns must be a Python value",
        ),
    ] {
        let ran = folder_with(check).run("grade lab.py --assignment lab.toml --play", "");
        assert_eq!(ran.failed(1, mistake).out, "");
    }
}

#[test]
#[ignore = "needs Python"]
fn an_assignment_is_tried_on_a_solution() {
    let for_the_grader = "[[check]]\nid = 'style'\npoints = 1";
    let try_with = |returns| {
        let check = format!("call = 'half(5)'\nreturns = '{returns}'\n{for_the_grader}");
        folder_with(&check).run("assignment lab.toml --solution lab.py", "")
    };
    try_with("2.5")
        .succeeded()
        .said("2.5 of 3.5 points, and 1 undecided");
    try_with("2").failed(3, "").said("not-met it");
}

#[test]
#[ignore = "needs Python"]
fn a_call_is_not_blamed_for_the_program_around_it() {
    let half = "def half(n): return n / TWO\n";
    let asks = "while True:\n  try: n = int(input()); break\n  except: print('Again')\n";
    for (program, outcome) in [
        (format!("{asks}{half}TWO = 2"), "1 met"),
        ("from helper import half".to_owned(), "1 met"),
        (
            format!("{half}if __name__ == '__main__': TWO = 2"),
            "1 to look at",
        ),
        (half.to_owned(), "1 not met"),
    ] {
        let folder = folder_with("call = 'half(4)'\nreturns = '2'");
        folder.write("lab.py", program);
        folder.write("helper.py", format!("TWO = 2\n{asks}{half}"));
        folder
            .run("grade . --assignment lab.toml --play", "")
            .said(outcome);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_may_ask_for_more_once_it_has_answered() {
    for program in [
        "while True: print(2 * int(input()))",
        "import sys; print(2 * sum(map(int, sys.stdin)))",
    ] {
        let folder = folder_with("input = ['4']\nprints = ['8']");
        folder.write("lab.py", program);
        folder
            .run("grade . --assignment lab.toml --play", "")
            .said("1 met");
    }
}
