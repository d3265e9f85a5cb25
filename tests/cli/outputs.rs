//! No command replaces what it was given, or a file of another kind.

use std::fs;

use crate::support::Folder;

const LINE: &str = "fd(9)";

/// Runs a command that must refuse to write `kept`, and must leave that file as it was.
#[track_caller]
fn check_kept(folder: &Folder, arguments: &str, kept: &str, why: &str) {
    let before = fs::read(folder.path(kept)).unwrap();
    let ran = folder.run(arguments, "").failed(1, why);
    assert!(ran.err.contains(kept), "{ran:?}");
    assert_eq!(fs::read(folder.path(kept)).unwrap(), before);
}

#[test]
fn a_picture_replaces_only_one_of_its_own_kind() {
    let folder = Folder::with("a.txt", LINE);
    for name in ["b.png", "b.gif", "b.svg", "b.ps", "b.html"] {
        let draw = format!("draw a.txt --save {name}");
        folder.write(name, "");
        folder.run(&draw, "").succeeded();
        folder.run(&draw, "").succeeded();
        folder.write(name, "<!DOCTYPE html><html><svg>An essay</svg></html>");
        check_kept(&folder, &draw, name, "it is not a");
    }
    check_kept(&folder, "hangman --save b.png", "b.png", "it is not a");
    check_kept(
        &folder,
        "compare a.txt a.txt --save b.png",
        "b.png",
        "it is not a",
    );
}

#[test]
fn a_picture_replaces_no_sprite_or_background() {
    let folder = Folder::with("a.txt", LINE);
    folder.run("draw a.txt --save ship.gif", "").succeeded();
    for listing in [
        "addshape('ship.gif')",
        "bgpic('./ship.gif'); bgpic('nopic')",
    ] {
        folder.write("a.txt", format!("{listing}\ndot(50)"));
        for command in ["draw a.txt", "compare a.txt a.txt"] {
            let arguments = format!("{command} --save ship.gif");
            check_kept(&folder, &arguments, "ship.gif", "inputs");
        }
    }
}

#[test]
fn a_report_replaces_only_a_report() {
    let folder = Folder::with("bo.rs", "/// Adds.\nfn main() {}");
    folder.write("ada.zip", "PK\x03\x04");
    folder.write("ada.html", "<!DOCTYPE html><html>My online text</html>");
    let ran = folder.run("grade --report ada.zip bo.rs", "");
    ran.failed(2, "ada.zip: its name must end in .html");
    assert_eq!(folder.read("ada.zip"), "PK\x03\x04");
    let arguments = "grade --report ada.html bo.rs";
    check_kept(&folder, arguments, "ada.html", "not a class report");
    for _ in 0..2 {
        let ran = folder.run("grade bo.rs --report class.html", "");
        assert!(!ran.err.contains("error"), "{}", ran.err);
    }
    let arguments = "grade bo.rs class.html --report class.html";
    check_kept(&folder, arguments, "class.html", "inputs");
    folder.write("a.txt", LINE);
    check_kept(
        &folder,
        "draw a.txt --save class.html",
        "class.html",
        "not a page",
    );
}

#[test]
fn scores_in_a_code_page_keep_their_bytes() {
    // "Łukasz" in Windows-1250. The second file has too few accents to tell that by.
    for old in [&b"\xa3ukasz 3\nMa\xb3gorzata 2\n"[..], b"\xa3 3\n"] {
        let folder = Folder::with("scores.txt", old);
        let ran = folder.run("hangman --word a", "a\nn\n李\nZoë\n");
        assert!(ran.succeeded().err.contains("lacks a letter"));
        let saved = fs::read(folder.path("scores.txt")).unwrap();
        assert_eq!(saved, [old, b"Zo\xeb 1\n"].concat());
    }
}

#[test]
fn a_score_is_added_to_no_list_listing_or_program() {
    let folder = Folder::with("words.txt", "cat\n");
    let arguments = "hangman --words words.txt --scores ./words.txt";
    check_kept(&folder, arguments, "words.txt", "not a scores file");
    folder.write("game.py", "import turtle\nx = 5\nturtle.fd(x)\n");
    let arguments = "hangman --scores game.py";
    check_kept(&folder, arguments, "game.py", "not a scores file");
}
