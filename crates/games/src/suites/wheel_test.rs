//! The Wheel of Fortune test suite. Run it alone with `cargo test wheel_test`.
//! It prints a table: under each function, each case's input, expected output, and PASS or FAIL.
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
//! Names, categories and pauses go beyond the handout, and are in `class_test.rs`.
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
use super::table::{check, joined, print_table, shown};
use crate::lists::{generator, load_phrases};
use crate::wheel::state::{Event, Presentation, State};
use crate::wheel::{Settings, messages, play, view};

/// What every spin in these tests is worth.
fn prize() -> Prize {
    Prize::new(20).unwrap()
}

/// Rules with no BANKRUPT, so that every spin is a prize.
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

/// A game with no names, category or pauses.
fn plainly(game: Game) -> State {
    State {
        game,
        last_turn: None,
        presentation: Presentation::default(),
    }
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
    let columns = "phrase, answers -> puzzle, money, and next player";
    check("Game::new, play, puzzle, money", columns, &cases, |input| {
        state(Rules::default(), input)
    });
}

#[test]
fn case_never_matters() {
    let cases = [
        (("Toot", "t"), "T__t $40 P1"),
        (("toot", "T,t"), "t__t $40 P1"),
    ];
    let columns = "phrase, answers -> puzzle, money, and next player";
    check("Game::play", columns, &cases, |input| {
        state(Rules::default(), input)
    });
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
    let columns = "phrase, answers -> why the last is refused";
    check("Game::play, refusal", columns, &cases, |input| {
        played(Rules::default(), input).1.unwrap_err()
    });
    let cases = [(("hoot", "z,7,T,t"), "zt")];
    let columns = "phrase, answers -> the letters guessed";
    check("Game::guessed", columns, &cases, |input| {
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
    let columns = "phrase, answers -> puzzle, money, and next player";
    check("Game::play", columns, &cases, |input| {
        state(rules(2, false), input)
    });
    let cases = [
        (("a_b", "a,b"), "true"),
        (("ab", "a"), "false"),
        (("ab", "!ab"), "true"),
    ];
    let columns = "phrase, answers -> whether it is over";
    check("Game::is_over", columns, &cases, |input| {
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
    let columns = "phrase, answers ($ is BANKRUPT) -> puzzle, money, and next player";
    check("Game::go_bankrupt", columns, &cases, |input| {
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
    let columns = "phrase, answers -> puzzle, money, and next player";
    check("Game::player", columns, &cases, |input| {
        state(rules(3, false), input)
    });
    let cases = [
        (("hoot", "t,z,!hoot"), "0"),
        (("hoot", "t,z,h,!hoot"), "0/1"),
    ];
    let columns = "phrase, answers -> the leaders, counted from 0";
    check("Game::leaders", columns, &cases, |input| {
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
    let columns = "phrase, answers -> the same, when debt is not allowed";
    check("Game::play", columns, &cases, |input| {
        state(rules(2, true), input)
    });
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
    let columns = "text -> the message for that spin";
    check(
        "Spin::from_str, Prize::dollars, spin",
        columns,
        &cases,
        |text| shown(text.parse().map(messages::spin)),
    );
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
    let columns = "planned spins -> six spins, with 0 for BANKRUPT";
    check("Wheel::new, spin", columns, &cases, |planned| {
        joined(spins(0, planned, 6))
    });
    let columns = "a run of -> the values seen";
    check(
        "Wheel::spin",
        columns,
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
    let columns = "percent asked for -> BANKRUPT's share of 50,000 spins";
    check(
        "Wheel::spin",
        columns,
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
    let columns = "rules: -> whether BANKRUPT can come up";
    check("Wheel::can_bankrupt", columns, &cases, |rules| {
        Wheel::new(rules, []).can_bankrupt()
    });
}

#[test]
fn lists_of_phrases() {
    let texts = |list: List<Phrase>| joined(list.entries().iter().map(Phrase::as_str));
    let cases = [("# sport\n#1 fan\n\nwe are # one", "#1 fan/we are # one")];
    check("List::of_phrases", "list -> the phrases", &cases, |text| {
        shown(List::of_phrases(text).map(texts))
    });
    let cases = [
        ("go on", "go on"),
        (
            "123",
            "error: FILE has no usable line. Put one phrase on each line.",
        ),
    ];
    check("load_phrases", "file -> the phrases", &cases, |file| {
        with_file(Some(file), |path| {
            shown(load_phrases(path, &Default::default(), &mut Vec::new()).map(texts))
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
    let columns = "typed -> the phrase";
    check(
        "ask_for_phrase, Console::ask_with",
        columns,
        &cases,
        |typed| {
            shown(
                converse(typed, play::ask_for_phrase)
                    .0
                    .map(|phrase| phrase.as_str().to_owned()),
            )
        },
    );
}

#[test]
fn asking_for_a_letter() {
    let cases = [(
        "7\nt",
        "Enter a letter: 7\nThat is not a letter.\nEnter a letter: t\n",
    )];
    check(
        "ask_for_letter",
        "typed -> what is shown",
        &cases,
        |typed| {
            let (mut game, _) = played(Rules::default(), ("hoot", ""));
            converse(typed, |console| {
                play::ask_for_letter(&mut game, prize(), console)
            })
            .1
        },
    );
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
    let columns = "spin -> what is shown, for a guess of z";
    check("play_turn", columns, &cases, |spin| {
        let mut state = plainly(played(Rules::default(), ("go", "o")).0);
        let spin = spin.parse().unwrap();
        converse("z", |console| {
            play::play_turn(&mut state, spin, console, &mut |_, _| {})
        })
        .1
    });
}

#[test]
fn playing_a_game() {
    let seen = "Spin the wheel!/$20 a consonant/1 × G: you get $20/BANKRUPT!/BANKRUPT! $20 lost";
    let cases = [("go\ng\no", &*format!("{seen}/$20 a consonant/You win!"))];
    let columns = "typed -> each headline on the board";
    check(
        "Settings::prepare, play, picture",
        columns,
        &cases,
        |typed| {
            let spins = vec![Spin::Prize(prize()), Spin::Bankrupt, Spin::Prize(prize())];
            let settings = Settings {
                spins,
                ..Settings::default()
            };
            let setup = settings.prepare().unwrap();
            let mut news = Vec::new();
            let observe = &mut |state: &State, event| news.push(view::picture(state, event).news);
            converse(typed, |console| play::play(setup, console, observe))
                .0
                .unwrap();
            joined(news)
        },
    );
}

#[test]
fn a_picture_holds_no_secret() {
    let columns = "phrase, answers -> the slots";
    check(
        "picture, Game::slots",
        columns,
        &[(("go!", "g"), r#"[Found("g"), Hidden, Given("!")]"#)],
        |input| {
            format!(
                "{:?}",
                view::picture(&plainly(played(Rules::TV, input).0), Event::Started).slots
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
    let columns = "answer -> the message, for the phrase cool";
    check("outcome", columns, &cases, |answers| {
        messages::outcome(outcome(answers))
    });
    let cases = [
        ("o", "2 × O: you pay $20"),
        ("z", "There is no Z"),
        ("!cold", "That is not it"),
    ];
    let columns = "answer -> the headline, for the phrase cool";
    check("headline", columns, &cases, |answers| {
        messages::headline(outcome(answers))
    });
}

/// A game of the phrase "hot", after some answers.
fn game(players: u8, answers: &str) -> Game {
    played(rules(players, false), ("hot", answers)).0
}

#[test]
fn announcing_the_result() {
    let cases = [(
        (2, "z"),
        "\nPuzzle is: ___\nIt is Player 2's turn.\nYou have 0 dollars so far.",
    )];
    let columns = "players, answers -> the message, for the phrase hot";
    check("standing", columns, &cases, |(players, answers)| {
        messages::standing(&game(players, answers), &Presentation::default())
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
    let columns = "players, answers -> the message, for the phrase hot";
    check(
        "ending, Game::phrase",
        columns,
        &cases,
        |(players, answers)| messages::ending(&game(players, answers), &[]),
    );
}

#[test]
fn sharing_the_win() {
    let cases = [((3, "!hot"), "Players 1, 2 and 3 share the win!")];
    let columns = "players, answers -> the message, for the phrase hot";
    check("winners", columns, &cases, |(players, answers)| {
        messages::winners(&game(players, answers), &[])
    });
}

/// The tests above, in the order of the table.
const TESTS: &[fn()] = &[
    consonants_earn_and_vowels_cost,
    case_never_matters,
    bad_answers_are_refused,
    solving_the_whole_phrase,
    bankrupt_takes_money_but_not_debt,
    players_take_turns,
    no_vowel_without_the_money,
    reading_spins,
    spinning,
    how_often_bankrupt_comes_up,
    lists_of_phrases,
    the_prompts,
    asking_for_a_letter,
    playing_a_turn,
    playing_a_game,
    a_picture_holds_no_secret,
    naming_each_outcome,
    announcing_the_result,
    sharing_the_win,
];

#[test]
fn the_whole_table() {
    print_table(
        "The Wheel of Fortune test suite",
        TESTS,
        include_str!("wheel_test.rs"),
    );
}
