//! Holds `docs/python.md` to the list of Python's names, and to the methods that exist,
//! and those methods to having examples.

use std::fs;
use std::path::Path;

use drawing::Screen;
use drawing::listing::Listing;

/// The 110 functions of Python 3.11's `turtle`, its two utilities, and five later ones.
const NAMES: &str = include_str!("data/python_names.txt");

/// The quoted names in one column of the page's table of names.
fn column(number: usize) -> Vec<&'static str> {
    let page = include_str!("../docs/python.md");
    let rows = page
        .split("\n## ")
        .nth(1)
        .unwrap()
        .lines()
        .filter(|line| line.starts_with("| `"));
    let cells = rows.map(|row| row.split('|').nth(number).unwrap());
    cells
        .flat_map(|cell| cell.split('`').skip(1).step_by(2))
        .collect()
}

/// The text of each file of the turtle's API.
fn api_files() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("support/turtle_engine/src/api");
    let paths = ignore::Walk::new(folder).map(|entry| entry.unwrap().into_path());
    let files = paths.filter(|path| path.is_file());
    files
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

#[test]
fn the_page_has_each_python_name_once() {
    let mut on_the_page = column(1);
    let mut wanted: Vec<_> = NAMES.lines().collect();
    on_the_page.sort();
    wanted.sort();
    assert_eq!((on_the_page.len(), on_the_page), (117, wanted));
}

#[test]
fn each_rust_name_on_the_page_exists() {
    let code = api_files().concat();
    for name in column(2) {
        let start = format!("fn {}", name.split("::").last().unwrap());
        let is_declared = |bracket| code.contains(&format!("{start}{bracket}"));
        assert!(is_declared('(') || is_declared('<'), "{name}");
    }
}

#[test]
fn each_public_method_has_an_example_that_runs_and_calls_it() {
    let mut methods = 0;
    for code in api_files() {
        let pieces: Vec<&str> = code.split("\n    pub fn ").collect();
        for pair in pieces.windows(2) {
            let name = pair[1].split(['(', '<']).next().unwrap();
            let comment = pair[0].rsplit("\n\n").next().unwrap();
            let example = comment.split("/// ```\n").nth(1).unwrap_or_default();
            assert!(
                example.contains(&format!("{name}(")),
                "{name} has no example"
            );
            methods += 1;
        }
    }
    assert!(methods > 120, "only {methods} methods were found");
}

#[test]
fn a_listing_knows_each_python_name() {
    let is_unknown = |name: &&str| {
        let result =
            Listing::new("a", format!("{name}()")).draw(&Screen::headless(), &mut Vec::new());
        result.is_err_and(|error| error.to_string().contains("there is no function"))
    };
    assert_eq!(
        NAMES.lines().filter(is_unknown).collect::<Vec<_>>(),
        ["write_docstringdict"]
    );
}
