//! Puts one difference into a student's words: what it is, where it is, and how it differs.

use turtle_engine::wording::{quoted, rounded};
use turtle_engine::{Align, Mark, Point};

use crate::difference::{Difference, Thing};
use crate::fault::{Change, Pair, Side};
use crate::geometry::{Bounds, Segment, distance};
use crate::shapes::{name_of, region_of};
use crate::shown::is_a_stamp;

/// `drawing` is the rectangle around both drawings.
pub(crate) fn of(difference: &Difference, pair: &Pair, drawing: Option<Bounds>) -> String {
    let subject = subject(difference, pair, drawing);
    let pen = rounded(difference.width(), 1);
    let width = if pen > 1.0 {
        format!(", {pen} wide")
    } else {
        String::new()
    };
    match (difference.change, difference.side) {
        (Change::Absent, Side::Model) => format!("missing: {subject}{width}"),
        (Change::Absent, Side::Attempt) => format!("extra: {subject}{width}"),
        (Change::Color(color), _) => {
            format!("another colour: {subject} is {} instead", color.in_words())
        }
        (Change::Width(thin), Side::Model) => format!(
            "too thin: {subject} is {} wide, not {pen}",
            rounded(thin, 1)
        ),
        (Change::Width(thin), Side::Attempt) => format!(
            "too wide: {subject} is {pen} wide, not {}",
            rounded(thin, 1)
        ),
        (Change::Solid, Side::Model) => format!("not dashed: {subject}"),
        (Change::Solid, Side::Attempt) => format!("dashed, and not solid: {subject}"),
        (Change::Unfilled, Side::Model) => format!("not filled: {subject}"),
        (Change::Unfilled, Side::Attempt) => format!("filled, and not empty: {subject}"),
    }
}

/// Says what the thing is, and where.
fn subject(difference: &Difference, pair: &Pair, drawing: Option<Bounds>) -> String {
    let color = difference.color.in_words();
    let a = with_article(&color);
    let (what, exactly) = match &difference.thing {
        Thing::Background => return format!("{a} background"),
        Thing::Line { points, .. } => line(&a, points),
        Thing::Dot { centre, .. } => (format!("{a} dot"), at(*centre)),
        Thing::Fill { bounds, corners } => match corners {
            Some(corners) => (
                format!("{a} {}", name_of_fill(corners, difference, pair)),
                between(*bounds),
            ),
            None => (format!("part of {a} fill"), between(*bounds)),
        },
        Thing::Label(label) => (name_of_label(label, &color), at(label.points()[0])),
    };
    let both = difference.bounds().zip(drawing);
    match both.and_then(|(own, all)| region_of(own, all)) {
        Some(region) => format!("{what} {region}, {exactly}"),
        None => format!("{what} {exactly}"),
    }
}

/// What a line is, and where it goes. A bent one is pinned down by its farthest point from the
/// direct way.
fn line(a_color: &str, points: &[Point]) -> (String, String) {
    let direct = Segment::new(points[0], points[points.len() - 1]);
    let farthest = points
        .iter()
        .max_by(|&&a, &&b| direct.gap_to(a).total_cmp(&direct.gap_to(b)));
    let [from, to] = [direct.from, direct.to].map(place);
    let route = match farthest.filter(|&&point| direct.gap_to(point) > 1.0) {
        None => format!("from {from} to {to}"),
        Some(_) if distance(direct.from, direct.to) < 1.0 => {
            let bounds = Bounds::around(points.iter().copied()).unwrap_or(direct.bounds());
            return (
                format!("{a_color} {}", name_of(points).unwrap_or("loop")),
                between(bounds),
            );
        }
        Some(&bend) => format!("from {from} through {} to {to}", place(bend)),
    };
    (format!("{a_color} line"), route)
}

fn name_of_fill(corners: &[Point], difference: &Difference, pair: &Pair) -> String {
    let shown = &pair.picture(difference.side).shown;
    let number = difference.source.mark;
    let shape = name_of(corners).unwrap_or("shape");
    if number >= shown.first_turtle {
        "turtle".to_owned()
    } else if is_a_stamp(&shown.marks[number]) {
        "stamp".to_owned()
    } else if difference.change == Change::Unfilled {
        shape.to_owned()
    } else {
        format!("filled {shape}")
    }
}

fn name_of_label(label: &Mark, color: &str) -> String {
    let Mark::Text(text) = label else {
        return "an image".to_owned();
    };
    let size = rounded(text.font.pixels() * 0.75, 1);
    let styles = [
        (text.font.family() == "serif", ", serif"),
        (text.font.family() == "monospace", ", monospace"),
        (text.font.is_bold(), ", bold"),
        (text.font.is_italic(), ", italic"),
        (text.font.is_underlined(), ", underlined"),
        (text.align == Align::Center, ", centred"),
        (text.align == Align::Right, ", aligned right"),
    ];
    let styles: String = styles
        .into_iter()
        .filter(|it| it.0)
        .map(|it| it.1)
        .collect();
    format!(
        "{color} text {} ({size} points{styles})",
        quoted(&text.string)
    )
}

fn with_article(word: &str) -> String {
    let starts_with_a_vowel = word.starts_with(['a', 'e', 'i', 'o', 'u']);
    format!("{} {word}", if starts_with_a_vowel { "an" } else { "a" })
}

fn at(point: Point) -> String {
    format!("at {}", place(point))
}

fn between(bounds: Bounds) -> String {
    format!("between {} and {}", place(bounds.low), place(bounds.high))
}

fn place(point: Point) -> String {
    format!("({}, {})", rounded(point.x, 0), rounded(point.y, 0))
}
