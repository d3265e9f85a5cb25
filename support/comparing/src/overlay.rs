//! Draws a comparison: both pictures in grey, the differences in colour, and a legend.

use turtle_engine::{Align, Color, Font, Mark, Point, Scene};

use crate::difference::{Difference, Thing};
use crate::fault::{Change, Pair, Side};
use crate::geometry::{Bounds, clamped};
use crate::labels;
use crate::part::Form;
use crate::picture::Picture;
use crate::probes::visible_bounds;

// These three stay apart for people who can't tell red from green.
const MISSING: Color = Color::rgb(0xd5, 0x30, 0x00);
const EXTRA: Color = Color::rgb(0x00, 0x60, 0xd0);
const RECOLORED: Color = Color::rgb(0xf0, 0xb0, 0x00);
const COMMON_LINE: Color = Color::rgb(0xbb, 0xbb, 0xbb);
const COMMON_FILL: Color = Color::rgb(0xe6, 0xe6, 0xe6);

/// The top right corner of the overlay, which has the usual size.
const CORNER: Point = Point { x: 400.0, y: 300.0 };
const LEGEND_TOP: i32 = -230;
/// The room for the drawings, about a middle that is raised to clear the legend.
const ROOM: Point = Point { x: 720.0, y: 460.0 };
const MIDDLE: Point = Point { x: 0.0, y: 35.0 };
/// The view doesn't shrink to take in what is farther from the centre than this.
const FARTHEST_SHOWN: f64 = 2000.0;
const LARGEST_SCALE: f64 = 4.0;
/// The least width of a difference, so that it can be seen from across a room.
const BOLD: f64 = 6.0;

/// A scene under way, and how the drawings are fitted into it.
struct Overlay {
    marks: Vec<Mark>,
    centre: Point,
    scale: f64,
}

pub(crate) fn scene(pair: &Pair, differences: &[Difference]) -> Scene {
    let mut overlay = Overlay::fitting(pair);
    overlay.add_in_grey(&pair.attempt);
    overlay.add_in_grey(&pair.model);
    let has = |test: fn(&Thing) -> bool| differences.iter().any(|each| test(&each.thing));
    if has(|thing| matches!(thing, Thing::Fill { .. })) {
        overlay.add_areas(pair);
    }
    for difference in differences {
        overlay.add_difference(difference);
    }
    overlay.add_legend();
    if has(|thing| matches!(thing, Thing::Background)) {
        let edge = Bounds::between(-CORNER, CORNER);
        overlay.add(frame(edge, RECOLORED, 24.0));
    }
    Scene::from_iter(overlay.marks)
}

fn color_for(side: Side, change: Change) -> Color {
    match (change, side) {
        (Change::Color(_), _) => RECOLORED,
        (_, Side::Model) => MISSING,
        (_, Side::Attempt) => EXTRA,
    }
}

/// The outline of a rectangle.
fn frame(bounds: Bounds, color: Color, width: f64) -> Mark {
    Mark::polygon(bounds.corners().into(), Color::NONE, color, width)
}

impl Overlay {
    fn fitting(pair: &Pair) -> Self {
        let both = [&pair.model, &pair.attempt].map(visible_bounds);
        let corners = both.into_iter().flatten().flat_map(Bounds::corners);
        let corners = corners.map(|corner| clamped(corner, FARTHEST_SHOWN));
        let bounds = Bounds::around(corners).unwrap_or(Bounds::at(Point::default()));
        let size = bounds.grown(10.0).size();
        Self {
            marks: Vec::new(),
            centre: bounds.middle(),
            scale: (ROOM.x / size.x).min(ROOM.y / size.y).min(LARGEST_SCALE),
        }
    }

    fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    /// Adds a mark whose positions are the drawings' own.
    fn add_fitted(&mut self, mark: &Mark) {
        self.add(mark.moved(|point| MIDDLE + (point - self.centre) * self.scale));
    }

    fn add_in_grey(&mut self, picture: &Picture) {
        for part in &picture.parts {
            let grey = |grey| picture.ink(part.color).map_or(Color::WHITE, |_| grey);
            self.add_fitted(&match &part.form {
                Form::Stroke(stroke) => {
                    let width = (2.0 * stroke.radius * self.scale).max(2.0);
                    let ends = vec![stroke.path.from, stroke.path.to];
                    Mark::line(ends, grey(COMMON_LINE), width)
                }
                Form::Fill(fill) => {
                    let corners = fill.sides.iter().map(|side| side.from);
                    Mark::fill(corners.collect(), grey(COMMON_FILL))
                }
            });
        }
        for label in labels::visible(picture) {
            self.add_label(label, COMMON_LINE);
        }
    }

    /// Adds text in a colour, or an image's frame.
    fn add_label(&mut self, label: &Mark, color: Color) {
        match label {
            Mark::Text(text) => {
                let mut text = text.clone();
                text.color = color;
                text.font = text
                    .font
                    .scaled(self.scale.min(ROOM.y / text.font.pixels()));
                self.add_fitted(&Mark::Text(text));
            }
            Mark::Image(image) => {
                let corner = image.top_left();
                let edge = Bounds::between(image.position + corner, image.position - corner);
                self.add_fitted(&frame(edge, color, BOLD));
            }
            _ => {}
        }
    }

    /// Colours the fills that differ, row by row. Comparing looked only at their edges.
    fn add_areas(&mut self, pair: &Pair) {
        for y in (-240..300).step_by(2) {
            let cell = |x| (Point::new(x, y), self.area_color(pair, Point::new(x, y)));
            let row: Vec<_> = (-400..400).step_by(2).map(cell).collect();
            for run in row.chunk_by(|a, b| a.1 == b.1) {
                if let (start, Some(color)) = run[0] {
                    self.add(Mark::line(vec![start, run[run.len() - 1].0], color, 3.0));
                }
            }
        }
    }

    fn area_color(&self, pair: &Pair, pixel: Point) -> Option<Color> {
        let fault = pair.fault_at(self.centre + (pixel - MIDDLE) * self.scale.recip())?;
        let part = &pair.picture(fault.side).parts[fault.part];
        let is_fill = matches!(part.form, Form::Fill(_));
        is_fill.then(|| color_for(fault.side, fault.change))
    }

    fn add_difference(&mut self, difference: &Difference) {
        let color = color_for(difference.side, difference.change);
        let scale = self.scale;
        let bold = |points, width: f64| Mark::line(points, color, (width * scale).max(BOLD));
        match &difference.thing {
            Thing::Line { points, width } => self.add_fitted(&bold(points.clone(), *width)),
            Thing::Dot { centre, width } => self.add_fitted(&bold(vec![*centre; 2], *width)),
            Thing::Label(label) => self.add_label(label, color),
            Thing::Fill { .. } | Thing::Background => {}
        }
    }

    fn add_legend(&mut self) {
        // It reaches past the picture, so that only its top edge shows.
        let strip = Bounds::between(CORNER * -2.0, Point::new(2.0 * CORNER.x, LEGEND_TOP));
        let corners = strip.corners().into();
        self.add(Mark::polygon(corners, Color::WHITE, COMMON_LINE, 1.0));
        let font = Font::new("Arial", 18).bold();
        let keys = [
            (-365, MISSING, "missing"),
            (-200, EXTRA, "extra"),
            (-65, RECOLORED, "another colour"),
            (205, COMMON_LINE, "the same"),
        ];
        for (x, color, meaning) in keys {
            self.add(Mark::line(vec![Point::new(x, -262); 2], color, 28.0));
            let start = Point::new(x + 22, -276);
            self.add(Mark::text(start, meaning, Color::BLACK, Align::Left, font));
        }
    }
}
