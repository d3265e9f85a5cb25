//! Finds the file that starts a student's game.

use crate::code::SourceFile;

/// The likeliest driver: not a test, named as the handout names it, and imported by no other.
pub(super) fn find_driver(files: &[SourceFile]) -> Option<&str> {
    let game_files: Vec<&SourceFile> = files.iter().filter(|file| !is_test(file)).collect();
    let merit = |file: &&&SourceFile| {
        let name = module_name(file);
        let is_imported = game_files
            .iter()
            .any(|other| other.path != file.path && imports(other, &name));
        let is_named_so = ["game", "main", "driver"]
            .iter()
            .any(|word| name.contains(word));
        (
            !is_imported,
            name.ends_with("_game"),
            is_named_so,
            file.text.contains("main"),
        )
    };
    // Reversed, so that the first of equals is the one that is kept.
    game_files
        .iter()
        .rev()
        .max_by_key(merit)
        .map(|file| file.path.as_str())
}

fn module_name(file: &SourceFile) -> String {
    let name = file.path.rsplit('/').next().unwrap_or_default();
    name.to_lowercase().trim_end_matches(".py").to_owned()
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
