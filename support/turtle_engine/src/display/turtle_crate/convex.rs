//! Cuts a polygon into convex pieces, which are all that the `turtle` crate fills correctly.

use crate::scene::{Point, sides};

/// A band no higher than this is not halved again, in pixels.
const THINNEST_BAND: f64 = 1.0;
/// Two edges that pass each other by no more than this don't count as crossing, in pixels.
const CROSSING_TOLERANCE: f64 = 0.01;

/// The part of a polygon's side that lies within one level band.
struct Edge {
    low: Point,
    high: Point,
}

impl Edge {
    /// Cuts out the part of a side between two heights, if the side reaches both.
    fn cut((from, to): (Point, Point), low: f64, high: f64) -> Option<Self> {
        let reaches_both = from.y.min(to.y) <= low && high <= from.y.max(to.y);
        let point_at = |y: f64| from.lerp(to, (y - from.y) / (to.y - from.y));
        reaches_both.then(|| Self {
            low: point_at(low),
            high: point_at(high),
        })
    }

    fn middle_x(&self) -> f64 {
        self.low.x.midpoint(self.high.x)
    }

    /// Whether either end of this edge is to the right of the next edge's.
    fn crosses(&self, next: &Self) -> bool {
        let overlap = f64::max(self.low.x - next.low.x, self.high.x - next.high.x);
        overlap > CROSSING_TOLERANCE
    }
}

/// Cuts a polygon into level bands at its corners, and each band into trapezoids.
pub(super) fn convex_pieces(corners: &[Point]) -> Vec<Vec<Point>> {
    let mut heights: Vec<f64> = corners.iter().map(|corner| corner.y).collect();
    heights.sort_by(f64::total_cmp);
    heights.dedup();
    let mut pieces = Vec::new();
    for band in heights.windows(2) {
        pieces.extend(trapezoids(corners, band[0], band[1]));
    }
    pieces
}

/// The inside of a polygon between two heights that have no corner between them.
fn trapezoids(corners: &[Point], low: f64, high: f64) -> Vec<Vec<Point>> {
    let mut edges: Vec<Edge> = sides(corners)
        .filter_map(|side| Edge::cut(side, low, high))
        .collect();
    edges.sort_by(|a, b| a.middle_x().total_cmp(&b.middle_x()));
    // Where edges cross, halve the band until the crossing is too small to see.
    let has_crossing = edges.windows(2).any(|pair| pair[0].crosses(&pair[1]));
    if has_crossing && high - low > THINNEST_BAND {
        let middle = low.midpoint(high);
        let mut pieces = trapezoids(corners, low, middle);
        pieces.extend(trapezoids(corners, middle, high));
        return pieces;
    }
    // From the left, the inside lies between the first two edges, the next two, and so on.
    let (pairs, _) = edges.as_chunks::<2>();
    let trapezoid = |[left, right]: &[Edge; 2]| vec![left.low, right.low, right.high, left.high];
    pairs.iter().map(trapezoid).collect()
}
