//! Judges the money in a game of Wheel of Fortune.

use super::session::{GUESSES, PHRASE, SPIN, Session};
use crate::findings::{Finding, Verdict};
use crate::play::printing::numbers_in;
use crate::running::Record;

/// Each consonant is there once, so a wrong count of those changes nothing. They come first,
/// for a game that allows no debt. The u is a miss.
const WITH_VOWELS: (&str, &str) = ("abacad efe", "bcdauef");
const VOWEL_PRICE: u32 = 10;
/// The plain game's guesses, with the r a second time.
const WITH_A_REPEAT: &str = "rktrbsp";

pub(super) fn consonant_pays(session: &Session) -> Option<Finding> {
    let rule = format!("with a spin of {SPIN}, each consonant should pay {SPIN} times its count");
    wrong_total(&session.plain, PHRASE, GUESSES, &rule)
}

pub(super) fn vowel_costs(session: &Session) -> Option<Finding> {
    let (phrase, guesses) = WITH_VOWELS;
    let rule =
        format!("with a spin of {SPIN}, each vowel should cost {VOWEL_PRICE} times its count");
    let fault = wrong_total(&session.play(phrase, guesses), phrase, guesses, &rule)?;
    let consonants = guesses.replace(is_vowel, "");
    let only_consonants = session.play(&consonants, &consonants);
    match wrong_total(&only_consonants, &consonants, &consonants, "") {
        Some(_) => Some(Finding::undecided(
            "this wasn't reached, since consonants don't pay as they should.",
        )),
        None => Some(fault),
    }
}

pub(super) fn no_repeat(session: &Session) -> Option<Finding> {
    let game = session.play(PHRASE, WITH_A_REPEAT);
    let rule = "a letter that is guessed a second time should pay nothing";
    let fault = wrong_total(&game, PHRASE, WITH_A_REPEAT, rule)?;
    if consonant_pays(session).is_none() {
        return Some(fault);
    }
    // A game that pays wrongly may still pay the same with a repeat as without.
    let numbers = |game: &Record, guesses: &str| numbers_in(&game.shown(guesses.len() + 1));
    let last = numbers(&game, WITH_A_REPEAT);
    let is_same = !last.is_empty() && last == numbers(&session.plain, GUESSES);
    (!is_same).then(|| {
        Finding::undecided("this wasn't reached, since consonants don't pay as they should.")
    })
}

/// A game shows its total at the end, or else the money so far before each letter.
fn wrong_total(game: &Record, phrase: &str, guesses: &str, rule: &str) -> Option<Finding> {
    let shows_money_after = |count: usize| {
        let money = f64::from(money_after(phrase, &guesses[..count]));
        numbers_in(&game.shown(count + 1)).contains(&money)
    };
    let last = guesses.len();
    if shows_money_after(last) || shows_money_after(last - 1) {
        return None;
    }
    let total = money_after(phrase, guesses);
    let reason = format!("{rule}, so this game should end with {total} dollars");
    Some(game.finding(Verdict::NotMet, game.place_reading(1), &reason))
}

/// What the handout's rules give for some guesses. None of our games goes into debt.
fn money_after(phrase: &str, guesses: &str) -> u32 {
    let found = || phrase.chars().filter(|&letter| guesses.contains(letter));
    let vowels = found().filter(|&letter| is_vowel(letter)).count() as u32;
    let consonants = found().count() as u32 - vowels;
    consonants * SPIN - vowels * VOWEL_PRICE
}

fn is_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
}

pub(super) fn spin_range(session: &Session) -> Option<Finding> {
    let [lowest, highest] = [0.0, 1.0 - 1e-9].map(|share| session.play_with_luck(share));
    let place = lowest.noted("chance").next().map(|note| note.place.clone());
    let fault = |verdict, reason: &str| {
        let place = place.clone().unwrap_or(lowest.place_reading(1));
        Some(Finding::new(verdict, &place.file, place.line, reason))
    };
    if place.is_none() {
        return fault(
            Verdict::Look,
            "the spin doesn't come from the random module.",
        );
    }
    match spins_in(&lowest, &highest) {
        Some((1.0, 100.0)) if lowest.noted("chance").count() >= GUESSES.len() => None,
        Some((1.0, 100.0)) => fault(
            Verdict::NotMet,
            "the wheel should be spun again before each turn.",
        ),
        Some((low, high)) => {
            let reason = format!(
                "a spin should be a whole number from 1 to 100, and is from {low} to {high}."
            );
            fault(Verdict::NotMet, &reason)
        }
        None => fault(
            Verdict::Look,
            "the game shows no number that changes with the spin.",
        ),
    }
}

/// The lowest and the highest spin, from the numbers that differ between two games.
/// A game that doesn't show its spin still shows the prize for the b, which is there once.
fn spins_in(lowest: &Record, highest: &Record) -> Option<(f64, f64)> {
    let numbers = |turn| {
        numbers_in(&lowest.shown(turn))
            .into_iter()
            .zip(numbers_in(&highest.shown(turn)))
    };
    let differing: Vec<_> = (1..=GUESSES.len())
        .flat_map(numbers)
        .filter(|(low, high)| low != high)
        .collect();
    let right = differing.iter().copied().find(|&pair| pair == (1.0, 100.0));
    right.or(differing.first().copied())
}
