//! A class's own ship: which comments split it, and how the game shows it.

use drawing::art::{HangmanBoard, OUTLINES, Ship};
use drawing::listing::Listing;
use drawing::pictures::HangmanPicture;
use drawing::{Line, Mark, Point, Screen, Theme};

/// Draws a stroke for each part, and one more after `comment`. Returns the part that gets it.
fn part_started_by(comment: &str) -> usize {
    let text = format!(
        "# body\nfd(1)\n# left rocket\nfd(1)\n# right rocket\nfd(1)\n# left flame\nfd(1)
        # right flame\nfd(1)\n# {comment}\ngoto(99, 99)"
    );
    let parts = Listing::new("ship.py", text).ship_parts().unwrap();
    let is_the_last_stroke = |mark: &Mark| mark.points().contains(&Point::new(99, 99));
    let mut found = parts.iter().map(|part| part.iter().any(is_the_last_stroke));
    found.position(|has_it| has_it).unwrap()
}

#[test]
fn only_whole_words_start_a_part() {
    const STILL_THE_LAST_PART: usize = 4;
    for comment in [
        "nobody sees this",
        "bodyguard",
        "cleft rocket",
        "turn left, rocket next",
    ] {
        assert_eq!(part_started_by(comment), STILL_THE_LAST_PART, "{comment}");
    }
    assert_eq!(part_started_by("nobody sees the left flame"), 3);
}

#[test]
fn a_part_is_named_as_people_write_it() {
    for comment in ["--- BODY ---", "ship_body:", "the body's nose", "body2"] {
        assert_eq!(part_started_by(comment), 0, "{comment}");
    }
    for comment in [
        "left_rocket",
        "Left-Rocket",
        "LeftRocket",
        "(left  rockets)",
    ] {
        assert_eq!(part_started_by(comment), 1, "{comment}");
    }
    assert_eq!(part_started_by("Left flames"), 3);
}

/// The handout's body and left parts as a listing, with each point sent through `place`.
fn handout(first_line: &str, place: impl Fn(Point) -> Point) -> String {
    let mut text = first_line.to_owned();
    for (name, part) in [("body", 0), ("left rocket", 1), ("left flame", 3)] {
        text += &format!("\n# {name}\npenup()");
        for &corner in OUTLINES[part] {
            let Point { x, y } = place(corner.into());
            text += &format!("; goto({x}, {y}); pendown()");
        }
    }
    text
}

/// The lines that a game shows for a finished ship, without the board's own.
fn fitted_lines(listing: &str) -> Vec<Line> {
    let ship = Ship::from_listing(&Listing::new("ship.py", listing)).unwrap();
    let screen = Screen::headless();
    let picture = HangmanPicture {
        parts: 5,
        ..HangmanPicture::default()
    };
    HangmanBoard::new(&screen, ship.fitted(), Theme::Dark).show(&picture);
    let ships_line = |mark: &Mark| match mark {
        Mark::Line(line) if line.points.len() > 2 => Some(line.clone()),
        _ => None,
    };
    screen.scene().marks().filter_map(ships_line).collect()
}

/// The listing's ship must come out with the handout's corners and our pen width.
#[track_caller]
fn check_shown_as_ours(listing: &str) {
    let lines = fitted_lines(listing);
    assert_eq!(lines.len(), OUTLINES.len());
    for (line, outline) in lines.iter().zip(OUTLINES) {
        assert_eq!(line.width, 5.0);
        for (&shown, &ours) in line.points.iter().zip(outline) {
            assert!(
                (shown - ours.into()).length() < 1e-9,
                "{shown:?} for {ours:?}"
            );
        }
    }
}

#[test]
fn the_handouts_listing_stays_where_it_is() {
    check_shown_as_ours(&handout("", |point| point));
}

#[test]
fn a_tiny_a_huge_and_a_red_ship_are_as_large_and_as_bold_as_ours() {
    check_shown_as_ours(&handout("", |point| point * 0.1));
    check_shown_as_ours(&handout("", |point| point * 30.0));
    check_shown_as_ours(&handout("color('red')", |point| point));
}

#[test]
fn a_ship_drawn_off_centre_is_centred_with_its_mirrored_parts() {
    check_shown_as_ours(&handout("", |point| point + Point::new(300, 200)));
    check_shown_as_ours(&handout("", |point| point * 0.5 - Point::new(10, 0)));
}

#[test]
fn a_flag_on_one_side_leaves_the_rockets_by_the_body() {
    let flag = "penup(); goto(50, 0); pendown(); goto(90, 0)";
    check_shown_as_ours(&handout(flag, |point| point));
}

#[test]
fn a_wide_ship_stays_between_the_panels() {
    let lines = fitted_lines(&handout("", |point| Point::new(point.x, point.y / 10.0)));
    let flame_tip = lines[3].points[3];
    assert_eq!(lines[4].points[0].x, 150.0);
    assert_eq!(flame_tip.y, -160.0);
}

#[test]
fn a_ship_with_no_size_is_only_moved() {
    let listing = "# body\nstamp()\n# left rocket\nstamp()\n# left flame\nstamp()";
    let point = format!("addshape('point', ((0, 0), (0, 0), (0, 0))); shape('point')\n{listing}");
    assert_eq!(fitted_lines(&point), []);
}
