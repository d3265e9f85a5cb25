//! Paints the inside of outlines, by finding where scan lines cross their edges.

use super::pixels::{Pixel, Rows, blend};
use crate::scene::{MOST_SMOOTHED_EDGES, Point, sides};

/// How many level lines are scanned in each row of pixels. More give smoother edges.
const SCANS_PER_ROW: u8 = 8;

/// The coverage above which a pixel simply takes the ink's colour.
const ALMOST_FULL: f32 = 0.999;

/// What some outlines are of. That decides what is inside them, and how their edges look.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Filling {
    /// Overlaps cancel, as in Python's five-pointed star. It takes whole pixels, as in Tk,
    /// and is softened outwards.
    Polygon,
    /// Overlaps stay filled, as fonts expect. Each pixel is inked as far as it is covered.
    Exact,
}

impl Filling {
    /// Whether a point is inside, given the sum of the windings of the edges to its left.
    fn is_inside(self, winding: i32) -> bool {
        match self {
            Self::Polygon => winding % 2 != 0,
            Self::Exact => winding != 0,
        }
    }
}

/// One side of an outline.
struct Edge {
    top: Point,
    /// The y of its lower end.
    bottom: f64,
    x_per_y: f64,
    /// 1 if the outline runs down this edge, and -1 if it runs up.
    winding: i32,
}

impl Edge {
    fn new((from, to): (Point, Point)) -> Self {
        let runs_down = from.y < to.y;
        let top = if runs_down { from } else { to };
        let bottom = if runs_down { to } else { from };
        Self {
            top,
            bottom: bottom.y,
            x_per_y: (bottom.x - top.x) / (bottom.y - top.y),
            winding: if runs_down { 1 } else { -1 },
        }
    }

    /// Where a level line crosses the edge, if it does.
    fn x_at(&self, y: f64) -> Option<f64> {
        let is_crossed = self.top.y <= y && y < self.bottom;
        is_crossed.then_some(self.top.x + (y - self.top.y) * self.x_per_y)
    }
}

/// Paints the inside of outlines that are given in image pixels.
pub(super) fn fill(rows: &mut Rows, outlines: &[Vec<Point>], filling: Filling, ink: Pixel) {
    let edges = edges_from_the_top(outlines);
    let top = edges.first().map_or(0.0, |edge| edge.top.y);
    let bottom = edges.iter().map(|edge| edge.bottom).fold(-1.0, f64::max);
    let mut edges_below = edges.into_iter().peekable();
    let mut edges_in_row = Vec::new();
    let mut centres = Centres::default();
    let mut coverage = Coverage::default();
    for (y, row) in rows.between(top, bottom) {
        while let Some(edge) = edges_below.next_if(|edge| edge.top.y < y + 1.0) {
            edges_in_row.push(edge);
        }
        edges_in_row.retain(|edge| edge.bottom > y);
        if filling == Filling::Polygon {
            centres.paint(&edges_in_row, y + 0.5, row, ink);
            if edges_in_row.len() > MOST_SMOOTHED_EDGES {
                continue;
            }
        }
        coverage.start_row(row.len());
        for scan in 0..SCANS_PER_ROW {
            let scan_y = y + (f64::from(scan) + 0.5) / f64::from(SCANS_PER_ROW);
            coverage.scan(&edges_in_row, scan_y, filling);
        }
        coverage.paint(row, ink, filling);
    }
}

/// Paints each pixel whose centre is inside, as Tk does.
///
/// Of two fills that share an edge, one then has each pixel whole, so no background shows between.
#[derive(Default)]
struct Centres {
    /// Whether inside and outside swap just before each pixel's centre.
    swaps: Vec<bool>,
}

impl Centres {
    fn paint(&mut self, edges: &[Edge], y: f64, row: &mut [Pixel], ink: Pixel) {
        self.swaps.resize(row.len() + 1, false);
        let mut first = row.len();
        let mut last = 0;
        for x in edges.iter().filter_map(|edge| edge.x_at(y)) {
            // A centre that is just on the edge counts as after it.
            let pixel = ((x + 0.499_999) as usize).min(row.len());
            self.swaps[pixel] ^= true;
            first = first.min(pixel);
            last = last.max(pixel);
        }
        let mut is_inside = false;
        for x in first..=last {
            is_inside ^= std::mem::take(&mut self.swaps[x]);
            if is_inside && let Some(pixel) = row.get_mut(x) {
                *pixel = ink;
            }
        }
    }
}

/// Lists the outlines' edges, highest first. Level ones cross no scan line, and are left out.
fn edges_from_the_top(outlines: &[Vec<Point>]) -> Vec<Edge> {
    let all_sides = outlines.iter().flat_map(|outline| sides(outline));
    let mut edges: Vec<Edge> = all_sides.map(Edge::new).collect();
    edges.retain(|edge| edge.top.y < edge.bottom);
    edges.sort_by(|a, b| a.top.y.total_cmp(&b.top.y));
    edges
}

/// A place where a scan line crosses an edge.
struct Crossing {
    x: f64,
    winding: i32,
}

/// How much of each pixel in one row is inside.
#[derive(Default)]
struct Coverage {
    /// How each pixel's coverage differs from the one before. Kept this way, a wide span
    /// takes no longer to add than a narrow one.
    differences: Vec<f32>,
    /// The first of the differences that has been set.
    first: usize,
    /// The last of the differences that has been set.
    last: usize,
}

impl Coverage {
    fn start_row(&mut self, width: usize) {
        // A crossing at the right end sets the two differences after the last pixel.
        self.differences.resize(width + 2, 0.0);
        self.first = width;
        self.last = 0;
    }

    /// Adds the parts of the scan line at `y` that are inside.
    fn scan(&mut self, edges: &[Edge], y: f64, filling: Filling) {
        let mut crossings = Vec::with_capacity(edges.len());
        for edge in edges {
            if let Some(x) = edge.x_at(y) {
                let winding = edge.winding;
                crossings.push(Crossing { x, winding });
            }
        }
        crossings.sort_unstable_by(|a, b| a.x.total_cmp(&b.x));
        let mut winding = 0;
        for crossing in crossings {
            let was_inside = filling.is_inside(winding);
            winding += crossing.winding;
            // This is 1 on the way in, -1 on the way out, and otherwise 0.
            let change = i8::from(filling.is_inside(winding)) - i8::from(was_inside);
            self.change_from(crossing.x, f32::from(change) / f32::from(SCANS_PER_ROW));
        }
    }

    /// Changes the coverage of all that is right of `x`. The pixel at `x` gets part of the change.
    fn change_from(&mut self, x: f64, change: f32) {
        let width = self.differences.len() - 2;
        let x = x.clamp(0.0, width as f64);
        let pixel = x as usize;
        let fraction = (x - pixel as f64) as f32;
        self.differences[pixel] += change * (1.0 - fraction);
        self.differences[pixel + 1] += change * fraction;
        self.first = self.first.min(pixel);
        self.last = self.last.max(pixel + 1);
    }

    /// Paints the row, and sets the differences back to 0 for the next one.
    fn paint(&mut self, row: &mut [Pixel], ink: Pixel, filling: Filling) {
        // A fill already has its pixels from half covered up, so the rest must rise to meet them.
        let strength = if filling == Filling::Polygon {
            2.0
        } else {
            1.0
        };
        let mut covered = 0.0;
        for x in self.first..=self.last {
            covered += strength * std::mem::take(&mut self.differences[x]);
            if let Some(pixel) = row.get_mut(x) {
                *pixel = if covered > ALMOST_FULL {
                    ink
                } else {
                    blend(*pixel, ink, covered)
                };
            }
        }
    }
}
