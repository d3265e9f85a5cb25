//! Game loops, and the keys that they ask about.

use std::time::Duration;

use super::{Log, check};
use crate::api::{Screen, run_with};
use crate::display::{Display, Error, Options};

#[test]
fn each_frame_shows_whole_and_closing_the_window_ends_only_the_loop() {
    let program = |screen: &Screen, log: &Log| {
        let mut turtle = screen.turtle();
        for _ in screen.frames(200) {
            turtle.clear();
            turtle.dot(9);
            turtle.dot(5);
            turtle.left(1);
        }
        log.add(screen.get_tracer());
    };
    let entries = check(program, |user| {
        user.wait_until(|user| {
            assert!([0, 2].contains(&user.scene.marks().count()));
            user.scene
                .cursors
                .first()
                .is_some_and(|it| it.direction.y > 0.3)
        });
    });
    assert_eq!(entries, ["1"]);
}

/// The numbers of the frames in which Up is pressed, and how many frames there are.
fn replay(events: &str, until: Option<Duration>) -> (Vec<u64>, u64) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, events).unwrap();
    let options = Options {
        display: Display::None,
        events: Some(file.path().into()),
        until,
        ..Options::default()
    };
    let mut seen = None;
    let program = |screen: &Screen| {
        let pressed: Vec<bool> = screen.frames(10).map(|_| screen.is_pressed("Up")).collect();
        let numbers = (0..).zip(&pressed).filter(|(_, is_pressed)| **is_pressed);
        seen = Some((
            numbers.map(|(number, _)| number).collect(),
            pressed.len() as u64,
        ));
        Ok(())
    };
    run_with::<Error>(&options, program).unwrap();
    seen.unwrap()
}

#[test]
fn a_tap_counts_for_one_frame_and_a_held_key_until_it_comes_up() {
    let events = "0.25 key Up\n0.55 press KP_Up\n0.85 release KP_Up\n1 key Down";
    assert_eq!(replay(events, None), (vec![3, 6, 7, 8], 100));
}

#[test]
fn the_loop_ends_at_until_and_the_program_goes_on() {
    for (seconds, frames) in [(0, 0), (2, 20), (15, 150)] {
        assert_eq!(replay("", Some(Duration::from_secs(seconds))).1, frames);
    }
}

#[test]
fn a_plain_loop_can_wait_for_a_key() {
    let program = |screen: &Screen, log: &Log| {
        log.add(screen.is_pressed("a"));
        screen.title("ready");
        while !screen.is_pressed("a") {}
        while screen.is_pressed("a") {}
        screen.bye();
    };
    let entries = check(program, |user| {
        user.wait_for_title("ready");
        user.key("a");
        user.wait_for_the_end();
    });
    assert_eq!(entries, ["false"]);
}

#[test]
fn a_key_after_the_usual_ten_seconds_still_gets_its_frame() {
    assert_eq!(replay("12 key Up", None), (vec![120], 121));
}
