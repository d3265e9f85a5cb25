//! Cuts a picture's edges into short pieces, along which it is looked at.

use turtle_engine::Point;

use crate::geometry::Segment;
use crate::part::Part;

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

/// Cuts the edges of the parts that have these numbers into pieces, topmost first.
///
/// Stops are a pixel apart, unless that takes more than `most_cuts`. So the work has a limit,
/// however long the lines are. It also gives how far apart the closest stops are.
pub(crate) fn cut_up(parts: &[Part], numbers: &[usize], most_cuts: usize) -> (Vec<Piece>, f64) {
    let edges_of = |&number: &usize| parts[number].edges().iter().map(move |&it| (it, number));
    let edges: Vec<_> = numbers.iter().flat_map(edges_of).collect();
    let mut least_spacing = 1.0;
    loop {
        match cut_with_spacing(&edges, least_spacing, most_cuts) {
            Some(pieces) => return (pieces, least_spacing),
            None => least_spacing *= 2.0,
        }
    }
}

/// Halves edges until they are short. It gives up if there are too many pieces.
fn cut_with_spacing(
    edges: &[(Segment, usize)],
    least_spacing: f64,
    most_cuts: usize,
) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut waiting = edges.to_vec();
    while let Some((path, part)) = waiting.pop() {
        let spacing = least_spacing * (path.gap_to(Point::default()) / NEARBY).max(1.0);
        if path.length() > spacing * STOPS_ON_A_PIECE {
            let middle = path.middle();
            waiting.push((Segment::new(path.from, middle), part));
            waiting.push((Segment::new(middle, path.to), part));
        } else {
            pieces.push(Piece {
                path,
                part,
                spacing,
            });
        }
        if pieces.len() + waiting.len() > edges.len() + most_cuts {
            return None;
        }
    }
    Some(pieces)
}
