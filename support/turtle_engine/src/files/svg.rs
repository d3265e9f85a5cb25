//! Writes a scene as plain SVG, with the origin in the middle.

use std::collections::HashMap;
use std::fmt;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use unicode_bidi::{Direction, get_base_direction};

use super::png::write_bitmap;
use crate::render::{lay_out, within_reach};
use crate::scene::{
    Align, Bitmap, Color, Family, Font, Image, Mark, Point, Polygon, Scene, Text, is_dot, rounded,
};

/// The class of the group around the drawing. It tells our files from other programs'.
pub(super) const OUR_CLASS: &str = "turtle-games";
pub(super) const PNG_ADDRESS: &str = "data:image/png;base64,";

/// Writes a whole SVG file, and tells `progress` how much is done, from 0 to 1.
///
/// What is no mark is in a group whose class says what it is, for `svg_reading`.
pub(crate) fn write_svg(
    out: impl Write,
    scene: &Scene,
    progress: &mut dyn FnMut(f64),
) -> io::Result<()> {
    let mut svg = Svg::new(out);
    svg.open(scene)?;
    let backdrop = scene.backdrop_marks();
    let (picture, grid) = backdrop.split_at(scene.backdrop.picture.iter().len());
    svg.group("background", picture)?;
    svg.group("grid", grid)?;
    let total = scene.mark_ids().count();
    let mut turtles = scene.turtles_among_marks().into_iter().peekable();
    for (done, (id, mark)) in scene.mark_ids().zip(scene.marks()).enumerate() {
        while let Some((_, turtle)) = turtles.next_if(|(lies_on, _)| *lies_on < id) {
            svg.group("turtle", &turtle)?;
        }
        progress(done as f64 / total as f64);
        svg.mark(mark)?;
    }
    scene.trail.iter().try_for_each(|trail| svg.mark(trail))?;
    turtles.try_for_each(|(_, turtle)| svg.group("turtle", &turtle))?;
    writeln!(svg.out, "</g>\n</svg>")
}

/// An SVG file that is being written.
pub(super) struct Svg<W> {
    pub out: W,
    /// The id of each bitmap written so far, by the address of its pixels.
    /// It lets a thousand stamps share one copy.
    image_ids: HashMap<*const [u8; 4], usize>,
}

impl<W: Write> Svg<W> {
    pub fn new(out: W) -> Self {
        Self {
            out,
            image_ids: HashMap::new(),
        }
    }

    /// Writes the start of the file: its size, its background, and the style that marks share.
    fn open(&mut self, scene: &Scene) -> io::Result<()> {
        let (width, height) = scene.size();
        let x = f64::from(width) / -2.0;
        let y = f64::from(height) / -2.0;
        let size = format!(r#"width="{width}" height="{height}""#);
        let background = scene.background();
        writeln!(
            self.out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{x} {y} {width} {height}">
<rect x="{x}" y="{y}" {size} fill="{background}"/>
<g class="{OUR_CLASS}" fill="none" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round" style="font-kerning:none">"#
        )
    }

    fn group(&mut self, class: &str, marks: &[Mark]) -> io::Result<()> {
        if marks.is_empty() {
            return Ok(());
        }
        writeln!(self.out, r#"<g class="{class}">"#)?;
        marks.iter().try_for_each(|mark| self.mark(mark))?;
        writeln!(self.out, "</g>")
    }

    pub fn mark(&mut self, mark: &Mark) -> io::Result<()> {
        let is_closed = matches!(mark, Mark::Polygon(_));
        let points = within_reach(mark.points(), is_closed);
        if points.is_empty() {
            return Ok(());
        }
        match mark {
            Mark::Line(line) => self.line(&points, line.color, line.width.max(1.0)),
            Mark::Polygon(polygon) => self.polygon(&points, polygon),
            Mark::Text(text) => self.text(text),
            Mark::Image(image) => self.image(image),
        }
    }

    fn line(&mut self, points: &[Point], color: Color, width: f64) -> io::Result<()> {
        if is_dot(points) {
            let (x, y) = coordinates(points[0]);
            let radius = Number(width / 2.0);
            return writeln!(
                self.out,
                r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{color}"/>"#
            );
        }
        let points = Points(points);
        let width = Number(width);
        writeln!(
            self.out,
            r#"<polyline points="{points}" stroke="{color}" stroke-width="{width}"/>"#
        )
    }

    fn polygon(&mut self, points: &[Point], polygon: &Polygon) -> io::Result<()> {
        let Polygon { fill, outline, .. } = polygon;
        let points = Points(points);
        let width = Number(polygon.width.max(1.0));
        let paint = format!(r#"fill="{fill}" stroke="{outline}" stroke-width="{width}""#);
        let edges = edges_for(polygon);
        let stamp = polygon
            .stamped_at
            .map(|it| format!(r#" data-stamped-at="{}""#, Points(&[it])));
        let stamp = stamp.unwrap_or_default();
        writeln!(
            self.out,
            r#"<polygon points="{points}" {paint}{edges}{stamp}/>"#
        )
    }

    /// Writes the opening `<text>` tag, which holds the font.
    fn open_text(&mut self, text: &Text) -> io::Result<()> {
        let Text { color, font, .. } = text;
        let (x, y) = coordinates(text.position);
        let anchor = text_anchor(text.align);
        let family = font_family(font.family);
        let size = Number(font.pixels);
        let mut tag = format!(r#"<text x="{x}" y="{y}" fill="{color}" text-anchor="{anchor}""#);
        tag += &format!(r#" font-family="{family}" font-size="{size}""#);
        if font.bold {
            tag += r#" font-weight="bold""#;
        }
        if font.italic {
            tag += r#" font-style="italic""#;
        }
        if font.angle != 0.0 {
            tag += &format!(r#" transform="rotate({} {x} {y})""#, Number(-font.angle));
        }
        // The pieces inside don't show where the tabs and the empty lines were.
        if text.string.contains(['\n', '\t']) {
            tag += &format!(r#" aria-label="{}""#, escape_attribute(&text.string));
        }
        write!(self.out, r#"{tag} xml:space="preserve">"#)
    }

    /// Writes a text, with a `<tspan>` for each line and each part that follows a tab.
    fn text(&mut self, text: &Text) -> io::Result<()> {
        self.open_text(text)?;
        let decoration = text_decoration(text.font);
        for piece in lay_out(text) {
            let anchor = piece.start + Point::new(piece.width * text.align.share(), 0);
            let (x, y) = coordinates(text.position + anchor);
            let direction = text_direction(piece.text, text.align);
            let escaped = escape(piece.text);
            write!(
                self.out,
                r#"<tspan x="{x}" y="{y}"{direction}{decoration}>{escaped}</tspan>"#
            )?;
        }
        writeln!(self.out, "</text>")
    }

    /// Places a bitmap, and defines it first if this is its first use.
    fn image(&mut self, Image { position, bitmap }: &Image) -> io::Result<()> {
        let address = bitmap.pixels.as_ptr();
        let next_id = self.image_ids.len();
        let id = *self.image_ids.entry(address).or_insert(next_id);
        if id == next_id {
            self.define_image(id, bitmap)?;
        }
        let (x, y) = coordinates(*position + bitmap.top_left());
        writeln!(self.out, r##"<use href="#i{id}" x="{x}" y="{y}"/>"##)
    }

    /// Writes a bitmap into the file as a PNG, under an id that `<use>` can refer to.
    fn define_image(&mut self, id: usize, bitmap: &Bitmap) -> io::Result<()> {
        let Bitmap { width, height, .. } = bitmap;
        let mut png = Vec::new();
        write_bitmap(&mut png, bitmap)?;
        let data = format!("{PNG_ADDRESS}{}", BASE64_STANDARD.encode(png));
        let size = format!(r#"width="{width}" height="{height}""#);
        writeln!(
            self.out,
            r#"<defs><image id="i{id}" {size} href="{data}"/></defs>"#
        )
    }
}

/// The attribute that keeps a viewer from smoothing a fill. It would leave a seam between two.
pub(super) fn edges_for(polygon: &Polygon) -> &'static str {
    match polygon.outline.to_rgb() {
        None => r#" shape-rendering="crispEdges""#,
        Some(_) => "",
    }
}

/// Text that can stand between two tags.
fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}

/// Text that can stand between an attribute's quotes, and keep its line ends and tabs.
fn escape_attribute(text: &str) -> String {
    let text = escape(text).replace('"', "&quot;");
    text.replace('\n', "&#10;").replace('\t', "&#9;")
}

pub(super) fn text_anchor(align: Align) -> &'static str {
    match align {
        Align::Left => "start",
        Align::Center => "middle",
        Align::Right => "end",
    }
}

/// The attributes for text that runs from right to left. Such text starts at its right end.
fn text_direction(text: &str, align: Align) -> String {
    if get_base_direction(text) != Direction::Rtl {
        return String::new();
    }
    let anchor = match align {
        Align::Left => "end",
        Align::Center => "middle",
        Align::Right => "start",
    };
    format!(r#" direction="rtl" unicode-bidi="embed" text-anchor="{anchor}""#)
}

/// The attribute for a font's lines, if it has any. It goes on each `<tspan>`, since some
/// viewers don't pass it down from `<text>`.
fn text_decoration(font: Font) -> &'static str {
    match (font.underline, font.overstrike) {
        (true, true) => r#" text-decoration="underline line-through""#,
        (true, false) => r#" text-decoration="underline""#,
        (false, true) => r#" text-decoration="line-through""#,
        (false, false) => "",
    }
}

/// The fonts for a viewer to try, in order. As in a PNG, DejaVu Sans has what the others lack.
pub(super) fn font_family(family: Family) -> &'static str {
    match family {
        Family::Sans => "DejaVu Sans, Verdana, sans-serif",
        Family::Serif => "DejaVu Serif, Georgia, DejaVu Sans, serif",
        Family::Mono => "DejaVu Sans Mono, Menlo, DejaVu Sans, monospace",
    }
}

/// A point's x and y as SVG has them, with y pointing down.
fn coordinates(point: Point) -> (Number, Number) {
    (Number(point.x), Number(-point.y))
}

/// A number that is written with four decimals at most, and never as `-0`.
struct Number(f64);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        rounded(self.0, 4).fmt(f)
    }
}

/// Points that are written as `x,y x,y`.
struct Points<'a>(&'a [Point]);

impl fmt::Display for Points<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, point) in self.0.iter().enumerate() {
            let gap = if number == 0 { "" } else { " " };
            let (x, y) = coordinates(*point);
            write!(f, "{gap}{x},{y}")?;
        }
        Ok(())
    }
}
