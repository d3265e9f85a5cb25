//! Cuts a picture's edges into short pieces, along which it is looked at.

use turtle_engine::Point;

use crate::geometry::{Segment, distance};
use crate::part::{Form, Part};

/// How many pieces cutting may add. It bounds the work, however long the lines are.
const MOST_CUTS: usize = 40_000;
const STOPS_ON_A_PIECE: f64 = 4.0;
/// Past this many pixels from the centre, stops get farther apart with distance.
const NEARBY: f64 = 1000.0;

/// A short length of a stroke, or of a fill's side.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub path: Segment,
    /// The number of its part.
    pub part: usize,
    /// How far apart the stops along it may be.
    pub spacing: f64,
}

/// Cuts the parts' edges into pieces, topmost first.
/// Stops are a pixel apart, unless that makes too many.
pub(crate) fn cut_up(parts: &[Part]) -> Vec<Piece> {
    let mut edges = Vec::new();
    for (number, part) in parts.iter().enumerate() {
        match &part.form {
            Form::Stroke(stroke) => edges.push((stroke.path, number)),
            Form::Fill(fill) => edges.extend(fill.sides.iter().map(|&side| (side, number))),
        }
    }
    let mut least_spacing = 1.0;
    loop {
        match cut_with_spacing(&edges, least_spacing) {
            Some(pieces) => return pieces,
            None => least_spacing *= 2.0,
        }
    }
}

/// Halves edges until they are short. It gives up if there are too many pieces.
fn cut_with_spacing(edges: &[(Segment, usize)], least_spacing: f64) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut waiting = edges.to_vec();
    while let Some((path, part)) = waiting.pop() {
        let centre = Point::default();
        let spacing = least_spacing * (distance(path.nearest(centre), centre) / NEARBY).max(1.0);
        if path.length() > spacing * STOPS_ON_A_PIECE {
            let middle = path.from.lerp(path.to, 0.5);
            waiting.push((Segment::new(path.from, middle), part));
            waiting.push((Segment::new(middle, path.to), part));
        } else {
            pieces.push(Piece {
                path,
                part,
                spacing,
            });
        }
        if pieces.len() + waiting.len() > edges.len() + MOST_CUTS {
            return None;
        }
    }
    Some(pieces)
}
