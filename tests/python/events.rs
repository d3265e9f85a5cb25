//! The program's clock, and replayed events.

use crate::support::Ran;
use crate::{check, program, run_in};

pub fn replay(code: &str, events: &str, options: &str) -> Ran {
    let folder = program(code);
    folder.write("events.txt", events);
    run_in(&folder, &format!("--events events.txt {options}"), "")
}

#[test]
#[ignore = "needs Python"]
fn the_clocks_jump_over_a_sleep() {
    let code = "clocks = time.time, time.monotonic, time.perf_counter, lambda: time.time_ns() / 1e9\n\
        before = [clock() for clock in clocks]; time.sleep(86400)\n\
        print([round((clock() - then) / 3600) for clock, then in zip(clocks, before)])";
    check(&[(code, "[24, 24, 24, 24]")]);
}

#[test]
#[ignore = "needs Python"]
fn handlers_run_at_an_update_or_a_step_and_not_in_a_sleep() {
    let timer = "ontimer(lambda: print('timer'), 10); time.sleep(1); print('slept')\n";
    check(&[
        (
            &format!("{timer}t.fd(1); print('moved')"),
            "slept\ntimer\nmoved",
        ),
        (
            &format!("tracer(0); {timer}t.fd(1); print('moved'); update()"),
            "slept\nmoved\ntimer",
        ),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn events_reach_their_handlers_in_order() {
    let code = "t.shape('square'); t.ondrag(t.goto); t.onrelease(lambda *_: print(t.pos()))\n\
        onscreenclick(print); onscreenclick(lambda *_: print('also'), add=True)\n\
        onkey(lambda: print('up') or onkey(None, 'Up'), 'Up'); ontimer(lambda: print('t'), 1000)\n\
        onkeypress(lambda: print('any')); done()";
    let events = "2 drag 1 2 30 40\n1 key Up\n1.5 key Up";
    let ran = replay(code, events, "").succeeded();
    let expected = "any\nup\nt\nany\n1.0 2.0\nalso\n(30.00,40.00)\n";
    assert_eq!(ran.out.replace('\r', ""), expected);
}

#[test]
#[ignore = "needs Python"]
fn a_game_in_a_handler_still_gets_its_keys() {
    let code = "keys = []\ndef play():\n while not keys: time.sleep(0.1); t.fd(1)\n print(t.xcor())\n\
        onkey(play, 'space'); onkey(lambda: keys.append(1), 'q'); done()";
    replay(code, "1 key space\n2 key q", "")
        .succeeded()
        .said("10.0");
}

#[test]
#[ignore = "needs Python"]
fn until_stops_an_endless_game_and_saves_it() {
    let loops = [
        "while True: time.sleep(0.1); t.fd(1); print(t.xcor())",
        "def tick(): t.fd(1); print(t.xcor()); ontimer(tick, 100)\nontimer(tick, 100); done()",
        "while True:\n try: time.sleep(0.1); t.fd(1); print(t.xcor())\n except: pass",
    ];
    for code in loops {
        let folder = program(code);
        let ran = run_in(&folder, "--until 20.05 --speed 0 --save a.svg", "").succeeded();
        assert_eq!(ran.out.lines().last(), Some("200.0"));
        assert!(folder.read("a.svg").contains(" 200,0\""));
    }
}

#[test]
#[ignore = "needs Python"]
fn a_timer_that_sets_itself_and_updates_does_not_overflow() {
    let code = "def tick(): ontimer(tick, 1); time.sleep(0.002); update()\ntick(); done()";
    assert_eq!(run_in(&program(code), "--until 9", "").succeeded().err, "");
}

#[test]
#[ignore = "needs Python"]
fn a_seed_gives_the_same_gif_every_time() {
    let code = "import random; tracer(0)\nwhile True:\n \
        t.goto(random.randint(-99, 99), 9); t.write(set('abcdef')); update(); time.sleep(0.5)";
    let folder = program(code);
    let film = |seed: u8| {
        run_in(
            &folder,
            &format!("--seed {seed} --until 2 --save a.gif"),
            "",
        )
        .succeeded();
        std::fs::read(folder.path("a.gif")).unwrap()
    };
    assert!(film(1) == film(1) && film(1) != film(2));
}

#[test]
#[ignore = "needs Python"]
fn a_failing_handler_is_reported_and_the_game_goes_on() {
    let code = "onkey(lambda: 1 / 0, 'a'); onkey(lambda: print('alive'), 'b'); done()";
    let ran = replay(code, "1 key a\n2 key b", "").failed(1, "ZeroDivisionError");
    assert!(!ran.said("alive").err.contains("turtle-games"));
}

#[test]
#[ignore = "needs Python"]
fn a_handler_can_start_the_game_and_its_main_loop_again() {
    let code = "def main(n): print(n); onkey(lambda: main(n + 1), 'r'); done()\nmain(0)";
    let events: String = (1..=30).map(|time| format!("{time} key r\n")).collect();
    replay(code, &events, "--timeout 60")
        .succeeded()
        .said("\n30");
}

#[test]
#[ignore = "needs Python"]
fn an_interrupted_call_does_not_upset_the_next() {
    let code = "import _thread, threading; t.pensize(7)\n\
        for _ in range(50):\n \
         try:\n  threading.Timer(0.002, _thread.interrupt_main).start()\n  while True: t.heading()\n \
         except KeyboardInterrupt: assert t.pensize() == 7\nprint('in step')";
    check(&[(&format!("{}\n{code}", crate::HEED_CTRL_C), "in step")]);
}

#[test]
#[ignore = "needs Python"]
fn a_game_that_never_sleeps_is_replayed_at_tks_pace() {
    for (set_up, frame, frames) in [
        ("t.speed(0)", "", 100..130),
        ("tracer(0)", "update()", 2100..2300),
    ] {
        let code = format!(
            "{set_up}; t.pu(); onkey(lambda: print(round(t.xcor())), 'a')\nwhile True: t.fd(1); {frame}"
        );
        let ran = replay(&code, "1 key a", "--until 1.1").succeeded();
        assert!(frames.contains(&ran.out.trim().parse().unwrap()), "{ran:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn timers_that_are_cut_off_get_a_note() {
    let code = "def tick(): ontimer(tick, 500)\ntick(); done()";
    let ran = run_in(&program(code), "", "").succeeded();
    assert!(ran.err.contains("after 10 s") && ran.err.contains("--until"));
}
