//! A turtle that draws whole shapes and centred labels.

use crate::render::{CAPITAL_MIDDLE, text_width};
use crate::scene::{Align, Color, Font, Mark, Point, is_dot};
use crate::screen::Screen;
use crate::turtle::Turtle;

/// Each brush is a layer of its board: clearing it erases only what it drew.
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
    pub const fn new(height: f64, width: f64, color: Color) -> Self {
        Self {
            height,
            width,
            color,
            angle: 0.0,
        }
    }
}

impl Brush {
    pub fn new(screen: &Screen) -> Self {
        let mut turtle = screen.turtle();
        screen.no_animation(|| turtle.hideturtle());
        Self { turtle }
    }

    pub fn clear(&mut self) {
        self.turtle.clear();
    }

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

    pub fn fill(&mut self, corners: &[Point], color: Color) {
        self.move_to(corners[0]);
        self.turtle.fillcolor(color);
        self.turtle.begin_fill();
        self.visit(&corners[1..]);
        self.turtle.end_fill();
    }

    pub fn dot(&mut self, centre: Point, diameter: f64, color: Color) {
        self.line(&[centre], color, diameter);
    }

    pub fn rectangle(&mut self, centre: Point, size: Point, color: Color) {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        self.fill(
            &corners.map(|(x, y)| centre + Point::new(size.x * x, size.y * y)),
            color,
        );
    }

    pub fn label(&mut self, centre: Point, text: &str, lettering: Lettering) {
        let mut font = Font::new("Arial", -lettering.height).bold();
        font.pixels *= f64::min(1.0, lettering.width / text_width(text, font));
        font.angle = lettering.angle;
        self.move_to(centre - Point::new(0, CAPITAL_MIDDLE * font.pixels).rotate(font.angle));
        self.turtle.pencolor(lettering.color);
        self.turtle.write_with(text, Align::Center, font);
    }

    /// Draws a mark again. The turtle goes round a line, and anything else just appears.
    pub fn trace(&mut self, mark: &Mark) {
        match mark {
            Mark::Line(line) => self.line(&line.points, line.color, line.width),
            _ => self
                .turtle
                .act(|actor, scene| actor.ink.add(mark.clone(), scene)),
        }
    }

    fn move_to(&mut self, place: Point) {
        self.turtle.penup();
        self.turtle.teleport(place.x, place.y);
    }

    fn visit(&mut self, points: &[Point]) {
        for &point in points {
            // `goto` doesn't turn the turtle, and it looks better head first.
            let degrees = self.turtle.towards(point) - self.turtle.heading();
            self.turtle.act(|actor, scene| actor.turn(degrees, scene));
            self.turtle.goto(point.x, point.y);
        }
    }
}
