//! What a page is told of a program's calls, variables, text and errors.

use crate::support::lesson::{column, lines_lit};
use crate::support::{Folder, finish};
use crate::{program, run_in};

fn page_of(code: &str) -> String {
    let folder = program(code);
    run_in(&folder, "--save a.html", "");
    folder.read("a.html").replace("%3c", "<")
}

fn errors_in(page: &str) -> Vec<&str> {
    let mut errors = column(page, "steps", 9);
    errors.retain(|error| !error.is_empty());
    errors
}

#[test]
#[ignore = "needs Python"]
fn a_page_lights_the_programs_own_lines_in_each_of_its_files() {
    let folder = program("import shapes, random; tracer(0)\nshapes.corner(t)\nt.dot()\nupdate()");
    let shapes = "import random\ndef corner(t):\n    t.fd(random.randint(5, 5))\n    t.lt(90)";
    folder.write("shapes.py", shapes);
    run_in(&folder, "--save a.html", "").succeeded();
    let page = folder.read("a.html");
    let own = "shapes.corner(t)|t.fd(random.randint(5, 5))|t.lt(90)|t.dot()|update()";
    assert_eq!(lines_lit(&page)[1..].join("|"), own);
    assert!(!page.contains("random.py"));
}

#[test]
#[ignore = "needs Python"]
fn values_are_cut_short() {
    for (value, text) in [
        ("0.1 + 0.2", "≈0.3"),
        ("100000.0", "=100000.0"),
        ("1e300", "=1e+300"),
        ("7 ** 9999", "=<about 8450 digits>"),
        ("'ab' * 10 ** 6", "='abababababababababababab…'"),
        (
            "list(range(10 ** 6))",
            "=[0, 1, 2, 3, 4, 5, 6, 7, … 999992 more]",
        ),
        ("{'a': (1,), 2: set()}", "={'a': (1,), 2: set()}"),
        ("t.pos()", "=(0.0, 0.0)"),
        ("(x := []).append(x) or x", "=[[[…]]]"),
        ("t", "=<Turtle>"),
    ] {
        let page = page_of(&format!("def f(v): pass\nf({value})"));
        assert_eq!(column(&page, "calls", 2)[1], format!("f(v{text})"));
    }
}

/// Each of these prints something else if looking at its variables disturbs it.
const EASILY_DISTURBED: [&str; 10] = [
    "sizes = [n for n in range(4)]\nt.fd(1); print(sizes)",
    "def half(n): return n / 2\ndef make(size):\n class Ship:\n  wide = size; r = half(size)\n \
     return Ship\nprint(make(10).wide)",
    "class Game:\n say = print\nGame().say('hi')",
    "import dis; t.fd(1); print(dis.OURS)",
    "def loud(*a): print('ran'); return 1\n\
     names = dict.fromkeys('__repr__ __str__ __len__ __eq__ __hash__ __getattribute__'.split(), loud)\n\
     Odd = type('Meta', (type,), names)('Odd', (list,), names)\n\
     def f(v, w): t.fd(1)\nf(Odd(), [Odd(), Odd])",
    "class Noisy:\n def __del__(self): print('gone')\n\
     def f():\n a = Noisy(); t.fd(1); a = None; print('after')\nf()",
    "def f(a):\n for name in locals(): t.write(name); print(name)\nf(1)",
    "def f(g): t.fd(1); print(list(g))\nf(n for n in range(3))",
    "def count():\n n = 0\n def up():\n  nonlocal n; n += 1; t.fd(n)\n \
     while True: up(); yield n\nc = count(); print(next(c), next(c))",
    "def down(n): return n and down(n - 1) + 1\nprint(down(980))",
];

#[test]
#[ignore = "needs Python"]
fn showing_values_changes_nothing() {
    for code in EASILY_DISTURBED {
        let folder = program(code);
        folder.write("dis.py", "OURS = 1");
        let plain = run_in(&folder, "", "").succeeded();
        let shown = run_in(&folder, "--save a.html", "").succeeded();
        assert_eq!(plain.out, shown.out, "{code}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_function_lists_the_globals_that_it_uses_and_no_others() {
    let page = page_of("def f():\n t.color('red'); t.fd(size)\ncolor = 'blue'; size = 3\nf()");
    assert_eq!(column(&page, "variables", 1), ["color", "size", "size"]);
}

#[test]
#[ignore = "needs Python"]
fn an_error_has_the_variables_that_it_rose_with() {
    for code in [
        "def f(q):\n try: 1 / q\n finally: q = 99\nf(0)",
        "def f(q):\n try: 1 / q\n except Exception as e: q = 99; raise e\nf(0)",
        "q = 99\n[1 / q for q in [0]]",
    ] {
        let page = page_of(code);
        assert_eq!(column(&page, "variables", 2).last(), Some(&"0"), "{code}");
    }
}

#[test]
#[ignore = "needs Python"]
fn an_exit_is_an_error_only_if_it_is_a_failure() {
    assert_eq!(
        errors_in(&page_of("sys.exit('too big')")),
        ["SystemExit: too big"]
    );
    assert!(errors_in(&page_of("sys.exit()")).is_empty());
}

#[test]
#[ignore = "needs Python"]
fn printed_text_loses_its_colour_codes() {
    let page = page_of("print('\\033[1;31mred\\033[0m', 1, end='\\r')");
    assert_eq!(column(&page, "said", 2), ["red 1%0a"]);
}

#[test]
#[ignore = "needs Python"]
fn a_calculation_does_not_bury_the_drawing() {
    let page = page_of("def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nt.fd(fib(20))");
    let lit = lines_lit(&page);
    assert!(lit.len() < 2010 && lit.ends_with(&["t.fd(fib(20))"]));
}

#[test]
#[ignore = "needs Python"]
fn an_endless_recursion_ends_with_its_error_and_its_stack() {
    let page = page_of("def spiral(n):\n t.fd(1)\n spiral(n + 1)\nspiral(0)");
    assert!(errors_in(&page)[0].starts_with("RecursionError"));
    assert!(column(&page, "calls", 2).contains(&"spiral(n=900)"));
    assert_eq!(
        column(&page, "calls", 2)
            .iter()
            .filter(|it| **it == "main.py")
            .count(),
        1
    );
}

#[test]
#[ignore = "needs Python"]
fn the_clock_that_a_program_reads_has_the_time_of_its_steps() {
    let code = "speed(1); t.speed(1); t.fd(1); start = time.time()\n\
        for _ in range(100): t.fd(300)\nprint(time.time() - start > 80)";
    run_in(&program(code), "--save a.html", "").said("True");
}

#[test]
#[ignore = "needs Python"]
fn a_syntax_error_replaces_only_a_page_that_has_nothing_else() {
    let folder = Folder::new();
    let errors_after = |code: &str| {
        folder.write("main.py", code);
        run_in(&folder, "--save a.html", "");
        errors_in(&folder.read("a.html")).join("|")
    };
    assert!(errors_after("print(").starts_with("SyntaxError"));
    assert!(errors_after("if 1:\npass").starts_with("IndentationError"));
    assert_eq!(errors_after("import turtle; turtle.fd(1)"), "");
    assert_eq!(errors_after("print("), "");
    assert!(errors_after("print('so far'); [][0]").starts_with("IndexError"));
}

#[test]
#[ignore = "needs Python"]
fn a_game_with_too_many_steps_keeps_its_frames_whole() {
    let code = "tracer(0)\nfor frame in range(700):\n \
        for n in range(400): t.seth(n)\n update()";
    let page = page_of(code);
    assert!(page.contains("Steps are merged"));
    assert_eq!(lines_lit(&page)[1..], ["update()"; 700]);
}

#[test]
#[ignore = "needs Python"]
fn the_package_tells_the_same_story() {
    let code = "from turtle_games import turtle\nprint('go')\ndef f(n): turtle.fd(n / 0)\nf(3)";
    let folder = Folder::with("main.py", code);
    let mut python = crate::import::python(&folder, "main.py");
    finish(python.env("TURTLE_SAVE", "a.html").spawn().unwrap(), "").failed(1, "line 3");
    let page = folder.read("a.html");
    assert_eq!(column(&page, "calls", 2), ["main.py", "f(n=3)"]);
    assert_eq!(column(&page, "said", 2)[0], "go%0a");
    assert!(errors_in(&page)[0].starts_with("ZeroDivisionError"));
}
