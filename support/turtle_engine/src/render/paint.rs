//! Paints marks onto an image, on several threads when there are many.

use std::thread;

use super::clip::within_reach;
use super::fill::{Filling, fill};
use super::pixels::{Pixel, Pixels, Rows, blend, pack};
use super::quarters;
use super::stroke::Stroke;
use super::text::{bars, contours};
use super::viewport::Viewport;
use crate::scene::{Color, Image, Line, Mark, Point, Scene, Text, is_dot};

/// The fewest points that are painted on several threads. For fewer, starting the threads
/// costs more than it saves.
const FEWEST_POINTS_FOR_THREADS: usize = 2000;
const MOST_THREADS: usize = 8;

/// The least radius of a line in image pixels, so that it shows even in a small picture.
const THINNEST_RADIUS: f64 = 0.5;
/// The same in a terminal, where several pixels make one block.
const THINNEST_TERMINAL_RADIUS: f64 = 1.2;

/// The radius in image pixels below which a dot is moved to the middle of a pixel.
const LARGEST_SHARP_DOT: f64 = 1.5;

/// Paints marks in order. Each comes with the number of its points that are already painted.
pub(super) fn paint(pixels: &mut Pixels, view: Viewport, marks: &[(&Mark, usize)]) {
    #[cfg(test)]
    super::canvas_tests::count_painted(marks.len());
    let corner = view.to_scene(Point::default());
    // Nothing below a mark that covers the whole image can be seen.
    let hides_all = |&(mark, drawn): &(&Mark, usize)| drawn == 0 && mark.covers_all(corner);
    let marks = &marks[marks.iter().rposition(hides_all).unwrap_or(0)..];
    let points: usize = marks.iter().map(|(mark, _)| mark.points().len()).sum();
    if points == 0 {
        return;
    }
    let paint_rows = |rows| {
        let mut painter = Painter { rows, view };
        for &(mark, points_drawn) in marks {
            painter.mark(mark, points_drawn);
        }
    };
    let mut parts = pixels.split_rows(thread_count(points));
    let own_part = parts.pop();
    thread::scope(|scope| {
        for rows in parts {
            scope.spawn(move || paint_rows(rows));
        }
        if let Some(rows) = own_part {
            paint_rows(rows);
        }
    });
}

/// Chooses how many threads paint this many points.
fn thread_count(points: usize) -> usize {
    if points < FEWEST_POINTS_FOR_THREADS {
        return 1;
    }
    thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_THREADS))
}

/// Paints each mark from its first point.
pub(crate) fn paint_whole_marks<'a>(
    pixels: &mut Pixels,
    view: Viewport,
    marks: impl IntoIterator<Item = &'a Mark>,
) {
    let marks: Vec<_> = marks.into_iter().map(|mark| (mark, 0)).collect();
    paint(pixels, view, &marks);
}

/// Makes a new image of the scene's background, with any picture and grid on it.
pub(super) fn paint_backdrop(scene: &Scene, view: Viewport) -> Pixels {
    let mut pixels = Pixels::filled(view.width, view.height, scene.background());
    paint_whole_marks(&mut pixels, view, &scene.backdrop_marks());
    pixels
}

/// Paints marks onto one thread's rows.
struct Painter<'a> {
    rows: Rows<'a>,
    view: Viewport,
}

impl Painter<'_> {
    fn mark(&mut self, mark: &Mark, points_drawn: usize) {
        match mark {
            Mark::Line(line) => self.line(line, points_drawn),
            Mark::Polygon(polygon) => {
                self.polygon(&within_reach(&polygon.points, true), polygon.fill);
                self.line(&polygon.edge(), 0);
            }
            // A terminal writes text as characters, after the painting.
            Mark::Text(_) if self.view.for_terminal => {}
            Mark::Text(text) => self.text(text),
            Mark::Image(image) => self.image(image),
        }
    }

    fn polygon(&mut self, corners: &[Point], color: Color) {
        let Some(ink) = color.to_rgb().map(pack) else {
            return;
        };
        let corners: Vec<_> = corners.iter().map(|&it| self.view.to_image(it)).collect();
        if self.view.for_terminal
            && let Some(quarters) = quarters::for_rectangle(&corners)
        {
            return fill(&mut self.rows, &[quarters], Filling::Exact, ink);
        }
        fill(&mut self.rows, &[corners], Filling::Polygon, ink);
    }

    fn text(&mut self, text: &Text) {
        let centre_to_corner = self.view.to_scene(Point::default()).length();
        self.fill(contours(text, centre_to_corner), Filling::Exact, text.color);
        // Each bar is filled by itself, or it could cut holes in the letters that it crosses.
        for bar in bars(text) {
            let corners = within_reach(&bar, true).into_owned();
            self.fill(vec![corners], Filling::Exact, text.color);
        }
    }

    /// Paints a line from the last of the points that are already drawn.
    fn line(&mut self, line: &Line, points_drawn: usize) {
        let Some(ink) = line.color.to_rgb().map(pack) else {
            return;
        };
        let radius = self.radius(line);
        if radius < LARGEST_SHARP_DOT && is_dot(&line.points) {
            return self.small_dot(line.points[0], radius, ink);
        }
        let is_thin_in_terminal = self.view.for_terminal && radius == THINNEST_TERMINAL_RADIUS;
        let steps = line.points.windows(2).enumerate();
        for (number, step) in steps.skip(points_drawn.saturating_sub(1)) {
            let is_joined = number > 0;
            for piece in within_reach(step, false).windows(2) {
                let from = self.view.to_image(piece[0]);
                let to = self.view.to_image(piece[1]);
                if is_thin_in_terminal && let Some(quarters) = quarters::for_step(from, to) {
                    fill(&mut self.rows, &[quarters], Filling::Exact, ink);
                } else {
                    Stroke::new(from, to, radius, is_joined).paint(&mut self.rows, ink);
                }
            }
        }
    }

    /// Paints a dot in the middle of its pixel. Between pixels, it would be a pale smudge.
    fn small_dot(&mut self, place: Point, radius: f64, ink: Pixel) {
        if let [place] = within_reach(&[place], false)[..] {
            let Point { x, y } = self.view.to_image(place);
            let centre = Point::new(x.floor() + 0.5, y.floor() + 0.5);
            Stroke::new(centre, centre, radius, false).paint(&mut self.rows, ink);
        }
    }

    /// Half a line's width, in image pixels. A line is kept thick enough to see,
    /// but a dot may shrink to nothing.
    fn radius(&self, line: &Line) -> f64 {
        let thinnest = if is_dot(&line.points) {
            0.0
        } else if self.view.for_terminal {
            THINNEST_TERMINAL_RADIUS
        } else {
            THINNEST_RADIUS
        };
        (line.width.max(1.0) * self.view.scale / 2.0).max(thinnest)
    }

    /// Fills outlines that are given in the scene's coordinates.
    fn fill(&mut self, mut outlines: Vec<Vec<Point>>, filling: Filling, color: Color) {
        let Some(ink) = color.to_rgb().map(pack) else {
            return;
        };
        for point in outlines.iter_mut().flatten() {
            *point = self.view.to_image(*point);
        }
        fill(&mut self.rows, &outlines, filling, ink);
    }

    /// Paints a bitmap. Each image pixel takes the bitmap's pixel that is under its centre.
    fn image(&mut self, Image { position, bitmap }: &Image) {
        let scale = self.view.scale;
        let corner = self.view.to_image(*position + bitmap.top_left());
        let bottom = corner.y + bitmap.height as f64 * scale;
        // The bitmap may cover part of one more column at each side.
        let width = (bitmap.width as f64 * scale) as usize + 2;
        for (y, row) in self.rows.between(corner.y, bottom) {
            let Some(source_y) = bitmap_index(y - corner.y, scale, bitmap.height) else {
                continue;
            };
            let columns = row.iter_mut().enumerate().skip(corner.x as usize);
            for (x, pixel) in columns.take(width) {
                if let Some(source_x) = bitmap_index(x as f64 - corner.x, scale, bitmap.width) {
                    let [rgb @ .., opacity] = bitmap.pixels[source_y * bitmap.width + source_x];
                    *pixel = blend(*pixel, pack(rgb), f32::from(opacity) / 255.0);
                }
            }
        }
    }
}

/// Finds the bitmap's row or column for the image pixel that is `offset` from its corner.
/// Returns `None` if that is not one of the `count` that the bitmap has.
fn bitmap_index(offset: f64, scale: f64, count: usize) -> Option<usize> {
    let index = (offset + 0.5) / scale;
    (0.0..count as f64)
        .contains(&index)
        .then_some(index as usize)
}
