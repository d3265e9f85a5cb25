//! The `turtle` crate's side of the benchmark. It takes the arguments of `ours.rs`.

#[cfg(target_os = "linux")]
use turtle::{Color, Turtle};

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark is only for Linux.");
}

#[cfg(target_os = "linux")]
fn main() {
    turtle::start();
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [steps, width, colours, _] = &words[..] else {
        return eprintln!("Run the benchmark with: python3 benches/run.py");
    };
    let mut turtle = Turtle::new();
    turtle.set_speed("instant");
    turtle.hide();
    turtle.set_heading(0.0);
    // The crate's pen size is a radius.
    turtle.set_pen_size(width.parse::<f64>().unwrap() / 2.0);
    for step in 0..steps.parse::<u32>().unwrap() {
        if colours == "many" {
            let [red, green, blue] = [1, 200, 40_000].map(|period| f64::from(step / period % 200));
            turtle.set_pen_color(Color::rgb(red, green, blue));
        }
        turtle.forward(100.0);
        turtle.left(121.3);
    }
    draw_finish_mark(&mut turtle);
}

#[cfg(target_os = "linux")]
fn draw_finish_mark(turtle: &mut Turtle) {
    let end = turtle.position();
    turtle.pen_up();
    turtle.go_to([end.x - 300.0, end.y - 200.0]);
    turtle.pen_down();
    turtle.set_pen_color("#ff00ff");
    turtle.set_pen_size(10.0);
    turtle.set_x(end.x - 280.0);
}
