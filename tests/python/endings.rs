//! Every way that a program can end.

use crate::{program, run_in};

/// A program's last lines, the status that they end it with, and part of its message.
const ENDINGS: [(&str, i32, &str); 11] = [
    ("pass", 0, ""),
    ("sys.exit(7)", 7, ""),
    ("sys.exit('no luck')", 1, "no luck"),
    ("import os; os._exit(4)", 4, ""),
    ("1 / 0", 1, "ZeroDivisionError"),
    ("def f(): t.lt(1); t.xcor(); f()\nf()", 1, "RecursionError"),
    ("bye(); t.fd(0); print(1 / 0)", 0, ""),
    (
        "Screen().memory_limit(0); t.fd(1); sys.exit()",
        1,
        "limit of 0 MB",
    ),
    ("t = Turtle; t.fd(5)", 1, "with its brackets"),
    ("while True: pass", 1, "still running after 2 s"),
    (
        "Screen().memory_limit(1)\nwhile True: t.dot(9)",
        1,
        "limit of 1 MB",
    ),
];

#[test]
#[ignore = "needs Python"]
fn the_status_is_the_programs_and_the_picture_is_saved_anyway() {
    for (ending, status, message) in ENDINGS {
        let folder = program(&format!("print('began'); tracer(0); t.fd(12)\n{ending}"));
        let ran = run_in(&folder, "--save a.svg --timeout 2", "");
        assert!(
            !ran.failed(status, message)
                .said("began")
                .err
                .contains("<turtle-games>")
        );
        assert!(folder.read("a.svg").contains("0,0 12,0"), "{ending}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_syntax_error_names_its_line() {
    run_in(&program("\nif t"), "", "").failed(1, "main.py\", line 3");
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader, Read};
    use std::process::Command;

    use crate::{HEED_CTRL_C, command, program};

    /// Signals one side of a busy program. Gives the status, once both sides have ended.
    fn status_after(signal: &str, is_for_python: bool) -> Option<i32> {
        let folder = program(&format!(
            "{HEED_CTRL_C}\nimport os; print(os.getpid())\nwhile True: pass"
        ));
        let mut ours = command(&folder, "").spawn().unwrap();
        let mut printed = BufReader::new(ours.stdout.take().unwrap());
        let mut id = String::new();
        printed.read_line(&mut id).unwrap();
        if !is_for_python {
            id = ours.id().to_string();
        }
        Command::new("kill")
            .args([signal, id.trim()])
            .status()
            .unwrap();
        // The pipe ends only when neither process has it open.
        printed.read_to_end(&mut Vec::new()).unwrap();
        ours.wait().unwrap().code()
    }

    #[test]
    #[ignore = "needs Python"]
    fn the_end_of_either_side_ends_the_other() {
        assert_eq!(status_after("-INT", false), Some(130));
        assert_eq!(status_after("-INT", true), Some(130));
        assert_eq!(status_after("-TERM", false), Some(130));
        assert_eq!(status_after("-KILL", true), Some(1));
        assert_eq!(status_after("-KILL", false), None);
    }
}
