//! `grade`: opening submissions, and its output. These submissions are Rust, so no Python is needed.

use std::fs;
use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{Folder, PROGRAM, finish};

pub const UNCOMMENTED: &str = "fn main() {}\n";
pub const COMMENTED: &str = "/// Starts.\nfn main() {}\n";

pub fn zip_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn write_all(folder: &Folder, files: &[(&str, &str)]) {
    for (name, contents) in files {
        fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
        folder.write(name, contents);
    }
}

#[test]
fn a_zip_is_read_as_it_was_downloaded() {
    let entries: [(&str, &[u8]); 4] = [
        ("/", b""),
        (
            "ada\\src\\main.rs",
            b"\xef\xbb\xbf\r\n\r\nfn main() {\r\n}\r\n",
        ),
        ("__MACOSX/ada/src/._main.rs", b"\0\x05"),
        ("ada/target/debug/made.rs", b"fn ("),
    ];
    let ran = Folder::with("ada.zip", zip_of(&entries)).run("grade ada.zip --only comments", "");
    let expected = "ada.zip: 0 met, 1 not met, 0 to look at; 0 of 6 points\n  not-met comments: \
        ada/src/main.rs:3: main: it has no docstring or comment. Say what it does.\n";
    assert_eq!(ran.failed(3, "").out, expected);
}

/// A zip that claims to unpack to a gigabyte.
fn huge_zip() -> Vec<u8> {
    let mut zip = zip_of(&[("a.rs", b"")]);
    // The size is 24 bytes into the entry's record in the zip's directory.
    let record = zip
        .windows(4)
        .position(|bytes| bytes == b"PK\x01\x02")
        .unwrap();
    zip[record + 24..record + 28].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    zip
}

#[test]
fn a_bad_submission_is_reported_and_the_others_go_on() {
    let folder = Folder::with("good.rs", COMMENTED);
    let outside = "would unpack outside its folder";
    for (contents, cause) in [
        (zip_of(&[("../escaped.rs", b"")]), outside),
        (zip_of(&[("/escaped.rs", b"")]), outside),
        (zip_of(&[("a\\..\\..\\escaped.rs", b"")]), outside),
        (huge_zip(), "it unpacks to over 100 MiB"),
        (
            zip_of(&[("notes.txt", b"")]),
            "it has no .py or .rs file. Its first file is notes.txt",
        ),
        (
            zip_of(&[("a.rs", b"\n\nfn (")]),
            "not-met readable: a.rs:3: ",
        ),
        (b"not a zip".into(), "it can't be opened"),
    ] {
        folder.write("bad.zip", contents);
        let ran = folder.run("grade bad.zip good.rs --only comments", "");
        ran.failed(3, "")
            .said(cause)
            .said("good.rs: 1 met, 0 not met");
    }
}

#[test]
fn what_is_ignored_built_or_excluded_is_skipped() {
    let folder = Folder::with(".gitignore", "*.rs");
    write_all(
        &folder,
        &[
            ("ada/src/main.rs", COMMENTED),
            ("ada/Cargo.toml", ""),
            ("ada/.gitignore", "scratch/"),
            ("ada/scratch/a.rs", UNCOMMENTED),
            ("ada/src/.gitignore", "# Created by venv\n*\n"),
            ("ada/Backup 2/main.rs", UNCOMMENTED),
            ("ada/target/a.rs", UNCOMMENTED),
            ("ada/src/old_main.rs", UNCOMMENTED),
        ],
    );
    folder
        .run("grade ada --only comments --exclude old_*", "")
        .succeeded()
        .said("1 met");
    folder
        .run("grade ada --only comments", "")
        .failed(3, "")
        .said("1 not met");
    folder
        .run("grade ada/src/main.rs --max-lines 0", "")
        .failed(3, "")
        .said("the most is 0");
}

#[test]
fn names_stay_text_in_a_gradebook() {
    let folder = Folder::new();
    write_all(
        &folder,
        &[("=1+1/a.rs", COMMENTED), ("Lee, Jo/a.rs", UNCOMMENTED)],
    );
    let mut command = folder.command(PROGRAM, "grade --only comments --format csv =1+1");
    let ran = finish(command.arg("Lee, Jo").spawn().unwrap(), "");
    let expected = "submission,comments,checks met,checks not met,checks to look at,\
        student,late,points,out of,undecided\n\
        '=1+1,met,1,0,0,'=1+1,,6,6,0\n\"Lee, Jo\",not-met,0,1,0,\"Lee, Jo\",,0,6,0\n";
    assert_eq!(ran.out, expected);
}

#[test]
fn wrong_settings_are_refused_before_any_work() {
    let folder = Folder::with("a.rs", COMMENTED);
    folder
        .run("grade a.rs --only wins", "")
        .failed(2, "needs --play");
    folder
        .run("grade a.rs --only length", "")
        .failed(2, "function-length");
    folder
        .run("grade a.rs --exclude a{b", "")
        .failed(2, "--exclude");
    let ran = folder.run("grade a.rs --report no/a.html", "");
    assert_eq!(ran.failed(1, "can't write no/a.html").out, "");
    folder
        .run("grade --help", "")
        .succeeded()
        .said("not a sandbox");
}

/// The rest of a check, from the fourth line of its file, and what is said of it.
const MISTAKES: [(&str, &str); 9] = [
    (
        "points = 1\nrules = 'comments'",
        "a.toml:5: unknown key `rules`",
    ),
    (
        "points = 1\nrule = 'coments'",
        "a.toml:5: there is no rule \"coments\"",
    ),
    ("points = -1", "a.toml:4: points are from 0"),
    (
        "points = '2'",
        "a.toml:4: invalid type: string \"2\", expected a number",
    ),
    ("rule = 'comments'", "a.toml:2: missing key `points`"),
    (
        "points = 1\n[[check]]\nid = 'It'\npoints = 1",
        "a.toml:6: the id \"It\" is used twice",
    ),
    ("points = 1\nreturns = '3'", "a.toml:5: this needs a call"),
    (
        "points = 1\ninput = ['3']",
        "a.toml:3: this check runs the program",
    ),
    ("points = 1\nmax-lines = 9", "a.toml:5: max-lines needs"),
];

#[test]
fn a_mistake_in_an_assignment_names_its_line() {
    let folder = Folder::with("a.rs", COMMENTED);
    for (check, mistake) in MISTAKES {
        folder.write(
            "a.toml",
            format!("title = 'A'\n[[check]]\nid = 'it'\n{check}"),
        );
        let ran = folder.run("grade a.rs --assignment a.toml", "");
        assert_eq!(ran.failed(1, mistake).out, "");
    }
}

#[test]
fn a_handout_can_be_printed_and_used_as_a_file() {
    let folder = Folder::with("a.rs", COMMENTED);
    for handout in ["hangman", "wheel"] {
        folder.write(
            "mine.toml",
            folder.run(&format!("assignment {handout}"), "").out,
        );
        let marks = |assignment| folder.run(&format!("grade a.rs --assignment {assignment}"), "");
        assert_eq!(
            marks("mine.toml").said("of 100 points").out,
            marks(handout).out
        );
    }
}
