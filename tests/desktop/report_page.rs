//! The report page, as a real browser reads and paints it.

use std::fs;
use std::os::unix::fs::MetadataExt;

use crate::support::picture::Picture;
use crate::support::{Folder, finish};

/// With these, the browser shows no window and asks the network for nothing.
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync";

/// The background of a verdict that is not met.
const PINK: [u8; 3] = [0xff, 0xd9, 0xd6];

/// Opens the page in a new profile, and gives what the browser prints.
fn open_page(folder: &Folder, action: &str) -> String {
    let profile = tempfile::tempdir().unwrap();
    let mut command = folder.command("chromium", &format!("{FLAGS} {action}"));
    command.arg(format!("--user-data-dir={}", profile.path().display()));
    // Chromium won't start its sandbox as root. A new folder's owner is this user.
    let is_root = profile.path().metadata().unwrap().uid() == 0;
    command.args(is_root.then_some("--no-sandbox"));
    command.arg(format!("file://{}", folder.path("class.html").display()));
    finish(command.spawn().expect("chromium is on PATH"), "")
        .succeeded()
        .out
}

#[test]
#[ignore = "needs chromium"]
fn a_browser_shows_the_table_and_keeps_names_as_text() {
    let folder = Folder::new();
    for name in ["<b>", "ada"] {
        fs::create_dir(folder.path(name)).unwrap();
    }
    folder
        .run("grade <b> ada --report class.html", "")
        .failed(3, "");

    let document = open_page(&folder, "--dump-dom");
    assert!(
        document.contains("<bdi>&lt;b&gt;</bdi>") && !document.contains("<b>"),
        "{document}"
    );
    assert_eq!(document.matches("<th scope=\"row\">").count(), 2);
    assert!(document.contains("<a href=\"#s1-readable\">✗ not met</a>"));
    assert!(document.contains("id=\"s1-readable\"") && document.contains("There are no ships"));

    open_page(&folder, "--screenshot=page.png --window-size=500,900");
    let picture = Picture::from_png(&fs::read(folder.path("page.png")).unwrap()).unwrap();
    assert!(
        picture
            .pixels
            .iter()
            .filter(|&&pixel| pixel == PINK)
            .count()
            > 1000
    );
}
