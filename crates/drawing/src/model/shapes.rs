//! The shapes that every screen has. Their corners are those of Python's.

use std::collections::BTreeMap;

use crate::scene::{Point, Shape};

/// The left half, from nose to tail.
const HALF_TURTLE: [(i32, i32); 13] = [
    (0, 16),
    (-2, 14),
    (-1, 10),
    (-4, 7),
    (-7, 9),
    (-9, 8),
    (-6, 5),
    (-7, 1),
    (-5, -3),
    (-8, -6),
    (-6, -8),
    (-4, -5),
    (0, -7),
];

pub(crate) fn built_in_shapes() -> BTreeMap<String, Shape> {
    let right_half = HALF_TURTLE[1..12].iter().rev().map(|&(x, y)| (-x, y));
    let hundredths = |number: f64| (number * 100.0).round() / 100.0;
    let rim = (0..20).map(|step| Point::new(10, 0).rotate(18 * step));
    let shapes = [
        ("arrow", Shape::polygon([(-10, 0), (10, 0), (0, 10)])),
        ("blank", Shape::compound()),
        (
            "circle",
            Shape::polygon(rim.map(|p| (hundredths(p.x), hundredths(p.y)))),
        ),
        (
            "classic",
            Shape::polygon([(0, 0), (-5, -9), (0, -7), (5, -9)]),
        ),
        (
            "square",
            Shape::polygon([(10, -10), (10, 10), (-10, 10), (-10, -10)]),
        ),
        (
            "triangle",
            Shape::polygon([(10, -5.77), (0, 11.55), (-10, -5.77)]),
        ),
        (
            "turtle",
            Shape::polygon(HALF_TURTLE.into_iter().chain(right_half)),
        ),
    ];
    shapes.map(|(name, shape)| (name.to_owned(), shape)).into()
}
