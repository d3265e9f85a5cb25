//! Finds the file that starts a student's program, and the one that starts their tests.

use crate::code::SourceFile;
use crate::submission::file_name;

/// The file that has the assignment's name. Otherwise it is one that is no test and that no
/// other imports, and if there are several of those, the one whose name says so.
pub(crate) fn find_main<'a>(files: &'a [SourceFile], name: Option<&str>) -> Option<&'a str> {
    let has_name =
        |file: &&SourceFile| name.is_some_and(|it| file_name(&file.path).eq_ignore_ascii_case(it));
    let others: Vec<&SourceFile> = files.iter().filter(|file| !is_test(file)).collect();
    let merit = |file: &&SourceFile| {
        let module = module_name(file);
        let is_imported = others
            .iter()
            .any(|it| it.path != file.path && imports(it, &module));
        let is_named_so = ["game", "main", "driver"]
            .iter()
            .any(|word| module.contains(word));
        (!is_imported, module.ends_with("_game"), is_named_so)
    };
    // Reversed, so that the first of equals is the one that is kept.
    let likeliest = || others.iter().copied().rev().max_by_key(merit);
    let found = files
        .iter()
        .find(has_name)
        .or_else(likeliest)
        .or(files.first());
    found.map(|file| file.path.as_str())
}

/// The test file that is nearest the top.
pub(crate) fn find_suite(files: &[SourceFile]) -> Option<&str> {
    let is_a_helper = |file: &&SourceFile| ["__init__", "conftest"].contains(&&*module_name(file));
    let suites = files
        .iter()
        .filter(|file| is_test(file) && !is_a_helper(file));
    let nearest = suites.min_by_key(|file| file.path.matches('/').count());
    nearest.map(|file| file.path.as_str())
}

fn module_name(file: &SourceFile) -> String {
    file_name(&file.path)
        .to_lowercase()
        .trim_end_matches(".py")
        .to_owned()
}

fn is_test(file: &SourceFile) -> bool {
    let path = file.path.to_lowercase();
    let in_tests = path.starts_with("tests/") || path.contains("/tests/");
    let name = module_name(file);
    let mut words = name.split(|c: char| !c.is_alphabetic());
    in_tests || words.any(is_test_word)
}

/// Whether a word is `tests`, `hangmantest` or the like. `latest` and the name `testa` are not.
fn is_test_word(word: &str) -> bool {
    word.split_once("test").is_some_and(|(before, after)| {
        ["", "unit", "py", "conf", "hangman", "spaceship"].contains(&before)
            && ["", "s", "ing", "er", "suite", "case", "cases", "hangman"].contains(&after)
    })
}

fn imports(file: &SourceFile, module: &str) -> bool {
    let is_import = |line: &&str| line.starts_with("import ") || line.starts_with("from ");
    let lines = file.text.lines().map(str::trim_start).filter(is_import);
    let mut words = lines.flat_map(|line| line.split([' ', ',', '.']));
    words.any(|word| word.eq_ignore_ascii_case(module))
}
