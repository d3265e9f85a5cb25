//! Cuts a polygon into convex pieces, which are all that the `turtle` crate fills correctly.

use crate::scene::{Point, sides};

pub(super) fn convex_pieces(corners: &[Point]) -> Vec<Vec<Point>> {
    let mut heights: Vec<f64> = corners.iter().map(|corner| corner.y).collect();
    heights.sort_by(f64::total_cmp);
    heights.dedup();
    let bands = heights.windows(2);
    bands
        .flat_map(|band| trapezoids(corners, band[0], band[1]))
        .collect()
}

/// The inside of a polygon between two heights that have no corner between them.
fn trapezoids(corners: &[Point], low: f64, high: f64) -> Vec<Vec<Point>> {
    let at = |(a, b): (Point, Point), y: f64| a.lerp(b, (y - a.y) / (b.y - a.y));
    let crossing = sides(corners).filter(|(a, b)| a.y.min(b.y) <= low && high <= a.y.max(b.y));
    let mut edges: Vec<_> = crossing
        .map(|side| (at(side, low), at(side, high)))
        .collect();
    edges.sort_by(|a, b| (a.0.x + a.1.x).total_cmp(&(b.0.x + b.1.x)));
    let swap = |pair: &[(Point, Point)]| (pair[0].0.x - pair[1].0.x).max(pair[0].1.x - pair[1].1.x);
    // Where sides cross, halve the band until the crossing is too small to see.
    if high - low > 1.0 && edges.windows(2).any(|pair| swap(pair) > 0.01) {
        let middle = low.midpoint(high);
        return [
            trapezoids(corners, low, middle),
            trapezoids(corners, middle, high),
        ]
        .concat();
    }
    let pairs = edges.chunks_exact(2);
    pairs
        .map(|pair| vec![pair[0].0, pair[1].0, pair[1].1, pair[0].1])
        .collect()
}
