//! What parts of the three crates may not name, even where their crate could reach it.

use std::path::Path;

use crate::project::{assert_none, planted, root};
use crate::sources::read_all;

const TERMINAL: &str = "print println eprint eprintln dbg stdin stdout stderr";
const CLOCKS: &str = "Instant SystemTime sleep";
const DISK: &str = "fs File OpenOptions";
const PICTURES: &str = "drawing view graphics";
/// These keep a value from being dropped, and so could keep a file open.
const LEAKS: &str = "forget leak ManuallyDrop into_raw_fd into_raw_handle";

/// The lists of names that a module may not use.
fn forbidden(module: &str) -> &'static [&'static str] {
    match module.split('/').collect::<Vec<_>>()[..] {
        ["crates", "logic", "src", "files", ..] => &[TERMINAL, CLOCKS],
        ["crates", "logic", ..] => &[TERMINAL, CLOCKS, DISK],
        ["crates", "games", "src", "console", ..] => &[PICTURES],
        ["crates", "games", .., "play" | "messages"] => &[PICTURES],
        ["crates", "games", .., "view"] => &[TERMINAL, CLOCKS, DISK, "console"],
        _ => &[],
    }
}

/// The same, for the names that could keep a file of the games open.
fn leaks(module: &str) -> &'static [&'static str] {
    if module.starts_with("crates/") {
        &[LEAKS]
    } else {
        &[]
    }
}

fn name_faults(root: &Path, forbidden: fn(&str) -> &[&str]) -> Vec<String> {
    let mut faults = Vec::new();
    for (module, source) in read_all(root) {
        let names = forbidden(&module).iter().flat_map(|list| list.split(' '));
        let used = names.filter(|&name| source.names.contains(name));
        faults.extend(used.map(|name| format!("{module} may not use `{name}`")));
    }
    faults
}

#[test]
fn no_part_names_what_it_may_not() {
    assert_none(&name_faults(root(), forbidden));
}

#[test]
fn nothing_keeps_a_file_from_closing() {
    assert_none(&name_faults(root(), leaks));
}

#[test]
fn a_forbidden_name_is_found_in_code_but_not_in_text() {
    for (folder, file, code, count) in [
        ("logic", "puzzle", "fn f() { println!(); }", 1),
        ("logic", "puzzle", "use std::fs;", 1),
        ("logic", "files", "use std::fs;", 0),
        ("logic", "files", "fn f() { std::mem::forget(file); }", 1),
        ("games", "play", "fn f() { vec![drawing::run(g)]; }", 1),
        ("games", "play", "const A: &str = \"drawing\"; // view", 0),
        ("games", "view", "use crate::console;", 1),
    ] {
        let top = format!("mod {file};");
        let project = planted(&[
            (&format!("crates/{folder}/src/lib.rs"), &top),
            (&format!("crates/{folder}/src/{file}.rs"), code),
        ]);
        let found = [forbidden, leaks].map(|rule| name_faults(project.path(), rule));
        assert_eq!(found.concat().len(), count, "{code}");
    }
}
