//! Writes the pieces as SVG, in as few bytes as will do.

use std::io::{self, Write};

use super::pieces::{BACKDROP, Life, Piece};
use super::poses::TurtleShape;
use crate::files::svg::{Svg, edges_for};
use crate::render::within_reach;
use crate::scene::{Mark, MarkId, Point};

/// The picture is several SVGs, one above another, so that a browser repaints only the one
/// that has changed. Each takes the memory of a whole picture, so there are not many.
const MOST_LAYERS: usize = 24;
const FEWEST_IN_A_LAYER: usize = 1000;

/// One element of the SVG, which the script shows and hides.
pub(super) struct Element {
    pub id: MarkId,
    pub life: Life,
}

pub(super) struct Picture {
    pub markup: String,
    /// In the order of the markup.
    pub elements: Vec<Element>,
}

impl Picture {
    pub fn draw(pieces: &[&Piece], shapes: &[TurtleShape], size: (u32, u32)) -> io::Result<Self> {
        let mut writer = Writer {
            svg: Svg::new(Vec::new()),
            size,
            elements: Vec::new(),
        };
        let runs: Vec<&[&Piece]> = pieces.chunk_by(|a, b| is_same_element(a, b)).collect();
        let (backdrop, marks) = runs.split_at(runs.partition_point(|run| run[0].id == BACKDROP));
        writer.layer(backdrop)?;
        for layer in marks.chunks(marks.len().div_ceil(MOST_LAYERS).max(FEWEST_IN_A_LAYER)) {
            writer.layer(layer)?;
        }
        writer.top_layer(shapes)?;
        Ok(Self {
            markup: String::from_utf8_lossy(&writer.svg.out).into_owned(),
            elements: writer.elements,
        })
    }
}

/// Whether two strokes follow on, and come and go together, as the sides of a circle do.
fn is_same_element(first: &Piece, next: &Piece) -> bool {
    let (Mark::Line(one), Mark::Line(other)) = (&first.mark, &next.mark) else {
        return false;
    };
    let is_same_time = first.life == next.life;
    let is_same_line = first.id == next.id && first.id != BACKDROP;
    is_same_time && is_same_line && one.points.last() == other.points.first()
}

struct Writer {
    svg: Svg<Vec<u8>>,
    size: (u32, u32),
    elements: Vec<Element>,
}

impl Writer {
    /// Whole coordinates are in the middle of a pixel, as they are in a PNG.
    fn open_layer(&mut self) -> io::Result<()> {
        let (width, height) = self.size;
        let x = -f64::from(width / 2) - 0.5;
        let y = -f64::from(height / 2) - 0.5;
        write!(self.svg.out, r#"<svg viewBox="{x} {y} {width} {height}">"#)
    }

    /// Writes elements, with neighbours that are painted alike in one group.
    fn layer(&mut self, runs: &[&[&Piece]]) -> io::Result<()> {
        self.open_layer()?;
        for alike in runs.chunk_by(|a, b| paint_of(&a[0].mark) == paint_of(&b[0].mark)) {
            write!(self.svg.out, "<g{}>", paint_of(&alike[0][0].mark))?;
            alike.iter().try_for_each(|run| self.element(run))?;
            writeln!(self.svg.out, "</g>")?;
        }
        writeln!(self.svg.out, "</svg>")
    }

    fn element(&mut self, run: &[&Piece]) -> io::Result<()> {
        let Piece { id, life, .. } = *run[0];
        let mark = &run[0].mark;
        let mut points = mark.points().to_vec();
        points.extend(run[1..].iter().map(|stroke| stroke.mark.points()[1]));
        let is_closed = matches!(mark, Mark::Polygon(_));
        let points = within_reach(&points, is_closed);
        if points.is_empty() {
            return Ok(());
        }
        self.elements.push(Element { id, life });
        match mark {
            Mark::Line(_) | Mark::Polygon(_) => self.path(&points, is_closed, ""),
            Mark::Text(_) | Mark::Image(_) => self.svg.mark(mark),
        }
    }

    /// Each corner but the first is given as a step from the one before, which is shorter.
    fn path(&mut self, points: &[Point], is_closed: bool, attributes: &str) -> io::Result<()> {
        let in_tenths = |point: &Point| [point.x, -point.y].map(|it| (it * 10.0).round() as i64);
        let mut before = [0, 0];
        let mut data = String::new();
        for [x, y] in points.iter().map(in_tenths) {
            let [across, down] = [x - before[0], y - before[1]].map(|it| it as f64 / 10.0);
            data += &format!(" {across} {down}");
            before = [x, y];
        }
        let data = data.replace(" -", "-");
        let end = if is_closed { "z" } else { "" };
        write!(
            self.svg.out,
            r#"<path d="m{}{end}"{attributes}/>"#,
            data.trim_start()
        )
    }

    /// The layer for turtles that are above everything. It also defines their shapes.
    fn top_layer(&mut self, shapes: &[TurtleShape]) -> io::Result<()> {
        self.open_layer()?;
        write!(self.svg.out, "<defs>")?;
        for (number, shape) in shapes.iter().enumerate() {
            write!(self.svg.out, r#"<g id="shape{number}">"#)?;
            for mark in &shape.marks {
                match mark {
                    Mark::Polygon(part) if shape.takes_colors => {
                        let width = format!(r#" stroke-width="{}""#, part.width.max(1.0));
                        self.path(&within_reach(&part.points, true), true, &width)?;
                    }
                    _ => self.svg.mark(mark)?,
                }
            }
            writeln!(self.svg.out, "</g>")?;
        }
        writeln!(self.svg.out, "</defs></svg>")
    }
}

/// The attributes that colour a line or a polygon. Text and images carry their own.
fn paint_of(mark: &Mark) -> String {
    let stroke = |color, width: f64| match width {
        ..=1.0 => format!(r#" stroke="{color}""#),
        _ => format!(r#" stroke="{color}" stroke-width="{width}""#),
    };
    match mark {
        Mark::Line(line) => stroke(line.color, line.width),
        Mark::Polygon(polygon) => {
            let outline = stroke(polygon.outline, polygon.width);
            format!(r#" fill="{}"{outline}{}"#, polygon.fill, edges_for(polygon))
        }
        Mark::Text(_) | Mark::Image(_) => String::new(),
    }
}
