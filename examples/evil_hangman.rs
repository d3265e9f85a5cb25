//! Evil Hangman: the computer dodges your guesses by changing its word.
//!
//! Teaches: reuse. This is a new game made from `logic` alone, with no graphics.
//!
//! Exercises:
//! 1. Print how many words are left after each guess.
//! 2. Make it kind: keep the smallest family of words instead of the largest.
//! 3. Is the largest family always the hardest? Find a list where it isn't.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::{self, Write};

use logic::hangman::Guess;
use logic::puzzle::{is_solved, make_puzzle_string};
use logic::words::{List, Word};

const LENGTH: usize = 5;
const MISSES_ALLOWED: usize = 12;

/// Plays one round. No word is ever chosen: any that is left fits every answer so far.
fn main() -> Result<(), Box<dyn Error>> {
    let list = List::of_words(include_str!("../wordlist.txt"))?;
    let mut words: Vec<&str> = list.entries().iter().map(Word::as_str).collect();
    words.retain(|word| word.len() == LENGTH);
    let mut guessed = String::new();
    let mut misses = 0;
    while misses < MISSES_ALLOWED && !is_solved(words[0], &guessed) {
        let puzzle = make_puzzle_string(words[0], &guessed);
        println!(
            "\n{puzzle}   misses left: {}   tried: {guessed}",
            MISSES_ALLOWED - misses
        );
        let guess = ask_for_guess()?.to_string();
        guessed += &guess;
        words = largest_family(words, &guessed);
        misses += usize::from(!words[0].contains(&guess));
    }
    let verdict = if misses < MISSES_ALLOWED {
        "win"
    } else {
        "lose"
    };
    println!("\nYou {verdict}! The word was {} all along.", words[0]);
    Ok(())
}

/// Sorts the words by the puzzle that each would show, and keeps the biggest group.
fn largest_family<'a>(words: Vec<&'a str>, guessed: &str) -> Vec<&'a str> {
    let mut families: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for word in words {
        families
            .entry(make_puzzle_string(word, guessed))
            .or_default()
            .push(word);
    }
    families
        .into_values()
        .rev()
        .max_by_key(Vec::len)
        .unwrap_or_default()
}

/// Asks until the answer is one character, and fails if the input ends.
fn ask_for_guess() -> Result<Guess, Box<dyn Error>> {
    loop {
        print!("Guess a letter: ");
        io::stdout().flush()?;
        let line = io::stdin()
            .lines()
            .next()
            .ok_or("the input ended before the game did")??;
        match line.parse() {
            Ok(guess) => return Ok(guess),
            Err(why) => println!("Sorry, {why}."),
        }
    }
}
