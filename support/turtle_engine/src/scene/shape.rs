//! What a turtle looks like.

use std::path::Path;
use std::sync::Arc;

use super::{BadPicture, Bitmap, Color, ColorMode, IntoColor, Point, finite_point, or_panic};

/// A look for a turtle, to give to [`Screen::register_shape`](crate::Screen::register_shape).
///
/// A shape is described as if the turtle were at the origin, facing up.
///
/// ```
/// let mut flag = drawing::Shape::compound();
/// flag.addcomponent([(0, 0), (30, 0), (30, 20), (0, 20)], "red", "blue");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Shape(pub(crate) Arc<Outline>);

/// What a shape is made of.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outline {
    /// The corners of one polygon, which is drawn in the turtle's own colours.
    Polygon(Vec<Point>),
    /// Several polygons, each as (corners, fill colour, outline colour).
    Compound(Vec<(Vec<Point>, Color, Color)>),
    /// A picture from a file.
    Image(Bitmap),
}

impl Shape {
    /// One polygon, drawn in the turtle's colours.
    #[track_caller]
    pub fn polygon(corners: impl IntoIterator<Item = impl Into<Point>>) -> Self {
        Self(Arc::new(Outline::Polygon(finite_corners(corners))))
    }

    /// A shape with no parts yet. See [`Shape::addcomponent`].
    pub fn compound() -> Self {
        Self(Arc::new(Outline::Compound(Vec::new())))
    }

    /// A GIF or PNG picture. As in Python, it doesn't turn or stretch.
    pub fn image(path: impl AsRef<Path>) -> Result<Self, BadPicture> {
        let bitmap = Bitmap::load(path.as_ref())?;
        Ok(Self(Arc::new(Outline::Image(bitmap))))
    }

    /// Adds a polygon with colours of its own. Numbers in them go from 0 to 1.
    ///
    /// # Panics
    /// If the shape is not compound, or a colour is unknown.
    #[track_caller]
    pub fn addcomponent(
        &mut self,
        corners: impl IntoIterator<Item = impl Into<Point>>,
        fill: impl IntoColor,
        outline: impl IntoColor,
    ) {
        let Outline::Compound(parts) = Arc::make_mut(&mut self.0) else {
            panic!("only a Shape::compound() can have components");
        };
        let fill = or_panic(fill.into_color(ColorMode::Fractions));
        let outline = or_panic(outline.into_color(ColorMode::Fractions));
        parts.push((finite_corners(corners), fill, outline));
    }

    /// Whether it was made by [`Shape::compound`], and so can take components.
    pub fn is_compound(&self) -> bool {
        matches!(*self.0, Outline::Compound(_))
    }

    /// About how large it is: its corners, or as many as would take the memory of its picture.
    pub fn weight(&self) -> usize {
        match &*self.0 {
            Outline::Image(bitmap) => bitmap.weight(),
            _ => self.corner_count(),
        }
    }

    /// How many points a stamp of it has. Each part of a compound shape counts one more,
    /// so that even an empty part has a cost.
    pub(crate) fn corner_count(&self) -> usize {
        match &*self.0 {
            Outline::Polygon(corners) => corners.len(),
            Outline::Compound(parts) => parts.iter().map(|(corners, ..)| corners.len() + 1).sum(),
            Outline::Image(_) => 1,
        }
    }
}

/// Collects corners as points, and panics if one is not finite. It is a loop because
/// a panic inside a closure would not name the caller's line.
#[track_caller]
fn finite_corners(corners: impl IntoIterator<Item = impl Into<Point>>) -> Vec<Point> {
    let mut points = Vec::new();
    for corner in corners {
        points.push(finite_point(corner.into()));
    }
    points
}
