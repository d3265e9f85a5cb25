//! Tests of what the games add for a class. Run them alone with `cargo test class_test`.
//!
//! The kinds of list are tested in `support/word_lists/tests`, and picking words in `logic`.

use logic::hangman::{Guess, Round};
use logic::scores::Table;
use logic::wheel::Spin;

use super::fakes::converse;
use super::hangman_test::{entry, state};
use super::table::{check, joined, print_table, shown};
use crate::{hangman, wheel};

#[test]
fn a_miss_names_only_the_new_parts() {
    let rest = "left rocket, right rocket, left flame and right flame";
    let cases = [
        ((8, 2), "No z."),
        ((8, 8), "No z. The ship gets its right flame."),
        ((2, 2), &format!("No z. The ship gets its {rest}.")),
    ];
    let columns = "lives, misses -> the last message";
    check("outcome", columns, &cases, |(lives, misses): (u8, u8)| {
        let mut round = Round::with_lives("moon".parse().unwrap(), lives.into());
        let guess = Guess::from('z');
        let outcomes: Vec<_> = (0..misses).map(|_| round.guess(guess.clone())).collect();
        hangman::messages::outcome(&guess, outcomes[outcomes.len() - 1], &round)
    });
}

#[test]
fn a_category_does_not_give_its_phrase_away() {
    let cases = [
        ("Games", "Games"),
        ("Go, the game", "___, the game"),
        ("GO", ""),
    ];
    let columns = "category -> as it is shown beside the phrase go";
    check("given_category", columns, &cases, |category| {
        let settings = wheel::Settings {
            phrase: "go".parse().ok(),
            category: Some(category.to_owned()),
            ..wheel::Settings::default()
        };
        settings
            .prepare()
            .unwrap()
            .presentation
            .category
            .unwrap_or_default()
    });
}

#[test]
fn a_host_types_a_hidden_word() {
    let prompt = "Host, enter a word (hidden): \n";
    let refusal = "That can't be the word: it needs at least one letter.\n";
    let cases = [
        ("Mars", &*format!("Mars after {prompt}")),
        ("42\nIo", &format!("Io after {prompt}{refusal}{prompt}")),
    ];
    let columns = "typed -> the word, after what is shown";
    check("ask_for_word", columns, &cases, |typed| {
        let (word, transcript) = converse(typed, hangman::play::ask_for_word);
        format!("{} after {transcript}", shown(word))
    });
}

#[test]
fn the_best_scores_include_the_players_own() {
    let cases = [
        ("Me 2\nA 3", "A/Me*"),
        ("A 9\nB 8\nC 7\nD 6\nE 5\nF 4\nMe 2", "A/B/C/D/E/Me*"),
    ];
    let columns = "table -> the names on the board, with * for the new one";
    check("picture", columns, &cases, |table| {
        let mut state = state(Round::new("a".parse().unwrap()));
        state.saved = Some((entry("Me", 2), Table::parse(table)));
        let best = hangman::view::picture(&state).best_scores.into_iter();
        joined(best.map(|row| row.name + if row.is_new { "*" } else { "" }))
    });
}

/// Plays "go" between Red and Blue. Gives each picture, and the transcript.
fn lecture(typed: &str, pause: bool) -> (Vec<drawing::pictures::WheelPicture>, String) {
    let prize: Spin = "20".parse().unwrap();
    let settings = wheel::Settings {
        names: vec!["Red".parse().unwrap(), "Blue".parse().unwrap()],
        spins: vec![Spin::Bankrupt, prize, prize],
        phrase: "go".parse().ok(),
        category: Some("Games".to_owned()),
        pause,
        ..wheel::Settings::default()
    };
    let setup = settings.prepare().unwrap();
    let mut pictures = Vec::new();
    let (_, transcript) = converse(typed, |console| {
        wheel::play::play(setup, console, &mut |state, event| {
            pictures.push(wheel::view::picture(state, event));
        })
    });
    (pictures, transcript)
}

#[test]
fn players_go_by_their_names() {
    let cases = [
        ("g\no", "Blue has 10 dollars./Blue wins!"),
        ("!go", "Blue has 0 dollars./Red and Blue share the win!"),
    ];
    let columns = "typed -> the last two lines about Blue";
    check("play, name, is_solo", columns, &cases, |typed| {
        let (_, transcript) = lecture(typed, false);
        let lines: Vec<&str> = transcript
            .lines()
            .filter(|it| it.contains("Blue"))
            .collect();
        joined(&lines[lines.len() - 2..])
    });
    let first_turn = "\nCategory: Games\nPuzzle is: __\nIt is Red's turn.\n\
        You have 0 dollars so far.\nPress Enter to spin. \n";
    let columns = "typed -> what is shown, with --pause";
    check("play_turn", columns, &[("", first_turn)], |typed| {
        lecture(typed, true).1
    });
}

#[test]
fn a_result_stays_until_the_next_answer() {
    let last = "Last turn: BANKRUPT! $0 lost (Red)";
    let seen = format!("0 /0 /3 Red:/0 {last}/2 Blue:/0 Last turn: 1 × G: you get $20 (Blue)");
    let columns = "typed -> each picture's seconds of waiting, and caption";
    check("picture", columns, &[("g", &seen)], |typed| {
        let pictures = lecture(typed, false).0.into_iter();
        joined(pictures.map(|it| format!("{} {}", it.reading_time.as_secs(), it.caption)))
    });
}

/// The tests above, in the order of the table.
const TESTS: &[fn()] = &[
    a_miss_names_only_the_new_parts,
    a_category_does_not_give_its_phrase_away,
    a_host_types_a_hidden_word,
    the_best_scores_include_the_players_own,
    players_go_by_their_names,
    a_result_stays_until_the_next_answer,
];

#[test]
fn the_whole_table() {
    let source = include_str!("class_test.rs");
    print_table("The games in a class", TESTS, source);
}
