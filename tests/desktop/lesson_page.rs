//! A listing's page of steps, in a real browser. `tests/browser` has the tests of a Python program's.

use crate::browser::open_page;
use crate::support::Folder;
use crate::support::picture::Picture;

const MEDLEY: &str = include_str!("../data/medley.py");

/// One call on each line, so that the picture after any line can be drawn by itself.
const STORY: &str = "t = Turtle('turtle')
t.pensize(12)
t.color('blue', 'gold')
t.begin_fill()
t.forward(200)
# A comment takes no step.
t.circle(80, 180)
t.end_fill()
t.stamp()
t.goto(-200, -100)
t.undo()
bgcolor('purple')
t.clear()
t.shapesize(9)
u = Turtle('square')
u.dot(400, 'green')
clearscreen()
dot(50)";

/// What a test's script can use: a key as the page gets it, and the lit line's text.
const TOOLS: &str = r#"
const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
const lit = () => document.querySelector("[aria-current]")?.textContent ?? "none";
const report = (text) => { document.body.textContent = `REPORT ${text} END`; };"#;

/// Saves a listing as a page, with a script of the test's own and some style after it.
fn page_with(listing: &str, script: &str, style: &str) -> Folder {
    let folder = Folder::with("a.py", listing);
    folder.run("draw a.py --save a.html", "").succeeded();
    let addition = format!("<style>{style}</style><script>{TOOLS}\n{script}</script>");
    folder.write("a.html", folder.read("a.html") + &addition);
    folder
}

fn report_of(listing: &str, script: &str) -> String {
    let page = open_page(
        &page_with(listing, script, ""),
        "a.html",
        "--dump-dom --window-size=1200,800",
    );
    let (_, report) = page.rsplit_once("REPORT ").unwrap();
    report.split_once(" END").unwrap().0.to_owned()
}

/// A screenshot of the picture alone, at its own size, after going this many steps back.
fn picture_on_page(listing: &str, steps_back: usize, (width, height): (usize, usize)) -> Picture {
    let script = format!("for (let i = 0; i < {steps_back}; i++) press('ArrowLeft');");
    let style = format!(
        "#stage {{ container-type: normal }} aside, nav, #over {{ display: none }} \
         #picture {{ position: fixed; left: 0; top: 0; width: {width}px }}"
    );
    let folder = page_with(listing, &script, &style);
    let action = format!(
        "--screenshot=page.png --window-size={width},{}",
        height + 200
    );
    open_page(&folder, "a.html", &action);
    let mut picture = Picture::open(&folder.path("page.png"));
    picture.pixels.truncate(width * height);
    picture
}

fn png_of(listing: &str) -> Picture {
    let folder = Folder::with("a.py", listing);
    folder.run("draw a.py --save a.png", "").succeeded();
    Picture::open(&folder.path("a.png"))
}

#[test]
#[ignore = "needs chromium"]
fn the_last_step_agrees_with_the_png() {
    let png = png_of(MEDLEY);
    let difference = picture_on_page(MEDLEY, 0, png.size()).difference(&png);
    assert!(difference < 0.003, "{difference}");
}

#[test]
#[ignore = "needs chromium"]
fn stepping_back_undoes_clears_undos_fills_and_stamps() {
    let lines: Vec<&str> = STORY.lines().collect();
    let mut later = png_of(STORY);
    for steps_back in [1, 2, 4, 6, 7, 8, 10, 11] {
        let png = png_of(&lines[..lines.len() - steps_back].join("\n"));
        assert!(
            png.difference(&later) > 0.001,
            "{steps_back} shows nothing new"
        );
        // The last line takes two steps, since it makes the default turtle first.
        let difference = picture_on_page(STORY, steps_back + 1, png.size()).difference(&png);
        assert!(difference < 0.0005, "{steps_back}: {difference}");
        later = png;
    }
}

#[test]
#[ignore = "needs chromium"]
fn each_step_lights_its_line() {
    let script = "press('Home'); const seen = [lit()];
        for (let i = 0; i < 17; i++) { press('ArrowRight'); seen.push(lit()); }
        report(seen.join('|'));";
    let calls = STORY.lines().filter(|line| !line.starts_with('#'));
    let expected: Vec<&str> = ["none"].into_iter().chain(calls).collect();
    assert_eq!(report_of(STORY, script), expected.join("|"));
}

#[test]
#[ignore = "needs chromium"]
fn source_and_written_text_stay_text() {
    let line = "write('</script><b>@title@ &amp;')";
    let script = "report([lit(), document.querySelector('text').textContent, \
        document.querySelectorAll('b').length].join(' '));";
    let escaped = "&lt;/script&gt;&lt;b&gt;@title@ &amp;amp;";
    assert_eq!(
        report_of(line, script),
        format!("write('{escaped}') {escaped} 0")
    );
}

#[test]
#[ignore = "needs chromium"]
fn it_plays_at_the_programs_pace_if_the_program_took_time() {
    let script = "const reached = [0.25, 0.9, 1].map((seconds) => stepAfter(0, seconds));
        report(document.getElementById('speed').value + reached);";
    let slow = "speed(1)\nfd(100)\nfd(200)";
    assert_eq!(report_of(slow, script), "own2,3,4");
    assert_eq!(report_of("speed(0)\nfd(1)", script), "even1,3,3");
}
