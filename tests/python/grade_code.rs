//! `turtle-games grade`, on Python submissions in many styles. Their faults are model-labelled.

use std::path::PathBuf;

use serde_json::Value;

use crate::support::{Folder, PROGRAM, finish, project_file};

/// Each submission, and all that is not met in it: the check, and the function if there is one.
const FAULTS: [(&str, &str); 16] = [
    (
        "classes",
        "separation Painter.ask, comments Round.clear, tested Round.hint",
    ),
    (
        "star_imports",
        "separation new_word, comments shout, tested shout, suite-comment",
    ),
    ("shared_globals", "separation take"),
    (
        "one_file",
        "separation main, comments load, tested load, files-closed load, \
         file-errors load, three-files, three-files",
    ),
    ("dialogs", "separation ask_name, tested ask_rounds"),
    ("paths", "files-closed settings, file-errors scores"),
    ("data_classes", "separation attempt"),
    (
        "first_year",
        "separation doStuff, comments doStuff, comments getWords, comments score, \
         tested getWords, tested save, tested score, files-closed save, file-errors getWords, \
         three-files, suite-comment",
    ),
    ("tricky_files", ""),
    ("tricky_drawing", ""),
    (
        "subclass",
        "separation Ship.sign, separation Ship.record, tested plural, three-files",
    ),
    ("package", "separation prompt, tested unused"),
    (
        "too_long",
        "function-length count_up, three-files, three-files",
    ),
    ("near_misses", ""),
    (
        "indirect",
        "separation Board.start, separation Board.check, separation Board.turn, \
         separation Board.miss, tested test_letter",
    ),
    ("self_test", "tested shortest, suite-comment"),
];

/// Grades the submissions in one run, and gives the result for each.
pub fn grade(paths: &[PathBuf]) -> Vec<Value> {
    let folder = Folder::new();
    let mut command = folder.command(PROGRAM, "grade --format json");
    if let Some(python) = std::env::var_os("TEST_PYTHON") {
        command.arg("--python").arg(python);
    }
    let ran = finish(command.args(paths).spawn().unwrap(), "");
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.err))
}

/// The findings that are not met, each with its check's id.
fn faults(graded: &Value) -> Vec<(&str, &Value)> {
    let mut faults = Vec::new();
    for check in graded["checks"].as_array().unwrap() {
        let findings = check["findings"].as_array().unwrap().iter();
        let not_met = findings.filter(|finding| finding["verdict"] == "not-met");
        faults.extend(not_met.map(|finding| (check["id"].as_str().unwrap(), finding)));
    }
    faults
}

#[track_caller]
fn check(name: &str, expected: &str) {
    let graded = grade(&[project_file("tests/data/submissions/python").join(name)]);
    let describe = |(id, finding): (&str, &Value)| {
        let function = finding["function"].as_str().unwrap();
        format!("{id} {function}").trim_end().to_owned()
    };
    let found: Vec<_> = faults(&graded[0]).into_iter().map(describe).collect();
    assert_eq!(found.join(", "), expected, "{name}");
}

#[test]
#[ignore = "needs Python"]
fn every_fault_is_found_and_no_other() {
    for (name, expected) in FAULTS {
        check(name, expected);
    }
}

#[test]
#[ignore = "needs Python"]
fn unreadable_source_is_reported_with_its_line() {
    let cases = [
        ("x = 1\ndef f(:".to_owned(), 2, "can't be parsed"),
        ("if x:\n\ta\n        b".to_owned(), 3, "tabs"),
        ("x = \0".to_owned(), 1, "null byte"),
        (format!("\nx = {}", "(".repeat(100_000)), 2, "nested"),
        (format!("\nx = 1{}", "+1".repeat(100_000)), 2, "nested"),
        (format!("\nx = a{}", ".a".repeat(150)), 2, "nested"),
    ];
    for (source, line, reason) in cases {
        let folder = Folder::with("hangman.py", source);
        let graded = grade(&[folder.path("")]);
        let [("readable", finding)] = faults(&graded[0])[..] else {
            panic!("{graded:?}");
        };
        assert_eq!(finding["line"], line, "{finding}");
        assert!(finding["reason"].to_string().contains(reason), "{finding}");
    }
}

/// Source that needs a later Python than 3.9, and the minor version that it needs.
const NEWER: [(&str, u32); 11] = [
    ("match a, b:\n case {1: c} if c: pass\n case _:\n  pass", 10),
    ("try: pass\nexcept* OSError: pass", 11),
    ("a[*b]", 11),
    ("type Pair[T] = tuple[T, T]", 12),
    ("def first[T: list[int]](a: T): pass", 12),
    ("class Box[T]: pass", 12),
    (r#"print(f"{"".join(a)} and {b["c"]:>{d}}")"#, 12),
    (r#"print(f"{'\n'.join(a)}")"#, 12),
    ("class Box[T = int]: pass", 13),
    ("a = t'{b}'", 14),
    ("try: pass\nexcept OSError, KeyError: pass", 14),
];

#[test]
#[ignore = "needs Python"]
fn newer_syntax_is_no_fault_and_hides_none() {
    let minor: u32 = python(&["-c", "import sys; print(sys.version_info[1], end='')"])
        .parse()
        .unwrap();
    for (source, needed) in NEWER {
        let folder = Folder::with("sound.py", source);
        folder.write("broken.py", format!("{source}\nprint(f'{{a b}}' 1)"));
        let graded = grade(&[folder.path("sound.py"), folder.path("broken.py")]);
        let readable = &graded[0]["checks"][0];
        let said = readable.to_string();
        let verdict = if minor < needed { "look" } else { "met" };
        assert_eq!(readable["verdict"], verdict, "{source}");
        let advises = said.contains(&format!("3.{needed} or later")) && said.contains("--python");
        assert_eq!(advises, minor < needed, "{said}");
        let [("readable", mistake)] = faults(&graded[1])[..] else {
            panic!("{graded:?}");
        };
        assert_eq!(mistake["line"], source.lines().count() + 1, "{source}");
    }
}

/// Runs the Python that the tests use, and gives what it prints.
pub fn python(arguments: &[&str]) -> String {
    let usual = if cfg!(windows) { "python" } else { "python3" };
    let program = std::env::var_os("TEST_PYTHON").unwrap_or(usual.into());
    let mut command = Folder::new().command(program, "");
    let started = command
        .current_dir(project_file(""))
        .args(arguments)
        .spawn();
    finish(started.unwrap(), "").succeeded().out
}

#[test]
#[ignore = "needs Python"]
fn a_fault_has_one_finding_and_a_missing_file_has_no_line() {
    let source = "\ndef save():\n # Saves.\n open('a').close()\n open('b').close()";
    let folder = Folder::with("hangman.py", source);
    folder.write("hangman_game.py", "import hangman");
    let graded = grade(&[folder.path("")]);
    let place = |(id, it): (&str, &Value)| format!("{id} {}:{}", it["file"], it["line"]);
    let found: Vec<_> = faults(&graded[0]).into_iter().map(place).collect();
    let expected = [
        r#"tested "hangman.py":2"#,
        r#"file-errors "hangman.py":4"#,
        r#"three-files "hangman_test.py":0"#,
        r#"suite-comment "hangman_test.py":0"#,
    ];
    assert_eq!(found, expected);
}

/// The verdict of one check, on a submission with one file.
fn verdict(file: &str, source: &str, id: &str) -> Value {
    let folder = Folder::with("hangman_test.py", "import hangman");
    std::fs::create_dir(folder.path("ada_testa")).unwrap();
    folder.write(file, source);
    let graded = grade(&[folder.path("")]);
    let mut checks = graded[0]["checks"].as_array().unwrap().iter();
    checks.find(|check| check["id"] == id).unwrap()["verdict"].clone()
}

#[test]
#[ignore = "needs Python"]
fn near_cases_get_the_right_verdict() {
    let caller = "def load():\n open('a').close()\ntry:\n load()\nexcept KeyError:\n pass";
    assert_eq!(verdict("hangman.py", caller, "file-errors"), "look");
    let caller = caller.replace("KeyError", "OSError");
    assert_eq!(verdict("hangman.py", &caller, "file-errors"), "met");
    let opened = "try:\n f = open('a')\nexcept OSError:\n pass\n";
    let twice = format!("{opened}{opened}f.close()");
    assert_eq!(verdict("hangman.py", &twice, "files-closed"), "look");
    let untested = "def count(): pass";
    assert_eq!(verdict("ada_testa/a.py", untested, "tested"), "not-met");
    let driver = "import turtle\ndef show(): turtle.dot()\ndef play():\n while input(): show()";
    assert_eq!(verdict("hangman.py", driver, "tested"), "met");
    let suite = "import sys\nsys.path.append('..')\n# I tested each of the functions on two words.";
    assert_eq!(verdict("hangman_test.py", suite, "suite-comment"), "met");
}

#[test]
#[ignore = "needs Python"]
fn a_method_is_tested_only_by_a_call_on_its_own_class() {
    for (call, expected) in [
        ("Game().count()", "met"),
        ("json.loads(text).count()", "look"),
        ("[].count()", "not-met"),
    ] {
        let source = format!("import json\nclass Game:\n def count(self): pass\nassert {call}");
        assert_eq!(verdict("hangman.py", &source, "tested"), expected, "{call}");
    }
}

/// A stand-in for Python that dies when it is first asked to read, and then is the real one.
#[cfg(unix)]
const DIES_ONCE: &str = r#"#!/bin/sh
case "$*" in
*-S*) if mkdir "$0.died"; then exit 1; fi ;;
*) printf %s "$0"; exit ;;
esac
exec "${TEST_PYTHON:-python3}" "$@"
"#;

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn a_reader_that_dies_costs_one_submission() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::with("python", DIES_ONCE);
    std::fs::set_permissions(folder.path("python"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = folder.command(PROGRAM, "grade --format json --python");
    let sound = project_file("tests/data/submissions/python/tricky_files");
    command.arg(folder.path("python")).args([&sound; 8]);
    let ran = finish(command.spawn().unwrap(), "");
    let class: Vec<Value> = serde_json::from_str(&ran.out).unwrap();
    let with_faults = class.iter().filter(|one| !faults(one).is_empty());
    assert_eq!(with_faults.count(), 1, "{}", ran.out);
    assert_eq!(ran.out.matches("Python stopped").count(), 1);
}
