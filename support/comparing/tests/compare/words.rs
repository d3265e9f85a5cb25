//! What a student is told, and what a saved model gives.

use comparing::{CompareOptions, compare, compare_with};
use python_names::listing::Listing;
use turtle_engine::host::Host;
use turtle_engine::{Scene, Screen};

use crate::{SAME, differs, drawn};

const WALLS: &str = "width(3); goto(90, 0); goto(90, 90); goto(0, 90); goto(0, 0); teleport(0, 90)";
const ROOF: &str = "goto(45, 140); goto(90, 90); goto(0, 90)";

fn with_a_red_roof() -> String {
    format!("{WALLS}; fillcolor('red'); begin_fill(); {ROOF}; end_fill()")
}

#[test]
fn a_part_is_named_and_placed() {
    let house = with_a_red_roof();
    let roof = "triangle at the top, between (0, 90) and (90, 140)";
    differs(
        &house,
        &format!("{WALLS}; {ROOF}"),
        &format!("not filled: a red {roof}"),
    );
    differs(&house, WALLS, &format!("missing: a red filled {roof}"));
    differs(
        &format!("{WALLS}; {ROOF}"),
        &house,
        &format!("filled, and not empty: a red {roof}"),
    );
}

#[test]
fn a_shape_is_called_by_its_name() {
    let house = with_a_red_roof();
    for (part, name) in [
        ("circle(15)", "circle"),
        ("circle(15, steps=6)", "hexagon"),
        (&"fd(30); lt(90); ".repeat(4), "square"),
        (
            &"fd(15); fd(15); lt(90); fd(9); lt(90); ".repeat(2),
            "rectangle",
        ),
        (&"fd(40); lt(144); ".repeat(5), "star"),
    ] {
        let with_it = format!("{house}; width(1); teleport(-150, 130); {part}");
        differs(
            &with_it,
            &house,
            &format!("missing: a black {name} at the top left"),
        );
    }
}

#[test]
fn a_stray_part_is_told_once_with_the_line_that_drew_it() {
    let screen = Screen::headless();
    Host::new(&screen).note_lines();
    let code = with_a_red_roof().replace("; ", "\n") + "\nlt(9)\ngoto(9, 9)\nundo()\ngoto(60, 110)";
    let listing = Listing::new("folder/house.py", &code);
    listing.draw(&screen, &mut Vec::new()).unwrap();
    let comparison = compare(&drawn(&with_a_red_roof()), &screen.scene());
    let (told, line) = (comparison.to_string(), code.lines().count());
    assert!(
        told.starts_with("extra: a black line at the top,"),
        "{told}"
    );
    assert!(
        told.ends_with(&format!("3 wide, drawn by line {line} of house.py")),
        "{told}"
    );
    assert_eq!(told.lines().count(), 1, "{told}");
    assert_eq!(comparison.stray_line(), Some(("folder/house.py", line)));
}

#[test]
fn text_may_keep_its_size_in_a_larger_drawing() {
    let sign = |side, points| {
        drawn(&format!(
            "fd({side}); lt(90); fd({side}); write('a', font=('Arial', {points}))"
        ))
    };
    let mut options = CompareOptions::default();
    options.ignore_size = true;
    assert!(!compare(&sign(50, 10), &sign(50, 20)).is_same());
    for (side, points) in [(100, 10), (100, 20), (50, 20)] {
        let comparison = compare_with(&sign(50, 10), &sign(side, points), &options);
        assert!(comparison.is_same(), "{side}, {points}: {comparison}");
    }
}

#[test]
fn a_saved_model_is_the_model_again() {
    let folder = tempfile::tempdir().unwrap();
    let [svg, png] = ["a.svg", "a.png"].map(|name| folder.path().join(name));
    drawn("dot(9)").resized(21, 10).save(&png).unwrap();
    let images = format!("bgpic({png:?}); addshape({png:?}); shape({png:?}); stamp(); fd(99)");
    for code in [
        &with_a_red_roof(),
        "bgcolor('navy'); color('gold', ''); dot(33.3); fd(40); shape('turtle'); stamp(); fd(40)",
        "write(' <a>&\"\\n\\n\\tb ', align='right', font=('Times', 11, 'bold italic underline'))",
        "pu(); shape('turtle'); shapesize(3, 2, 4); lt(30); fd(70); t = Turtle('square')",
        &images,
    ] {
        let model = drawn(code);
        model.save(&svg).unwrap();
        let saved = Scene::open_svg(&svg).unwrap();
        assert_eq!(compare(&saved, &model).to_string(), SAME, "{code}");
        assert!(!compare(&saved, &drawn("")).is_same(), "{code}");
    }
}

#[test]
fn an_svg_that_is_not_as_it_was_saved_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.svg");
    drawn("fd(100)").save(&path).unwrap();
    let saved = std::fs::read_to_string(&path).unwrap();
    for (old, new) in [
        ("class=\"turtle-games\"", ""),
        ("<polyline", "<path"),
        ("<polyline", "<polyline transform=\"scale(2)\""),
        ("100,0", "NaN,0"),
        (" 100,0", ""),
        ("</svg>", ""),
    ] {
        assert!(saved.contains(old), "{old}");
        std::fs::write(&path, saved.replace(old, new)).unwrap();
        assert!(Scene::open_svg(&path).is_err(), "{new}");
    }
}
