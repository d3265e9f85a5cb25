//! The games in a window.

use crate::support::picture::Picture;
use crate::support::{PROGRAM, built};
use crate::x_server::{Desktop, Running, eventually};

/// A point in the body, each rocket and each flame.
const IN_PARTS: [(f64, f64); 5] = [
    (0., -20.),
    (-70., -90.),
    (70., -90.),
    (-70., -140.),
    (70., -140.),
];

/// Which parts show, in a window of any size that has the board's shape.
fn parts_showing(window: &Picture) -> [bool; 5] {
    let scale = window.width as f64 / 800.0;
    IN_PARTS.map(|(x, y)| {
        window.at(
            ((400.0 + x) * scale) as usize,
            ((270.0 - y) * scale) as usize,
        )[0] > 200
    })
}

fn hangman(desktop: &Desktop) -> Running {
    desktop.start(&mut desktop.command(PROGRAM, "hangman --word moon --speed 8"))
}

#[test]
#[ignore = "needs Xvfb"]
fn each_miss_shows_its_part_in_a_window_that_fits() {
    let desktop = Desktop::new();
    let mut game = hangman(&desktop);
    for misses in 0..=5 {
        let expected = std::array::from_fn(|part| part < misses);
        let is_right = |window: &Picture| window.width > 900 && parts_showing(window) == expected;
        let (width, height) = desktop.wait_for_picture("the part", is_right).size();
        assert!(width <= 1000 && height <= 720);
        game.type_in(if misses < 5 { "z\n" } else { "n\nAda\n" });
    }
    assert_eq!(game.status(), Some(0));
}

fn cpu_ticks(program: &Running) -> String {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", program.0.id())).unwrap();
    stat.split(' ')
        .skip(13)
        .take(2)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
#[ignore = "needs Xvfb"]
fn at_a_prompt_the_window_rests_and_repaints() {
    let desktop = Desktop::new();
    let mut game = hangman(&desktop);
    game.type_in("z\n");
    desktop.wait_for_text("(1 of 5): z\nGuess");
    eventually("a second with no work", || {
        let before = cpu_ticks(&game);
        std::thread::sleep(std::time::Duration::from_secs(1));
        (cpu_ticks(&game) == before).then_some(())
    });
    let before = desktop.wait_for_picture("the body", |window| parts_showing(window)[0]);
    let cover = Running(
        desktop
            .command("xlogo", "-geometry 1280x1000+0+0")
            .spawn()
            .unwrap(),
    );
    eventually("the cover", || {
        (desktop.xdotool("getactivewindow getwindowname") == "xlogo").then_some(())
    });
    drop(cover);
    desktop.wait_for_picture("the same picture", |window| *window == before);
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_the_window_mid_round_lets_the_game_finish_and_save() {
    let desktop = Desktop::new();
    let mut game = hangman(&desktop);
    game.type_in("m\nz\n");
    desktop.wait_for_text("No z.");
    desktop.close_window();
    game.type_in("q\no\nn\nn\nAda\n");
    assert_eq!(game.status(), Some(0));
    assert_eq!(desktop.folder.read("scores.txt"), "Ada 1\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn answers_can_be_typed_in_the_window_or_the_terminal() {
    let desktop = Desktop::new();
    let mut game = hangman(&desktop);
    desktop.xdotool("key m x BackSpace Return");
    desktop.wait_for_text("Guess a letter: m\nYes");
    game.type_in("o\n");
    desktop.wait_for_text("2 o's");
    desktop.xdotool("key n Return n Return B o Return");
    assert_eq!(game.status(), Some(0));
    assert_eq!(desktop.folder.read("scores.txt"), "Bo 1\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_line_typed_after_an_answer_in_the_window_is_left_for_the_next_reader() {
    let example = built("--example", "two_games");
    let desktop = Desktop::new();
    let mut program = desktop.start(&mut desktop.command(example, ""));
    desktop.wait_for_text("Guess a letter: ");
    desktop.xdotool("key m Return o Return n Return n Return B o Return");
    desktop.wait_for_text("Enter a phrase: ");
    program.type_in("go\ng\no\nHangman\n");
    drop(program.0.stdin.take());
    assert_eq!(program.status(), Some(0));
    let log = desktop.folder.read("log");
    assert!(log.contains("The phrase was go."), "{log}");
    assert!(log.contains("You chose Hangman."), "{log}");
}

fn ink_in_the_bar(window: &Picture) -> usize {
    window
        .pixels
        .iter()
        .rev()
        .take(50 * window.width)
        .filter(|pixel| pixel[0] > 128)
        .count()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_phrase_typed_in_the_window_shows_as_dots() {
    let desktop = Desktop::new();
    let mut game = desktop.start(&mut desktop.command(PROGRAM, "wheel --speed 0"));
    let empty = desktop.wait_for_picture("the prompt", |window| ink_in_the_bar(window) > 1000);
    desktop.xdotool("key W");
    let one_dot = desktop.wait_for_picture("a dot", |window| {
        ink_in_the_bar(window) > ink_in_the_bar(&empty)
    });
    desktop.xdotool("key BackSpace");
    desktop.wait_for_picture("no dot", |window| *window == empty);
    desktop.xdotool("key i");
    desktop.wait_for_picture("the same dot", |window| *window == one_dot);
    desktop.xdotool("key Return i Return");
    desktop.wait_for_text("The phrase was i.");
    assert!(desktop.folder.read("log").starts_with("Enter a phrase: \n"));
    desktop.close_window();
    assert_eq!(game.status(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn f11_toggles_full_screen() {
    let desktop = Desktop::new();
    let _game = hangman(&desktop);
    let small = desktop
        .wait_for_picture("the board", |window| window.width > 900)
        .size();
    desktop.xdotool("key F11");
    desktop.wait_for_picture("full screen", |window| window.size() == (1280, 1024));
    desktop.xdotool("key F11");
    desktop.wait_for_picture("a window again", |window| window.size() == small);
}

#[cfg(feature = "turtle")]
#[test]
#[ignore = "needs Xvfb with OpenGL"]
fn both_games_play_on_the_turtle_crate() {
    let desktop = Desktop::new();
    let mut game =
        desktop.start(&mut desktop.command(PROGRAM, "hangman --word a --display turtle"));
    game.type_in("z\nz\n");
    let two_parts = [true, true, false, false, false];
    desktop.wait_for_picture("two parts", |window| parts_showing(window) == two_parts);
    desktop.close_window();
    game.type_in("z\na\nn\nAda\n");
    assert_eq!(
        (game.status(), &*desktop.folder.read("scores.txt")),
        (Some(0), "Ada 1\n")
    );

    let mut game = desktop.start(&mut desktop.command(PROGRAM, "wheel --display turtle"));
    game.type_in("b\nb\n");
    let is_the_winners_card =
        |window: &Picture| window.width == 960 && window.at(450, 350)[1] > 200;
    desktop.wait_for_picture("the ending", is_the_winners_card);
    desktop.close_window();
    assert_eq!(game.status(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_light_board_fills_the_screen_until_escape() {
    let desktop = Desktop::new();
    let arguments = "wheel --phrase go --fullscreen --theme light";
    let _game = desktop.start(&mut desktop.command(PROGRAM, arguments));
    desktop.wait_for_picture("a full, bright screen", |window| {
        window.size() == (1280, 1024) && window.at(2, 400)[0] > 200
    });
    desktop.xdotool("key Escape");
    desktop.wait_for_picture("a smaller window", |window| window.width < 1000);
}
