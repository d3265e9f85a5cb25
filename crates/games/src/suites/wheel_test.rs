//! The Wheel of Fortune test suite. Run it alone with `cargo test wheel_test`.
//! Each case prints a row: function, input, expected, actual, and PASS or FAIL.
//!
//! # Which functions are tested, and with what
//!
//! | Functions | Good inputs | Bad inputs |
//! | --- | --- | --- |
//! | Every method of `Game` | Consonants, vowels, solving, several players, BANKRUPT | Repeats, non-letters, several letters, a vowel with no money |
//! | `Spin::from_str`, `Prize`, and every method of `Wheel` | Both ends of the range, planned spins, a fixed seed | 0, 101, a share of BANKRUPT over 90 |
//! | `List::of_phrases`, `load_phrases`, `prepare` | Comments, a phrase that starts with # | No usable line, a missing file |
//! | `ask_for_phrase`, `ask_for_letter`, `play_turn`, `play` | Whole turns and games | No letter, 201 characters, the end of input |
//! | Every message, and `picture` | One player, several, a tie | None: they are given only real games |
//!
//! `make_puzzle_string` and `count_letter` are shared, and are in `hangman_test.rs`.
//!
//! # Is every eventuality verified?
//!
//! No. Each rule has an example here, and `crates/logic/tests/properties.rs` adds
//! random games. What needs a real terminal is in `tests/desktop`, which also
//! tests what is not called here: `run`, `restore_echo`, `start`.

use std::collections::BTreeSet;

use logic::wheel::{Game, Outcome, Prize, Rules, Spin, Wheel};
use logic::words::{List, Phrase};

use super::fakes::{converse, with_file};
use super::table::{check, joined, shown};
use crate::lists::{generator, load_phrases};
use crate::wheel::play::{self, Event};
use crate::wheel::{Settings, messages, view};

/// What every spin in these tests is worth.
fn prize() -> Prize {
    Prize::new(20).unwrap()
}

fn rules(players: u8, no_debt: bool) -> Rules {
    let mut rules = Rules::default();
    rules.players = players;
    rules.no_debt = no_debt;
    rules
}

/// Plays answers that have commas between them, where `$` is BANKRUPT. Gives the last result.
fn played(rules: Rules, (phrase, answers): (&str, &str)) -> (Game, Result<Outcome, String>) {
    let mut game = Game::new(phrase.parse().unwrap(), rules);
    let results = answers.split(',').map(|answer| match answer {
        "$" => Ok(game.go_bankrupt()),
        _ => game.play(answer, prize()).map_err(messages::refusal),
    });
    let last = results.collect::<Vec<_>>().pop().unwrap();
    (game, last)
}

/// The puzzle, the money, and whose turn it is, after some answers.
fn state(rules: Rules, input: (&str, &str)) -> String {
    let (game, _) = played(rules, input);
    format!(
        "{} ${} P{}",
        game.puzzle(),
        joined(game.money()),
        game.player() + 1
    )
}

#[test]
fn consonants_earn_and_vowels_cost() {
    let cases = [
        (("cocoa", "c"), "c_c__ $40 P1"),
        (("cocoa", "z"), "_____ $0 P1"),
        (("banana", "a"), "_a_a_a $-30 P1"),
        (("banana", "e"), "______ $0 P1"),
        (("yay", "y"), "y_y $40 P1"),
        (("été", "e"), "é_é $-20 P1"),
    ];
    check("Game::new, play, puzzle, money", &cases, |input| {
        state(Rules::default(), input)
    });
}

#[test]
fn case_never_matters() {
    let cases = [
        (("Toot", "t"), "T__t $40 P1"),
        (("toot", "T,t"), "t__t $40 P1"),
    ];
    check("Game::play", &cases, |input| state(Rules::default(), input));
}

#[test]
fn bad_answers_are_refused() {
    let several = "One letter at a time. To solve, type !the whole phrase.";
    let cases = [
        (("hoot", "t,t"), "You have already guessed t."),
        (("hoot", "z,Z"), "You have already guessed z."),
        (("hoot", "7"), "That is not a letter."),
        (("hoot", ""), "That is not a letter."),
        (("hoot", "!"), "That is not a letter."),
        (("hoot", "hoot"), several),
    ];
    check("Game::play, refusal", &cases, |input| {
        played(Rules::default(), input).1.unwrap_err()
    });
    let cases = [(("hoot", "z,7,T,t"), "zt")];
    check("Game::guessed", &cases, |input| {
        played(Rules::default(), input).0.guessed().to_owned()
    });
}

#[test]
fn solving_the_whole_phrase() {
    let cases = [
        (("Go; on!", "g,!GOON"), "Go; on! $20/0 P1"),
        (("go on", "!go in"), "__ __ $0/0 P2"),
        (("route 66", "!route 67"), "_____ 66 $0/0 P2"),
        (("café", "! cafe."), "café $0/0 P1"),
    ];
    check("Game::play", &cases, |input| state(rules(2, false), input));
    let cases = [
        (("a_b", "a,b"), "true"),
        (("ab", "a"), "false"),
        (("ab", "!ab"), "true"),
    ];
    check("Game::is_over", &cases, |input| {
        played(Rules::default(), input).0.is_over()
    });
}

#[test]
fn bankrupt_takes_money_but_not_debt() {
    let cases = [
        (("hoot", "t,$"), "___t $0/0 P2"),
        (("hoot", "o,$"), "_oo_ $-20/0 P2"),
        (("hoot", "t,z,h,$"), "h__t $20/0 P1"),
    ];
    check("Game::go_bankrupt", &cases, |input| {
        state(rules(2, false), input)
    });
}

#[test]
fn players_take_turns() {
    let cases = [
        (("hoot", "t,o"), "_oot $0/0/0 P1"),
        (("hoot", "t,z,h"), "h__t $20/20/0 P2"),
        (("hoot", "x,e,z"), "____ $0/0/0 P1"),
        (("hoot", "z,z"), "____ $0/0/0 P2"),
    ];
    check("Game::player", &cases, |input| {
        state(rules(3, false), input)
    });
    let cases = [
        (("hoot", "t,z,!hoot"), "0"),
        (("hoot", "t,z,h,!hoot"), "0/1"),
    ];
    check("Game::leaders", &cases, |input| {
        joined(played(rules(3, false), input).0.leaders())
    });
}

#[test]
fn no_vowel_without_the_money() {
    let cases = [
        (("banana", "e"), "______ $0/0 P1"),
        (("banana", "b,a"), "b_____ $20/0 P1"),
        (("bananas", "b,a,n,a"), "banana_ $30/0 P1"),
        (("baaa", "b,a"), "baaa $0/0 P1"),
        (("a", "a"), "a $0/0 P1"),
        (("a", "e"), "_ $0/0 P2"),
    ];
    check("Game::play", &cases, |input| state(rules(2, true), input));
}

#[test]
fn reading_spins() {
    let bad = "error: a spin is a number from 1 to 100, or the word bankrupt";
    let cases = [
        ("1", "Consonants are worth 1 dollars."),
        (" 100", "Consonants are worth 100 dollars."),
        ("Bankrupt", "BANKRUPT!"),
        ("0", bad),
        ("101", bad),
    ];
    check("Spin::from_str, Prize::dollars, spin", &cases, |text| {
        shown(text.parse().map(messages::spin))
    });
}

/// The first `count` spins of a seeded wheel, as dollars, with 0 for BANKRUPT.
fn spins(percent: u8, planned: &[Spin], count: usize) -> Vec<u8> {
    let mut rules = Rules::default();
    let mut generator = generator(Some(1));
    rules.bankrupt_percent = percent;
    let mut wheel = Wheel::new(rules, planned.iter().copied());
    let dollars = |_| match wheel.spin(&mut generator) {
        Spin::Prize(prize) => prize.dollars(),
        Spin::Bankrupt => 0,
    };
    (0..count).map(dollars).collect()
}

#[test]
fn spinning() {
    let cases = [
        (&[][..], "75/75/60/53/14/35"),
        (&[Spin::Bankrupt], "0/75/75/60/53/14"),
    ];
    check("Wheel::new, spin", &cases, |planned| {
        joined(spins(0, planned, 6))
    });
    check(
        "Wheel::spin",
        &[("5000 spins", "100 values from 1 to 100")],
        |_| {
            let seen: BTreeSet<u8> = spins(0, &[], 5000).into_iter().collect();
            format!(
                "{} values from {} to {}",
                seen.len(),
                seen.first().unwrap(),
                seen.last().unwrap()
            )
        },
    );
}

#[test]
fn how_often_bankrupt_comes_up() {
    check(
        "Wheel::spin",
        &[(0, "0 %"), (5, "5 %"), (90, "90 %"), (200, "90 %")],
        |percent| {
            let bankrupt = spins(percent, &[], 50_000)
                .iter()
                .filter(|&&dollars| dollars == 0)
                .count();
            format!("{:.0} %", bankrupt as f64 / 500.0)
        },
    );
    let cases = [(Rules::TV, "true"), (Rules::default(), "false")];
    check("Wheel::can_bankrupt", &cases, |rules| {
        Wheel::new(rules, []).can_bankrupt()
    });
}

#[test]
fn lists_of_phrases() {
    let texts = |list: List<Phrase>| joined(list.entries().iter().map(Phrase::as_str));
    let cases = [("# sport\n#1 fan\n\nwe are # one", "#1 fan/we are # one")];
    check("List::of_phrases", &cases, |text| {
        shown(List::of_phrases(text).map(texts))
    });
    let cases = [
        ("go on", "go on"),
        (
            "123",
            "error: FILE has no usable line. Put one phrase on each line.",
        ),
    ];
    check("load_phrases", &cases, |file| {
        with_file(Some(file), |path| {
            shown(load_phrases(path, &mut Vec::new()).map(texts))
        })
    });
}

#[test]
fn the_prompts() {
    let longest = "a".repeat(200);
    let too_long = format!("{}\nok", "a".repeat(201));
    let cases = [
        ("Hi there", "Hi there"),
        ("123\n\nok", "ok"),
        (&too_long, "ok"),
        (&longest, &longest),
    ];
    check("ask_for_phrase, Console::ask_secret", &cases, |typed| {
        shown(
            converse(typed, play::ask_for_phrase)
                .0
                .map(|phrase| phrase.as_str().to_owned()),
        )
    });
    let cases = [(
        "7\nt",
        "Enter a letter: 7\nThat is not a letter.\nEnter a letter: t\n",
    )];
    check("ask_for_letter", &cases, |typed| {
        let (mut game, _) = played(Rules::default(), ("hoot", ""));
        converse(typed, |console| {
            play::ask_for_letter(&mut game, prize(), console)
        })
        .1
    });
}

#[test]
fn playing_a_turn() {
    let start = "\nPuzzle is: _o\nYou have -10 dollars so far.\n";
    let asked = "Consonants are worth 3 dollars.\nEnter a letter: z\n\nLetter not in the puzzle.\n";
    let cases = [
        ("3", &*format!("{start}{asked}")),
        (
            "bankrupt",
            &format!("{start}BANKRUPT!\nYou lose 0 dollars, and your turn.\n"),
        ),
    ];
    check("play_turn", &cases, |spin| {
        let (mut game, _) = played(Rules::default(), ("go", "o"));
        let spin = spin.parse().unwrap();
        converse("z", |console| {
            play::play_turn(&mut game, spin, console, &mut |_, _| {})
        })
        .1
    });
}

#[test]
fn playing_a_game() {
    let seen = "Spin the wheel!/$20 a consonant/1 × G: you get $20/BANKRUPT!/BANKRUPT! $20 lost";
    let cases = [("go\ng\no", &*format!("{seen}/$20 a consonant/You win!"))];
    check("Settings::prepare, play, picture", &cases, |typed| {
        let spins = vec![Spin::Prize(prize()), Spin::Bankrupt, Spin::Prize(prize())];
        let settings = Settings {
            spins,
            ..Settings::default()
        };
        let setup = settings.prepare().unwrap();
        let mut news = Vec::new();
        let observe = &mut |game: &Game, event| news.push(view::picture(game, event, true).news);
        converse(typed, |console| play::play(setup, console, observe))
            .0
            .unwrap();
        joined(news)
    });
}

#[test]
fn a_picture_holds_no_secret() {
    check(
        "picture, Game::slots",
        &[(("go!", "g"), r#"[Found("g"), Hidden, Given("!")]"#)],
        |input| {
            format!(
                "{:?}",
                view::picture(&played(Rules::TV, input).0, Event::Started, true).slots
            )
        },
    );
}

#[test]
fn naming_each_outcome() {
    let outcome = |answers| played(Rules::default(), ("cool", answers)).1.unwrap();
    let cases = [
        ("c", "\nThere are 1 c's.\nYou get 20 dollars."),
        (
            "o",
            "\nYou bought a vowel for 10 dollars each.\nThere are 2 o's.\nYou spend 20 dollars.",
        ),
        ("!cool", "\nThat is the phrase!"),
        ("!cold", "\nThat is not the phrase."),
    ];
    check("outcome", &cases, |answers| {
        messages::outcome(outcome(answers))
    });
    let cases = [
        ("o", "2 × O: you pay $20"),
        ("z", "There is no Z"),
        ("!cold", "That is not it"),
    ];
    check("headline", &cases, |answers| {
        messages::headline(outcome(answers))
    });
}

#[test]
fn announcing_the_result() {
    let game = |players, answers| played(rules(players, false), ("hot", answers)).0;
    let cases = [(
        (2, "z"),
        "\nPuzzle is: ___\nIt is Player 2's turn.\nYou have 0 dollars so far.",
    )];
    check("standing", &cases, |(players, answers)| {
        messages::standing(&game(players, answers))
    });
    let totals = "Player 1 has 20 dollars.\nPlayer 2 has 0 dollars.\nPlayer 1 wins!";
    let cases = [
        (
            (1, "h,o,t"),
            "\nYou win!\nYou won 30 dollars total!\nThe phrase was hot.",
        ),
        (
            (2, "h,z,!hot"),
            &format!("\nPlayer 2 solved the puzzle!\n{totals}\nThe phrase was hot."),
        ),
    ];
    check("ending, Game::phrase", &cases, |(players, answers)| {
        messages::ending(&game(players, answers))
    });
    let cases = [((3, "!hot"), "Players 1, 2 and 3 share the win!")];
    check("winners", &cases, |(players, answers)| {
        messages::winners(&game(players, answers))
    });
}
