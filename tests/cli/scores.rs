//! The scores file: its order, and that it survives anything.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use crate::support::{Folder, PROGRAM, finish};

const HANGMAN: &str = "hangman --word a --display none";

/// The file after a game in which "New" scores 1.
fn after_a_win(before: &str) -> String {
    let folder = Folder::with("scores.txt", before);
    folder.run(HANGMAN, "a\nn\nNew\n").succeeded();
    folder.read("scores.txt")
}

#[test]
fn only_a_new_best_goes_first() {
    assert_eq!(after_a_win(""), "New 1\n");
    assert_eq!(after_a_win("Ada 0\nBo 0\n"), "New 1\nAda 0\nBo 0\n");
    assert_eq!(after_a_win("Ada 1\nBo 0\n"), "Ada 1\nBo 0\nNew 1\n");
    assert_eq!(
        after_a_win("New 3\nBo 0\nCy 2"),
        "New 3\nBo 0\nCy 2\nNew 1\n"
    );
}

#[test]
fn other_lines_are_kept_with_a_warning() {
    assert_eq!(
        after_a_win("Best\nAda 0\nBo ?\n"),
        "Best\nNew 1\nAda 0\nBo ?\n"
    );
    let ran = Folder::with("scores.txt", "Ada 0\nBo ?\n")
        .run("scores", "")
        .succeeded();
    assert!(
        ran.err.starts_with("warning: scores.txt: line 2 "),
        "{}",
        ran.err
    );
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let stored = include_str!("../data/scores_format_1.txt");
    let ran = Folder::with("old.txt", stored).run("scores --scores old.txt", "");
    assert_eq!(
        ran.succeeded().out,
        "Mary Jane 7\nMary Jane 5\nAgent 47  2\nZoë       0\n"
    );
    assert_eq!(after_a_win(stored), format!("{stored}New 1\n"));
}

#[test]
fn control_characters_are_dropped_from_a_name() {
    let folder = Folder::new();
    folder.run(HANGMAN, "a\nn\nA\x1bd\ra 9\n").succeeded();
    assert_eq!(folder.read("scores.txt"), "Ada 9 1\n");
}

/// A game that has been won, and is waiting for its last two answers.
fn about_to_save(folder: &Folder) -> Child {
    let mut child = folder.command(PROGRAM, HANGMAN).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"a\n").unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap() == "Score: 1"));
    child
}

#[test]
fn fifty_games_at_once_leave_fifty_entries() {
    let folder = Folder::new();
    let mut games: Vec<Child> = (0..50).map(|_| about_to_save(&folder)).collect();
    for (number, game) in games.iter_mut().enumerate() {
        write!(game.stdin.as_mut().unwrap(), "n\nPlayer{number:02}\n").unwrap();
    }
    games
        .into_iter()
        .for_each(|game| drop(finish(game, "").succeeded()));
    let mut saved: Vec<String> = folder
        .read("scores.txt")
        .lines()
        .map(String::from)
        .collect();
    saved.sort();
    assert_eq!(
        saved,
        (0..50)
            .map(|n| format!("Player{n:02} 1"))
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_failed_save_keeps_the_old_file_and_names_the_score() {
    let folder = Folder::with("scores.txt", "Ada 0\n");
    let game = about_to_save(&folder);
    std::fs::create_dir(folder.path(".scores.txt.new")).unwrap();
    finish(game, "n\nBo\n").failed(1, "This score was not saved: Bo 1");
    assert_eq!(folder.read("scores.txt"), "Ada 0\n");
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_mid_write_leaves_the_old_file_whole() {
    let old = "Ada 0\n".repeat(2000);
    let folder = Folder::with("scores.txt", &old);
    let mut shell = folder.command("sh", "-c");
    shell.args([
        &format!("trap '' XFSZ; ulimit -f 4; exec \"$0\" {HANGMAN}"),
        PROGRAM,
    ]);
    finish(shell.spawn().unwrap(), "a\nn\nBo\n")
        .failed(1, "not saved: Bo 1")
        .failed(1, "Free some space");
    assert_eq!(folder.read("scores.txt"), old);
    assert!(!folder.path(".scores.txt.new").exists());
}

#[cfg(unix)]
#[test]
fn a_link_to_a_shared_file_stays_a_link() {
    let folder = Folder::with("shared.txt", "Ada 0\n");
    std::os::unix::fs::symlink("shared.txt", folder.path("scores.txt")).unwrap();
    folder.run(HANGMAN, "a\nn\nBo\n").succeeded();
    assert_eq!(folder.read("shared.txt"), "Bo 1\nAda 0\n");
}

#[test]
fn an_unusable_file_is_reported_before_the_first_round() {
    let folder = Folder::with("binary.txt", "\0\x01");
    folder.write("locked.txt", "Ada 1\n");
    let mut permissions = folder.path("locked.txt").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("locked.txt"), permissions).unwrap();
    std::fs::create_dir(folder.path("folder")).unwrap();
    for name in ["binary.txt", "locked.txt", "folder", "missing/scores.txt"] {
        let ran = folder
            .run(&format!("hangman --scores {name}"), "")
            .failed(1, name);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn the_end_of_input_says_how_many_points_were_not_saved() {
    let game = "hangman --host";
    Folder::new()
        .run(game, "a\na\ny\nb\nb\n")
        .failed(1, "Your 2 points were not saved.");
    assert!(!Folder::new().run(game, "a\nb\n").err.contains("not saved"));
}
