//! The report page, as a grader uses it in a real browser.

use std::fs;

use serde_json::Value;

use crate::browser::open_page;
use crate::support::Folder;

const TOOLS: &str = include_str!("report_page.js");

const ASSIGNMENT: &str = r#"title = "Sums"
[[check]]
id = "comments"
title = "Functions have comments"
points = 2
rule = "comments"
[[check]]
id = "style"
title = "Names are clear"
points = 3
"#;

/// Two students. Each has `style` open, and only `bo` fails `comments`.
fn class() -> Folder {
    let folder = Folder::with("sums.toml", ASSIGNMENT);
    folder.write("ada.rs", "/// Adds.\nfn plus() {}");
    folder.write("bo.rs", "fn minus() {}");
    grade(&folder, "ada.rs bo.rs --report class.html");
    folder
}

fn grade(folder: &Folder, arguments: &str) -> Value {
    let command = format!("grade --assignment sums.toml --format json {arguments}");
    let ran = folder.run(&command, "");
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:?}"))
}

/// Runs a script that starts with `class.html` open as `tab`, and gives all that it passed to `see`.
fn seen_by(folder: &Folder, script: &str) -> Vec<String> {
    let test = format!("run(async () => {{ const tab = await Tab.open(); {script} }});");
    let page = format!("<meta charset=utf-8><body><script>{TOOLS}\n{test}</script>");
    folder.write("test.html", page);
    let flags = "--dump-dom --allow-file-access-from-files --virtual-time-budget=60000";
    let printed = open_page(folder, "test.html", flags);
    let (_, bytes) = printed.rsplit_once("SEEN ").unwrap();
    let bytes: Vec<u8> = serde_json::from_str(bytes.split_once(" END").unwrap().0).unwrap();
    serde_json::from_slice(&bytes).unwrap()
}

#[test]
#[ignore = "needs chromium"]
fn keys_decide_overrule_and_undo() {
    let script = "tab.press('n'); see(tab.text('#total'), tab.text('#all-code pre'));
        tab.press('f', 'n', '1'); tab.type(',25'); see(tab.text('#name'), tab.text('#total'));
        tab.press('k', 'f'); see(tab.text('#total'));
        tab.press('u', 'ArrowLeft', 'x'); see(tab.text('#total'));
        tab.press('n'); see(tab.text('#progress'), tab.text('tbody'));";
    let expected = [
        "2 of 5 points, and 3 undecided",
        "/// Adds.fn plus() {}",
        "bo.rs · 2 of 2",
        "1.25 of 5 points",
        "3.25 of 5 points",
        "3 of 5 points",
        "No check is open",
        "ada.rs350✗0*✓3*bo.rs1.2550✗0◐1.25*",
    ];
    assert_eq!(seen_by(&class(), script), expected);
}

#[test]
#[ignore = "needs chromium"]
fn points_that_a_check_cannot_have_are_refused() {
    let script = "tab.press('n', 'p');
        for (const text of ['3.01', '-1', '1.234', 'two']) {
            tab.type(text);
            see(tab.text('#mistake').includes(text) && tab.text('#progress'));
        }";
    assert_eq!(seen_by(&class(), script), ["2 checks open"; 4]);
}

#[test]
#[ignore = "needs chromium"]
fn a_reload_and_a_second_tab_lose_nothing() {
    let script = "const other = await Tab.open();
        tab.press('n', 'f'); other.press('n', 'x'); tab.comment('Good.');
        await tab.reload();
        see(tab.find('#comment').value, tab.text('#total'), tab.text('#exported'));
        tab.download('e'); await other.reload();
        see(other.text('#exported'), other.warnsOnLeaving());";
    let expected = [
        "Good.",
        "5 of 5 points",
        "2 changes not exported",
        "Nothing new to export",
        "false",
    ];
    assert_eq!(seen_by(&class(), script), expected);
}

#[test]
#[ignore = "needs chromium"]
fn decisions_follow_the_work_and_not_the_id() {
    let folder = class();
    grade(&folder, "ada.rs --report fewer.html");
    folder.write("ada.rs", "/// Another Ada's.\nfn add() {}");
    grade(&folder, "ada.rs bo.rs --report other.html");
    let script = "tab.press('n', 'f');
        for (const page of ['fewer.html', 'other.html']) {
            const other = await Tab.open(page);
            see(other.text('#progress'), other.text('#earlier'));
        }";
    let expected = ["No check is open", "hidden", "2 checks open", "hidden"];
    assert_eq!(seen_by(&folder, script), expected);
}

#[test]
#[ignore = "needs chromium"]
fn decisions_under_an_earlier_title_are_offered() {
    let folder = class();
    folder.write("sums.toml", ASSIGNMENT.replace("Sums", "Homework 1"));
    grade(&folder, "ada.rs bo.rs --report new.html");
    // The test can't write a report while the browser runs, so it changes the record's page.
    let script = "tab.press('n', 'f');
        const key = localStorage.key(0);
        localStorage[key] = localStorage[key].replace('class.html', 'new.html');
        const later = await Tab.open('new.html');
        see(later.text('#progress'), later.text('#earlier-list'));
        later.find('#use-earlier').click();
        see(later.text('#progress'), later.text('#earlier'));";
    let expected = [
        "2 checks open",
        "ada.rs, style: 3 points",
        "1 check open",
        "hidden",
    ];
    assert_eq!(seen_by(&folder, script), expected);
}

#[test]
#[ignore = "needs chromium"]
fn the_grader_chooses_where_the_file_and_the_browser_disagree() {
    let folder = class();
    folder.write("d.csv", "student,check,points\nada,style,1\nbo,style,2");
    grade(&folder, "ada.rs bo.rs --decisions d.csv --report new.html");
    let script = "tab.press('n', 'f', 'n', 'f');
        const later = await Tab.open('new.html');
        see(later.text('#conflicts').includes('2 checks'));
        later.press('n'); see(later.text('#file-says'));
        later.press('t', 'n', 'm'); await later.reload();
        see(later.text('#conflicts'), later.download('e'));";
    let expected = [
        "true",
        "The decisions file has 1 point.",
        "hidden",
        "\u{feff}student,check,points,comment\r\nada,style,1,\r\nbo,style,3,\r\n",
    ];
    assert_eq!(seen_by(&folder, script), expected);
}

#[test]
#[ignore = "needs chromium"]
fn an_exported_decision_stays_and_a_row_taken_out_is_noticed() {
    let folder = class();
    for (name, rows) in [("both", "ada,style,3\nbo,style,2"), ("one", "bo,style,2")] {
        folder.write("d.csv", format!("student,check,points\n{rows}"));
        let arguments = format!("ada.rs bo.rs --decisions d.csv --report {name}.html");
        grade(&folder, &arguments);
    }
    let script = "tab.press('n', 'f');
        const both = await Tab.open('both.html');
        see(both.text('#conflicts'), both.text('#exported'));
        await tab.reload(); see(tab.text('#total'));
        see((await Tab.open('one.html')).text('#conflicts').includes('1 check'));";
    let expected = ["hidden", "Nothing new to export", "5 of 5 points", "true"];
    assert_eq!(seen_by(&folder, script), expected);
}

#[test]
#[ignore = "needs chromium"]
fn without_storage_it_says_so_and_warns_until_the_export() {
    let script = "tab.window.Storage.prototype.setItem = () => { throw new Error('full'); };
        tab.press('n', 'f');
        see(tab.text('#total'), tab.text('#no-storage').includes('not saving'), tab.warnsOnLeaving());
        tab.download('e'); see(tab.warnsOnLeaving());";
    let expected = ["5 of 5 points", "true", "true", "false"];
    assert_eq!(seen_by(&class(), script), expected);
}

#[test]
#[ignore = "needs chromium"]
fn the_export_is_read_back_exactly() {
    let folder = class();
    let comment = "=1+1, \"café\";\n<b>two</b>";
    folder.write("-zoë,\"z\".rs", "fn main() {}");
    let files = "./-zoë,\"z\".rs bo.rs";
    grade(&folder, &format!("{files} --report class.html"));
    let script = format!(
        "tab.press('n', '0'); tab.type('.07'); tab.press('k'); tab.comment({comment:?});
        see(tab.download('e'));"
    );
    let csv = seen_by(&folder, &script).remove(0);
    assert!(csv.contains("\"'=1+1") && csv.contains("\"'-zoë"), "{csv}");
    folder.write("d.csv", csv);
    let checks = &grade(&folder, &format!("{files} --decisions d.csv"))[0]["checks"];
    assert_eq!(checks[0]["comment"], comment);
    assert_eq!(checks[0]["decided"], false);
    assert_eq!(checks[1]["points"], 0.07);
}

#[test]
#[ignore = "needs chromium"]
fn feedback_holds_one_student_alone() {
    let folder = class();
    let script =
        "tab.press('n'); tab.comment('For Ada.'); tab.press('n', 'f'); tab.comment('For Bo.');
        tab.window.dispatchEvent(new Event('beforeprint'));
        see(tab.download('s'), tab.find('#printed').innerHTML);";
    for feedback in seen_by(&folder, script) {
        for own in ["bo.rs", "For Bo.", "3 of 5 points", "fn minus() {}"] {
            assert!(feedback.contains(own), "{own} is not in {feedback}");
        }
        for other in ["ada.rs", "Ada", "plus", "<script"] {
            assert!(!feedback.contains(other), "{other} is in {feedback}");
        }
    }
}

#[test]
#[ignore = "needs chromium"]
fn names_code_and_comments_stay_text() {
    let folder = class();
    fs::create_dir(folder.path("<xmp>")).unwrap();
    folder.write("<xmp>/<xmp>.rs", "fn f() { \"</script><xmp>\"; }");
    grade(&folder, "<xmp> --report class.html");
    let script = "see(tab.text('tbody th'), tab.find('xmp'));
        tab.press('j'); tab.comment('<xmp>');
        see(tab.text('mark'), tab.find('xmp'), tab.download('s').includes('<xmp'));";
    let code = "fn f() { \"</script><xmp>\"; }";
    let expected = ["<xmp>", "null", code, "null", "false"];
    assert_eq!(seen_by(&folder, script), expected);
}

#[test]
#[ignore = "needs chromium"]
fn a_finding_shows_every_line_that_it_names() {
    let folder = Folder::with("sums.toml", ASSIGNMENT.replace("comments", "separation"));
    let gap = "\n".repeat(20);
    let body = format!("    turtle.forward(9){gap}    return input('Guess a letter') in word");
    folder.write("a.py", format!("import turtle\ndef f(word):{gap}{body}"));
    grade(&folder, "a.py --report class.html");
    let script = "tab.press('j');
        tab.find('#evidence pre').querySelectorAll('mark').forEach((it) => see(it.dataset.number));";
    assert_eq!(seen_by(&folder, script), ["2", "22", "42"]);
}

#[test]
#[ignore = "needs chromium"]
fn a_phone_has_no_sideways_scroll_and_needs_no_keys() {
    let folder = class();
    let name = format!("{}.rs", "w".repeat(100));
    folder.write(&name, format!("fn {}() {{}}", "w".repeat(300)));
    folder.run(&format!("grade {name} --report wide.html"), "");
    let script = "const phone = await Tab.open('wide.html', 390);
        const page = phone.find('html');
        see(page.scrollWidth - page.clientWidth);
        phone.find('[data-key=n]').click(); phone.find('[data-key=f]').click();
        see(page.scrollWidth - page.clientWidth, phone.text('#exported'));";
    assert_eq!(
        seen_by(&folder, script),
        ["0", "0", "1 change not exported"]
    );
}

#[test]
#[ignore = "needs chromium and Python"]
fn drawings_are_on_a_wall_with_the_least_alike_first() {
    let check = "title = 'Lines'\n[[check]]\nid = 'line'\npoints = 1\npicture = 'ada.py'";
    let folder = Folder::with("sums.toml", check);
    for (name, length) in [("ada.py", 100), ("bo.py", 95), ("cy.py", 30)] {
        folder.write(name, format!("import turtle\nturtle.forward({length})"));
    }
    let class = grade(&folder, "ada.py bo.py cy.py --play --report class.html");
    let [ada, bo, cy] = [0, 1, 2].map(|number| &class[number]["checks"][0]["likeness"]);
    assert_eq!(ada, 100);
    let script = "see(tab.text('.wall')); tab.press('n'); see(tab.text('#name'));";
    let wall = format!("cy.py: {cy}bo.py: {bo}ada.py: 100");
    assert_eq!(seen_by(&folder, script), [&wall, "bo.py · 2 of 3"]);
}
