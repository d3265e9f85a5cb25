//! A turtle as it appears on the screen.

use super::point::{passes_right_of, sides};
use super::{Color, Image, Mark, MarkId, Outline, Point, Shape, World};

/// A 2 by 2 matrix, row by row.
pub(crate) type Matrix = [f64; 4];

/// A cursor's place in the stack. A greater height is nearer the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Height {
    /// The highest id that had been reserved when it last rose.
    pub lies_on: MarkId,
    /// How many times any cursor had risen by then. It orders cursors that lie on one mark.
    pub(super) rise: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    pub visible: bool,
    /// Where it is, in the turtles' own coordinates, as is `direction`.
    pub position: Point,
    pub direction: Point,
    pub shape: Shape,
    /// The shape's stretch, shear and tilt.
    pub matrix: Matrix,
    pub fill: Color,
    pub outline: Color,
    /// The width of the outline.
    pub width: f64,
    /// Its place among the marks and the other cursors. The scene sets it.
    pub height: Height,
}

impl Cursor {
    /// The turtle's shape in its place, as the marks that a stamp would leave.
    pub fn marks(&self, world: World) -> Vec<Mark> {
        let position = world.to_pixels(self.position);
        let ahead = world.stretch(self.direction);
        let ahead = ahead * ahead.length().recip();
        let right = Point::new(ahead.y, -ahead.x);
        let polygon = |corners: &[Point], fill, outline| {
            let shaped = corners.iter().map(|&corner| transform(self.matrix, corner));
            let placed = shaped.map(|corner| position + right * corner.x + ahead * corner.y);
            Mark::polygon(placed.collect(), fill, outline, self.width).stamped_at(Some(position))
        };
        match &*self.shape.0 {
            Outline::Polygon(corners) => vec![polygon(corners, self.fill, self.outline)],
            Outline::Compound(parts) => parts
                .iter()
                .map(|(corners, fill, outline)| polygon(corners, *fill, *outline))
                .collect(),
            Outline::Image(bitmap) => vec![Mark::image(position, bitmap.clone())],
        }
    }

    /// A turtle that shows as these marks do. It is the opposite of [`marks`](Self::marks).
    pub fn looking_like(marks: &[Mark]) -> Self {
        let (mut position, mut width) = (Point::default(), 1.0);
        let mut outline = Outline::Compound(Vec::new());
        for mark in marks {
            match (mark, &mut outline) {
                (Mark::Polygon(polygon), Outline::Compound(parts)) => {
                    position = polygon.stamped_at.unwrap_or_default();
                    let corners = polygon.points.iter().map(|&it| it - position).collect();
                    parts.push((corners, polygon.fill, polygon.outline));
                    width = polygon.width;
                }
                (Mark::Image(image), _) => {
                    (position, outline) = (image.position, Outline::Image(image.bitmap.clone()));
                }
                _ => {}
            }
        }
        Self {
            visible: true,
            position,
            // A shape is described as if it faced up.
            direction: Point::new(0, 1),
            shape: Shape(outline.into()),
            matrix: [1.0, 0.0, 0.0, 1.0],
            fill: Color::NONE,
            outline: Color::NONE,
            width,
            height: Height::default(),
        }
    }

    pub fn is_image(&self) -> bool {
        matches!(*self.shape.0, Outline::Image(_))
    }

    /// Whether a click at `pixel` lands on the turtle.
    pub fn covers(&self, pixel: Point, world: World) -> bool {
        // A pixel of slack, so that the thin tip of an arrow can be hit.
        let near = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)].map(|step| pixel + step.into());
        let is_hit = |mark: &Mark| near.iter().any(|&point| contains(mark, point));
        self.visible && self.marks(world).iter().any(is_hit)
    }
}

/// Multiplies a point by a matrix.
pub(crate) fn transform([a, b, c, d]: Matrix, point: Point) -> Point {
    Point::new(a * point.x + b * point.y, c * point.x + d * point.y)
}

/// Whether a point is inside a mark.
fn contains(mark: &Mark, point: Point) -> bool {
    if let Mark::Image(Image { position, bitmap }) = mark {
        let offset = (point - *position) * 2.0;
        return offset.x.abs() <= bitmap.width as f64 && offset.y.abs() <= bitmap.height as f64;
    }
    let to_the_right = sides(mark.points()).filter(|&side| passes_right_of(side, point));
    to_the_right.count() % 2 == 1
}
