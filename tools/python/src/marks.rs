//! The picture as plain values, for `turtle_games/testing.py`.

use turtle_engine::wording::rounded;
use turtle_engine::{Mark, Point, Scene, is_dot};

use crate::marshal::Data;

/// The background's colour, and for each mark its kind, its points, its colour and one detail.
pub(crate) fn of(scene: &Scene) -> Data {
    let marks = scene.marks().filter_map(as_data).collect();
    Data::Tuple(vec![
        Data::Text(scene.background().in_words()),
        Data::Tuple(marks),
    ])
}

fn as_data(mark: &Mark) -> Option<Data> {
    let (kind, color, detail) = match mark {
        Mark::Line(it) if is_dot(&it.points) => ("dot", it.color, Data::Real(it.width)),
        Mark::Line(it) => ("line", it.color, Data::Real(it.width)),
        Mark::Polygon(it) if it.stamped_at.is_none() => ("fill", it.fill, Data::None),
        Mark::Polygon(it) => ("stamp", it.fill, Data::None),
        Mark::Text(it) => ("text", it.color, Data::text(&it.string)),
        _ => return None,
    };
    // Rounded, so that a test can say that a square ends at (0, 0).
    let place = |at: &Point| Data::Tuple([at.x, at.y].map(|it| Data::Real(rounded(it, 6))).into());
    let points = Data::Tuple(mark.points().iter().map(place).collect());
    Some(Data::Tuple(vec![
        Data::text(kind),
        points,
        Data::Text(color.in_words()),
        detail,
    ]))
}
