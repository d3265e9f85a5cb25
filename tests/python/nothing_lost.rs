//! What `run`, `compare` and `grade` must leave as it was.

use std::fs;

use crate::support::Folder;
use crate::{program, run_in};

#[test]
#[ignore = "needs Python"]
fn a_program_that_fails_before_it_draws_leaves_the_old_picture() {
    let folder = program("t.fd(50)");
    for name in ["a.png", "a.gif", "a.html"] {
        let save = format!("--save {name}");
        folder.write("main.py", "import turtle; turtle.fd(50)");
        run_in(&folder, &save, "").succeeded();
        let good = fs::read(folder.path(name)).unwrap();
        // Once a program has taken steps, its page shows those and the error.
        let after_steps = "import turtle; turtle.up(); turtle.fd(9); fowrad(9)";
        let after_steps = (name != "a.html").then_some(after_steps);
        for code in ["if", "import nothing"].into_iter().chain(after_steps) {
            folder.write("main.py", code);
            run_in(&folder, &save, "").failed(1, "Error");
        }
        let no_python = format!("run main.py --python ./none {save}");
        folder.run(&no_python, "").failed(1, "as Python");
        assert!(fs::read(folder.path(name)).unwrap() == good, "{name}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_file_that_the_program_loads_is_not_replaced() {
    let folder = program("t.dot(9)");
    run_in(&folder, "--save ship.gif", "").succeeded();
    let sprite = fs::read(folder.path("ship.gif")).unwrap();
    for load in [
        "addshape(f\"ship.{'gif'}\"[:])",
        "onkey(lambda: addshape('ship.gif'), 'a')",
        "bgpic('ship.gif')",
        "open('SHIP.GIF_'[:8].lower(), 'rb').close()",
    ] {
        folder.write("main.py", format!("from turtle import *; {load}; fd(50)"));
        run_in(&folder, "--save ship.gif", "").failed(1, "inputs");
        let compare = "compare main.py main.py --save ship.gif";
        folder.run(compare, "").failed(1, "inputs");
        assert!(
            fs::read(folder.path("ship.gif")).unwrap() == sprite,
            "{load}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn source_is_decoded_by_its_coding_line() {
    let code = b"# coding: iso-8859-2\nimport turtle\nturtle.fd(9)  # \xb1\n";
    let folder = Folder::with("main.py", code);
    run_in(&folder, "--save a.html", "").succeeded();
    assert!(folder.read("a.html").contains("# ą"));
    folder.write(
        "main.py",
        b"# coding: iso-8859-2\nx = 1\ndef \xb1(): pass\n",
    );
    folder.run("grade main.py --only comments", "").said("ą");
    folder.write("main.py", b"x = 1\ny = 2\nz = '\xb1'\n");
    let ran = folder.run("grade main.py --only readable", "");
    ran.said("main.py:3").said("Save it as UTF-8");
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader};
    use std::process::{Child, Command};
    use std::time::Duration;

    use super::*;
    use crate::support::{PROGRAM, finish};

    fn signal(name: &str, process: &Child) {
        let id = process.id().to_string();
        let sent = Command::new("kill").args([name, &id]).status();
        assert!(sent.unwrap().success());
    }

    #[test]
    #[ignore = "needs Python"]
    fn under_nohup_a_hang_up_ends_nothing() {
        let folder = program("print('began'); input(); t.fd(12)");
        let arguments = format!("{PROGRAM} run main.py --save a.svg");
        let mut ours = folder.command("nohup", &arguments).spawn().unwrap();
        let mut printed = BufReader::new(ours.stdout.take().unwrap());
        printed.read_line(&mut String::new()).unwrap();
        signal("-HUP", &ours);
        // A hang-up that was heeded would have ended it by then.
        std::thread::sleep(Duration::from_millis(1500));
        finish(ours, "\n").succeeded();
        assert!(folder.read("a.svg").contains("0,0 12,0"));
    }

    #[test]
    #[ignore = "needs Python"]
    fn an_interrupted_command_leaves_no_copy_of_a_students_work() {
        for arguments in ["grade game.py --play", "compare game.py game.py"] {
            for name in ["-INT", "-TERM"] {
                let temporary = Folder::new();
                let marker = Folder::new();
                let code = format!("open({:?}, 'w')\nwhile True: pass", marker.path("began"));
                let folder = Folder::with("game.py", code);
                let mut command = folder.command(PROGRAM, arguments);
                let ours = command.env("TMPDIR", temporary.path("")).spawn().unwrap();
                let has_begun = |_| {
                    std::thread::sleep(Duration::from_millis(20));
                    marker.path("began").exists()
                };
                assert!((0..3000).any(has_begun));
                signal(name, &ours);
                assert_eq!(finish(ours, "").failed(130, "").out, "");
                assert_eq!(fs::read_dir(temporary.path("")).unwrap().count(), 0);
            }
        }
    }
}
