//! Our side of the benchmark. `run.py` starts it as: `ours STEPS WIDTH COLOURS MODE`.

use std::time::Instant;

use drawing::{Color, Screen, Turtle};

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [steps, width, colours, mode] = &words[..] else {
        return eprintln!("Run the benchmark with: python3 benches/run.py");
    };
    let steps = steps.parse().unwrap();
    let width = width.parse().unwrap();
    let figure = |turtle: &mut Turtle| draw_figure(turtle, steps, width, colours == "many");
    if mode == "calls" {
        let screen = Screen::headless();
        let start = Instant::now();
        figure(&mut screen.turtle());
        let seconds = start.elapsed().as_secs_f64();
        let marks = screen.scene();
        let strokes: usize = marks.marks().map(|mark| mark.points().len() - 1).sum();
        return println!("{seconds} {strokes}");
    }
    drawing::run(|screen| {
        let mut turtle = screen.turtle();
        screen.tracer(u32::from(mode == "speed0"));
        figure(&mut turtle);
        draw_finish_mark(&mut turtle);
        screen.tracer(1);
        if mode == "frames" {
            pace_to_and_fro(&mut turtle);
        }
    });
}

fn draw_figure(turtle: &mut Turtle, steps: u32, width: f64, many_colours: bool) {
    turtle.speed(0);
    turtle.hideturtle();
    turtle.pensize(width);
    for step in 0..steps {
        if many_colours {
            let [red, green, blue] = [1, 200, 40_000].map(|period| (step / period % 200) as u8);
            turtle.pencolor(Color::rgb(red, green, blue));
        }
        turtle.forward(100);
        turtle.left(121.3);
    }
}

/// Drawn last and placed by where the figure ended, so it shows that the figure is done.
fn draw_finish_mark(turtle: &mut Turtle) {
    turtle.penup();
    turtle.goto(turtle.xcor() - 300.0, turtle.ycor() - 200.0);
    turtle.pendown();
    turtle.pencolor("#ff00ff");
    turtle.pensize(20);
    turtle.setx(turtle.xcor() + 20.0);
}

fn pace_to_and_fro(turtle: &mut Turtle) {
    turtle.penup();
    turtle.goto(-300, 200);
    turtle.pensize(1);
    turtle.pendown();
    turtle.showturtle();
    turtle.speed(1);
    loop {
        turtle.setx(-turtle.xcor());
    }
}
