//! `grade` on each course site's download. The submissions are Rust, so no Python is needed.

use serde_json::Value;

use crate::grade::{COMMENTED, UNCOMMENTED, write_all, zip_of};
use crate::support::Folder;

/// A commented file earns both points.
pub const ASSIGNMENT: &str = "title = 'Lab 1'\nmain = 'main.rs'\n\
    [[check]]\nid = 'comments'\npoints = 2\nrule = 'comments'\n";

/// Each student as `id=points`, with `!` if they are late.
fn marks(folder: &Folder, paths: &str) -> String {
    let ran = folder.run(
        &format!("grade --assignment lab.toml --format json {paths}"),
        "",
    );
    let class: Vec<Value> = serde_json::from_str(&ran.out).expect(&ran.err);
    let described = |one: &Value| {
        let late = if one["student"]["late"] == true {
            "!"
        } else {
            ""
        };
        format!("{}={}{late}", one["student"]["id"], one["points"]).replace('"', "")
    };
    class.iter().map(described).collect::<Vec<_>>().join(" ")
}

/// Marks some files as a zip, as a folder, and by a wildcard that no shell has expanded.
#[track_caller]
fn check(files: &[(&str, &str)], expected: &str) {
    let entries: Vec<_> = files
        .iter()
        .map(|(name, text)| (*name, text.as_bytes()))
        .collect();
    let folder = Folder::with("class.zip", zip_of(&entries));
    folder.write("lab.toml", ASSIGNMENT);
    for (name, text) in files {
        write_all(&folder, &[(&format!("class/{name}"), text)]);
    }
    for paths in ["class.zip", "class", "class/*"] {
        assert_eq!(marks(&folder, paths), expected, "{paths}");
    }
}

#[test]
fn canvas_has_late_marks_and_second_uploads() {
    let files = [
        ("one_501_9001_main.rs", UNCOMMENTED),
        ("one_501_9100_main-1.rs", COMMENTED),
        ("two_LATE_502_9002_main.rs", UNCOMMENTED),
        ("two_503_9003_main.rs", COMMENTED),
        ("export.csv", ""),
    ];
    check(&files, "501=2 502=0! 503=2");
}

#[test]
fn canvas_keeps_numbered_parts_apart_and_takes_the_later_of_two_versions() {
    let files = [
        ("one_501_9001_part-1.rs", "fn first() {}"),
        ("one_501_9002_part-2.rs", COMMENTED),
        ("two_502_9003_game-1.rs", "fn play() {}"),
        ("two_502_9004_game-2.rs", "// Plays.\nfn play() {}"),
    ];
    check(&files, "501=0 502=2");
}

#[test]
fn a_later_zip_on_canvas_replaces_loose_code_and_an_earlier_one_does_not() {
    let folder = Folder::with("lab.toml", ASSIGNMENT);
    let zip = zip_of(&[("lab/main.rs", COMMENTED.as_bytes())]);
    for name in ["a_1_200_lab.zip", "b_2_100_lab.zip", "c_3_200_backup.zip"] {
        folder.write(name, &zip);
    }
    for name in ["a_1_150_main.rs", "b_2_150_main.rs", "c_3_150_main.rs"] {
        folder.write(name, UNCOMMENTED);
    }
    assert_eq!(marks(&folder, "?_*"), "1=2 2=0 3=0");
}

#[test]
fn moodle_keeps_two_students_of_one_name_apart() {
    let files = [
        ("A B_11_assignsubmission_file_/src/main.rs", COMMENTED),
        ("A B_11_assignsubmission_onlinetext_/onlinetext.html", ""),
        ("A B_12_assignsubmission_file_main.rs", UNCOMMENTED),
    ];
    check(&files, "11=2 12=0");
}

#[test]
fn blackboards_last_attempt_counts() {
    let files = [
        (
            "Lab_1_a_b_attempt_2026-03-01-09-00-00_extra.rs",
            UNCOMMENTED,
        ),
        ("Lab_1_a_b_attempt_2026-03-02-08-00-00_main.rs", COMMENTED),
        ("Lab_1_c_attempt_2026-03-01-09-00-00_main.rs", UNCOMMENTED),
        (
            "Lab_1_c_attempt_2026-03-01-09-00-00.txt",
            "Name: Student C (c)\n",
        ),
    ];
    check(&files, "a_b=2 c=0");
}

#[test]
fn each_member_of_a_gradescope_group_is_marked() {
    let metadata = "submission_7:\n  :submitters:\n  - :name: A\n    :sid: '007'\n  \
        - :name: B\n    :sid:\n    :email: b@example.org\n";
    let files = [
        ("export/submission_7/main.rs", COMMENTED),
        ("export/submission_metadata.yml", metadata),
    ];
    check(&files, "007=2 b@example.org=2");
}

#[test]
fn folders_are_a_class_only_if_each_has_the_main_file() {
    check(
        &[("a/src/Main.rs", COMMENTED), ("b/main.rs", UNCOMMENTED)],
        "a=2 b=0",
    );
    let folder = Folder::with("lab.toml", ASSIGNMENT);
    let files = [
        ("a/src/main.rs", COMMENTED),
        ("a/tests/it.rs", COMMENTED),
        ("b/final/main.rs", COMMENTED),
        ("b/old/main.rs", UNCOMMENTED),
    ];
    write_all(&folder, &files);
    assert_eq!([marks(&folder, "a"), marks(&folder, "b")], ["a=2", "b=2"]);
    assert_eq!(marks(&folder, "a a"), "a=2 a#2=2");
}

#[test]
fn zips_inside_a_download_are_opened() {
    let inner = zip_of(&[("lab/main.rs", COMMENTED.as_bytes())]);
    let twice = zip_of(&[("again.zip", &inner)]);
    let entries: [(&str, &[u8]); 3] = [
        ("a_1_100_lab.zip", &inner),
        ("b_2_200_lab.zip", &twice),
        ("c_3_300_lab.zip", b"not a zip"),
    ];
    let folder = Folder::with("class.zip", zip_of(&entries));
    folder.write("lab.toml", ASSIGNMENT);
    assert_eq!(marks(&folder, "class.zip"), "1=2 2=2 3=0");
    let ran = folder.run("grade class.zip --assignment lab.toml --student 3", "");
    assert!(ran.err.contains("a class of 3, from Canvas") && !ran.out.contains("a (1)"));
    ran.said("lab.zip: invalid Zip").said("2 undecided");
}

#[test]
fn of_two_equally_likely_copies_neither_is_accused() {
    let files = [
        ("a/notes.txt", ""),
        ("a/v1/main.rs", UNCOMMENTED),
        ("a/v2/main.rs", COMMENTED),
    ];
    let folder = Folder::with("lab.toml", ASSIGNMENT);
    write_all(&folder, &files);
    let ran = folder.run("grade a --assignment lab.toml", "").succeeded();
    ran.said("of these: v1/main.rs, v2/main.rs")
        .said("2 undecided");
}

#[test]
fn a_name_that_is_only_like_a_sites_is_not_taken_for_one() {
    let entries = [
        ("a/main.rs", COMMENTED.as_bytes()),
        ("b/main.rs", COMMENTED.as_bytes()),
    ];
    let folder = Folder::with("cs_141_2026_lab.zip", zip_of(&entries));
    folder.write("lab.toml", ASSIGNMENT);
    assert_eq!(marks(&folder, "cs_141_2026_lab.zip"), "a=2 b=2");
    write_all(
        &folder,
        &[
            ("lab_1_501_a/main.rs", COMMENTED),
            ("lab_1_502_b/main.rs", COMMENTED),
        ],
    );
    assert_eq!(marks(&folder, "lab_*"), "lab_1_501_a=2 lab_1_502_b=2");
}
