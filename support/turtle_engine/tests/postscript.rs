//! Where a picture goes on a PostScript page.

use turtle_engine::Screen;

fn bounding_box(width: u32, height: u32) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.eps");
    let screen = Screen::headless();
    screen.setup(width, height);
    screen.save(&path).unwrap();
    let file = std::fs::read_to_string(path).unwrap();
    let mut lines = file.lines();
    let corners = lines.find_map(|line| line.strip_prefix("%%BoundingBox: "));
    corners.unwrap().to_owned()
}

#[test]
fn a_picture_is_centred_where_tk_centres_it() {
    assert_eq!(bounding_box(640, 480), "66 216 546 576");
    assert_eq!(bounding_box(2, 2), "305 395 307 397");
}

#[test]
fn a_large_picture_shrinks_to_fit_the_page() {
    assert_eq!(bounding_box(1080, 200), "36 346 576 446");
    assert_eq!(bounding_box(200, 1440), "256 36 356 756");
    assert_eq!(bounding_box(4000, 2), "36 395 576 396");
}
