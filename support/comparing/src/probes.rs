//! Chooses the spots at which two pictures are compared: on both sides of every edge.

use std::collections::HashMap;
use std::f64::consts::TAU;

use turtle_engine::Point;

use crate::geometry::Bounds;
use crate::labels;
use crate::part::{EDGE_MARGIN, Part, Stroke};
use crate::picture::Picture;
use crate::pieces::Piece;

/// A stroke with a greater radius has an inside, and round ends worth looking at.
const THIN: f64 = 1.0;
const SQUARE_SIDE: f64 = 8.0;
const MOST_SPOTS_IN_A_SQUARE: u32 = 160;

/// Calls `visit` with each spot to look at, and the spacing of the spots around it.
pub(crate) fn each_spot(picture: &Picture, reach: f64, mut visit: impl FnMut(Point, f64)) {
    // Far enough from an edge that the tolerance can't excuse what is there.
    let clear = reach + 0.25;
    let is_thin = |part: &Part| part.stroke().is_some_and(|stroke| stroke.radius <= THIN);
    let has_only_thin_lines = picture.parts.iter().all(is_thin);
    for piece in &picture.pieces {
        let mut visit = |spot| visit(spot, piece.spacing);
        let Some(stroke) = picture.parts[piece.part].stroke() else {
            along(piece, &[EDGE_MARGIN, clear], &mut visit);
            continue;
        };
        let offsets = [stroke.radius - EDGE_MARGIN, stroke.radius + clear, 0.0];
        let offsets = &offsets[..if has_only_thin_lines { 1 } else { 3 }];
        along(piece, offsets, &mut visit);
        around_ends(piece, stroke, offsets, &mut visit);
    }
}

/// As [`each_spot`], but it leaves a small square alone once that has had its share of spots.
/// The topmost parts come first, so what is skipped in a dense scribble is mostly buried.
pub(crate) fn each_uncrowded_spot(
    picture: &Picture,
    reach: f64,
    mut visit: impl FnMut(Point, f64),
) {
    let mut counts = HashMap::new();
    each_spot(picture, reach, |spot, spacing| {
        let square = [spot.x, spot.y].map(|value| (value / SQUARE_SIDE).floor() as i64);
        let count = counts.entry(square).or_insert(0);
        if *count < MOST_SPOTS_IN_A_SQUARE {
            *count += 1;
            visit(spot, spacing);
        }
    });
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

/// The rectangle around all that shows, if anything does.
pub(crate) fn visible_bounds(picture: &Picture) -> Option<Bounds> {
    let mut bounds = Bounds::around(labels::visible(picture).iter().map(|mark| mark.points()[0]));
    each_spot(picture, 0.0, |spot, _| {
        let is_new = !bounds.is_some_and(|known| known.touches(Bounds::at(spot)));
        if is_new && picture.ink_at(spot).is_some() {
            bounds = Some(bounds.unwrap_or(Bounds::at(spot)).with(Bounds::at(spot)));
        }
    });
    bounds
}
