//! A filled flower.
//!
//! Teaches: a function names a shape, and `fill` colours whatever it outlines.
//!
//! Exercises:
//! 1. Change `PETALS`. Does the flower still close?
//! 2. Make the petals fatter with arcs of 90 degrees. What must the turn become?
//! 3. Add a stem and a leaf before the petals.

use drawing::Turtle;

const PETALS: u32 = 12;

/// Draws the same petal again and again, with a turn between each two.
fn main() {
    drawing::run(|screen| {
        screen.bgcolor("midnight blue");
        let mut turtle = screen.turtle();
        turtle.speed(10);
        turtle.pensize(4);
        for petal in 0..PETALS {
            let fill = if petal % 2 == 0 { "hot pink" } else { "orange" };
            turtle.colors("white", fill);
            turtle.fill(draw_petal);
            turtle.left(360.0 / f64::from(PETALS));
        }
        turtle.dot_in(90, "gold");
        turtle.hideturtle();
    });
}

/// Two arcs that meet at both ends. The turtle finishes as it began.
fn draw_petal(turtle: &mut Turtle) {
    for _ in 0..2 {
        turtle.arc(260, 60);
        turtle.left(120);
    }
}
