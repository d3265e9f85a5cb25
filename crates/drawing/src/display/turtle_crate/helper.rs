//! The helper process: reads orders, and gives them to the `turtle` crate.

use std::io::{self, Write};
use std::{env, process};

use turtle::Turtle;

use super::HELPER_VARIABLE;

/// Never returns in the helper, or in the renderer that the crate starts in turn.
pub(in crate::display) fn serve_if_helper() {
    turtle::start();
    if env::var_os(HELPER_VARIABLE).is_none() {
        return;
    }
    let mut pen = Turtle::new();
    pen.set_speed("instant");
    pen.pen_up();
    // The renderer answers before it has a window, but sends events only once it has one.
    while pen.drawing_mut().poll_event().is_none() {}
    for line in io::stdin().lines().map_while(Result::ok) {
        match line.split_once(' ').unwrap_or((&line, "")) {
            ("reply", _) => drop(writeln!(io::stdout())),
            ("title", title) => pen.drawing_mut().set_title(title),
            ("stay", _) => {
                // Dropping the turtle waits for its window to be closed.
                drop(pen);
                break;
            }
            (verb, details) => obey(&mut pen, verb, details),
        }
    }
    process::exit(0);
}

fn obey(pen: &mut Turtle, verb: &str, details: &str) {
    let (color, numbers) = details.split_once(' ').unwrap_or_default();
    let numbers: Vec<f64> = numbers.split(' ').filter_map(|n| n.parse().ok()).collect();
    let Some((width, [first, rest @ ..])) =
        numbers.split_first().map(|(w, n)| (w, n.as_chunks().0))
    else {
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

fn clear(pen: &mut Turtle, color: &str, [width, height]: [f64; 2]) {
    pen.clear();
    pen.drawing_mut().set_background_color(color);
    pen.drawing_mut().set_size((width as u32, height as u32));
}

fn line(pen: &mut Turtle, color: &str, width: f64, start: [f64; 2], rest: &[[f64; 2]]) {
    pen.go_to(start);
    pen.set_pen_color(color);
    // The crate's pen size is a radius.
    pen.set_pen_size(width / 2.0);
    pen.pen_down();
    rest.iter().for_each(|&point| pen.go_to(point));
    pen.pen_up();
}

fn fill(pen: &mut Turtle, color: &str, start: [f64; 2], rest: &[[f64; 2]]) {
    pen.go_to(start);
    pen.set_fill_color(color);
    pen.begin_fill();
    rest.iter().for_each(|&point| pen.go_to(point));
    pen.end_fill();
}

fn show_cursor(pen: &mut Turtle, position: [f64; 2], direction: &[[f64; 2]]) {
    pen.go_to(position);
    if let [[x, y]] = direction {
        pen.set_heading(y.atan2(*x).to_degrees());
    }
    pen.show();
}
