//! Labelled axes and a grid, in the program's own coordinates.

use super::{Align, Backdrop, Color, Font, Mark, Point};

/// The lines are at least this share of the picture's longer side apart.
const LEAST_SHARE: f64 = 1.0 / 12.0;
/// The labels' height, as a share of that side.
const LABEL_SHARE: f64 = 0.02;
/// As a share of that height.
const DIGIT_WIDTH: f64 = 0.7;
/// More lines than can fit. Rounding could otherwise ask for any number, far from the origin.
const MOST_LINES: usize = 16;

/// One line of the grid: where it crosses its axis, in pixels, and the number there.
struct Tick {
    pixel: f64,
    label: String,
}

pub(super) struct Grid<'a> {
    backdrop: &'a Backdrop,
    /// The picture's top right corner.
    corner: Point,
    longer_side: f64,
}

impl<'a> Grid<'a> {
    pub fn on(backdrop: &'a Backdrop) -> Self {
        let size = Point::from(backdrop.size);
        Self {
            backdrop,
            corner: size * 0.5,
            longer_side: size.x.max(size.y),
        }
    }

    /// The lines, then the axes, then the labels.
    pub fn marks(&self) -> Vec<Mark> {
        let x_ticks = self.ticks(|point| point.x);
        let y_ticks = self.ticks(|point| point.y);
        let origin = self.backdrop.world.to_pixels(Point::default());
        let mut marks = Vec::new();
        let faint = self.shade(0.16);
        for tick in &x_ticks {
            marks.push(self.vertical_line(tick.pixel, faint));
        }
        for tick in &y_ticks {
            marks.push(self.horizontal_line(tick.pixel, faint));
        }
        let strong = self.shade(0.55);
        marks.push(self.vertical_line(origin.x, strong));
        marks.push(self.horizontal_line(origin.y, strong));
        marks.extend(self.labels(&x_ticks, &y_ticks, origin));
        marks
    }

    /// The round numbers along one axis that are in the picture. `along` picks the axis.
    fn ticks(&self, along: fn(Point) -> f64) -> Vec<Tick> {
        let world = self.backdrop.world;
        let ends = [-self.corner, self.corner].map(|end| along(world.to_units(end)));
        let pixels_a_unit = along(world.stretch(Point::new(1, 1))).abs();
        let step = round_step(self.longer_side * LEAST_SHARE / pixels_a_unit);
        let first = (ends[0].min(ends[1]) / step).ceil();
        let values = (0..MOST_LINES).map(|count| (first + count as f64) * step);
        let tick = |value: f64| Tick {
            pixel: along(world.to_pixels(Point::new(value, value))),
            label: label_for(value, step),
        };
        let is_inside = |tick: &Tick| tick.pixel.abs() < along(self.corner);
        values.map(tick).filter(is_inside).collect()
    }

    /// The numbers go beside their axis, or along the edge if that is out of the picture.
    fn labels(&self, x_ticks: &[Tick], y_ticks: &[Tick], origin: Point) -> Vec<Mark> {
        let Point { x: right, y: top } = self.corner;
        let height = self.longer_side * LABEL_SHARE;
        let y = origin.y.min(top - 1.5 * height).max(-top);
        let x = origin.x.min(right - 3.0 * height).max(-right);
        let on_x_axis = x_ticks.iter().map(|tick| (Point::new(tick.pixel, y), tick));
        // A number where the two rows of labels cross would be written over another.
        let apart = y_ticks
            .iter()
            .filter(|tick| (tick.pixel - y).abs() > height);
        let on_y_axis = apart.map(|tick| (Point::new(x, tick.pixel), tick));
        let label = |(place, tick): (Point, &Tick)| self.label(place, &tick.label, height);
        on_x_axis.chain(on_y_axis).filter_map(label).collect()
    }

    /// A number just right of a place, unless the picture's edge would cut it.
    fn label(&self, place: Point, text: &str, height: f64) -> Option<Mark> {
        let start = place + Point::new(height / 4.0, 0);
        let end = start + Point::new(DIGIT_WIDTH * text.len() as f64, 1) * height;
        let font = Font::new("Arial", -height).bold();
        let fits = end.x < self.corner.x && end.y < self.corner.y;
        fits.then(|| Mark::text(start, text, self.shade(0.7), Align::Left, font))
    }

    fn vertical_line(&self, x: f64, color: Color) -> Mark {
        let ends = [-self.corner.y, self.corner.y].map(|y| Point::new(x, y));
        Mark::line(ends.into(), color, 1.0)
    }

    fn horizontal_line(&self, y: f64, color: Color) -> Mark {
        let ends = [-self.corner.x, self.corner.x].map(|x| Point::new(x, y));
        Mark::line(ends.into(), color, 1.0)
    }

    /// The background, moved this far towards black or white, whichever shows on it.
    fn shade(&self, share: f64) -> Color {
        let background = self.backdrop.color.to_rgb().unwrap_or([255; 3]);
        let [red, green, blue] = background.map(f64::from);
        let is_bright = 0.3 * red + 0.6 * green + 0.1 * blue > 128.0;
        let ink = if is_bright { 0.0 } else { 255.0 };
        let mix = |channel: f64| (channel + (ink - channel) * share) as u8;
        Color::rgb(mix(red), mix(green), mix(blue))
    }
}

/// The least of 1, 2 or 5 times a power of ten that is no less than this.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    let steps = [1.0, 2.0, 5.0].map(|factor| factor * power);
    let step = steps.into_iter().find(|&step| step >= least);
    step.unwrap_or(10.0 * power)
}

/// A number with just the decimals that its step needs.
fn label_for(value: f64, step: f64) -> String {
    if value == 0.0 {
        "0".to_owned()
    } else if (1e-5..1e6).contains(&step) {
        let decimals = (-step.log10().floor()).max(0.0) as usize;
        format!("{value:.decimals$}")
    } else {
        format!("{value:.1e}")
    }
}
