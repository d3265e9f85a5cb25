//! Paints the inside of outlines, by finding where scan lines cross their edges.

use super::pixels::{Pixel, Rows, blend};
use crate::scene::{Point, sides};

/// Scan lines to a row of pixels. More give smoother edges.
const SCANS: u8 = 8;

/// Which parts of overlapping outlines count as inside.
#[derive(Clone, Copy)]
pub(super) enum Rule {
    /// Overlaps cancel, as in Python's five-pointed star.
    EvenOdd,
    /// Overlaps stay filled, as fonts expect.
    NonZero,
}

struct Edge {
    top: Point,
    bottom: f64,
    slope: f64,
    winding: i32,
}

pub(super) fn fill(rows: &mut Rows, outlines: &[Vec<Point>], rule: Rule, ink: Pixel) {
    let mut edges: Vec<Edge> = outlines.iter().flat_map(|o| sides(o)).map(edge).collect();
    edges.retain(|edge| edge.top.y < edge.bottom);
    edges.sort_by(|a, b| a.top.y.total_cmp(&b.top.y));
    let top = edges.first().map_or(0.0, |edge| edge.top.y);
    let bottom = edges.iter().fold(-1.0, |y, edge| edge.bottom.max(y));
    let mut waiting = edges.into_iter().peekable();
    let (mut active, mut coverage) = (Vec::new(), Coverage::default());
    for (y, row) in rows.between(top, bottom) {
        active.extend(std::iter::from_fn(|| {
            waiting.next_if(|edge| edge.top.y < y + 1.0)
        }));
        active.retain(|edge| edge.bottom > y);
        coverage.start_row(row.len());
        for scan in 0..SCANS {
            coverage.scan(
                &active,
                y + (f64::from(scan) + 0.5) / f64::from(SCANS),
                rule,
            );
        }
        coverage.paint(row, ink);
    }
}

fn edge((from, to): (Point, Point)) -> Edge {
    let (top, bottom, winding) = if from.y < to.y {
        (from, to, 1)
    } else {
        (to, from, -1)
    };
    Edge {
        top,
        bottom: bottom.y,
        slope: (bottom.x - top.x) / (bottom.y - top.y),
        winding,
    }
}

/// How much of each pixel in one row is inside.
#[derive(Default)]
struct Coverage {
    /// How each pixel differs from the one before, so a wide span costs no more than a thin one.
    steps: Vec<f32>,
    first: usize,
    last: usize,
    crossings: Vec<(f64, i32)>,
}

impl Coverage {
    fn start_row(&mut self, width: usize) {
        self.steps.resize(width + 2, 0.0);
        (self.first, self.last) = (width, 0);
    }

    fn scan(&mut self, edges: &[Edge], y: f64, rule: Rule) {
        let crossed = edges.iter().filter(|e| e.top.y <= y && y < e.bottom);
        let mut crossings = std::mem::take(&mut self.crossings);
        crossings.extend(crossed.map(|e| (e.top.x + (y - e.top.y) * e.slope, e.winding)));
        crossings.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let is_inside = |winding: i32| match rule {
            Rule::EvenOdd => winding % 2 != 0,
            Rule::NonZero => winding != 0,
        };
        let mut winding = 0;
        for (x, turn) in crossings.drain(..) {
            let change = i8::from(is_inside(winding + turn)) - i8::from(is_inside(winding));
            self.step_at(x, f32::from(change) / f32::from(SCANS));
            winding += turn;
        }
        self.crossings = crossings;
    }

    fn step_at(&mut self, x: f64, change: f32) {
        let x = x.clamp(0.0, (self.steps.len() - 2) as f64);
        let (pixel, fraction) = (x as usize, (x - (x as usize) as f64) as f32);
        self.steps[pixel] += change * (1.0 - fraction);
        self.steps[pixel + 1] += change * fraction;
        (self.first, self.last) = (self.first.min(pixel), self.last.max(pixel + 1));
    }

    fn paint(&mut self, row: &mut [Pixel], ink: Pixel) {
        let mut covered = 0.0;
        for x in self.first..=self.last {
            covered += std::mem::take(&mut self.steps[x]);
            if let Some(pixel) = row.get_mut(x) {
                *pixel = if covered > 0.999 {
                    ink
                } else {
                    blend(*pixel, ink, covered)
                };
            }
        }
    }
}
