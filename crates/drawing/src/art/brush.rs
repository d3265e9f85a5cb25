//! A turtle that draws whole shapes and centred labels.

use turtle_engine::is_dot;

use crate::{Align, Color, Font, Mark, Point, Screen, Turtle};

/// A hidden turtle that is one layer of a board: clearing it erases only what it drew.
#[derive(Debug)]
pub(super) struct Brush {
    pub turtle: Turtle,
}

/// Bold text of up to this height, made smaller if it would be wider than this.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub height: f64,
    pub width: f64,
    pub color: Color,
    pub angle: f64,
}

impl Lettering {
    /// Level lettering, with its limits in the board's units.
    pub const fn new(height: f64, width: f64, color: Color) -> Self {
        Self {
            height,
            width,
            color,
            angle: 0.0,
        }
    }

    /// The same, made small enough for the widest of these lines, so that they all match.
    pub fn for_all(mut self, lines: &[String]) -> Self {
        let shrinks = lines.iter().map(|line| self.shrink_for(line));
        self.height *= shrinks.fold(1.0, f64::min);
        self
    }

    /// The font in which this text fits, turned to the lettering's angle.
    fn font_for(self, text: &str) -> Font {
        let font = self.tallest_font().scaled(self.shrink_for(text));
        font.turned(self.angle)
    }

    /// What the height must be multiplied by for this text to fit, from 0 to 1.
    fn shrink_for(self, text: &str) -> f64 {
        f64::min(1.0, self.width / self.tallest_font().width_of(text)).max(0.0)
    }

    /// The font at full height. A negative size is in pixels and not points, as in Python.
    fn tallest_font(self) -> Font {
        Font::new("Arial", -self.height).bold()
    }
}

impl Brush {
    /// Adds a turtle to the screen, and hides it before it can be seen.
    pub fn new(screen: &Screen) -> Self {
        let mut turtle = screen.turtle();
        screen.no_animation(|| turtle.hideturtle());
        Self { turtle }
    }

    /// Erases this layer, and leaves what other brushes drew.
    pub fn clear(&mut self) {
        self.turtle.clear();
    }

    /// Draws a line through the points, or a dot if they are all one.
    pub fn line(&mut self, points: &[Point], color: Color, width: f64) {
        self.move_to(points[0]);
        self.turtle.pencolor(color);
        if is_dot(points) {
            return self.turtle.dot(width.max(1.0));
        }
        self.turtle.pensize(width);
        self.turtle.pendown();
        self.visit(&points[1..]);
    }

    /// Fills a shape. The pen stays up, so the shape has no outline.
    pub fn fill(&mut self, corners: &[Point], color: Color) {
        self.move_to(corners[0]);
        self.turtle.fillcolor(color);
        self.turtle.begin_fill();
        self.visit(&corners[1..]);
        self.turtle.end_fill();
    }

    /// Draws a filled circle, as a line that goes nowhere with a wide pen.
    pub fn dot(&mut self, centre: Point, diameter: f64, color: Color) {
        self.line(&[centre], color, diameter);
    }

    /// Fills an upright rectangle. `size` is its width and its height.
    pub fn rectangle(&mut self, centre: Point, size: Point, color: Color) {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let place = |(x, y): (f64, f64)| centre + Point::new(size.x * x, size.y * y);
        self.fill(&corners.map(place), color);
    }

    /// Writes one line of text, centred on a place.
    pub fn label(&mut self, centre: Point, text: &str, lettering: Lettering) {
        self.write(centre, Align::Center, text, lettering);
    }

    /// Writes one line of text, whose left end has its middle at a place.
    pub fn label_from(&mut self, start: Point, text: &str, lettering: Lettering) {
        self.write(start, Align::Left, text, lettering);
    }

    /// Writes text with its middle at the height of `place`. A turtle would stand it on that spot.
    fn write(&mut self, place: Point, align: Align, text: &str, lettering: Lettering) {
        if text.is_empty() {
            return;
        }
        let font = lettering.font_for(text);
        self.move_to(place - Point::new(0, font.middle_height()).rotate(font.angle()));
        self.turtle.pencolor(lettering.color);
        self.turtle.write_with(text, align, font);
    }

    /// Draws a mark again. The turtle goes round a line, and anything else just appears.
    pub fn trace(&mut self, mark: &Mark) {
        match mark {
            Mark::Line(line) => self.line(&line.points, line.color, line.width),
            _ => self.turtle.paste(mark),
        }
    }

    /// Jumps to a place at once, and leaves the pen up.
    fn move_to(&mut self, place: Point) {
        self.turtle.penup();
        self.turtle.teleport(place.x, place.y);
    }

    /// Goes to each point in turn, with the pen as it is.
    fn visit(&mut self, points: &[Point]) {
        for &point in points {
            // `goto` doesn't turn the turtle, and it looks better head first.
            if self.turtle.isvisible() {
                self.turtle.tiltangle(self.turtle.towards(point));
            }
            self.turtle.goto(point.x, point.y);
        }
    }
}
