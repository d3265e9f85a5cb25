//! The Hangman board: the ship in the middle, the word below, the tally on each side.

use super::brush::Brush;
use super::fireworks::{FIREWORKS_SECONDS, draw_fireworks};
use super::hangman_text::{is_clear_of_text, is_won, write_all};
use super::ship::Ship;
use super::sky::{draw_ground, draw_sky};
use super::theme::{GREEN, Palette};
use crate::pictures::HangmanPicture;
use crate::{Mark, Point, Screen, Theme};

/// The board's size. Each 34 of its height is one row of an 80 by 24 terminal.
const SIZE: (u32, u32) = (800, 540);
const WINDOW_ZOOM: f64 = 1.15;

const PART_SECONDS: f64 = 0.9;
const LIFT_OFF_SECONDS: f64 = 2.4;
/// Which of the ship's parts is the first of the two flames.
const FIRST_FLAME: usize = 3;
/// How far the ship climbs: enough to take it out of sight.
const FLIGHT: f64 = 520.0;

/// Shows a game of Hangman on a screen.
#[derive(Debug)]
pub struct HangmanBoard {
    screen: Screen,
    ship: Ship,
    palette: &'static Palette,
    parts_built: usize,
    has_fireworks: bool,
    ground: Brush,
    builder: Brush,
    fireworks: Brush,
    writer: Brush,
}

impl HangmanBoard {
    /// Takes over a screen, and draws the empty sky in a theme's colours.
    pub fn new(screen: &Screen, ship: Ship, theme: Theme) -> Self {
        let palette = Palette::of(theme);
        screen.title("Rocket Hangman");
        screen.no_animation(|| {
            screen.setup(SIZE.0, SIZE.1);
            screen.zoom(WINDOW_ZOOM);
            screen.bgcolor(palette.background);
            draw_sky(&mut Brush::new(screen), theme, is_clear_of_text);
            let mut ground = Brush::new(screen);
            draw_ground(&mut ground, palette, 0.0);
            Self {
                screen: screen.clone(),
                ship: ship.outlined_in(palette.text),
                palette,
                parts_built: 0,
                has_fireworks: false,
                ground,
                builder: new_builder(screen),
                fireworks: Brush::new(screen),
                writer: Brush::new(screen),
            }
        })
    }

    /// Shows a picture. New parts are built one by one, a whole ship lifts off, and a win
    /// gets fireworks.
    pub fn show(&mut self, picture: &HangmanPicture) {
        let screen = self.screen.clone();
        let parts = picture.parts.min(self.ship.parts.len());
        if parts < self.parts_built {
            screen.no_animation(|| self.dismantle());
        }
        screen.no_animation(|| self.write(picture));
        while self.parts_built < parts {
            self.build_next_part();
            if self.parts_built == self.ship.parts.len() {
                screen.animate(LIFT_OFF_SECONDS, |time| self.fly(time, picture));
            }
        }
        self.set_fireworks(is_won(picture));
        let is_over = picture.announcement.is_some();
        screen.linger(if is_over { 2.0 } else { 0.7 });
    }

    /// Lets the fireworks off, or takes them away.
    fn set_fireworks(&mut self, are_wanted: bool) {
        if !are_wanted {
            self.screen.no_animation(|| self.fireworks.clear());
        } else if !self.has_fireworks {
            self.screen.animate(FIREWORKS_SECONDS, |time| {
                self.fireworks.clear();
                draw_fireworks(&mut self.fireworks, time);
            });
        }
        self.has_fireworks = are_wanted;
    }

    /// Clears the ship away for a new round, and puts back the ground that a lift-off left behind.
    fn dismantle(&mut self) {
        self.parts_built = 0;
        self.builder.clear();
        self.ground.clear();
        draw_ground(&mut self.ground, self.palette, 0.0);
    }

    /// Shows the turtle going round the next part. A long part takes no longer than a short one.
    fn build_next_part(&mut self) {
        let part = &self.ship.parts[self.parts_built];
        self.screen
            .delay(PART_SECONDS * 1000.0 / frames_to_draw(part));
        self.builder.turtle.showturtle();
        for mark in part {
            self.builder.trace(mark);
        }
        self.builder.turtle.hideturtle();
        self.parts_built += 1;
    }

    /// Draws the lift-off at a time from 0 to 1. The ship climbs out of sight, and the view
    /// follows and finds it again in space.
    fn fly(&mut self, time: f64, picture: &HangmanPicture) {
        let between = |start: f64, end: f64| ((time - start) / (end - start)).clamp(0.0, 1.0);
        let climb = between(0.0, 0.6);
        let follow = between(0.45, 1.0);
        // The ship gathers speed, while the view starts and stops gently.
        let ship_height = FLIGHT * climb.powi(3);
        let view_height = FLIGHT * follow * follow * (3.0 - 2.0 * follow);
        let shake = (time * 90.0).sin() * 3.0 * (1.0 - climb);
        let lift = Point::new(shake, ship_height - view_height);
        self.ground.clear();
        if view_height < FLIGHT / 2.0 {
            draw_ground(&mut self.ground, self.palette, view_height);
        }
        self.builder.clear();
        if time < 1.0 {
            self.draw_exhaust(lift, time);
        }
        for mark in self.ship.parts.iter().flatten() {
            self.builder.trace(&mark.moved(|point| point + lift));
        }
        self.write(picture);
    }

    /// Stretches each flame downwards, most in mid-flight and not at all by the end.
    fn draw_exhaust(&mut self, lift: Point, time: f64) {
        let stretch = 1.0 + 18.0 * time * (1.0 - time) * (1.0 + 0.2 * (time * 130.0).sin());
        for flame in &self.ship.parts[FIRST_FLAME..] {
            let heights = flame.iter().flat_map(Mark::points).map(|point| point.y);
            let top = heights.fold(f64::MIN, f64::max);
            let stretched =
                |point: Point| Point::new(point.x, top + (point.y - top) * stretch) + lift;
            for mark in flame {
                self.builder.trace(&mark.moved(stretched));
            }
        }
    }

    /// Replaces all of the text, which also brings it in front of the ship.
    fn write(&mut self, picture: &HangmanPicture) {
        self.writer.clear();
        write_all(&mut self.writer, self.palette, picture);
    }
}

/// The turtle that is seen building the ship.
fn new_builder(screen: &Screen) -> Brush {
    let mut builder = Brush::new(screen);
    builder.turtle.shape("turtle");
    builder.turtle.shapesize(1.6, 1.6, 2);
    builder.turtle.fillcolor(GREEN);
    builder
}

/// About how many frames a part takes to draw.
///
/// At the usual speed a turtle covers 12 pixels in a frame, and each call takes one more.
fn frames_to_draw(part: &[Mark]) -> f64 {
    let frames = |step: &[Point]| 2.0 + ((step[1] - step[0]).length() / 12.0).floor();
    let cost = |mark: &Mark| match mark {
        Mark::Line(line) => 3.0 + line.points.windows(2).map(frames).sum::<f64>(),
        _ => 1.0,
    };
    2.0 + part.iter().map(cost).sum::<f64>()
}
