//! The import table at the level of crates, as `cargo metadata` gives them.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

const LOGIC_MAY_USE: [&str; 7] = [
    "rand",
    "safe_output",
    "thiserror",
    "ecow",
    "text_file",
    "unicode-normalization",
    "unicode-segmentation",
];
/// These are slow to build, so `logic` may use them only behind its feature `lists`.
const LISTS_MAY_USE: [&str; 7] = [
    "csv",
    "flate2",
    "regex-lite",
    "roxmltree",
    "serde_json",
    "ssfmt",
    "zip",
];

pub fn metadata(root: &Path) -> Value {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1"]);
    let output = cargo.current_dir(root).output().expect("cargo runs");
    serde_json::from_slice(&output.stdout).expect("cargo metadata prints JSON")
}

pub fn dependency_faults(metadata: &Value) -> Vec<String> {
    let mut faults = Vec::new();
    for package in metadata["packages"].as_array().unwrap() {
        let user = package["name"].as_str().unwrap();
        for dependency in package["dependencies"].as_array().unwrap() {
            let used = dependency["name"].as_str().unwrap();
            let for_tests = dependency["kind"] == "dev";
            if user == "logic" && dependency["optional"] == true && LISTS_MAY_USE.contains(&used) {
                continue;
            }
            // A renamed crate is refused too, since it would slip past the checks on each file.
            if !may_use(user, used, for_tests) || !dependency["rename"].is_null() {
                faults.push(format!("{user} may not depend on {used}"));
            }
        }
    }
    faults
}

fn may_use(user: &str, used: &str, for_tests: bool) -> bool {
    match user {
        "logic" if for_tests => !["drawing", "games"].contains(&used),
        "logic" => LOGIC_MAY_USE.contains(&used),
        "drawing" => !["logic", "games", "rand", "python"].contains(&used),
        "safe_output" => for_tests && used == "tempfile",
        "text_file" => ["chardetng", "encoding_rs", "safe_output"].contains(&used),
        "shared_terminal" => !["logic", "drawing", "games"].contains(&used),
        "x11_errors" => ["winit", "x11-dl"].contains(&used),
        "python" => !["logic", "games", "winit", "softbuffer"].contains(&used),
        "grading" => !["games", "winit", "softbuffer"].contains(&used),
        "games" => !["turtle", "winit", "softbuffer", "python"].contains(&used),
        _ => user == "turtle-games",
    }
}
