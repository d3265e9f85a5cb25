//! Saving as several users, on a network drive, and while being interrupted.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::process::Command;

use crate::support::{Folder, PROGRAM, finish, project_file};

const HANGMAN: &str = "hangman --word a --display none";
const CLASS: u32 = 61_000;

fn set_mode(folder: &Folder, name: &str, mode: u32) {
    fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
}

/// Wins a game as a user who has a group of their own, is in the class, and keeps new files private.
fn win_as(user: u32, folder: &Folder) {
    let identity = format!("--reuid {user} --regid {user} --groups {CLASS} sh -c");
    let mut command = folder.command("setpriv", &identity);
    command.arg(format!("umask 077; exec ./program {HANGMAN}"));
    finish(command.spawn().unwrap(), format!("a\nn\nUser{user}\n")).succeeded();
}

#[test]
#[ignore = "needs root"]
fn a_class_shares_one_scores_file_in_any_kind_of_folder() {
    // A group's folder, a sticky one such as /tmp, and one where only the file may be written.
    for (folder_mode, file_mode) in [(0o770, 0o660), (0o1777, 0o666), (0o755, 0o664)] {
        let folder = Folder::with("scores.txt", "");
        fs::copy(PROGRAM, folder.path("program")).unwrap();
        chown(folder.path(""), None, Some(CLASS)).unwrap();
        chown(folder.path("scores.txt"), Some(61_001), Some(CLASS)).unwrap();
        set_mode(&folder, "", folder_mode);
        set_mode(&folder, "scores.txt", file_mode);
        for user in [61_001, 61_002, 61_001] {
            win_as(user, &folder);
        }
        assert_eq!(
            folder.read("scores.txt"),
            "User61001 1\nUser61002 1\nUser61001 1\n"
        );
        let file = folder.path("scores.txt").metadata().unwrap();
        assert_eq!(
            (file.uid(), file.gid(), file.mode() & 0o777),
            (61_001, CLASS, file_mode)
        );
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn twenty_games_save_at_once_on_a_drive_that_can_neither_lock_nor_sync() {
    let folder = Folder::new();
    let mut compiler = folder.command("cc", "-shared -fPIC -o drive.so");
    assert!(
        compiler
            .arg(project_file("tests/data/network_drive.c"))
            .status()
            .unwrap()
            .success()
    );
    // A turn that a killed game left behind.
    fs::create_dir(folder.path(".scores.txt.turn")).unwrap();
    let play = || {
        let mut game = folder.command(PROGRAM, HANGMAN);
        game.env("LD_PRELOAD", folder.path("drive.so"));
        finish(game.spawn().unwrap(), "a\nn\nAda\n").succeeded();
    };
    play();
    std::thread::scope(|scope| (1..20).for_each(|_| drop(scope.spawn(play))));
    assert_eq!(folder.read("scores.txt"), "Ada 1\n".repeat(20));
    assert!(!folder.path(".scores.txt.turn").exists());
}

#[test]
fn a_replaced_picture_keeps_its_permissions_and_the_lock_is_for_everyone() {
    let folder = Folder::with("a.png", "");
    set_mode(&folder, "a.png", 0o640);
    folder
        .run(&format!("{HANGMAN} --save a.png"), "a\nn\nAda\n")
        .succeeded();
    let mode = |name| folder.path(name).metadata().unwrap().mode() & 0o777;
    assert_eq!([mode("a.png"), mode(".scores.txt.lock")], [0o640, 0o666]);
}

#[test]
#[ignore = "takes a while"]
fn an_interrupted_save_leaves_the_old_picture_and_no_draft() {
    let folder = Folder::with("a.py", "circle(200, 36000000, 1000000)\n".repeat(3));
    folder.write("a.svg", "<svg/>");
    let mut program = folder
        .command(PROGRAM, "draw a.py --save a.svg")
        .spawn()
        .unwrap();
    let sizes = || {
        fs::read_dir(folder.path(""))
            .unwrap()
            .filter_map(|it| it.ok()?.metadata().ok())
    };
    while !sizes().any(|file| file.len() > 1000) {
        assert!(program.try_wait().unwrap().is_none(), "it ended too soon");
    }
    Command::new("kill")
        .arg(program.id().to_string())
        .status()
        .unwrap();
    assert_eq!(program.wait().unwrap().code(), Some(130));
    assert_eq!(folder.read("a.svg"), "<svg/>");
    assert_eq!(sizes().count(), 2);
}
