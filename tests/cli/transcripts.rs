//! Seeded games say what they said in the first release, byte for byte.
//!
//! Each file in `tests/data/transcripts` was recorded from that release's program. Its first
//! line is the arguments, and its second the answers, each ended by `/`. Never record one
//! again to make this pass: a teacher may have planned a lesson around a seed.

use std::fs;

use crate::support::{Folder, project_file};

const WORDS: &str = "# space\nComet\nblack hole\nX-ray\n1969\nCafé\nnebula\n";
const PHRASES: &str = "Too hot to hoot!\nLook before you leap.\nDéjà vu\n42\nIt's 5 o'clock\n";

/// Plays a game, and gives all that it printed and saved, in the form of a transcript file.
fn transcript(arguments: &str, answers: &str) -> String {
    let folder = Folder::with("words.txt", WORDS);
    folder.write("phrases.txt", PHRASES);
    folder.write("scores.txt", "Grace 1\n");
    let ran = folder.run(arguments, answers.replace('/', "\n"));
    format!(
        "{arguments}\n{answers}\n== output\n{}== errors\n{}== scores.txt\n{}== status {}\n",
        ran.out,
        ran.err,
        folder.read("scores.txt"),
        ran.status.unwrap()
    )
}

#[test]
fn seeded_games_are_as_they_were_released() {
    let files = project_file("tests/data/transcripts").read_dir().unwrap();
    let paths: Vec<_> = files.map(|entry| entry.unwrap().path()).collect();
    assert!(paths.len() >= 12);
    for path in paths {
        let recorded = fs::read_to_string(&path).unwrap();
        let mut lines = recorded.lines();
        let arguments = lines.next().unwrap();
        let answers = lines.next().unwrap();
        assert_eq!(
            transcript(arguments, answers),
            recorded,
            "{}",
            path.display()
        );
    }
}
