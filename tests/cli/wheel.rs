//! Whole games of Wheel of Fortune through a pipe.

use crate::support::{Folder, Ran};

fn play(options: &str, typed: &str) -> Ran {
    Folder::new().run(&format!("wheel {options}"), typed.replace('/', "\n"))
}

#[test]
fn the_first_sample_byte_for_byte() {
    let ran = play("--spins 4,57,46,8", "too hot to hoot/t/a/o/h/").succeeded();
    assert_eq!(
        (&*ran.out, &*ran.err),
        (include_str!("../data/wheel_sample_1.txt"), "")
    );
}

#[test]
fn the_second_sample_ends_at_321_dollars() {
    let ran = play(
        "--spins 30,11,98,36,22,69,36,89,8",
        "rhodes college/l/c/r/h/e/g/o/d/s/",
    );
    assert_eq!(
        ran.succeeded().out,
        include_str!("../data/wheel_sample_2.txt")
    );
}

#[test]
fn a_refused_answer_keeps_its_spin() {
    let ran = play("--spins 1,7,99", "hot/z/z/3/ht/t/!hot").succeeded();
    ran.said("guessed z.\nEnter a letter: 3\n")
        .said("!the whole phrase")
        .said("You won 7 dollars");
}

#[test]
fn bankrupt_allows_no_guess() {
    let ran = play("--spins 9,bankrupt,2", "ht/h/t").succeeded();
    ran.said("BANKRUPT!\nYou lose 9 dollars, and your turn.\n\nPuzzle is")
        .said("You won 2 dollars");
    play("--bankrupt 90 --seed 1", "ht/h/t")
        .succeeded()
        .said("BANKRUPT!");
}

#[test]
fn tv_has_three_players_and_no_debt() {
    let ran = play("--tv --spins 5,5,9,9", "Hot/o/h/z/T/!HOT")
        .succeeded()
        .said("enough money");
    let totals = "Player 1 has 5 dollars.\nPlayer 2 has 9 dollars.\nPlayer 3 has 0 dollars.";
    ran.said(&format!(
        "Player 2 solved the puzzle!\n{totals}\nPlayer 2 wins!\nThe phrase was Hot."
    ));
    play("--tv --players 2 --spins 1", "a/!a").said("Players 1 and 2 share the win!");
}

#[test]
fn end_of_input_at_every_prompt() {
    for typed in ["", "123/", "hot/", "hot/h/", "hot/hh/"] {
        assert_eq!(
            play("", typed)
                .failed(1, "the input ended")
                .err
                .lines()
                .count(),
            1
        );
    }
}

#[test]
fn no_hidden_letter_is_in_an_unfinished_board() {
    let folder = Folder::new();
    folder
        .run("wheel --save a.svg", "жук ßя\nя\n")
        .failed(1, "the input ended");
    let svg = folder.read("a.svg");
    assert!(svg.contains(">я<") && !svg.contains(['ж', 'у', 'к', 'ß', 'Ж', 'У', 'К']));
}
