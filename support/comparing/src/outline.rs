//! The edges that show in a picture, with points spread evenly along them.

use turtle_engine::Point;

use crate::geometry::{Bounds, Segment, distance};
use crate::labels;
use crate::part::Stroke;
use crate::picture::Picture;
use crate::tree::Tree;

/// How many squares the picture is divided into, corner to corner. Each has one sample at most.
const SQUARES_ACROSS: usize = 150;
/// How many edges are looked at in each square. It bounds the work in a dense drawing.
const MOST_IN_A_SQUARE: u8 = 8;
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
        self.path.middle()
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
        let whole = edges_of(picture);
        let all = whole
            .iter()
            .map(|it| it.path.bounds())
            .reduce(Bounds::with)?;
        let size = all.size().length().max(1.0);
        let (samples, edges) = spread_over_squares(picture, whole, all.low, size);
        let mut entries = Vec::from_iter(edges.iter().map(|it| it.path.bounds()).zip(0..));
        let index = Tree::new(&mut entries);
        (!samples.is_empty()).then_some(Self {
            samples,
            size,
            edges,
            index,
        })
    }

    /// Whether it has an edge within reach of another's middle that goes its way, to within
    /// this many degrees.
    pub fn has_edge_like(&self, other: Edge, reach: f64, degrees: f64) -> bool {
        let middle = other.middle();
        self.index.any(Bounds::near(middle, reach), &mut |number| {
            let path = self.edges[number].path;
            path.gap_to(middle) <= reach && path.is_within_degrees_of(other.path, degrees)
        })
    }

    /// About how many pixels of edge one sample stands for.
    pub fn length_of_a_sample(&self) -> f64 {
        self.size / SQUARES_ACROSS as f64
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
                    let gap = path.gap_to(point);
                    if gap <= best.0 {
                        best = (gap, Some(path));
                    }
                    false
                });
                best.1
            })
    }
}

/// Cuts edges short, and gives one that shows for each square, and a few for each.
fn spread_over_squares(
    picture: &Picture,
    whole: Vec<Edge>,
    low: Point,
    size: f64,
) -> (Vec<Edge>, Vec<Edge>) {
    let side = size / SQUARES_ACROSS as f64;
    // For each square: how many edges have been looked at in it, and whether it has its sample.
    let mut squares = vec![[(0, false); SQUARES_ACROSS + 1]; SQUARES_ACROSS + 1];
    let (mut samples, mut edges) = (Vec::new(), Vec::new());
    for edge in whole.into_iter().rev().flat_map(|it| cut(it, side)) {
        let place = (edge.middle() - low) * side.recip();
        let [column, row] = [place.x, place.y].map(|it| (it as usize).min(SQUARES_ACROSS));
        let (count, has_sample) = &mut squares[row][column];
        if *count < MOST_IN_A_SQUARE {
            *count += 1;
            if shows(picture, edge) {
                samples.extend((!*has_sample).then_some(edge));
                *has_sample = true;
                edges.push(edge);
            }
        }
    }
    (samples, edges)
}

/// The edges of all parts, and the places of text and images, lowest first.
fn edges_of(picture: &Picture) -> Vec<Edge> {
    let mut edges = Vec::new();
    for part in &picture.parts {
        match part.stroke() {
            Some(dot) if dot.is_dot => edges.extend(rim_of(dot)),
            stroke => {
                let radius = stroke.map_or(0.0, |stroke| stroke.radius);
                edges.extend(part.edges().iter().map(|&path| Edge { path, radius }));
            }
        }
    }
    edges.retain(|edge| edge.path.length() > 0.0);
    // What is in the background's colour, and rubs nothing out, must not make the drawing larger.
    let inked = labels::bounds_with_ink(picture);
    edges.retain(|edge| inked.is_some_and(|it| it.grown(1.0).holds(edge.path.bounds())));
    for label in labels::visible(picture) {
        let path = Segment::new(label.mark.points()[0], label.mark.points()[0]);
        edges.push(Edge { path, radius: 0.0 });
    }
    edges
}

/// Whether an edge has another colour beside it, or is the place of a text or an image.
fn shows(picture: &Picture, edge: Edge) -> bool {
    let aside = edge.path.left() * (edge.radius + 0.25);
    let middle = edge.middle();
    let ink = picture.ink_at(middle);
    let differs = |step| picture.ink_at(middle + step) != ink;
    edge.path.length() == 0.0 || differs(aside) || differs(-aside)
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
