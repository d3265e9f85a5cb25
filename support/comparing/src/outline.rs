//! The edges that show in a picture, with points spread evenly along them.

use std::collections::HashSet;

use turtle_engine::Point;

use crate::geometry::{Bounds, Segment, distance};
use crate::labels;
use crate::part::Stroke;
use crate::picture::Picture;
use crate::tree::Tree;

/// How many squares the picture is divided into, corner to corner. Each has one sample at most.
const SQUARES_ACROSS: f64 = 150.0;
const SIDES_OF_A_DOT: u32 = 48;

/// A short length of an edge: of a line's middle, a fill's side or a dot's rim.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub path: Segment,
    /// How far the ink reaches on either side of it.
    pub radius: f64,
}

impl Edge {
    pub fn middle(self) -> Point {
        self.path.from.lerp(self.path.to, 0.5)
    }
}

pub(crate) struct Outline {
    /// Drawing a line twice adds none, so each stands for about the same length.
    pub samples: Vec<Edge>,
    /// The distance from corner to corner of the rectangle around it.
    pub size: f64,
    edges: Vec<Edge>,
    index: Tree,
}

impl Outline {
    /// A picture's outline, unless nothing shows in it.
    pub fn of(picture: &Picture) -> Option<Self> {
        let edges = edges_of(picture);
        let bounds: Vec<Bounds> = edges.iter().map(|edge| edge.path.bounds()).collect();
        let all = bounds.iter().copied().reduce(Bounds::with)?;
        let size = all.size().length().max(1.0);
        let mut taken = HashSet::new();
        let is_first_in_its_square = |edge: &Edge| {
            let place = (edge.middle() - all.low) * (SQUARES_ACROSS / size);
            taken.insert((place.x.round() as i64, place.y.round() as i64))
        };
        let short = edges.iter().flat_map(|&it| cut(it, size / SQUARES_ACROSS));
        Some(Self {
            samples: short.filter(is_first_in_its_square).collect(),
            size,
            index: Tree::new(&mut bounds.into_iter().zip(0..).collect::<Vec<_>>()),
            edges,
        })
    }

    /// The average place of its samples.
    pub fn centre(&self) -> Point {
        let middles = self.samples.iter().map(|edge| edge.middle());
        middles.fold(Point::default(), |sum, it| sum + it) * (self.samples.len() as f64).recip()
    }

    /// The average distance of its samples from a point, and at least half a pixel.
    pub fn radius_about(&self, centre: Point) -> f64 {
        let distances = self.samples.iter().map(|it| distance(it.middle(), centre));
        (distances.sum::<f64>() / self.samples.len() as f64).max(0.5)
    }

    /// The nearest edge to a point, if any is within reach.
    pub fn nearest(&self, point: Point, reach: f64) -> Option<Segment> {
        // Looking close by first spares a dense drawing most of the work.
        [reach / 16.0, reach / 4.0, reach]
            .into_iter()
            .find_map(|reach| {
                let mut best = (reach, None);
                self.index.any(Bounds::near(point, reach), &mut |number| {
                    let path = self.edges[number].path;
                    let gap = distance(path.nearest(point), point);
                    if gap <= best.0 {
                        best = (gap, Some(path));
                    }
                    false
                });
                best.1
            })
    }
}

/// The edges that have another colour beside them, and the places of text and images.
fn edges_of(picture: &Picture) -> Vec<Edge> {
    let mut edges = Vec::new();
    for piece in &picture.pieces {
        let path = piece.path;
        match picture.parts[piece.part].stroke() {
            Some(dot) if dot.is_dot => edges.extend(rim_of(dot)),
            stroke => {
                let radius = stroke.map_or(0.0, |stroke| stroke.radius);
                edges.push(Edge { path, radius });
            }
        }
    }
    edges.retain(|&edge| divides_inks(picture, edge));
    for label in labels::visible(picture) {
        let path = Segment::new(label.points()[0], label.points()[0]);
        edges.push(Edge { path, radius: 0.0 });
    }
    edges
}

fn divides_inks(picture: &Picture, edge: Edge) -> bool {
    let aside = edge.path.left() * (edge.radius + 0.25);
    let middle = edge.middle();
    let ink = picture.ink_at(middle);
    picture.ink_at(middle + aside) != ink || picture.ink_at(middle - aside) != ink
}

fn rim_of(dot: Stroke) -> impl Iterator<Item = Edge> {
    let corner = move |number: u32| {
        let angle = 360.0 * f64::from(number) / f64::from(SIDES_OF_A_DOT);
        dot.path.from + Point::new(dot.radius, 0).rotate(angle)
    };
    (0..SIDES_OF_A_DOT).map(move |number| Edge {
        path: Segment::new(corner(number), corner(number + 1)),
        radius: 0.0,
    })
}

/// An edge in equal parts that are no longer than `longest`.
fn cut(edge: Edge, longest: f64) -> impl Iterator<Item = Edge> {
    let count = (edge.path.length() / longest).ceil().max(1.0);
    let stop = move |number: u32| edge.path.from.lerp(edge.path.to, f64::from(number) / count);
    (0..count as u32).map(move |number| Edge {
        path: Segment::new(stop(number), stop(number + 1)),
        ..edge
    })
}
