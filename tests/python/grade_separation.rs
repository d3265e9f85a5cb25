//! The checks that read Python go by what the code does with its data, and never by its names.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::grade_code::{grade, python};
use crate::support::{Folder, project_file};

/// The submissions in a folder of test data.
fn submissions(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(project_file("tests/data").join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| !path.ends_with("README.md")).collect()
}

/// Each finding, as its check, its line and its verdict.
fn verdicts(graded: &Value) -> Vec<String> {
    let mut verdicts = Vec::new();
    for check in graded["checks"].as_array().unwrap() {
        for finding in check["findings"].as_array().unwrap() {
            let parts = [&check["id"], &finding["line"], &finding["verdict"]];
            verdicts.push(parts.map(Value::to_string).join(" ").replace('"', ""));
        }
    }
    verdicts
}

/// The findings that the comments in a program ask for.
fn labels(program: &Path) -> Vec<String> {
    let text = fs::read_to_string(program).unwrap();
    let label = |(line, number): (&str, usize)| {
        let (_, verdict) = line.split_once(":  # ")?;
        Some(format!("separation {number} {verdict}"))
    };
    text.lines().zip(1..).filter_map(label).collect()
}

#[test]
#[ignore = "needs Python"]
fn each_function_gets_the_verdict_on_its_line() {
    let programs = submissions("separation");
    for (program, graded) in programs.iter().zip(grade(&programs)) {
        let mut found = verdicts(&graded);
        found.retain(|verdict| verdict.starts_with("separation"));
        assert_eq!(found, labels(program), "{}", program.display());
    }
}

#[test]
#[ignore = "needs Python"]
fn renaming_everything_changes_no_verdict() {
    let originals = [submissions("separation"), submissions("submissions/python")].concat();
    let before = grade(&originals);
    for seed in ["1", "2", "3"] {
        let folder = Folder::new();
        let target = folder.path("");
        let mut arguments = vec!["tests/python/rename.py", seed, target.to_str().unwrap()];
        arguments.extend(originals.iter().map(|path| path.to_str().unwrap()));
        python(&arguments);
        let copy_of = |path: &PathBuf| target.join(path.file_name().unwrap());
        let after = grade(&originals.iter().map(copy_of).collect::<Vec<_>>());
        assert_ne!(before, after, "nothing was renamed");
        for ((path, old), new) in originals.iter().zip(&before).zip(&after) {
            assert_eq!(verdicts(old), verdicts(new), "{path:?}, seed {seed}");
        }
    }
}
