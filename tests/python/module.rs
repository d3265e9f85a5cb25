//! The `turtle` module, as programs use it. The expected values are CPython's.

use crate::support::Folder;
use crate::{check, program, run_in};

#[test]
#[ignore = "needs Python"]
fn names_aliases_and_keywords() {
    check(&[
        (
            "fd(distance=5); turtle.lt(90); print(pos(), heading())",
            "(5.00,0.00) 90.0",
        ),
        ("t.setposition(y=2, x=1); print(t.xcor(), t.ycor())", "1 2"),
        (
            "t.goto([1.5, 2]); t.setx(7); print(t.xcor(), t.ycor())",
            "7 2.0",
        ),
        (
            "t.goto(3, 4); t.undo(); print(t.xcor(), distance(t))",
            "0.0 0.0",
        ),
        (
            "print(Pen is Turtle, type(RawTurtle(Screen())).__name__)",
            "True RawTurtle",
        ),
        ("print(getscreen() is Screen(), len(turtles()))", "True 2"),
        (
            "clearscreen(); print(len(turtles()), xcor(), len(turtles()))",
            "0 0.0 1",
        ),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn settings_come_back_as_python_gives_them() {
    check(&[
        (
            "t.color('Light Blue', (1, 0, 0)); print(t.color())",
            "('Light Blue', (1.0, 0.0, 0.0))",
        ),
        (
            "t.pen(dict(pensize=4), speed=0); print(t.pen()['pensize'], t.speed())",
            "4 0",
        ),
        ("t.pensize('3'); colormode(7); print(colormode())", "1.0"),
        (
            "s = t.stamp(); t.clearstamp(s); print(t.undobufferentries())",
            "0",
        ),
        (
            "print('tkinter' in sys.modules, 'TurtleGraphicsError' in dir())",
            "False False",
        ),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn the_additions_up_to_python_3_14() {
    check(&[
        ("teleport(5, fill_gap=True); print(pos())", "(5.00,0.00)"),
        (
            "with t.fill(): print(t.filling())\nprint(t.filling())",
            "True\nFalse",
        ),
        (
            "with poly(): fd(2)\nprint(get_poly())",
            "((0.00,0.00), (2.00,0.00))",
        ),
        (
            "with no_animation(): print(tracer())\nprint(tracer())",
            "0\n1",
        ),
        (
            "save('a.ps'); save('a.ps', overwrite=True); print(open('a.ps').read(4))",
            "%!PS",
        ),
        (
            "save('a.png'); addshape('a', 'a.png'); shape('a'); print(shape())",
            "a",
        ),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn subclasses_and_clones() {
    let class = "class Ball(Turtle):\n \
        def __init__(self): super().__init__('circle'); self.speed = self._x = 5; self.hits = []\n \
        def goto(self, x, y): self.hits.append(x); super().goto(x, y)\n \
        def reset(self): print('reset'); super().reset()\n\
        a = Ball(); a.goto(9, 0); b = a.clone(); b.home(); resetscreen()\n\
        print(a.hits, b.hits, b.speed, b.shape(), type(b).__name__, a.xcor())";
    check(&[(class, "reset\nreset\n[9] [9, 0] 5 circle Ball 0.0")]);
}

#[test]
#[ignore = "needs Python"]
fn a_compound_shape_is_stamped_in_its_own_colours() {
    let code = "s = Shape('compound'); addshape('s', s); t.hideturtle()\n\
        s.addcomponent([(0, 0), (9, 0), (0, 9)], 'red', 'blue'); t.shape('s'); t.stamp()";
    let folder = program(code);
    run_in(&folder, "--save a.svg", "").succeeded();
    assert!(
        folder
            .read("a.svg")
            .contains(r##"fill="#ff0000" stroke="#0000ff""##)
    );
}

const MISTAKES: [(&str, &str); 16] = [
    ("t.color('gren')", "TurtleGraphicsError"),
    ("t.pencolor(255, 0, 0)", "TurtleGraphicsError"),
    ("t.shape('Turtle')", "TurtleGraphicsError"),
    ("t.shapesize(0)", "TurtleGraphicsError"),
    ("mode('polar')", "TurtleGraphicsError"),
    ("t.forward('10')", "TypeError"),
    ("t.forward(1, 2)", "TypeError"),
    ("t.goto(5)", "TypeError"),
    ("t.speed('quick')", "TypeError"),
    ("t.left(degrees=4)", "TypeError"),
    ("t.foward(1)", "AttributeError"),
    ("t.write('a', align='middle')", "KeyError"),
    ("t.circle(5, 360, 0)", "ZeroDivisionError"),
    ("onkey(print, 'up')", "TclError"),
    ("bgpic('none.gif')", "TclError"),
    ("time.sleep(-1)", "ValueError"),
];

#[test]
#[ignore = "needs Python"]
fn a_mistake_raises_what_cpython_does_at_its_own_line() {
    for (mistake, exception) in MISTAKES {
        let folder = program(&format!("tracer(0); t.fd(1)\n{mistake}\nprint('went on')"));
        let ran = run_in(&folder, "", "").failed(1, &format!("{exception}: "));
        let frames: Vec<_> = ran
            .err
            .lines()
            .filter(|line| line.contains("File \""))
            .collect();
        assert!(
            matches!(frames[..], [frame] if frame.contains("main.py\", line 3")),
            "{ran:#?}"
        );
        assert_eq!(ran.out, "");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_colour_that_was_fine_is_checked_again_in_another_mode() {
    let code = "colormode(255); t.color((9, 9, 9)); t.color((9, 9, 9)); colormode(1)\n\
        try: t.color((9, 9, 9))\nexcept turtle.TurtleGraphicsError: print('refused')";
    check(&[(code, "refused")]);
}

#[test]
#[ignore = "needs Python"]
fn harmless_reaches_into_tk_work_and_others_say_why_not() {
    let harmless = "root = getcanvas().winfo_toplevel(); root.title('a'); root.resizable(0, 0)\n\
        Screen().cv._rootwindow.attributes('-topmost', 1); print(getcanvas().winfo_width())";
    check(&[(harmless, "800")]);
    for reach in [
        "getcanvas().create_oval(0, 0, 5, 5)",
        "turtle.TK.Toplevel()",
        "ScrolledCanvas(0)",
    ] {
        run_in(&program(reach), "", "").failed(1, "is part of Tk");
    }
}

#[test]
#[ignore = "needs Python"]
fn turtle_cfg_is_read() {
    let folder = program("t.reset(); print(t.shape(), t.pencolor(), window_width(), mode())");
    folder.write(
        "turtle.cfg",
        "\u{feff}# ours\r\nshape = turtle\r\npencolor=red\nwidth = 300\nmode = logo",
    );
    run_in(&folder, "", "")
        .succeeded()
        .said("turtle red 300 logo");
}

#[test]
#[ignore = "needs Python"]
fn the_program_has_its_arguments_input_modules_and_files() {
    let code = "import sys, turtle, types, queue\n\
        print(sys.argv, __name__, queue.NAME, input(), turtle.numinput('N', 'n?', 4), input())";
    let folder = Folder::with("main.py", code);
    folder.write("turtle.py", "raise SystemExit('the wrong turtle')");
    folder.write("queue.py", "NAME = 'mine'");
    folder.write("socket.py", "raise SystemExit('the wrong socket')");
    let ran = run_in(&folder, "-- -x 5", "a\nmany\n\nb\n").succeeded();
    ran.said("['main.py', '-x', '5'] __main__ mine a 4.0 b");
}

#[test]
#[ignore = "needs Python"]
fn other_threads_can_draw() {
    let code = "import threading\n\
        def walk(pen): [pen.forward(1) or pen.xcor() for _ in range(300)]\n\
        threads = [threading.Thread(target=walk, args=[Turtle()]) for _ in range(3)]\n\
        [each.start() for each in threads]; time.sleep(1); [each.join() for each in threads]\n\
        print([pen.xcor() for pen in turtles()])";
    check(&[(code, "[0.0, 300.0, 300.0, 300.0]")]);
}
