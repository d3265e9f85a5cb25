//! The helper process: reads orders, and gives them to the `turtle` crate.
//!
//! An order is one line of text. These three are about the window and the process:
//!
//! - `title TEXT` sets the window's title.
//! - `reply` asks for an empty line, which shows that the orders before it are done.
//! - `stay` ends the orders, and leaves the window open until the user closes it.
//!
//! The others draw, and are described in `orders.rs`.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::{env, process, thread};

use rustix::process::{Signal, getpgrp, getpid, kill_current_process_group};
use turtle::Turtle;

use super::HELPER_VARIABLE;
use super::pointer::HeldPointer;

/// An x and a y, as the crate takes them.
type Pair = [f64; 2];

/// Carries out the orders on standard input, if this process is the helper.
/// It never returns in the helper, or in the renderer process that the crate starts.
pub(in crate::display) fn serve_if_helper() {
    turtle::start();
    // A helper always leads a group of its own, and must never end anyone else's.
    if env::var_os(HELPER_VARIABLE).is_none() || getpgrp() != getpid() {
        return;
    }
    let orders = orders();
    let mut pen = open_window();
    for line in orders {
        match line.split_once(' ').unwrap_or((&line, "")) {
            ("reply", _) => {
                // If the program has gone, the orders end too, and so does this loop.
                let _ = writeln!(io::stdout());
            }
            ("title", title) => pen.drawing_mut().set_title(title),
            ("stay", _) => {
                // Dropping the turtle waits for its window to be closed.
                drop(pen);
                break;
            }
            (verb, details) => draw(&mut pen, verb, details),
        }
    }
    process::exit(0);
}

fn open_window() -> Turtle {
    let pointer = HeldPointer::take();
    let mut pen = Turtle::new();
    pen.set_speed("instant");
    pen.pen_up();
    // Wait for the window. The renderer answers before it has one, but sends no events.
    while pen.drawing_mut().poll_event().is_none() {}
    let title = format!("Turtle {}", process::id());
    pen.drawing_mut().set_title(&title);
    // If this fails, the window still works until the pointer enters it.
    let _ = pointer.and_then(|pointer| pointer.keep_out_of(&title));
    pen
}

/// The lines of standard input. When it ends, the program has closed its window or died.
fn orders() -> Receiver<String> {
    let (sender, orders) = mpsc::channel();
    thread::spawn(move || {
        for line in io::stdin().lines().map_while(Result::ok) {
            // Once the orders have ended, nobody listens.
            let _ = sender.send(line);
        }
        // This process and the crate's renderer, whose window would stay, are a group of their own.
        let _ = kill_current_process_group(Signal::KILL);
    });
    orders
}

/// Carries out an order that draws. One with no width or no point is ignored.
fn draw(pen: &mut Turtle, verb: &str, details: &str) {
    let (color, numbers) = details.split_once(' ').unwrap_or_default();
    let numbers: Vec<f64> = numbers.split(' ').filter_map(|n| n.parse().ok()).collect();
    let [width, coordinates @ ..] = numbers.as_slice() else {
        return;
    };
    let (points, _) = coordinates.as_chunks::<2>();
    let [first, rest @ ..] = points else {
        return;
    };
    pen.hide();
    match verb {
        "clear" => clear(pen, color, *first),
        "line" => line(pen, color, *width, *first, rest),
        "fill" => fill(pen, color, *first, rest),
        _ => show_cursor(pen, *first, rest),
    }
}

/// Empties the window, and sets its background colour and size.
fn clear(pen: &mut Turtle, color: &str, [width, height]: Pair) {
    pen.clear();
    pen.drawing_mut().set_background_color(color);
    pen.drawing_mut().set_size((width as u32, height as u32));
}

fn line(pen: &mut Turtle, color: &str, width: f64, start: Pair, rest: &[Pair]) {
    pen.go_to(start);
    pen.set_pen_color(color);
    // The crate's pen size is a radius.
    pen.set_pen_size(width / 2.0);
    pen.pen_down();
    for &point in rest {
        pen.go_to(point);
    }
    pen.pen_up();
}

fn fill(pen: &mut Turtle, color: &str, start: Pair, rest: &[Pair]) {
    pen.go_to(start);
    pen.set_fill_color(color);
    pen.begin_fill();
    for &point in rest {
        pen.go_to(point);
    }
    pen.end_fill();
}

/// Shows the crate's turtle at a position. `direction` holds one vector: the way it faces.
fn show_cursor(pen: &mut Turtle, position: Pair, direction: &[Pair]) {
    pen.go_to(position);
    if let [[x, y]] = direction {
        pen.set_heading(y.atan2(*x).to_degrees());
    }
    pen.show();
}
