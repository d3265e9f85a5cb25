//! The grader's decisions, and marks going back to the course site.

use std::fs;

use crate::downloads::ASSIGNMENT;
use crate::grade::{COMMENTED, UNCOMMENTED, write_all};
use crate::support::{Folder, Ran};

const CANVAS: &str = "Student,ID,Lab 10 (70),Lab 1 (71)\r\n    Points Possible,,5.00,3.00\r\n\
    \"Two, É\",502,4.00,\r\n\"One, A\",501,5.00,\r\n\r\n\"Three, C\",503,,1\r\n";
const DECIDED: &str = "student,check,points,comment\n501,style,0.5,\"Good, mostly\"\n";

/// A class of two, and an assignment with two points for comments and one for the grader to give.
fn class() -> Folder {
    let folder = Folder::with(
        "lab.toml",
        format!("{ASSIGNMENT}[[check]]\nid = 'style'\npoints = 1\n"),
    );
    write_all(
        &folder,
        &[
            ("class/one_501_900_main.rs", COMMENTED),
            ("class/two_502_901_main.rs", UNCOMMENTED),
        ],
    );
    folder.write("decided.csv", DECIDED);
    folder
}

fn grade(folder: &Folder, flags: &str) -> Ran {
    folder.run(
        &format!("grade class --assignment lab.toml --decisions decided.csv {flags}"),
        "",
    )
}

fn upload(export: impl AsRef<[u8]>, flags: &str) -> (Vec<u8>, Ran) {
    let folder = class();
    folder.write("export.csv", export);
    let ran = grade(
        &folder,
        &format!("--gradebook export.csv --output up.csv {flags}"),
    );
    (fs::read(folder.path("up.csv")).unwrap_or_default(), ran)
}

#[test]
fn only_decided_marks_are_filled_in_and_the_others_are_listed() {
    let (filled, ran) = upload(CANVAS, "");
    assert_eq!(
        filled,
        CANVAS.replace("501,5.00,", "501,5.00,2.5").as_bytes()
    );
    ran.failed(3, "undecided: two (502)")
        .failed(3, "handed nothing in: Three, C (503)");
}

#[test]
fn the_separator_the_quotes_and_the_encoding_stay() {
    let utf_16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    let export = "\u{feff}\"Name\"\t\"Username\"\t\"Lab 1 [Total Pts: 3 Score] |9\"\n\"É\"\t\"501\"\t\"Needs Grading\"";
    assert_eq!(
        upload(utf_16(export), "").0,
        utf_16(&export.replace("Needs Grading", "2.5"))
    );
    let export = b"My course\nIdentifier;Full name;Grade;Maximum Grade\nTeilnehmer/in 501;Ren\xe9e M\xfcller;;3,00\n";
    assert!(
        upload(export, "")
            .0
            .ends_with(b"501;Ren\xe9e M\xfcller;2,5;3,00\n")
    );
    assert_eq!(
        upload("ID,Name,Mark\n501\n", "--column mark").0,
        b"ID,Name,Mark\n501,,2.5\n"
    );
}

#[test]
fn a_column_that_is_out_of_other_points_needs_scale() {
    let export = CANVAS.replace("3.00", "10");
    let (filled, ran) = upload(&export, "");
    assert!(
        filled.is_empty()
            && ran
                .failed(1, "out of 10, and the assignment is out of 3")
                .out
                .is_empty()
    );
    assert_eq!(
        upload(&export, "--scale").0,
        export.replace("501,5.00,", "501,5.00,8.33").as_bytes()
    );
}

#[test]
fn a_gradebook_that_does_not_fit_is_refused() {
    upload(CANVAS.replace("Lab 1 ", "Lab 2 "), "")
        .1
        .failed(1, "0 columns called \"Lab 1\"");
    upload(CANVAS.replace("Lab 10", "Lab 1"), "")
        .1
        .failed(1, "2 columns called");
    upload(CANVAS.replace("50", "60"), "")
        .1
        .failed(1, "none of these students' ids");
    upload("a,b\n1,2\n", "")
        .1
        .failed(1, "no column of students' ids");
    upload(CANVAS, "--only comments").1.failed(2, "--only");
}

#[test]
fn an_upload_replaces_only_an_earlier_one() {
    let folder = class();
    folder.write("export.csv", CANVAS);
    let other_section = CANVAS.replace("501", "601");
    folder.write("notes.csv", &other_section);
    for (output, status) in [
        ("up.csv", 3),
        ("up.csv", 3),
        ("export.csv", 1),
        ("decided.csv", 1),
        ("notes.csv", 1),
    ] {
        grade(
            &folder,
            &format!("--gradebook export.csv --output {output}"),
        )
        .failed(status, "");
    }
    let kept = ["export.csv", "decided.csv", "notes.csv"].map(|name| folder.read(name));
    assert_eq!(kept, [CANVAS, DECIDED, &other_section]);
}

#[test]
fn decisions_overrule_and_comment_however_a_spreadsheet_saved_them() {
    let folder = class();
    for decided in [
        "student,check,points,comment\n502,comments,1.5,\n502,style,,'=fine\n",
        "Marks for the lab\r\n\r\nCheck;Student;Points;Comment\r\nComments;502;1,5;\r\n;;;\r\nstyle;502;;'=fine\r\n",
    ] {
        folder.write("decided.csv", decided);
        let ran = grade(&folder, "--student 502");
        ran.said("1.5 of 3 points, and 1 undecided")
            .said("comment style: =fine");
    }
}

#[test]
fn a_decision_that_fits_nobody_names_its_row() {
    let folder = class();
    for (row, mistake) in [
        ("9,style,1,", "no student here has the id \"9\""),
        ("502,styl,1,", "the assignment has no check \"styl\""),
        ("502,style,1.5,", "style is worth 1 points at most"),
        ("502,style,all,", "\"all\" is not a number"),
        ("502,style,0,5", "its comment is only a number"),
        (
            "502,style,1,\"nice\n502,comments,0,",
            "a quote is not closed",
        ),
        ("502,style,0,5,ok", "it has more cells than the header"),
        ("501,style,1,", "line 2 is about the same student and check"),
    ] {
        folder.write("decided.csv", format!("{DECIDED}{row}\n"));
        assert_eq!(
            grade(&folder, "")
                .failed(1, &format!("decided.csv:3: {mistake}"))
                .out,
            ""
        );
    }
}

#[test]
fn gradescope_gets_one_students_scores() {
    let folder = class();
    grade(&folder, "--format gradescope").failed(2, "--student");
    let ran = grade(&folder, "--format gradescope --student 502");
    let results: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    let [comments, style] = [0, 1].map(|number| &results["tests"][number]);
    assert!(comments["score"] == 0 && comments["max_score"] == 2 && comments["status"] == "failed");
    assert!(style["score"].is_null() && results["score"] == 0);
}

#[test]
fn csv_with_an_accent_tells_excel_its_encoding() {
    let folder = Folder::with("é.rs", COMMENTED);
    assert!(
        folder
            .run("grade é.rs --format csv", "")
            .out
            .starts_with("\u{feff}submission,")
    );
}

#[test]
fn an_excused_student_stays_excused() {
    let export = CANVAS.replace("501,5.00,", "501,5.00,EX");
    let (filled, ran) = upload(&export, "");
    assert_eq!(filled, export.as_bytes());
    ran.failed(3, "excused: one (501)");
}

#[test]
fn folders_find_their_rows_unless_two_have_one_name() {
    let folder = Folder::with("lab.toml", ASSIGNMENT);
    for path in ["a/lab-ann", "a/lab-mary-ann", "a/lab-bo", "b/lab-bo"] {
        write_all(&folder, &[(&format!("{path}/main.rs"), COMMENTED)]);
    }
    folder.write(
        "in.csv",
        "github_username,Lab 1\nann,\nbo,\nmary-ann,\nmary,\n",
    );
    let ran = folder.run(
        "grade a/* b/* --assignment lab.toml --gradebook in.csv --output up.csv",
        "",
    );
    assert_eq!(
        folder.read("up.csv"),
        "github_username,Lab 1\nann,2\nbo,\nmary-ann,2\nmary,\n"
    );
    ran.failed(0, "two submissions have their id: lab-bo");
}
