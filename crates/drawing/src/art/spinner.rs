//! The wheel. It is told where to stop, and makes that look like luck.

use super::brush::{Brush, Lettering};
use super::theme::{CORAL, CYAN, GOLD, GREEN, NAVY, ORANGE, Palette, RED, WHITE};
use crate::pictures::Wedge;
use crate::{Color, Point, Screen};

const CENTRE: Point = Point {
    x: -280.0,
    y: -120.0,
};
const RADIUS: f64 = 178.0;
const SPIN_SECONDS: f64 = 1.5;
const WHOLE_TURNS: f64 = 2.0;

/// The prizes on a new wheel. A hundred wedges couldn't be read, so each stands for ten
/// prizes, and takes on the one that is spun while the wheel is a blur.
const FIRST_PRIZES: [u8; 10] = [100, 25, 70, 5, 85, 40, 60, 15, 75, 50];
const COLORS: [Color; 5] = [GOLD, CYAN, CORAL, GREEN, ORANGE];
const BANKRUPT_COLOR: Color = Color::rgb(0, 0, 0);

#[derive(Debug)]
pub(super) struct Spinner {
    brush: Brush,
    rim: Color,
    wedges: Vec<Wedge>,
    /// The direction of the first wedge's middle, in degrees. The pointer is at 0.
    angle: f64,
}

impl Spinner {
    /// Draws the wheel at rest, with ten prizes and no BANKRUPT.
    pub fn new(screen: &Screen, palette: &Palette) -> Self {
        let mut spinner = Self {
            brush: Brush::new(screen),
            rim: palette.text,
            wedges: FIRST_PRIZES.map(Wedge::Dollars).into(),
            angle: 0.0,
        };
        spinner.draw();
        spinner
    }

    /// Squeezes in an eleventh wedge for BANKRUPT, unless it is there already.
    pub fn add_bankrupt(&mut self) {
        if !self.wedges.contains(&Wedge::Bankrupt) {
            self.wedges.push(Wedge::Bankrupt);
            self.draw();
        }
    }

    /// Spins the wheel, which slows down and stops with the pointer on `target`.
    pub fn spin_to(&mut self, target: Wedge, screen: &Screen) {
        let decade = |wedge: Wedge| match wedge {
            Wedge::Dollars(dollars) => Some((dollars.clamp(1, 100) - 1) / 10),
            _ => None,
        };
        let stands_for_target = |&wedge: &Wedge| decade(wedge) == decade(target);
        let place = self.wedges.iter().position(stands_for_target).unwrap_or(0);
        let start = self.angle.rem_euclid(360.0);
        let clockwise =
            (start + place as f64 * self.sweep()).rem_euclid(360.0) + WHOLE_TURNS * 360.0;
        self.wedges[place] = target;
        screen.animate(SPIN_SECONDS, |time| {
            self.angle = start - clockwise * (1.0 - (1.0 - time).powi(3));
            self.draw();
        });
    }

    /// How many degrees each wedge takes.
    fn sweep(&self) -> f64 {
        360.0 / self.wedges.len() as f64
    }

    /// Draws the whole wheel afresh at its present angle, and then the pointer on top.
    fn draw(&mut self) {
        self.brush.clear();
        self.brush.dot(CENTRE, 2.0 * RADIUS + 14.0, self.rim);
        let sweep = self.sweep();
        for (place, &wedge) in self.wedges.iter().enumerate() {
            let middle = self.angle + place as f64 * sweep;
            let color = COLORS[place % COLORS.len()];
            draw_wedge(&mut self.brush, wedge, color, middle, sweep);
        }
        self.brush.dot(CENTRE, 50.0, WHITE);
        self.brush.dot(CENTRE, 36.0, NAVY);
        let pointer = [(-10, 0), (38, 24), (38, -24), (-10, 0)];
        let pointer = pointer.map(|corner| CENTRE + Point::new(RADIUS, 0) + corner.into());
        self.brush.fill(&pointer, RED);
        self.brush.line(&pointer, self.rim, 4.0);
    }
}

/// Draws a slice that is `sweep` degrees wide and points towards `middle`, with its label.
fn draw_wedge(brush: &mut Brush, wedge: Wedge, color: Color, middle: f64, sweep: f64) {
    let spoke = |length: f64, degrees: f64| CENTRE + Point::new(length, 0).rotate(middle + degrees);
    let rim = (-4..=4).map(|eighth| spoke(RADIUS, sweep * f64::from(eighth) / 8.0));
    let corners: Vec<Point> = std::iter::once(CENTRE).chain(rim).collect();
    let turned = |lettering| Lettering {
        angle: middle,
        ..lettering
    };
    if let Wedge::Dollars(dollars) = wedge {
        let lettering = turned(Lettering::new(44.0, 78.0, NAVY));
        brush.fill(&corners, color);
        brush.label(spoke(124.0, 0.0), &dollars.to_string(), lettering);
    } else {
        let lettering = turned(Lettering::new(24.0, 124.0, WHITE));
        brush.fill(&corners, BANKRUPT_COLOR);
        brush.label(spoke(104.0, 0.0), "BANKRUPT", lettering);
    }
}
