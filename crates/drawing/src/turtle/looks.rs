//! The turtle's own appearance: its shape, size and tilt.

use std::f64::consts::TAU;

use super::Turtle;
use crate::model::{Pen, ResizeMode};
use crate::scene::{Outline, Point, finite, or_panic, transform};

/// Appearance.
impl Turtle {
    /// Shows the turtle.
    #[doc(alias = "st")]
    pub fn showturtle(&mut self) {
        self.change_pen(|pen| pen.visible = true);
    }

    /// Hides the turtle. It still draws.
    #[doc(alias = "ht")]
    pub fn hideturtle(&mut self) {
        self.change_pen(|pen| pen.visible = false);
    }

    /// Whether the turtle is shown.
    pub fn isvisible(&self) -> bool {
        self.get_pen().visible
    }

    /// Takes a registered shape, or `"classic"`, `"arrow"`, `"turtle"`, `"circle"`,
    /// `"square"`, `"triangle"` or `"blank"`.
    #[track_caller]
    pub fn shape(&mut self, name: &str) {
        let shape = or_panic(self.screen.stage().shape_named(name));
        self.act(|actor, scene| {
            actor.shape = (name.to_owned(), shape);
            actor.show(scene);
        });
    }

    /// The shape's name.
    pub fn get_shape(&self) -> String {
        self.state(|actor| actor.shape.0.clone())
    }

    /// The shape's corners as they are drawn, or `None` if it isn't one polygon.
    pub fn get_shapepoly(&self) -> Option<Vec<Point>> {
        let cursor = self.state(|actor| actor.cursor());
        let Outline::Polygon(corners) = &*cursor.shape.0 else {
            return None;
        };
        Some(
            corners
                .iter()
                .map(|&c| transform(cursor.matrix, c))
                .collect(),
        )
    }

    /// Says what decides the shape's size. Stretching, shearing and tilting set it to `User`.
    pub fn resizemode(&mut self, mode: ResizeMode) {
        self.change_pen(|pen| pen.resize = mode);
    }

    /// The setting of [`resizemode`](Self::resizemode).
    pub fn get_resizemode(&self) -> ResizeMode {
        self.get_pen().resize
    }

    /// Stretches the shape across and along its heading, and sets its outline's width.
    #[track_caller]
    #[doc(alias = "turtlesize")]
    pub fn shapesize(
        &mut self,
        across: impl Into<f64>,
        along: impl Into<f64>,
        outline: impl Into<f64>,
    ) {
        let stretch = (finite(across.into()), finite(along.into()));
        let outline = finite(outline.into());
        assert!(
            stretch.0 != 0.0 && stretch.1 != 0.0,
            "a shape can't be stretched by {stretch:?}"
        );
        self.reshape(|pen| (pen.stretch, pen.outline) = (stretch, outline));
    }

    /// The three settings of [`shapesize`](Self::shapesize).
    pub fn get_shapesize(&self) -> (f64, f64, f64) {
        let pen = self.get_pen();
        (pen.stretch.0, pen.stretch.1, pen.outline)
    }

    /// Slants the shape by the tangent of an angle.
    #[track_caller]
    pub fn shearfactor(&mut self, shear: impl Into<f64>) {
        let shear = finite(shear.into());
        self.reshape(|pen| pen.shear = shear);
    }

    /// The setting of [`shearfactor`](Self::shearfactor).
    pub fn get_shearfactor(&self) -> f64 {
        self.get_pen().shear
    }

    /// Turns the shape further, without changing the heading.
    #[track_caller]
    pub fn tilt(&mut self, angle: impl Into<f64>) {
        self.tiltangle(angle.into() + self.get_tiltangle());
    }

    /// Sets the angle between the heading and the shape.
    #[track_caller]
    #[doc(alias = "settiltangle")]
    pub fn tiltangle(&mut self, angle: impl Into<f64>) {
        let navigator = self.navigator();
        let clockwise = -navigator.sense() * navigator.degrees(finite(angle.into()));
        self.reshape(|pen| pen.tilt = clockwise.to_radians().rem_euclid(TAU));
    }

    /// The angle between the heading and the shape.
    pub fn get_tiltangle(&self) -> f64 {
        let navigator = self.navigator();
        let degrees = -navigator.sense() * self.get_pen().tilt.to_degrees();
        navigator.wrap(degrees / navigator.degrees(1.0))
    }

    /// Sets stretch, shear and tilt from a 2 by 2 matrix, given row by row.
    #[track_caller]
    pub fn shapetransform(&mut self, matrix: [impl Into<f64>; 4]) {
        let matrix @ [a, b, c, d] = matrix.map(Into::into);
        assert!(
            finite(a * d - b * c) != 0.0,
            "the matrix {matrix:?} would flatten the shape"
        );
        self.reshape(|pen| pen.set_matrix(matrix));
    }

    /// The matrix of the shape's stretch, shear and tilt, row by row.
    pub fn get_shapetransform(&self) -> [f64; 4] {
        self.get_pen().matrix()
    }

    fn reshape(&mut self, change: impl FnOnce(&mut Pen)) {
        self.change_pen(|pen| {
            pen.resize = ResizeMode::User;
            change(pen);
        });
    }
}
