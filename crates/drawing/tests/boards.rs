//! The ship and the boards, read back from the scene that they draw.

use drawing::art::{HangmanBoard, OUTLINES, Ship, WheelBoard};
use drawing::listing::Listing;
use drawing::pictures::{HangmanPicture, Slot, Wedge, WheelPicture};
use drawing::{Mark, Point, Scene, Screen, Text, Theme};

/// From the handout, with the right side written out.
const HANDOUT: [&str; 5] = [
    "0,175 -50,100 -50,-100 50,-100 50,100 0,175",
    "-70,-50 -40,-130 -100,-130 -70,-50",
    "70,-50 40,-130 100,-130 70,-50",
    "-100,-130 -90,-150 -80,-130 -70,-160 -60,-130 -50,-150 -40,-130",
    "100,-130 90,-150 80,-130 70,-160 60,-130 50,-150 40,-130",
];

/// Points as `x,y x,y`, which is easy to compare with the handout.
fn spell(points: impl Iterator<Item = Point>) -> String {
    points
        .map(|p| format!("{},{}", p.x, p.y))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The lines of more than one step, which only the ship has.
fn outlines(scene: &Scene) -> Vec<String> {
    let lines = scene
        .marks()
        .filter(|m| matches!(m, Mark::Line(line) if line.points.len() > 2));
    lines
        .map(|line| spell(line.points().iter().copied()))
        .collect()
}

/// All that is written on the board, in the order of writing.
fn texts(scene: &Scene) -> Vec<&Text> {
    let texts = scene.marks().filter_map(|mark| match mark {
        Mark::Text(text) => Some(text),
        _ => None,
    });
    texts.collect()
}

/// A picture with this much of the ship built, and nothing else.
fn with_parts(parts: usize) -> HangmanPicture {
    HangmanPicture {
        parts,
        ..HangmanPicture::default()
    }
}

/// The board once all five parts of this ship are built.
fn finished(ship: Ship) -> Scene {
    let screen = Screen::headless();
    HangmanBoard::new(&screen, ship, Theme::Dark).show(&with_parts(5));
    screen.scene()
}

#[test]
fn each_part_draws_the_handouts_next_outline() {
    let screen = Screen::headless();
    let mut board = HangmanBoard::new(&screen, Ship::default(), Theme::Dark);
    for parts in [0, 1, 2, 3, 4, 5, 0, 1] {
        board.show(&with_parts(parts));
        assert_eq!(outlines(&screen.scene()), HANDOUT[..parts]);
    }
    assert_eq!(
        OUTLINES.map(|part| spell(part.iter().map(|&p| p.into()))),
        HANDOUT
    );
}

#[test]
fn each_letter_stands_over_a_blank_of_its_own() {
    for length in [1, 12, 30] {
        let screen = Screen::headless();
        let picture = HangmanPicture {
            slots: vec![Slot::Found("W".to_owned()); length],
            ..HangmanPicture::default()
        };
        HangmanBoard::new(&screen, Ship::default(), Theme::Dark).show(&picture);
        let scene = screen.scene();
        let lines = scene.marks().filter(|mark| matches!(mark, Mark::Line(_)));
        let blanks: Vec<_> = lines
            .map(Mark::points)
            .filter(|line| line[0].y < -200.0)
            .collect();
        let letters: Vec<_> = texts(&scene)
            .into_iter()
            .filter(|text| text.string == "W")
            .collect();
        assert_eq!((blanks.len(), letters.len()), (length, length));
        for pair in blanks.windows(2) {
            assert!(pair[0][1].x + 5.0 < pair[1][0].x);
        }
        for (blank, letter) in blanks.iter().zip(letters) {
            assert!((blank[0].x..blank[1].x).contains(&letter.position.x));
            assert!(blank[1].x.abs() < 400.0);
            assert!(letter.position.y > blank[0].y);
        }
    }
}

/// The ship that a listing draws, before it is fitted, or the error's message.
fn ship_from(text: &str) -> Result<Ship, String> {
    Ship::from_listing(&Listing::new("ship.py", text)).map_err(|error| error.to_string())
}

#[test]
fn a_listing_is_split_at_its_comments_and_mirrored() {
    let text = "# Left flame\ngoto(-1,0);goto(-2,0)\n# the BODY\ngoto(0,3);goto(0,4)\n\
        # left rocket, beside the body\ngoto(-5,0);goto(-6,0)\n# right flame\ngoto(7,0);goto(8,0)";
    let expected = [
        "-2,0 0,3 0,4",
        "0,4 -5,0 -6,0",
        "0,4 5,0 6,0",
        "0,0 -1,0 -2,0",
        "-6,0 7,0 8,0",
    ];
    assert_eq!(outlines(&finished(ship_from(text).unwrap())), expected);
}

#[test]
fn a_missing_part_is_named() {
    let error = ship_from("# body\nfd(1)\n# left rocket\n# left flame\nfd(1)").unwrap_err();
    assert!(
        error.starts_with("ship.py: the ship has no left rocket."),
        "{error}"
    );
}

#[test]
fn a_huge_black_ship_is_shrunk_and_lightened() {
    let ship = ship_from("# body\nsety(1750);sety(0)\n# left rocket\nfd(9)\n# left flame\nfd(9)");
    let scene = finished(ship.unwrap());
    assert_eq!(outlines(&scene), ["0,0 0,175 0,0"]);
    let is_black =
        |mark: &Mark| matches!(mark, Mark::Line(line) if line.color.to_rgb() == Some([0; 3]));
    assert!(!scene.marks().any(is_black));
}

/// For a convex polygon.
fn is_inside(corners: &[Point], point: Point) -> bool {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let turns: Vec<f64> = sides
        .map(|(&a, &b)| (b - a).x * (point - a).y - (b - a).y * (point - a).x)
        .collect();
    turns.iter().all(|&turn| turn >= 0.0) || turns.iter().all(|&turn| turn <= 0.0)
}

/// The words on the wedge that the pointer's tip is in.
fn under_the_pointer(scene: &Scene) -> Vec<&str> {
    let pointer = scene
        .marks()
        .find(|m| matches!(m, Mark::Line(line) if line.points.len() == 4));
    let tip = pointer.unwrap().points()[0];
    let mut fills = scene
        .marks()
        .filter(|mark| matches!(mark, Mark::Polygon(_)))
        .map(Mark::points);
    let wedge = fills
        .find(|corners| corners.len() > 4 && is_inside(corners, tip))
        .unwrap();
    let on_it = texts(scene)
        .into_iter()
        .filter(|text| is_inside(wedge, text.position));
    on_it.map(|text| text.string.as_str()).collect()
}

#[test]
fn the_wheel_stops_on_every_value() {
    let screen = Screen::headless();
    let mut picture = WheelPicture::default();
    let mut board = WheelBoard::new(&screen, Theme::Dark);
    let prizes = (1..=100).map(|dollars| (Wedge::Dollars(dollars), dollars.to_string()));
    let bankrupt = [(Wedge::Bankrupt, "BANKRUPT".to_owned())];
    for (wedge, label) in prizes.clone().chain(bankrupt).chain(prizes.rev()) {
        picture.spin = Some(wedge);
        board.show(&picture);
        assert_eq!(under_the_pointer(&screen.scene()), [label]);
    }
}

/// The rows of a solved board, top first, without their spaces.
fn rows_for(phrase: &str) -> Vec<String> {
    let screen = Screen::headless();
    let mut picture = WheelPicture::default();
    let slot = |c: char| {
        if c == ' ' {
            Slot::Space
        } else {
            Slot::Found(c.into())
        }
    };
    picture.slots = phrase.chars().map(slot).collect();
    WheelBoard::new(&screen, Theme::Dark).show(&picture);
    let scene = screen.scene();
    let tiles: Vec<_> = texts(&scene)
        .into_iter()
        .filter(|text| text.position.y > 70.0)
        .collect();
    assert!(
        tiles
            .iter()
            .all(|tile| tile.position.x.abs() < 470.0 && tile.position.y < 300.0)
    );
    let rows = tiles.chunk_by(|a, b| a.position.x < b.position.x);
    rows.map(|row| row.iter().map(|tile| tile.string.as_str()).collect())
        .collect()
}

#[test]
fn tiles_wrap_between_words_and_always_fit() {
    assert_eq!(rows_for("a"), ["a"]);
    assert_eq!(rows_for("too hot to hoot"), ["toohot", "tohoot"]);
    for length in [1, 7, 24, 27, 47, 48, 200] {
        let word = "x".repeat(length);
        let phrase = vec![word.as_str(); 201 / (length + 1)].join(" ");
        let rows = rows_for(&phrase);
        assert_eq!(rows.concat(), phrase.replace(' ', ""));
        assert!(
            length > 27 || rows.iter().all(|row| row.len() % length == 0),
            "{rows:?}"
        );
    }
}

#[test]
fn the_current_player_has_a_sign_as_well_as_a_colour() {
    let screen = Screen::headless();
    let picture = WheelPicture {
        money: vec![5, -20, 0],
        player: 1,
        ..WheelPicture::default()
    };
    WheelBoard::new(&screen, Theme::Dark).show(&picture);
    let scene = screen.scene();
    let cards = texts(&scene)
        .into_iter()
        .map(|text| &text.string)
        .filter(|text| text.contains('$'));
    assert_eq!(
        cards.collect::<Vec<_>>(),
        ["Player 1  $5", "► Player 2  -$20", "Player 3  $0"]
    );
}
