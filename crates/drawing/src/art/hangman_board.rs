//! The Hangman board: the ship in the middle, the word below, the tally on each side.

use super::brush::{Brush, Lettering};
use super::ship::Ship;
use super::sky::{draw_ground, draw_moon, draw_stars};
use super::theme::{CORAL, DIM, GOLD, GREEN, MIST, NIGHT, ORANGE, STARLIGHT};
use crate::pictures::{HangmanPicture, Slot};
use crate::{Mark, Point, Screen};

/// The board's size. Rows of text are 34 apart or more, so that each has a row
/// of an 80 by 24 terminal.
const SIZE: (u32, u32) = (800, 540);
const WINDOW_ZOOM: f64 = 1.15;
const TEXT_WIDTH: f64 = 760.0;
/// How far from the middle the two side panels are.
const PANEL_X: f64 = 275.0;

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
    parts_built: usize,
    ground: Brush,
    builder: Brush,
    writer: Brush,
}

impl HangmanBoard {
    /// Takes over a screen, and draws the empty sky.
    pub fn new(screen: &Screen, ship: Ship) -> Self {
        screen.title("Rocket Hangman");
        screen.no_animation(|| {
            screen.setup(SIZE.0, SIZE.1);
            screen.zoom(WINDOW_ZOOM);
            screen.bgcolor(NIGHT);
            let mut sky = Brush::new(screen);
            draw_stars(&mut sky, is_clear_of_text);
            draw_moon(&mut sky);
            let mut ground = Brush::new(screen);
            draw_ground(&mut ground, 0.0);
            Self {
                screen: screen.clone(),
                ship,
                parts_built: 0,
                ground,
                builder: new_builder(screen),
                writer: Brush::new(screen),
            }
        })
    }

    /// Shows a picture. New parts are built one by one, and a whole ship lifts off.
    pub fn show(&mut self, picture: &HangmanPicture) {
        let screen = self.screen.clone();
        let parts = picture.misses.len().min(self.ship.parts.len());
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
        let is_over = picture.announcement.is_some();
        screen.linger(if is_over { 2.0 } else { 0.7 });
    }

    fn dismantle(&mut self) {
        self.parts_built = 0;
        self.builder.clear();
        self.ground.clear();
        draw_ground(&mut self.ground, 0.0);
    }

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
            draw_ground(&mut self.ground, view_height);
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

    fn write(&mut self, picture: &HangmanPicture) {
        let was_lost = picture
            .slots
            .iter()
            .any(|slot| matches!(slot, Slot::Missed(_)));
        let (headline, color) = match &picture.announcement {
            Some(result) => (result.as_str(), if was_lost { CORAL } else { GREEN }),
            None => ("ROCKET HANGMAN", GOLD),
        };
        self.writer.clear();
        self.writer.label(
            Point::new(0, 225),
            headline,
            Lettering::new(48.0, TEXT_WIDTH, color),
        );
        write_word(&mut self.writer, &picture.slots);
        write_misses(&mut self.writer, &picture.misses);
        write_tally(&mut self.writer, picture, self.ship.parts.len());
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

fn is_clear_of_text(star: Point) -> bool {
    let in_headline = (star.y - 225.0).abs() < 32.0 && star.x.abs() < TEXT_WIDTH / 2.0;
    let in_panel = (star.x.abs() - PANEL_X).abs() < 105.0 && (-135.0..145.0).contains(&star.y);
    !in_headline && !in_panel && star.y > -160.0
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

fn write_word(brush: &mut Brush, slots: &[Slot]) {
    // The pitch is the distance from one letter to the next.
    let pitch = f64::min(68.0, TEXT_WIDTH / slots.len() as f64);
    let lettering = |color| Lettering::new(f64::min(58.0, pitch * 0.92), pitch * 0.97, color);
    for (place, slot) in slots.iter().enumerate() {
        let x = (place as f64 - (slots.len() - 1) as f64 / 2.0) * pitch;
        if !matches!(slot, Slot::Space | Slot::Given(_)) {
            let blank = [-0.26, 0.26].map(|end| Point::new(x + end * pitch, -258));
            brush.line(&blank, MIST, f64::min(6.0, pitch / 7.0));
        }
        let centre = Point::new(x, f64::min(-214.0, -246.0 + pitch * 0.6));
        match slot {
            Slot::Found(text) | Slot::Given(text) => {
                brush.label(centre, text, lettering(STARLIGHT))
            }
            Slot::Missed(text) => brush.label(centre, text, lettering(CORAL)),
            _ => {}
        }
    }
}

fn write_misses(brush: &mut Brush, misses: &[String]) {
    brush.label(
        Point::new(-PANEL_X, 118),
        "WRONG",
        Lettering::new(32.0, 200.0, MIST),
    );
    for (place, miss) in (0..).zip(misses) {
        let centre = Point::new(
            -PANEL_X + f64::from(place % 3 - 1) * 66.0,
            52 - place / 3 * 70,
        );
        brush.label(centre, miss, Lettering::new(58.0, 60.0, CORAL));
    }
}

fn write_tally(brush: &mut Brush, picture: &HangmanPicture, parts: usize) {
    let heading = Lettering::new(32.0, 200.0, MIST);
    let figure = Lettering::new(54.0, 200.0, STARLIGHT);
    let used = picture.misses.len();
    brush.label(Point::new(PANEL_X, 118), "PARTS", heading);
    brush.label(
        Point::new(PANEL_X, 66),
        &format!("{used} of {parts}"),
        figure,
    );
    for part in 0..parts {
        let centre = Point::new(PANEL_X + (part as f64 - 2.0) * 35.0, 17);
        brush.dot(centre, 24.0, if part < used { ORANGE } else { DIM });
    }
    brush.label(Point::new(PANEL_X, -50), "SCORE", heading);
    brush.label(
        Point::new(PANEL_X, -102),
        &picture.score.to_string(),
        figure,
    );
}
