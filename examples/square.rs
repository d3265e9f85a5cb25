//! A first square.
//!
//! Teaches: a turtle moves and turns, and a loop repeats.
//!
//! Exercises:
//! 1. Draw a triangle, then a hexagon. What do the turns add up to?
//! 2. Turn 89 degrees instead of 90, and loop 100 times.
//! 3. Make each side a little longer than the one before.

/// Four sides and four quarter turns bring the turtle back to where it began.
fn main() {
    drawing::run(|screen| {
        let mut turtle = screen.turtle();
        turtle.shape("turtle");
        turtle.pensize(6);
        turtle.color("sea green");
        for _ in 0..4 {
            turtle.forward(200);
            turtle.left(90);
        }
    });
}
