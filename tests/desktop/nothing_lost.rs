//! Typing in a window, and what happens when the window or its program goes away.

use crate::support::{PROGRAM, finish};
use crate::x_server::{Desktop, Running, eventually};

#[test]
#[ignore = "needs Xvfb"]
fn a_game_goes_on_and_saves_when_its_x_server_goes_away() {
    // At a prompt, and in the middle of an animation.
    for (typed, text) in [("", "Guess a letter"), ("z\n", "No z")] {
        let mut desktop = Desktop::new();
        let mut game = desktop.start(&mut desktop.command(PROGRAM, "hangman --word a --speed 1"));
        game.type_in(typed);
        desktop.wait_for_text(text);
        desktop.lose_server();
        game.type_in("a\nn\nAda\n");
        assert_eq!(game.status(), Some(0), "{}", desktop.folder.read("log"));
        assert_eq!(desktop.folder.read("scores.txt"), "Ada 1\n");
    }
}

#[test]
#[ignore = "needs Xvfb and xclip"]
fn the_bar_edits_pastes_and_takes_dead_keys_but_no_shortcuts() {
    let desktop = Desktop::new();
    desktop.folder.write("clip", " Zoë\nsecond line");
    let _owner = Running(
        desktop
            .command("xclip", "-quiet -selection clipboard clip")
            .spawn()
            .unwrap(),
    );
    let read = || {
        finish(
            desktop
                .command("xclip", "-o -selection clipboard")
                .spawn()
                .unwrap(),
            "",
        )
    };
    eventually("the clipboard", || read().out.contains("Zoë").then_some(()));
    let mut layout = desktop.command("setxkbmap", "us -variant intl");
    assert!(layout.status().unwrap().success());
    let mut game = desktop.start(&mut desktop.command(PROGRAM, "hangman --word a --speed 0"));
    game.type_in("a\nn\n");
    desktop.wait_for_text("What is your name?");
    desktop.xdotool(
        "key --delay 60 M r y Left Left a End ctrl+x alt+b ctrl+v space dead_acute e Return",
    );
    assert_eq!(game.status(), Some(0));
    assert_eq!(desktop.folder.read("scores.txt"), "Mary Zoë é 1\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_large_window_is_fitted_to_the_screen_and_centred() {
    let desktop = Desktop::new();
    desktop.folder.write("a.py", "setup(4000, 2000)");
    let _program = desktop.start(&mut desktop.command(PROGRAM, "draw a.py"));
    desktop.wait_for_picture("80 % of the width", |window| window.size() == (1024, 512));
    let is_near = |line: &str, name, wanted: i32| {
        let number = line
            .strip_prefix(name)
            .and_then(|it| it.parse::<i32>().ok());
        number.is_some_and(|number| (number - wanted).abs() < 50)
    };
    eventually("the middle", || {
        let place = desktop.xdotool("getactivewindow getwindowgeometry --shell");
        let has = |name, wanted| place.lines().any(|line| is_near(line, name, wanted));
        (has("X=", 128) && has("Y=", 256)).then_some(())
    });
}

#[cfg(feature = "turtle")]
#[test]
#[ignore = "needs Xvfb with OpenGL"]
fn the_turtle_crates_window_outlasts_the_pointer_and_not_its_program() {
    let desktop = Desktop::new();
    desktop.folder.write("a.py", "bgcolor('red')");
    desktop.xdotool("mousemove 640 512");
    let mut program = desktop.start(&mut desktop.command(PROGRAM, "draw a.py --display turtle"));
    let is_red = |window: &crate::support::picture::Picture| window.at(9, 9) == [255, 0, 0];
    desktop.wait_for_picture("the picture", is_red);
    desktop.xdotool(
        "mousemove 1279 1023 sleep 0.2 mousemove 400 400 sleep 0.2 mousemove 640 512 sleep 1",
    );
    desktop.wait_for_picture("the picture still", is_red);
    program.0.kill().unwrap();
    eventually("the window to go", || {
        desktop.window().is_none().then_some(())
    });
}
