//! The report page, as a real browser reads and paints it.

use std::fs;

use crate::browser::open_page;
use crate::support::Folder;
use crate::support::picture::Picture;

/// The background of a verdict that is not met.
const PINK: [u8; 3] = [0xff, 0xd9, 0xd6];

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

    let document = open_page(&folder, "class.html", "--dump-dom");
    assert!(
        document.contains("<bdi>&lt;b&gt;</bdi>") && !document.contains("<b>"),
        "{document}"
    );
    assert_eq!(document.matches("<th scope=\"row\">").count(), 2);
    assert!(document.contains("<a href=\"#s1-readable\">✗ not met</a>"));
    assert!(document.contains("id=\"s1-readable\"") && document.contains("There are no ships"));

    open_page(
        &folder,
        "class.html",
        "--screenshot=page.png --window-size=500,900",
    );
    let picture = Picture::from_png(&fs::read(folder.path("page.png")).unwrap()).unwrap();
    let pink = picture.pixels.iter().filter(|&&pixel| pixel == PINK);
    assert!(pink.count() > 1000);
}
