//! Chooses the spots at which two pictures are compared: on both sides of every edge.

use std::collections::HashMap;
use std::f64::consts::TAU;

use turtle_engine::Point;

use crate::fault::{Pair, Side};
use crate::part::{EDGE_MARGIN, Part, Stroke, THIN};
use crate::pieces::Piece;

const SQUARE_SIDE: f64 = 8.0;
const MOST_SPOTS_IN_A_SQUARE: u32 = 160;

/// Calls `visit` with each spot to look at, and the spacing of the spots around it.
///
/// It leaves a small square alone once that has had its share of spots. The topmost parts come
/// first, so what is skipped in a dense scribble is mostly buried.
pub(crate) fn each_spot<'a>(
    pair: &Pair,
    side: Side,
    pieces: impl Iterator<Item = &'a Piece>,
    mut visit: impl FnMut(Point, f64),
) {
    let mut counts = HashMap::new();
    // Only a fill or a dot can show beside a line without an edge of its own there.
    let is_an_area = |part: &Part| part.line().is_none();
    let has_areas = Side::BOTH
        .iter()
        .any(|&it| pair.picture(it).parts.iter().any(is_an_area));
    let parts = &pair.picture(side).parts;
    for piece in pieces {
        let mut visit_if_uncrowded = |spot: Point| {
            let square = [spot.x, spot.y].map(|value| (value / SQUARE_SIDE).floor() as i64);
            let count = counts.entry(square).or_insert(0);
            if *count < MOST_SPOTS_IN_A_SQUARE {
                *count += 1;
                visit(spot, piece.spacing);
            }
        };
        let part = &parts[piece.part];
        spots_of(piece, part, pair.reach, has_areas, &mut visit_if_uncrowded);
    }
}

fn spots_of(
    piece: &Piece,
    part: &Part,
    reach: f64,
    looks_beside: bool,
    visit: &mut impl FnMut(Point),
) {
    // Far enough from an edge that the tolerance can't excuse what is there.
    let clear = reach + 0.25;
    match part.stroke() {
        Some(stroke) => {
            let offsets = [0.0, stroke.radius - EDGE_MARGIN, stroke.radius + clear];
            let offsets = &offsets[..if looks_beside { 3 } else { 2 }];
            along(piece, offsets, visit);
            around_ends(piece, stroke, offsets, visit);
        }
        None => along(piece, &[EDGE_MARGIN, clear], visit),
    }
}

/// Visits spots at these distances to the left and the right of a piece.
fn along(piece: &Piece, offsets: &[f64], visit: &mut impl FnMut(Point)) {
    let stops = (piece.path.length() / piece.spacing).ceil();
    let left = piece.path.left();
    for stop in 0..stops as u32 {
        let share = (f64::from(stop) + 0.5) / stops;
        let middle = piece.path.from.lerp(piece.path.to, share);
        for &offset in offsets {
            visit(middle + left * offset);
            if offset > 0.0 {
                visit(middle - left * offset);
            }
        }
    }
}

/// Visits spots around those ends of a stroke that a piece has.
fn around_ends(piece: &Piece, stroke: Stroke, offsets: &[f64], visit: &mut impl FnMut(Point)) {
    let ahead = stroke.path.direction();
    let ends = [(stroke.path.from, -ahead), (stroke.path.to, ahead)];
    for (end, outward) in ends {
        let steps = if end != piece.path.from && end != piece.path.to {
            Vec::new()
        } else if stroke.is_dot {
            let count = (TAU * stroke.radius / piece.spacing).clamp(4.0, 32.0) as u32;
            let angles = (0..count).map(|step| 360.0 * f64::from(step) / f64::from(count));
            angles.map(|angle| Point::new(1, 0).rotate(angle)).collect()
        } else if stroke.radius > THIN {
            vec![outward.rotate(-45), outward, outward.rotate(45)]
        } else {
            vec![outward]
        };
        for step in steps {
            for &offset in offsets {
                visit(end + step * offset);
            }
        }
        if stroke.is_dot {
            break;
        }
    }
}
