//! The four things that a picture is made of.

use safe_output::text::plain_lines;

use super::{Align, Bitmap, Color, Font, Point, finite, finite_point};

/// How many points a line has before a new one starts, as in Python. It decides what
/// covers what: a line grows beneath everything that was drawn after it began.
pub(crate) const MOST_POINTS_IN_A_LINE: usize = 43;

/// A line with more points than this is likely to go all the way, and is given room for that.
const SHORT_LINE: usize = 8;

/// The memory that a mark takes apart from its points or text, in a scene and its copies.
const BYTES_OF_A_MARK: usize = 300;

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
    /// Where the turtle stood, if this is a stamp.
    pub stamped_at: Option<Point>,
}

/// Text in one font and colour.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Text {
    /// A point on the bottom edge of the text's box.
    pub position: Point,
    /// One or more lines, with no control characters but line ends and tabs.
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
    /// A line through some points, to [`paste`](crate::Turtle::paste) or to collect into a scene.
    pub fn line(points: Vec<Point>, color: Color, width: f64) -> Self {
        Self::Line(Line {
            points,
            color,
            width,
        })
    }

    /// A closed shape with an edge.
    pub fn polygon(points: Vec<Point>, fill: Color, outline: Color, width: f64) -> Self {
        Self::Polygon(Polygon {
            points,
            fill,
            outline,
            width,
            stamped_at: None,
        })
    }

    /// The same mark, as a stamp by a turtle that stood here.
    pub(crate) fn stamped_at(mut self, place: Option<Point>) -> Self {
        if let Self::Polygon(polygon) = &mut self {
            polygon.stamped_at = place;
        }
        self
    }

    /// A closed shape with no edge.
    pub fn fill(points: Vec<Point>, color: Color) -> Self {
        Self::polygon(points, color, Color::NONE, 1.0)
    }

    /// Some text. Control characters are dropped here, so that no output has to guard against them.
    pub fn text(position: Point, text: &str, color: Color, align: Align, font: Font) -> Self {
        let string = plain_lines(text);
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

    /// A copy with every position sent through `change`, to give to
    /// [`Turtle::paste`](crate::Turtle::paste). Widths and fonts stay as they are.
    ///
    /// ```
    /// use drawing::{Point, Screen};
    ///
    /// let screen = Screen::headless();
    /// screen.turtle().goto(30, 40);
    /// let scene = screen.scene();
    /// let mirrored = scene.marks().next().unwrap().moved(|p| Point::new(-p.x, p.y));
    /// assert_eq!(mirrored.points()[1], Point::new(-30, 40));
    /// ```
    #[must_use]
    pub fn moved(&self, change: impl Fn(Point) -> Point) -> Self {
        let mut mark = self.clone();
        if let Self::Polygon(polygon) = &mut mark {
            polygon.stamped_at = polygon.stamped_at.map(&change);
        }
        let points = match &mut mark {
            Self::Line(line) => &mut line.points,
            Self::Polygon(polygon) => &mut polygon.points,
            Self::Text(text) => std::slice::from_mut(&mut text.position),
            Self::Image(image) => std::slice::from_mut(&mut image.position),
        };
        for point in points {
            *point = change(*point);
        }
        mark
    }

    /// A copy with no control characters. It panics at anything else that no turtle would draw.
    ///
    /// A program can edit a mark's fields, so they may hold anything.
    #[track_caller]
    pub(crate) fn checked(&self) -> Self {
        for &point in self.points() {
            finite_point(point);
        }
        if let Self::Line(Line { points, .. }) = self {
            let count = points.len();
            assert!(count >= 2, "a line needs two points or more, not {count}");
        }
        match self {
            Self::Line(Line { width, .. }) | Self::Polygon(Polygon { width, .. }) => {
                assert!(finite(*width) >= 0.0, "a line can't be {width} wide");
                self.clone()
            }
            Self::Text(t) => Self::text(t.position, &t.string, t.color, t.align, t.font),
            Self::Image(_) => self.clone(),
        }
    }

    /// About how many points' worth of work it is to make or to move.
    pub(crate) fn weight(&self) -> usize {
        match self {
            Self::Text(text) => text.string.len(),
            other => other.points().len(),
        }
    }

    /// About how much memory the mark takes.
    pub(super) fn bytes(&self) -> usize {
        let contents = match self {
            Self::Line(line) => line.room() * size_of::<Point>(),
            Self::Polygon(polygon) => polygon.points.len() * size_of::<Point>(),
            Self::Text(text) => text.string.len(),
            // Every stamp of an image shares the same pixels.
            Self::Image(_) => 0,
        };
        BYTES_OF_A_MARK + contents
    }
}

impl Line {
    /// Adds a point. Returns how many more bytes the line takes now.
    pub(super) fn push(&mut self, point: Point) -> usize {
        let room_before = self.room();
        if self.points.len() == SHORT_LINE {
            self.points
                .reserve_exact(MOST_POINTS_IN_A_LINE - SHORT_LINE);
        }
        self.points.push(point);
        (self.room() - room_before) * size_of::<Point>()
    }

    /// How many points the line is counted as having room for.
    fn room(&self) -> usize {
        match self.points.len() {
            ..=SHORT_LINE => SHORT_LINE,
            length => length.max(MOST_POINTS_IN_A_LINE),
        }
    }
}

impl Image {
    /// The step from its centre to its top left corner.
    pub fn top_left(&self) -> Point {
        self.bitmap.top_left()
    }

    /// Whether it has the same pixels as another, wherever that is.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.bitmap == other.bitmap
    }
}

impl Polygon {
    /// The edge, as a line that ends where it starts.
    pub fn edge(&self) -> Line {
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

/// Whether a line stays on one spot. The edge of a shape with no corners has no spot.
pub fn is_dot(points: &[Point]) -> bool {
    !points.is_empty() && points.windows(2).all(|step| step[0] == step[1])
}
