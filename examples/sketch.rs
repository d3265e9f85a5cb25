//! A sketch pad for the keys and the mouse.
//!
//! Teaches: events. The program sets up handlers and ends, and they run later.
//!
//! Exercises:
//! 1. Add a key that lifts the pen, and one that lowers it.
//! 2. Make the keys 1, 2 and 3 choose colours.
//! 3. Use `screen.ontimer` to make the turtle creep forward by itself.

use drawing::{Align, Font, Screen, Turtle};

const HELP: &str = "Arrows steer. Click, or drag the turtle. U undoes, C clears.";

/// Only sets the handlers up. They do the drawing, as keys and clicks arrive.
fn main() {
    drawing::run(|screen| {
        let mut sign = screen.turtle();
        sign.hideturtle();
        sign.teleport(0, 255);
        sign.write_with(HELP, Align::Center, Font::new("Arial", 16).bold());

        let mut pen = screen.turtle();
        pen.shape("turtle");
        pen.shapesize(2, 2, 2);
        pen.color("royal blue");
        pen.pensize(6);
        pen.speed(0);
        steer_with_keys(screen, &pen);
        pen.ondrag(|pen, x, y| pen.goto(x, y));
        screen.onclick(move |x, y| pen.goto(x, y));
    });
}

fn steer_with_keys(screen: &Screen, pen: &Turtle) {
    let on = |key, action: fn(&mut Turtle)| {
        // Each handler keeps its own handle on the one turtle.
        let mut pen = pen.getturtle();
        screen.onkeypress(key, move || action(&mut pen));
    };
    on("Up", |pen| pen.forward(25));
    on("Down", |pen| pen.backward(25));
    on("Left", |pen| pen.left(15));
    on("Right", |pen| pen.right(15));
    on("u", Turtle::undo);
    on("c", Turtle::clear);
}
