//! The turtle's own appearance: its shape, size and tilt.

use std::f64::consts::TAU;

use super::Turtle;
use crate::model::{Action, Pen, ResizeMode};
use crate::scene::{Outline, Point, finite, or_panic, transform};

/// Appearance.
impl Turtle {
    /// Shows the turtle.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.hideturtle();
    /// turtle.showturtle();
    /// assert!(turtle.isvisible());
    /// ```
    #[track_caller]
    #[doc(alias = "st")]
    pub fn showturtle(&mut self) {
        self.change_pen(|pen| pen.visible = true);
    }

    /// Hides the turtle. It still draws.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.hideturtle();
    /// assert!(!turtle.isvisible());
    /// ```
    #[track_caller]
    #[doc(alias = "ht")]
    pub fn hideturtle(&mut self) {
        self.change_pen(|pen| pen.visible = false);
    }

    /// Whether the turtle is shown.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert!(turtle.isvisible());
    /// ```
    pub fn isvisible(&self) -> bool {
        self.get_pen().visible
    }

    /// Takes a registered shape, or `"classic"`, `"arrow"`, `"turtle"`, `"circle"`,
    /// `"square"`, `"triangle"` or `"blank"`.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.shape("turtle");
    /// assert_eq!(turtle.get_shape(), "turtle");
    /// ```
    #[track_caller]
    pub fn shape(&mut self, name: &str) {
        or_panic(self.try_shape(name));
    }

    /// As [`shape`](Self::shape), but an unknown name gives a message and not a panic.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert!(turtle.try_shape("turtel").unwrap_err().contains("Did you mean"));
    /// ```
    #[track_caller]
    pub fn try_shape(&mut self, name: &str) -> Result<(), String> {
        self.step(Action::SetShape(self.screen.shape_named(name)?));
        Ok(())
    }

    /// The shape's name.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.get_shape(), "classic");
    /// ```
    pub fn get_shape(&self) -> String {
        self.state().shape.name.clone()
    }

    /// The shape's corners as they are drawn, or `None` if it isn't one polygon.
    ///
    /// ```
    /// # use drawing::Point;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.shape("square");
    /// assert_eq!(turtle.get_shapepoly().unwrap()[0], Point::new(10, -10));
    /// ```
    pub fn get_shapepoly(&self) -> Option<Vec<Point>> {
        let cursor = self.state().cursor();
        let Outline::Polygon(corners) = &*cursor.shape.0 else {
            return None;
        };
        let shaped = |&corner| transform(cursor.matrix, corner);
        Some(corners.iter().map(shaped).collect())
    }

    /// Says what decides the shape's size. Stretching, shearing and tilting set it to `User`.
    ///
    /// ```
    /// # use drawing::{Point, ResizeMode};
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.shape("square");
    /// turtle.resizemode(ResizeMode::Auto);
    /// turtle.pensize(10);
    /// assert_eq!(turtle.get_shapepoly().unwrap()[0], Point::new(20, -20));
    /// ```
    #[track_caller]
    pub fn resizemode(&mut self, mode: ResizeMode) {
        self.change_pen(|pen| pen.resize = mode);
    }

    /// The setting of [`resizemode`](Self::resizemode).
    ///
    /// ```
    /// # use drawing::ResizeMode;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.get_resizemode(), ResizeMode::NoResize);
    /// ```
    pub fn get_resizemode(&self) -> ResizeMode {
        self.get_pen().resize
    }

    /// Stretches the shape across and along its heading, and sets its outline's width.
    ///
    /// ```
    /// # use drawing::Point;
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.shape("square");
    /// turtle.shapesize(5, 1, 2);
    /// assert_eq!(turtle.get_shapepoly().unwrap()[0], Point::new(50, -10));
    /// ```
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
        self.reshape(|pen| {
            pen.stretch = stretch;
            pen.outline = outline;
        });
    }

    /// The three settings of [`shapesize`](Self::shapesize).
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.get_shapesize(), (1.0, 1.0, 1.0));
    /// ```
    pub fn get_shapesize(&self) -> (f64, f64, f64) {
        let pen = self.get_pen();
        (pen.stretch.0, pen.stretch.1, pen.outline)
    }

    /// Slants the shape by the tangent of an angle.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.shearfactor(0.5);
    /// assert_eq!(turtle.get_shapetransform(), [1.0, 0.5, 0.0, 1.0]);
    /// ```
    #[track_caller]
    pub fn shearfactor(&mut self, shear: impl Into<f64>) {
        let shear = finite(shear.into());
        self.reshape(|pen| pen.shear = shear);
    }

    /// The setting of [`shearfactor`](Self::shearfactor).
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.get_shearfactor(), 0.0);
    /// ```
    pub fn get_shearfactor(&self) -> f64 {
        self.get_pen().shear
    }

    /// Turns the shape further, without changing the heading.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.tilt(30);
    /// turtle.tilt(30);
    /// assert_eq!((turtle.get_tiltangle().round(), turtle.heading()), (60.0, 0.0));
    /// ```
    #[track_caller]
    pub fn tilt(&mut self, angle: impl Into<f64>) {
        self.tiltangle(angle.into() + self.get_tiltangle());
    }

    /// Sets the angle between the heading and the shape.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.tilt(30);
    /// turtle.tiltangle(90);
    /// assert_eq!(turtle.get_tiltangle().round(), 90.0);
    /// ```
    #[track_caller]
    #[doc(alias = "settiltangle")]
    pub fn tiltangle(&mut self, angle: impl Into<f64>) {
        let navigator = self.state().navigator;
        let clockwise = -navigator.sense() * navigator.degrees(finite(angle.into()));
        self.reshape(|pen| pen.tilt = clockwise.to_radians().rem_euclid(TAU));
    }

    /// The angle between the heading and the shape.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.get_tiltangle(), 0.0);
    /// ```
    pub fn get_tiltangle(&self) -> f64 {
        let navigator = self.state().navigator;
        let degrees = -navigator.sense() * self.get_pen().tilt.to_degrees();
        navigator.wrap(degrees / navigator.degrees(1.0))
    }

    /// Sets stretch, shear and tilt from a 2 by 2 matrix, given row by row.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// turtle.shapetransform([2, 0, 0, 3]);
    /// assert_eq!(turtle.get_shapesize(), (2.0, 3.0, 1.0));
    /// ```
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
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let mut turtle = screen.turtle();
    /// assert_eq!(turtle.get_shapetransform(), [1.0, 0.0, 0.0, 1.0]);
    /// ```
    pub fn get_shapetransform(&self) -> [f64; 4] {
        self.get_pen().matrix()
    }

    /// Changes the stretch, shear or tilt, and has them decide the shape's size.
    #[track_caller]
    fn reshape(&mut self, change: impl FnOnce(&mut Pen)) {
        self.change_pen(|pen| {
            pen.resize = ResizeMode::User;
            change(pen);
        });
    }
}
