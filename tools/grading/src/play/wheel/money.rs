//! Judges the money in a game of Wheel of Fortune.

use super::session::{PHRASE, Session};
use super::spin::{fixed_spin, is_spin_known};
use crate::findings::{Finding, Verdict};
use crate::play::printing::numbers_in;
use crate::running::{Place, Record};

/// Each consonant is there once, so a wrong count of those changes nothing. They come first,
/// for a game that allows no debt. The u is a miss.
const WITH_VOWELS: (&str, &str) = ("abacad efe", "bcdauef");
/// The vowels that the game above doesn't buy.
const WITH_OTHER_VOWELS: (&str, &str) = ("bic duo f", "bcdiouf");
const VOWEL_PRICE: f64 = 10.0;
/// The plain game's guesses, with the r a second time.
const WITH_A_REPEAT: &str = "brktrsp";
/// The guesses of `WITH_VOWELS`, with the a a second time.
const WITH_A_REPEATED_VOWEL: &str = "bcdaaef";
const UNKNOWN_SPIN: &str = "this wasn't reached, since the spin couldn't be fixed.";
const PAYS_WRONGLY: &str = "this wasn't reached, since consonants weren't seen to pay rightly.";

pub(super) fn consonant_pays(session: &Session) -> Option<Finding> {
    wrong_total(
        session,
        &session.plain,
        "a consonant should pay the spin times its count",
    )
}

pub(super) fn vowel_costs(session: &Session) -> Option<Finding> {
    let rule = format!("each of a, e, i, o and u should cost {VOWEL_PRICE} times its count");
    let wrong = |(phrase, guesses)| wrong_total(session, &session.play(phrase, guesses), &rule);
    let fault = wrong(WITH_VOWELS).or_else(|| wrong(WITH_OTHER_VOWELS))?;
    let consonants = WITH_VOWELS.1.replace(is_vowel, "");
    match wrong_total(session, &session.play(&consonants, &consonants), "") {
        Some(_) => Some(Finding::undecided(PAYS_WRONGLY)),
        None => Some(fault),
    }
}

pub(super) fn no_repeat(session: &Session) -> Option<Finding> {
    let game = session.play(PHRASE, WITH_A_REPEAT);
    let rule = "a letter that is guessed again should pay nothing";
    let Some(fault) = wrong_total(session, &game, rule) else {
        return repeated_vowel(session);
    };
    if consonant_pays(session).is_none() {
        return Some(fault);
    }
    // A game that pays wrongly may still pay the same with a repeat as without.
    let last_numbers = |game: &Record| numbers_in(&game.shown(game.typed.len()));
    let is_same =
        !last_numbers(&game).is_empty() && last_numbers(&game) == last_numbers(&session.plain);
    (!is_same).then(|| Finding::undecided(PAYS_WRONGLY))
}

/// A game that charges for vowels wrongly is left to `vowel_costs`.
fn repeated_vowel(session: &Session) -> Option<Finding> {
    let (phrase, guesses) = WITH_VOWELS;
    let rule = "a vowel that is guessed again should cost nothing";
    let fault = wrong_total(session, &session.play(phrase, WITH_A_REPEATED_VOWEL), rule)?;
    let charges_rightly = wrong_total(session, &session.play(phrase, guesses), "").is_none();
    charges_rightly.then_some(fault)
}

/// A game shows its total at the end, or else the money so far before each letter.
fn wrong_total(session: &Session, game: &Record, rule: &str) -> Option<Finding> {
    let (phrase, guesses) = game.typed.split_first()?;
    let spin = fixed_spin(session);
    let money = |count: usize| money_after(phrase, &guesses[..count].concat(), spin);
    let shown = |count: usize| numbers_in(&game.shown(count + 1));
    let last = guesses.len();
    let was_right_before = shown(last - 1).contains(&money(last - 1));
    // The last letter of each game is a consonant that is there once.
    let shows_no_total = shown(last)
        .iter()
        .all(|number| [1.0, spin].contains(number));
    if shown(last).contains(&money(last)) || (was_right_before && shows_no_total) {
        return None;
    }
    if !is_spin_known(session) {
        return Some(Finding::undecided(UNKNOWN_SPIN));
    }
    let verdict = if was_right_before {
        Verdict::Look
    } else {
        Verdict::NotMet
    };
    let reason = format!(
        "{rule}. With every spin {spin}, this game should end with {} dollars",
        money(last)
    );
    let place = place_of_first_mistake(&session.follow(game), spin);
    Some(game.finding(verdict, place, &reason))
}

/// The line that first works out a wrong sum of money, or else the one that reads a letter.
fn place_of_first_mistake(game: &Record, spin: f64) -> Place {
    let money = |count: usize| money_after(&game.typed[0], &game.typed[1..=count].concat(), spin);
    for count in 1..game.typed.len() {
        let shown = numbers_in(&game.shown(count + 1));
        if shown.contains(&money(count)) {
            continue;
        }
        // Smaller numbers are counts of letters.
        let is_money = |number: f64| number.abs() >= VOWEL_PRICE && number != spin;
        let mut stored = game.stored(count + 1).into_iter();
        match stored.find(|&(_, number)| is_money(number) && shown.contains(&number)) {
            Some((place, _)) => return place,
            None => break,
        }
    }
    game.place_reading(1)
}

/// What the handout's rules give for some guesses.
fn money_after(phrase: &str, guesses: &str, spin: f64) -> f64 {
    let found = phrase.chars().filter(|&letter| guesses.contains(letter));
    found
        .map(|letter| if is_vowel(letter) { -VOWEL_PRICE } else { spin })
        .sum()
}

fn is_vowel(letter: char) -> bool {
    "aeiou".contains(letter)
}
