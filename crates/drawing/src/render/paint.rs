//! Paints marks onto an image, on several threads when there are many.

use std::thread;

use super::clip::within_reach;
use super::fill::{Rule, fill};
use super::pixels::{Pixels, Rows, blend, pack};
use super::stroke::Stroke;
use super::text::contours;
use crate::scene::{Color, Image, Line, Mark, Point, Scene, is_dot};

/// With fewer points than this, starting threads costs more than it saves.
const WORTH_THREADS: usize = 2000;
const MOST_THREADS: usize = 8;

/// How a scene is placed on an image.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub width: usize,
    pub height: usize,
    /// Image pixels to a scene pixel.
    pub scale: f64,
    /// A terminal has real characters, and needs lines thick enough to show in its blocks.
    pub for_terminal: bool,
}

impl Viewport {
    /// The largest view of a whole scene, in the middle of an image.
    pub fn fit(scene: (u32, u32), (width, height): (usize, usize)) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let scale = f64::min(
            width as f64 / f64::from(scene.0),
            height as f64 / f64::from(scene.1),
        );
        Self {
            width,
            height,
            scale,
            for_terminal: false,
        }
    }

    pub fn actual_size(scene: (u32, u32)) -> Self {
        Self::fit(scene, (scene.0 as usize, scene.1 as usize))
    }

    /// Whole coordinates land in the middle of a pixel, which keeps thin lines sharp.
    pub fn to_image(self, point: Point) -> Point {
        self.centre() + Point::new(point.x + 0.5, 0.5 - point.y) * self.scale
    }

    pub fn to_scene(self, pixel: Point) -> Point {
        let offset = (pixel - self.centre()) * self.scale.recip();
        Point::new(offset.x - 0.5, 0.5 - offset.y)
    }

    fn centre(self) -> Point {
        Point::new((self.width / 2) as f64, (self.height / 2) as f64)
    }
}

/// Paints each mark, less the number of its points that are already there.
pub(crate) fn paint(pixels: &mut Pixels, view: Viewport, marks: &[(&Mark, usize)]) {
    #[cfg(test)]
    super::canvas_tests::count_painted(marks.len());
    let points: usize = marks.iter().map(|(mark, _)| mark.points().len()).sum();
    let threads = match points {
        0 => return,
        1..WORTH_THREADS => 1,
        _ => thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_THREADS)),
    };
    let paint_all = |rows| {
        let mut painter = Painter { rows, view };
        marks
            .iter()
            .for_each(|&(mark, done)| painter.mark(mark, done));
    };
    let mut shares = pixels.deal(threads);
    let own = shares.pop();
    thread::scope(|scope| {
        for rows in shares {
            scope.spawn(move || paint_all(rows));
        }
        own.map(paint_all);
    });
}

/// Paints each mark from its first point.
pub(super) fn paint_whole_marks<'a>(
    pixels: &mut Pixels,
    view: Viewport,
    marks: impl IntoIterator<Item = &'a Mark>,
) {
    let marks: Vec<_> = marks.into_iter().map(|mark| (mark, 0)).collect();
    paint(pixels, view, &marks);
}

/// Makes a new image of the scene's background colour and background picture.
pub(super) fn paint_backdrop(scene: &Scene, view: Viewport) -> Pixels {
    let mut pixels = Pixels::filled(view.width, view.height, scene.background());
    paint_whole_marks(&mut pixels, view, &scene.backdrop.picture_mark());
    pixels
}

struct Painter<'a> {
    rows: Rows<'a>,
    view: Viewport,
}

impl Painter<'_> {
    fn mark(&mut self, mark: &Mark, done: usize) {
        match mark {
            Mark::Line(line) => self.line(line, done),
            Mark::Polygon(polygon) => {
                let corners = within_reach(&polygon.points, true).into_owned();
                self.fill(vec![corners], Rule::EvenOdd, polygon.fill);
                self.line(&polygon.edge(), 0);
            }
            Mark::Text(text) if !self.view.for_terminal => {
                let radius = self.view.to_scene(Point::default()).length();
                self.fill(contours(text, radius), Rule::NonZero, text.color);
            }
            Mark::Text(_) => {}
            Mark::Image(image) => self.image(image),
        }
    }

    fn line(&mut self, line: &Line, done: usize) {
        let Some(ink) = line.color.to_rgb().map(pack) else {
            return;
        };
        // A line never fades from a small picture, but a speck may.
        let thinnest = match self.view.for_terminal {
            _ if is_dot(&line.points) => 0.0,
            true => 1.2,
            false => 0.5,
        };
        let radius = (line.width.max(1.0) * self.view.scale / 2.0).max(thinnest);
        let steps = line.points.windows(2).enumerate();
        for (number, step) in steps.skip(done.saturating_sub(1)) {
            for step in within_reach(step, false).windows(2) {
                let (from, to) = (self.view.to_image(step[0]), self.view.to_image(step[1]));
                Stroke::new(from, to, radius, number > 0).paint(&mut self.rows, ink);
            }
        }
    }

    fn fill(&mut self, mut outlines: Vec<Vec<Point>>, rule: Rule, color: Color) {
        if let Some(ink) = color.to_rgb().map(pack) {
            let points = outlines.iter_mut().flatten();
            points.for_each(|point| *point = self.view.to_image(*point));
            fill(&mut self.rows, &outlines, rule, ink);
        }
    }

    fn image(&mut self, Image { position, bitmap }: &Image) {
        let scale = self.view.scale;
        let size = Point::new(bitmap.width as f64, bitmap.height as f64);
        let corner = self.view.to_image(*position + bitmap.top_left());
        let source = |offset: f64, side: f64| {
            let at = (offset + 0.5) / scale;
            (0.0..side).contains(&at).then_some(at as usize)
        };
        for (y, row) in self.rows.between(corner.y, corner.y + size.y * scale) {
            let columns = row.iter_mut().enumerate().skip(corner.x as usize);
            for (x, pixel) in columns.take((size.x * scale) as usize + 2) {
                let at = source(x as f64 - corner.x, size.x).zip(source(y - corner.y, size.y));
                if let Some([r, g, b, a]) = at.map(|(x, y)| bitmap.pixels[y * bitmap.width + x]) {
                    *pixel = blend(*pixel, pack([r, g, b]), f32::from(a) / 255.0);
                }
            }
        }
    }
}
