//! One stroke or one fill: the smallest thing that has a colour.

use turtle_engine::{Color, Line, Mark, Point, is_dot, passes_right_of};

use crate::geometry::{Bounds, Segment, distance, sides_of};
use crate::tree::Tree;

/// A step that is too small to see, and large enough to get clear of an edge.
pub(crate) const EDGE_MARGIN: f64 = 0.001;
/// No pen draws thinner than a pixel.
const THINNEST: f64 = 0.5;
const THICKEST: f64 = 1e9;
/// A stroke with a greater radius has an inside, and round ends worth looking at.
pub(crate) const THIN: f64 = 1.0;
/// A wider stroke is more like a fill than a line: it matters what lies on top of it.
const WIDEST_LINE: f64 = 20.0;

#[derive(Clone)]
pub(crate) struct Part {
    pub color: Color,
    pub form: Form,
    pub source: Source,
}

/// Which mark a part is from, and at which of that mark's points it ends. Both count from 0.
#[derive(Clone, Copy, Default)]
pub(crate) struct Source {
    pub mark: usize,
    pub point: usize,
}

#[derive(Clone)]
pub(crate) enum Form {
    Stroke(Stroke),
    Fill(Box<Fill>),
}

/// All that is within `radius` of a segment.
#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub path: Segment,
    pub radius: f64,
    /// Whether the whole line that it is from stays on one spot.
    pub is_dot: bool,
}

#[derive(Clone)]
pub(crate) struct Fill {
    pub sides: Vec<Segment>,
    pub bounds: Bounds,
    index: Tree,
}

/// A mark's parts that have a colour, lowest first. Text and images have none.
pub(crate) fn parts_of(mark: &Mark, number: usize) -> Vec<Part> {
    let mut parts = Vec::new();
    match mark {
        Mark::Line(line) => parts.extend(strokes_of(line, number)),
        Mark::Polygon(polygon) => {
            parts.extend(Fill::new(&polygon.points).map(|fill| Part {
                color: polygon.fill,
                form: Form::Fill(Box::new(fill)),
                source: Source {
                    mark: number,
                    point: 0,
                },
            }));
            parts.extend(strokes_of(&polygon.edge(), number));
        }
        _ => {}
    }
    parts.retain(|part| part.color != Color::NONE);
    parts
}

fn strokes_of(line: &Line, mark: usize) -> impl Iterator<Item = Part> {
    let is_dot = is_dot(&line.points);
    let steps = line.points.windows(2).zip(1..);
    let moves = steps.filter(move |(step, _)| is_dot || step[0] != step[1]);
    moves.map(move |(step, point)| Part {
        color: line.color,
        form: Form::Stroke(Stroke {
            path: Segment::new(step[0], step[1]),
            radius: (line.width / 2.0).clamp(THINNEST, THICKEST),
            is_dot,
        }),
        source: Source { mark, point },
    })
}

impl Part {
    pub fn stroke(&self) -> Option<Stroke> {
        match self.form {
            Form::Stroke(stroke) => Some(stroke),
            Form::Fill(_) => None,
        }
    }

    /// Its stroke, unless that is a dot or very wide.
    pub fn line(&self) -> Option<Stroke> {
        let is_a_line = |it: &Stroke| !it.is_dot && 2.0 * it.radius <= WIDEST_LINE;
        self.stroke().filter(is_a_line)
    }

    pub fn bounds(&self) -> Bounds {
        match &self.form {
            Form::Stroke(stroke) => stroke.path.bounds().grown(stroke.radius),
            Form::Fill(fill) => fill.bounds,
        }
    }

    /// A stroke's path, or a fill's sides.
    pub fn edges(&self) -> &[Segment] {
        match &self.form {
            Form::Stroke(stroke) => std::slice::from_ref(&stroke.path),
            Form::Fill(fill) => &fill.sides,
        }
    }

    /// Whether both are lines, or both are dots, or both are fills.
    pub fn is_like(&self, other: &Self) -> bool {
        let kind = |part: &Self| part.stroke().map(|stroke| stroke.is_dot);
        kind(self) == kind(other)
    }

    pub fn covers(&self, spot: Point) -> bool {
        match &self.form {
            Form::Stroke(stroke) => stroke.path.gap_to(spot) <= stroke.radius,
            Form::Fill(fill) => fill.covers(spot),
        }
    }

    pub fn has_edge_near(&self, spot: Point, reach: f64) -> bool {
        match &self.form {
            Form::Stroke(stroke) => (stroke.path.gap_to(spot) - stroke.radius).abs() <= reach,
            Form::Fill(fill) => {
                let is_near = &mut |side: usize| fill.sides[side].gap_to(spot) <= reach;
                fill.index.any(Bounds::near(spot, reach), is_near)
            }
        }
    }

    /// A point of the part that is within reach of a spot, if there is one.
    pub fn point_near(&self, spot: Point, reach: f64) -> Option<Point> {
        match &self.form {
            Form::Stroke(stroke) => stroke.point_near(spot, reach),
            Form::Fill(fill) => fill.point_near(spot, reach),
        }
    }
}

impl Stroke {
    fn point_near(self, spot: Point, reach: f64) -> Option<Point> {
        let middle = self.path.nearest(spot);
        let gap = distance(middle, spot);
        let share = ((self.radius - EDGE_MARGIN) / gap).min(1.0);
        (gap <= self.radius + reach).then(|| middle.lerp(spot, share))
    }

    /// Whether it goes about the same way as another, or the opposite way. A very short stroke
    /// may be one stair of a slope, so it need only not be square to the other.
    pub fn runs_like(self, other: Self) -> bool {
        let is_short = self.path.length().min(other.path.length()) < 2.5;
        self.path.runs_like(other.path)
            || (is_short && self.path.is_within_degrees_of(other.path, 50.0))
    }

    /// Whether a spot is past one of the ends, where the stroke is round.
    pub fn is_past_an_end(self, spot: Point) -> bool {
        !(EDGE_MARGIN..self.path.length() - EDGE_MARGIN).contains(&self.path.along(spot))
    }
}

impl Fill {
    pub fn new(corners: &[Point]) -> Option<Self> {
        let sides = Vec::from_iter(sides_of(corners));
        let mut entries: Vec<_> = sides.iter().map(|side| side.bounds()).zip(0..).collect();
        Some(Self {
            bounds: Bounds::around(corners.iter().copied())?,
            index: Tree::new(&mut entries),
            sides,
        })
    }

    /// A spot is inside if a ray from it to the right crosses an odd number of sides.
    fn covers(&self, spot: Point) -> bool {
        let ray = Segment::new(spot, Point::new(f64::MAX, spot.y));
        let mut is_inside = false;
        self.index.any(ray.bounds(), &mut |number| {
            let Segment { from, to } = self.sides[number];
            is_inside ^= passes_right_of((from, to), spot);
            false
        });
        is_inside
    }

    fn point_near(&self, spot: Point, reach: f64) -> Option<Point> {
        let mut found = self.covers(spot).then_some(spot);
        self.index.any(Bounds::near(spot, reach), &mut |number| {
            found = found.or_else(|| self.point_beside(self.sides[number], spot, reach));
            found.is_some()
        });
        found
    }

    /// A side that goes out and straight back has no fill beside it, so each hand is tried.
    fn point_beside(&self, side: Segment, spot: Point, reach: f64) -> Option<Point> {
        let nearest = side.nearest(spot);
        if distance(nearest, spot) > reach {
            return None;
        }
        // At a corner, only a point that is a little way along the side is inside.
        let inward = Segment::new(nearest, side.bounds().middle()).direction();
        let start = nearest + inward * (100.0 * EDGE_MARGIN);
        let beside = [EDGE_MARGIN, -EDGE_MARGIN].map(|step| start + side.left() * step);
        beside.into_iter().find(|&point| self.covers(point))
    }
}
