//! The shapes that every screen has. Their corners are those of Python's.

use std::collections::BTreeMap;

use crate::scene::{Point, Shape};

/// The shape that a new turtle has.
pub(crate) const DEFAULT_SHAPE: &str = "classic";

/// A shape, and the name that it is registered under.
#[derive(Clone)]
pub(crate) struct NamedShape {
    pub name: String,
    pub shape: Shape,
}

/// The left half of the turtle shape, from nose to tail.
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

const ARROW: [(i32, i32); 3] = [(-10, 0), (10, 0), (0, 10)];
const CLASSIC: [(i32, i32); 4] = [(0, 0), (-5, -9), (0, -7), (5, -9)];
const SQUARE: [(i32, i32); 4] = [(10, -10), (10, 10), (-10, 10), (-10, -10)];
const TRIANGLE: [(f64, f64); 3] = [(10.0, -5.77), (0.0, 11.55), (-10.0, -5.77)];

const CIRCLE_RADIUS: i32 = 10;
const CIRCLE_CORNERS: i32 = 20;

/// Makes the table of shapes, by name, that a screen starts with.
pub(crate) fn built_in_shapes() -> BTreeMap<String, Shape> {
    BTreeMap::from([
        ("arrow".to_owned(), Shape::polygon(ARROW)),
        ("blank".to_owned(), Shape::compound()),
        ("circle".to_owned(), circle()),
        ("classic".to_owned(), Shape::polygon(CLASSIC)),
        ("square".to_owned(), Shape::polygon(SQUARE)),
        ("triangle".to_owned(), Shape::polygon(TRIANGLE)),
        ("turtle".to_owned(), turtle()),
    ])
}

/// A regular polygon, with its corners rounded to two decimals as Python's are.
fn circle() -> Shape {
    let round = |number: f64| (number * 100.0).round() / 100.0;
    let mut corners = Vec::new();
    for number in 0..CIRCLE_CORNERS {
        let corner = Point::new(CIRCLE_RADIUS, 0).rotate(number * 360 / CIRCLE_CORNERS);
        corners.push((round(corner.x), round(corner.y)));
    }
    Shape::polygon(corners)
}

/// The left half, and then its mirror image from tail to nose.
fn turtle() -> Shape {
    let mut corners = HALF_TURTLE.to_vec();
    let [_nose, side @ .., _tail] = HALF_TURTLE;
    for (x, y) in side.into_iter().rev() {
        corners.push((-x, y));
    }
    Shape::polygon(corners)
}
