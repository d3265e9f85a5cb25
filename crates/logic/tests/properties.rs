//! Laws that hold for any secret, any rules and any play. The cases are seeded.

use logic::counting::count_letter;
use logic::letters::{characters, plain_letter};
use logic::puzzle::{is_solved, make_puzzle_string, slots};
use logic::scores::{Entry, Table};
use logic::wheel::{Game, Outcome, Prize, Rules, Spin};
use logic::words::Phrase;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same 200 cases on every run, so that a failure can be repeated.
fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(141),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Phrases of only vowels, of a few letters and signs, or of anything at all.
fn phrases() -> impl Strategy<Value = Phrase> {
    let text = prop_oneof!["[aeiou]{1,4}", "[a-hA-Héßжς_ !7]{1,24}", "\\PC{1,12}"];
    text.prop_filter_map("a phrase has a letter", |text| text.parse().ok())
}

/// One to six players, with or without debt.
fn rules() -> impl Strategy<Value = Rules> {
    (1..=6u8, any::<bool>()).prop_map(|(players, no_debt)| {
        let mut rules = Rules::default();
        rules.players = players;
        rules.no_debt = no_debt;
        rules
    })
}

/// Spins, about a tenth of them BANKRUPT, each with a good or a bad answer.
fn turns() -> impl Strategy<Value = Vec<(Spin, String)>> {
    let spin = (0..=100u8).prop_map(|n| Prize::new(n * u8::from(n > 10)));
    let spin = spin.prop_map(|prize| prize.map_or(Spin::Bankrupt, Spin::Prize));
    prop::collection::vec((spin, "[a-jA-Eouéж]|!?[a-e7 ]{0,3}"), 0..30)
}

/// Plays one turn, and gives `None` if the answer is refused.
fn take_turn(game: &mut Game, (spin, answer): &(Spin, String)) -> Option<Outcome> {
    match spin {
        Spin::Bankrupt => Some(game.go_bankrupt()),
        Spin::Prize(prize) => game.play(answer, *prize).ok(),
    }
}

/// What a turn should be worth, worked out from the phrase and not from the game.
fn expected_gain(phrase: &str, spin: Spin, outcome: Outcome, had: i64, rules: Rules) -> i64 {
    let times = |letter| count_letter(phrase, letter) as i64;
    match (outcome, spin) {
        (Outcome::Earned { letter, .. }, Spin::Prize(p)) => times(letter) * i64::from(p.dollars()),
        (Outcome::Bought { letter, .. }, _) if rules.no_debt => -had.min(10 * times(letter)),
        (Outcome::Bought { letter, .. }, _) => -10 * times(letter),
        (Outcome::Bankrupt(_), _) => -had.max(0),
        _ => 0,
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_game_can_be_finished(phrase in phrases(), rules in rules(), turns in turns()) {
        let mut game = Game::new(phrase.clone(), rules);
        for turn in &turns {
            take_turn(&mut game, turn);
        }
        // Try every letter twice, since a vowel may be refused until the consonants are gone.
        for character in characters(phrase.as_str()).chain(characters(phrase.as_str())) {
            let _ = game.play(character, Prize::new(1).unwrap());
        }
        prop_assert!(game.is_over());
    }

    #[test]
    fn money_is_the_sum_of_its_turns(phrase in phrases(), rules in rules(), turns in turns()) {
        let mut game = Game::new(phrase.clone(), rules);
        let mut sums = vec![0; rules.players.into()];
        for turn in &turns {
            let player = game.player();
            let was_over = game.is_over();
            if let Some(outcome) = take_turn(&mut game, turn).filter(|_| !was_over) {
                sums[player] += expected_gain(phrase.as_str(), turn.0, outcome, sums[player], rules);
            }
            prop_assert_eq!(game.money(), &sums[..]);
        }
    }

    #[test]
    fn a_refused_guess_changes_nothing(phrase in phrases(), rules in rules(), turns in turns()) {
        let mut game = Game::new(phrase, rules);
        for turn in &turns {
            let before = game.clone();
            if take_turn(&mut game, turn).is_none() {
                prop_assert_eq!(&game, &before);
            }
        }
    }

    #[test]
    fn no_debt_never_goes_below_zero(phrase in phrases(), mut rules in rules(), turns in turns()) {
        rules.no_debt = true;
        let mut game = Game::new(phrase, rules);
        for turn in &turns {
            take_turn(&mut game, turn);
            prop_assert!(game.money().iter().all(|&dollars| dollars >= 0));
        }
    }

    #[test]
    fn a_guess_reveals_as_many_as_it_counts(secret in "[a-eA-Eéè _7]{0,20}", letter in "[a-fÉ7]") {
        let shown = |guessed| slots(&secret, guessed).iter().flatten().count();
        let count = count_letter(&secret, letter.chars().next().unwrap());
        prop_assert_eq!(shown(&letter) - shown(""), count);
        prop_assert_eq!(make_puzzle_string(&secret, "abcde"), secret.clone());
    }

    #[test]
    fn the_best_score_is_always_first(scores in prop::collection::vec(0..9u64, 1..20)) {
        let mut table = Table::default();
        for &score in &scores {
            table.add(Entry::new("Agent 47".parse().unwrap(), score));
        }
        let saved: Vec<_> = Table::parse(&table.to_string()).entries().map(|e| e.score).collect();
        prop_assert_eq!(saved.first(), scores.iter().max());
        prop_assert_eq!(saved.len(), scores.len());
    }
}

#[test]
fn every_letter_of_unicode_can_be_guessed() {
    for character in (char::MIN..=char::MAX).filter(|c| c.is_alphabetic()) {
        let secret = character.to_string();
        let guess: String = plain_letter(&secret).into_iter().collect();
        assert!(is_solved(&secret, &guess), "{character:?}");
    }
}
