//! Whole games of Hangman through a pipe.

use std::collections::BTreeSet;

use crate::support::{Folder, project_file};

const A_WIN: &str = "
Word: _ _ _ _
Wrong guesses (0 of 5):
Guess a letter: O
Yes, there are 2 o's.

Word: _ o o _
Wrong guesses (0 of 5):
Guess a letter: 7
No 7. The ship gets its body.

Word: _ o o _
Wrong guesses (1 of 5): 7
Guess a letter: no
Please type exactly one character.
Guess a letter: n
Yes, there are 2 n's.

You win! The word was Noon.
Score: 1
Play again? (y/n) n
What is your name? Ada
Thanks for playing, Ada. Your score of 1 is saved.
";

#[test]
fn a_win() {
    let folder = Folder::new();
    let ran = folder
        .run("hangman --word Noon", "O\n7\nno\nn\nn\nAda\n")
        .succeeded();
    assert_eq!(ran.out, A_WIN);
    assert_eq!(
        ran.err,
        "There is no wordlist.txt here, so the built-in words are used.\n"
    );
    assert_eq!(folder.read("scores.txt"), "Ada 1\n");
}

#[test]
fn a_loss_on_the_fifth_miss_even_if_repeated() {
    let folder = Folder::new();
    let ran = folder.run(
        "hangman --word noon --save end.svg",
        "z\nz\no\no\nz\nz\nz\nn\nAda\n",
    );
    ran.succeeded()
        .said("right flame.\n\nYou lose! The word was noon.\nScore: 0\n");
    assert_eq!(folder.read("scores.txt"), "Ada 0\n");
    assert!(
        folder
            .read("end.svg")
            .contains("You lose! The word was noon.")
    );
}

#[test]
fn several_rounds_add_up() {
    let folder = Folder::with("wordlist.txt", "b");
    let ran = folder.run(
        "hangman --word a",
        "a\nYES\nb\nwhat\ny\na\na\na\na\na\nNo\n\nAda\n",
    );
    assert_eq!(ran.succeeded().err, "");
    assert_eq!(folder.read("scores.txt"), "Ada 2\n");
}

#[test]
fn end_of_input_at_every_prompt() {
    for typed in [
        "",
        "z\n",
        "ab\n",
        "a\n",
        "a\nwhat\n",
        "a\ny\n",
        "a\nn\n",
        "a\nn\n \n",
    ] {
        let folder = Folder::with("wordlist.txt", "a");
        let ran = folder.run("hangman", typed).failed(1, "the input ended");
        assert_eq!(ran.err.lines().count(), 1);
        assert!(!folder.path("scores.txt").exists());
    }
}

#[test]
fn unreadable_lines_ask_again() {
    let typed = [b"\xff\n", &[b'a'; 5000][..], b"\n\x1b[2J\na\nn\nAda"].concat();
    let ran = Folder::new().run("hangman --word a", typed).succeeded();
    assert!(!ran.said("not UTF-8").said("too long").out.contains('\x1b'));
}

/// The words of twelve rounds, each lost.
fn words_picked(options: &str) -> Vec<String> {
    let ran = Folder::new().run(
        &format!("hangman {options}"),
        "1\n1\n1\n1\n1\ny\n".repeat(12),
    );
    let endings = ran
        .out
        .lines()
        .filter_map(|line| line.strip_prefix("You lose! The word was "));
    endings
        .map(|word| word.trim_end_matches('.').to_owned())
        .collect()
}

#[test]
fn words_are_picked_at_random() {
    let first = words_picked("");
    let second = words_picked("");
    assert!(first.len() == 12 && first != second && !first.is_sorted());
}

#[test]
fn the_built_in_words_are_plain_and_many() {
    let text = std::fs::read_to_string(project_file("wordlist.txt")).unwrap();
    let words: BTreeSet<&str> = text
        .lines()
        .filter(|l| !l.is_empty() && !l.starts_with('#'))
        .collect();
    let is_plain = |word: &&str| {
        (4..=12).contains(&word.len()) && word.bytes().all(|b| b.is_ascii_lowercase())
    };
    assert!(words.len() >= 1500 && words.iter().all(is_plain));
    assert!(
        ["rape", "suicide", "murder", "heroin"]
            .iter()
            .all(|word| !words.contains(word))
    );
}

#[test]
fn an_unfinished_picture_has_the_found_letters_and_no_secret() {
    let folder = Folder::new();
    folder
        .run("hangman --word жукq --save a.svg", "q\n<\n")
        .failed(1, "the input ended");
    let svg = folder.read("a.svg");
    assert!(svg.contains(">q<") && svg.contains(">&lt;<") && !svg.contains(['ж', 'у', 'к']));
}

#[test]
fn a_class_can_bring_its_own_ship() {
    let folder = Folder::with("ship.py", include_str!("../../examples/ship.py"));
    folder.run("hangman --word a --ship ship.py --save a.svg", "z\nz\nz\n");
    let svg = folder.read("a.svg");
    assert!(svg.contains(r##""70,50 40,130 100,130 70,50" stroke="#ffffff" stroke-width="5""##));
    folder.write("ship.py", "# body\nship.fd(9)");
    let ran = folder
        .run("hangman --ship ship.py", "")
        .failed(1, "ship.py: the ship has no left rocket");
    assert_eq!(ran.out, "");
}
