//! Prints each event that it gets. `tests/desktop` starts it and sends them.

use drawing::{Button, Mouse, Screen};

fn main() {
    drawing::run(|screen| {
        watch_the_mouse(screen);
        watch_the_keys(screen);
        screen.ontimer(50, || println!("timer"));
        screen.mainloop();
        println!("after mainloop");
    });
}

fn watch_the_mouse(screen: &Screen) {
    let mut turtle = screen.turtle();
    turtle.shape("square");
    turtle.speed(0);
    turtle.onclick(|_, x, y| println!("turtle click {x} {y}"));
    turtle.ondrag(|turtle, x, y| turtle.goto(x, y));
    turtle.onrelease(|turtle, _, _| println!("turtle release {} {}", turtle.xcor(), turtle.ycor()));
    screen.onclick(|x, y| println!("click {x} {y}"));
    screen.onmouse(Mouse::Click(Button::Right), |x, y| {
        println!("right click {x} {y}")
    });
}

fn watch_the_keys(screen: &Screen) {
    screen.onkeypress("Up", || println!("Up down"));
    screen.onkey("Up", || println!("Up up"));
    screen.onanykey(|key| println!("any {key}"));
    let on = |key, action: fn(&Screen)| {
        let handle = screen.clone();
        screen.onkeypress(key, move || action(&handle));
    };
    on("t", |screen| {
        println!("text {:?}", screen.textinput("Name", "Who?"))
    });
    on("n", |screen| {
        println!(
            "number {:?}",
            screen.numinput("Sides", "How many?", None, 3.0..)
        )
    });
    on("o", |screen| screen.offkey("Up"));
    on("p", |_| panic!("a mistake in a handler"));
    on("q", Screen::bye);
    on("l", |screen| {
        let mut turtle = screen.turtle();
        println!("looping");
        loop {
            turtle.circle(50);
        }
    });
}
