//! A recursive tree.
//!
//! Teaches: recursion. A tree is a trunk with two smaller trees on top.
//!
//! Exercises:
//! 1. Change the two angles, or the two lengths, and watch the tree lean.
//! 2. How many leaves are there at depth `n`? Check with a counter.
//! 3. Set the speed to 0 and the depth to 16.

use drawing::Turtle;

/// Stands the turtle at the bottom, facing up, and grows eight levels of branches.
fn main() {
    drawing::run(|screen| {
        screen.bgcolor("light cyan");
        screen.delay(1);
        let mut turtle = screen.turtle();
        turtle.speed(10);
        turtle.teleport(20, -280);
        turtle.left(90);
        draw_tree(&mut turtle, 145.0, 8);
        turtle.hideturtle();
    });
}

/// Draws a branch and all that grows from it. It leaves the turtle where it found it,
/// which is what lets the calls nest.
fn draw_tree(turtle: &mut Turtle, length: f64, depth: u32) {
    if depth == 0 {
        return turtle.dot_in(16, "forest green");
    }
    turtle.pendown();
    turtle.pencolor("saddle brown");
    turtle.pensize(depth * 2);
    turtle.forward(length);
    turtle.left(24);
    draw_tree(turtle, length * 0.78, depth - 1);
    turtle.right(56);
    draw_tree(turtle, length * 0.7, depth - 1);
    turtle.left(32);
    turtle.penup();
    turtle.backward(length);
}
