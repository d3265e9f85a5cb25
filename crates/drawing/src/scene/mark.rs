//! The four things that a picture is made of.

use super::{Align, Bitmap, Color, Font, Point};

/// Python starts a new line after this many points. It shows in what covers what:
/// until then, a line grows beneath everything that was drawn after it began.
pub(crate) const LONGEST_LINE: usize = 43;

/// One thing drawn. Positions are in pixels from the centre, with y up.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Mark {
    /// Pen strokes, or a dot.
    Line(Line),
    /// A fill, or a stamp.
    Polygon(Polygon),
    /// Written text.
    Text(Text),
    /// A stamp of an image shape.
    Image(Image),
}

/// A run of pen strokes with round ends. A dot is a line that goes nowhere.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// Two or more places that the pen visited.
    pub points: Vec<Point>,
    /// The pen's colour.
    pub color: Color,
    /// The pen's size.
    pub width: f64,
}

/// A closed shape. Where it crosses itself, overlaps are left empty.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Polygon {
    /// The corners.
    pub points: Vec<Point>,
    /// The colour inside.
    pub fill: Color,
    /// The colour of the edge.
    pub outline: Color,
    /// The width of the edge.
    pub width: f64,
}

/// Text in one font and colour.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Text {
    /// A point on the bottom edge of the text's box.
    pub position: Point,
    /// One or more lines, with no other control characters.
    pub string: String,
    /// The pen's colour.
    pub color: Color,
    /// Which point of the bottom edge `position` is.
    pub align: Align,
    /// The face and size.
    pub font: Font,
}

/// A picture from a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Image {
    /// Its centre.
    pub position: Point,
    pub(crate) bitmap: Bitmap,
}

impl Mark {
    pub(crate) fn line(points: Vec<Point>, color: Color, width: f64) -> Self {
        Self::Line(Line {
            points,
            color,
            width,
        })
    }

    pub(crate) fn polygon(points: Vec<Point>, fill: Color, outline: Color, width: f64) -> Self {
        Self::Polygon(Polygon {
            points,
            fill,
            outline,
            width,
        })
    }

    pub(crate) fn fill(points: Vec<Point>, color: Color) -> Self {
        Self::polygon(points, color, Color::NONE, 1.0)
    }

    /// Control characters are dropped here, so that no output has to guard against them.
    pub(crate) fn text(
        position: Point,
        text: &str,
        color: Color,
        align: Align,
        font: Font,
    ) -> Self {
        let mut string = text.replace('\t', "    ");
        string.retain(|character| character == '\n' || !is_control(character));
        Self::Text(Text {
            position,
            string,
            color,
            align,
            font,
        })
    }

    pub(crate) fn image(position: Point, bitmap: Bitmap) -> Self {
        Self::Image(Image { position, bitmap })
    }

    /// Every position in the mark.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Line(line) => &line.points,
            Self::Polygon(polygon) => &polygon.points,
            Self::Text(text) => std::slice::from_ref(&text.position),
            Self::Image(image) => std::slice::from_ref(&image.position),
        }
    }

    /// A copy with every position sent through `change`.
    pub(crate) fn moved(&self, change: impl Fn(Point) -> Point) -> Self {
        let mut mark = self.clone();
        let points = match &mut mark {
            Self::Line(line) => &mut line.points,
            Self::Polygon(polygon) => &mut polygon.points,
            Self::Text(text) => std::slice::from_mut(&mut text.position),
            Self::Image(image) => std::slice::from_mut(&mut image.position),
        };
        points.iter_mut().for_each(|point| *point = change(*point));
        mark
    }
}

impl Polygon {
    /// The edge, as a line that ends where it starts.
    pub(crate) fn edge(&self) -> Line {
        Line {
            points: closed(&self.points),
            color: self.outline,
            width: self.width,
        }
    }
}

/// The corners, and then the first one again.
pub(crate) fn closed(corners: &[Point]) -> Vec<Point> {
    corners.iter().chain(corners.first()).copied().collect()
}

/// Whether a line stays on one spot.
pub(crate) fn is_dot(points: &[Point]) -> bool {
    points.windows(2).all(|step| step[0] == step[1])
}

/// Includes the invisible marks that reorder text, and those that XML forbids.
fn is_control(character: char) -> bool {
    let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || reorders || matches!(character, '\u{fffe}' | '\u{ffff}')
}
