//! Which crate may depend on which. What a crate's tests depend on doesn't count.

use std::process::Command;

use serde_json::{Value, json};

use crate::project::{assert_none, root};

/// The only libraries that `logic` always needs, so that it builds in a few seconds.
const LOGICS_LIBRARIES: &str = "rand thiserror unicode-normalization unicode-segmentation";

/// Whether one of our crates may depend on another.
fn may_use(user: &str, used: &str) -> bool {
    let allowed = match user {
        "turtle-games" => return true,
        "grading" => return used != "games",
        "python" => "drawing python_names turtle_engine shared_terminal text_file safe_output",
        "games" => "logic drawing word_lists shared_terminal text_file safe_output",
        "logic" => "word_lists text_file safe_output",
        "drawing" => "python_names comparing turtle_engine safe_output",
        "python_names" | "comparing" => "turtle_engine text_file safe_output",
        "turtle_engine" => "x11_errors shared_terminal text_file safe_output",
        "word_lists" => "text_file safe_output",
        "text_file" => "safe_output",
        _ => "",
    };
    allowed.split(' ').any(|name| name == used)
}

/// Judges one dependency, as `cargo metadata` describes it.
fn is_allowed(user: &str, dependency: &Value) -> bool {
    let used = dependency["name"].as_str().unwrap();
    if dependency["kind"] == "dev" {
        true
    } else if dependency["path"].is_string() {
        may_use(user, used)
    } else if user == "logic" && dependency["optional"] != true {
        LOGICS_LIBRARIES.split(' ').any(|name| name == used)
    } else {
        true
    }
}

#[test]
fn crates_depend_only_on_what_they_may() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1"]);
    let output = cargo.current_dir(root()).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let mut faults = Vec::new();
    for package in metadata["packages"].as_array().unwrap() {
        let user = package["name"].as_str().unwrap();
        for dependency in package["dependencies"].as_array().unwrap() {
            if !is_allowed(user, dependency) {
                faults.push(format!("{user} may not depend on {}", dependency["name"]));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_planted_dependency_is_refused() {
    let ours = |name| json!({"name": name, "path": "."});
    assert!(is_allowed("games", &ours("drawing")));
    assert!(!is_allowed("logic", &ours("drawing")));
    assert!(!is_allowed("turtle_engine", &ours("python_names")));
    assert!(!is_allowed("a_new_crate", &ours("logic")));
    assert!(!is_allowed("logic", &json!({"name": "winit"})));
}
