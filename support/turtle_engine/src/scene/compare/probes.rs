//! Chooses the spots at which two pictures are compared: on both sides of every edge.

use std::collections::HashMap;
use std::f64::consts::TAU;

use super::geometry::{Bounds, Segment, distance};
use super::labels;
use super::part::{EDGE_MARGIN, Form, Part, Stroke};
use super::picture::Picture;
use crate::scene::Point;

/// How many pieces cutting may add. It bounds the work, however long the lines are.
const MOST_CUTS: usize = 40_000;
const STOPS_ON_A_PIECE: f64 = 4.0;
/// Past this many pixels from the centre, stops get farther apart with distance.
const NEARBY: f64 = 1000.0;
/// A stroke with a greater radius has an inside, and round ends worth looking at.
const THIN: f64 = 1.0;
const SQUARE_SIDE: f64 = 8.0;
const MOST_SPOTS_IN_A_SQUARE: u32 = 160;

/// A short length of a stroke, or of a fill's side.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub path: Segment,
    /// The number of its part.
    pub part: usize,
    /// How far apart the stops along it may be.
    pub spacing: f64,
}

/// Cuts the parts' edges into pieces, topmost first.
/// Stops are a pixel apart, unless that makes too many.
pub(super) fn cut_up(parts: &[Part]) -> Vec<Piece> {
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

/// Calls `visit` with each spot to look at, and the spacing of the spots around it.
pub(super) fn each_spot(picture: &Picture, reach: f64, mut visit: impl FnMut(Point, f64)) {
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
pub(super) fn each_uncrowded_spot(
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
pub(super) fn visible_bounds(picture: &Picture) -> Option<Bounds> {
    let mut bounds = Bounds::around(labels::visible(picture).iter().map(|mark| mark.points()[0]));
    each_spot(picture, 0.0, |spot, _| {
        let is_new = !bounds.is_some_and(|known| known.touches(Bounds::at(spot)));
        if is_new && picture.ink_at(spot).is_some() {
            bounds = Some(bounds.unwrap_or(Bounds::at(spot)).with(Bounds::at(spot)));
        }
    });
    bounds
}
