//! The Hangman handout's ship, line for line.
//!
//! Teaches: coordinates, and lifting the pen. Each line is the handout's
//! Python with a semicolon added.
//!
//! Exercises:
//! 1. Add the right rocket and the right flame.
//! 2. Fill the body: put `ship.begin_fill()` before it and `ship.end_fill()` after.
//! 3. Give the last two functions a `side` of 1 or -1, so that each draws either side.

use drawing::Turtle;

/// Draws the body and the left side, in the handout's order.
fn main() {
    drawing::run(|screen| {
        let mut ship = screen.turtle();
        draw_body(&mut ship);
        draw_left_rocket(&mut ship);
        draw_left_flame(&mut ship);
    });
}

/// Starts at the nose, and goes down the left side and up the right.
fn draw_body(ship: &mut Turtle) {
    ship.penup();
    ship.goto(0, 175);
    ship.pendown();
    ship.goto(-50, 100);
    ship.goto(-50, -100);
    ship.goto(50, -100);
    ship.goto(50, 100);
    ship.goto(0, 175);
}

/// A triangle, whose tip is beside the body.
fn draw_left_rocket(ship: &mut Turtle) {
    ship.penup();
    ship.goto(-70, -50);
    ship.pendown();
    ship.goto(-40, -130);
    ship.goto(-100, -130);
    ship.goto(-70, -50);
}

/// A zigzag of three points, along the bottom of the rocket.
fn draw_left_flame(ship: &mut Turtle) {
    ship.penup();
    ship.goto(-100, -130);
    ship.pendown();
    ship.goto(-90, -150);
    ship.goto(-80, -130);
    ship.goto(-70, -160);
    ship.goto(-60, -130);
    ship.goto(-50, -150);
    ship.goto(-40, -130);
}
