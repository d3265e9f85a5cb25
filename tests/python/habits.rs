//! What programs do because Python's turtle and Tk happen to allow it.

use crate::events::replay;
use crate::{check, program, run_in};

#[test]
#[ignore = "needs Python"]
fn the_module_lends_what_pythons_imports() {
    check(&[
        (
            "from turtle import time as clock, math; print(clock is time, math.floor(1.5))",
            "True 1",
        ),
        (
            "print(turtle.deepcopy([1]), turtle.isfile('main.py'))",
            "[1] True",
        ),
        (
            "print(turtle.TK.ROUND, turtle.TK.NW, turtle.TK.YES)",
            "round nw 1",
        ),
        (
            "print(hasattr(turtle, 'random'), 'math' in dir())",
            "False False",
        ),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn tks_dialogs_need_no_import_and_ask_in_the_terminal() {
    let code = "import tkinter; root = tkinter.Tk(); root.withdraw()\n\
        tkinter.messagebox.showinfo('Game', 'Over'); root.destroy(); t.fd(1)\n\
        print([tkinter.messagebox.askyesno('a', 'b'), turtle.simpledialog.askinteger('c', 'd')])";
    let ran = run_in(&program(code), "", "what\nY\n1.5\n7\n").succeeded();
    assert_eq!(ran.said("[True, 7]").err.trim(), "Game: Over");
}

#[test]
#[ignore = "needs Python"]
fn what_needs_tk_says_so_once_at_its_own_line() {
    for (import, call) in [
        ("from tkinter import *", "PhotoImage(file='a.gif')"),
        ("import tkinter.font as font", "font.Font(size=9)"),
        ("from tkinter import ttk", "ttk.Button(getcanvas().master)"),
        ("import tkinter as tk", "RawTurtle(tk.Canvas(tk.Tk()))"),
        ("class App(turtle.TK.Frame): pass", "App()"),
        ("canvas = getcanvas()", "canvas.bind('<Control-c>', print)"),
    ] {
        let ran = run_in(&program(&format!("{import}\n{call}")), "", "");
        let ran = ran.failed(1, "main.py\", line 3");
        assert_eq!(ran.err.matches("is part of Tk").count(), 1, "{ran:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_colour_can_be_looked_up() {
    let unknown = "import _tkinter\ntry: getcanvas().winfo_rgb('blu')\n\
        except _tkinter.TclError: print('no')";
    check(&[
        (
            "print(getcanvas().winfo_rgb('Sky Blue'))",
            "(34695, 52942, 60395)",
        ),
        (unknown, "no"),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn a_graph_may_pass_through_an_asymptote() {
    let code = "t.goto(5, 1e18); t.sety(-10 ** 200); t.fd(1e30); t.setx(9); print(t.ycor())";
    for name in ["a.png", "a.svg", "a.gif", "a.html"] {
        let ran = run_in(&program(code), &format!("--save {name}"), "");
        ran.succeeded().said("-1e+200");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_canvas_binds_the_pointer_in_any_coordinates() {
    let code = "s = Screen(); c = s.cv; s.setworldcoordinates(0, 0, 78, 58)\n\
        c.bind('<Motion>', lambda e: print(c.canvasx(e.x) / s.xscale, -c.canvasy(e.y) / s.yscale))\n\
        clearscreen(); c.bind('<ButtonRelease-1>', lambda e: print(e.num, e.x, e.y)); done()";
    let ran = replay(code, "1 drag 10 20 39 29", "").succeeded();
    assert_eq!(
        ran.out.replace('\r', ""),
        "10.0 20.0\n39.0 29.0\n1 400 300\n"
    );
}

#[test]
#[ignore = "needs Python"]
fn the_canvas_binds_any_key_that_has_no_handler_of_its_own() {
    let code = "c = getcanvas(); c.bind('<Key>', lambda e: print(repr(e.char), e.keysym))\n\
        c.bind('<Up>', lambda e: c.unbind('<KeyRelease>'))\n\
        c.bind('<KeyRelease>', lambda e: print('up', e.keysym)); done()";
    let ran = replay(code, "1 key +\n2 key Up\n3 key Return\n4 key Left", "");
    let expected = "'+' plus\nup plus\n'\\r' Return\n'' Left\n";
    assert_eq!(ran.succeeded().out.replace('\r', ""), expected);
}

#[test]
#[ignore = "needs Python"]
fn a_loop_ends_at_its_own_bye_whether_or_not_it_has_asked() {
    for start in ["# input()", "name = input()"] {
        let code = format!("{start}\nfor n in range(9):\n print(n); t.fd(1)\n if n == 1: bye()");
        let ran = run_in(&program(&code), "", "Ada\n").succeeded();
        assert_eq!(ran.out.replace('\r', ""), "0\n1\n2\n");
        assert!(
            ran.err.contains("main.py:4 uses the window after bye()"),
            "{ran:?}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_can_draw_again_after_bye() {
    for again in [
        "turtle.TurtleScreen._RUNNING = True; new = Turtle()",
        "try: new = Turtle()\nexcept Terminator: new = Turtle()",
        "import importlib; importlib.reload(turtle); new = turtle",
        "del sys.modules['turtle']; import turtle as new",
        "Screen().tracer(0); new = Turtle()",
        "try: bye()\nexcept turtle.TK.TclError: new = turtle",
    ] {
        let old = "try: t.fd(1)\nexcept Terminator: print('gone')";
        let code = format!("bgcolor('red'); t.fd(12); bye()\n{again}\nnew.fd(34)\n{old}");
        let folder = program(&code);
        run_in(&folder, "--save a.svg", "").succeeded().said("gone");
        let svg = folder.read("a.svg");
        assert!(svg.contains("0,0 34,0") && !svg.contains("12,0"), "{again}");
        assert!(!svg.contains("#ff0000"), "{again}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_second_picture_can_follow_done_with_no_window_too() {
    let folder = program("t.fd(12); done(); TurtleScreen._RUNNING = True; fd(34); done()");
    assert_eq!(run_in(&folder, "--save a.svg", "").succeeded().err, "");
    let svg = folder.read("a.svg");
    assert!(svg.contains("0,0 34,0") && !svg.contains("12,0"));
}
