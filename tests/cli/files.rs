//! Every kind of file reads the same, however an editor saved it.

use crate::support::Folder;

/// `text` in each form. It must use only characters that Windows-1252 shares with Latin-1.
fn forms(text: &str) -> Vec<Vec<u8>> {
    let utf_16 = |order: fn(u16) -> [u8; 2]| {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        marked.encode_utf16().flat_map(order).collect()
    };
    vec![
        text.into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        utf_16(u16::to_le_bytes),
        utf_16(u16::to_be_bytes),
        text.chars().map(|character| character as u8).collect(),
        format!("\n{}", text.replace('\n', "\n\n")).into(),
        format!(" \t{}", text.replace('\n', " \t\n\t ")).into(),
        text.trim_end().into(),
        text.to_uppercase().into(),
    ]
}

#[track_caller]
fn check(text: &str, (arguments, typed): (&str, &str), expected: &str) {
    for form in forms(text) {
        let ran = Folder::with("file", &form)
            .run(arguments, typed)
            .succeeded();
        assert!(
            ran.out.to_lowercase().contains(expected) && ran.err.is_empty(),
            "{form:?}: {ran:?}"
        );
    }
}

#[test]
fn word_lists() {
    let game = ("hangman --words file", "e\nt\nn\nAda\n");
    check(
        "# summer\nété t-t\n",
        game,
        "you win! the word was été t-t.",
    );
}

#[test]
fn phrase_lists() {
    let game = ("wheel --phrases file", "!cafe ole\n");
    check("# drinks\ncafé olé\n", game, "the phrase was café olé.");
}

#[test]
fn listings() {
    let listing = "# é\nt = turtle.Turtle()\nt.goto(3, 4)\nprint('é', t.ycor())\n";
    check(listing, ("draw file", ""), "é 4.0\n");
}

#[test]
fn scores_are_read_and_added_to_in_any_form() {
    let text = "Zoë 1\nRené B 2\n";
    check(text, ("scores --scores file", ""), "rené b 2\nzoë    1\n");
    for form in forms(text) {
        let folder = Folder::with("scores.txt", form);
        folder.run("hangman --word a", "a\nn\nÅsa\n").succeeded();
        let saved = logic::files::read_text(folder.path("scores.txt")).unwrap();
        let saved = saved.to_lowercase();
        assert_eq!(
            saved.split_whitespace().collect::<Vec<_>>().join(" "),
            "zoë 1 rené b 2 åsa 1"
        );
    }
}

#[test]
fn unusable_words_get_one_warning() {
    let folder = Folder::with("wordlist.txt", format!("a\n42\n{}\n", "b".repeat(31)));
    let ran = folder.run("hangman", "a\nn\nAda\n").succeeded();
    assert!(
        ran.err
            .starts_with("warning: wordlist.txt: skipped 2 lines (the first is line 2).")
    );
    assert_eq!(ran.err.lines().count(), 1);
}

#[test]
fn a_list_that_cannot_be_used_is_an_error() {
    let folder = Folder::with("wordlist.txt", "# nothing\n42\n");
    folder
        .run("hangman", "")
        .failed(1, "wordlist.txt has no usable line");
    folder
        .run("hangman --words nope.txt", "")
        .failed(1, "can't read nope.txt");
    folder
        .run("hangman --words .", "")
        .failed(1, "can't read .");
}

#[test]
fn huge_and_binary_files_are_refused() {
    let folder = Folder::with("binary", b"\x89PNG\r\n\x1a\n\0\0");
    std::fs::File::create(folder.path("huge"))
        .unwrap()
        .set_len((64 << 20) + 1)
        .unwrap();
    for reader in [
        "hangman --words",
        "hangman --scores",
        "hangman --ship",
        "wheel --phrases",
        "draw",
    ] {
        folder
            .run(&format!("{reader} binary"), "")
            .failed(1, "binary is not a text file");
        folder
            .run(&format!("{reader} huge"), "")
            .failed(1, "huge is over 64 MiB");
    }
}
