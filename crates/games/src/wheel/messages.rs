//! What Wheel of Fortune says. The base game's words are the handout's.

use logic::scores::Name;
use logic::wheel::{Game, Outcome, Refusal, Spin, VOWEL_PRICE};

use super::state::Presentation;

/// What a player is called, counting from 0.
pub(crate) fn name(player: usize, names: &[Name]) -> String {
    let by_number = || format!("Player {}", player + 1);
    names.get(player).map_or_else(by_number, Name::to_string)
}

/// Whether the only player has no name, and so is just "you".
pub(crate) fn is_solo(game: &Game, names: &[Name]) -> bool {
    game.money().len() == 1 && names.is_empty()
}

/// What comes before each spin: the puzzle, whose turn it is, and their money.
pub(crate) fn standing(game: &Game, presentation: &Presentation) -> String {
    let names = &presentation.names;
    let mut text = String::from("\n");
    if let Some(category) = &presentation.category {
        text += &format!("Category: {category}\n");
    }
    text += &format!("Puzzle is: {}\n", game.puzzle());
    if !is_solo(game, names) {
        text += &format!("It is {}'s turn.\n", name(game.player(), names));
    }
    let dollars = game.money()[game.player()];
    text + &format!("You have {dollars} dollars so far.")
}

/// What the wheel stopped on.
pub(crate) fn spin(spin: Spin) -> String {
    match spin {
        Spin::Prize(prize) => format!("Consonants are worth {} dollars.", prize.dollars()),
        Spin::Bankrupt => "BANKRUPT!".to_owned(),
    }
}

/// What a move did. "There are 1 c's." is the handout's own wording.
pub(crate) fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Earned {
            letter,
            count,
            dollars,
            ..
        } => {
            format!("\nThere are {count} {letter}'s.\nYou get {dollars} dollars.")
        }
        Outcome::Bought {
            letter,
            count,
            dollars,
            ..
        } => format!(
            "\nYou bought a vowel for {VOWEL_PRICE} dollars each.\n\
             There are {count} {letter}'s.\nYou spend {dollars} dollars."
        ),
        Outcome::Absent(_) => "\nLetter not in the puzzle.".to_owned(),
        Outcome::Solved => "\nThat is the phrase!".to_owned(),
        Outcome::WrongSolution => "\nThat is not the phrase.".to_owned(),
        Outcome::Bankrupt(lost) => format!("You lose {lost} dollars, and your turn."),
    }
}

/// Why the player is asked again.
pub(crate) fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Repeated(letter) => format!("You have already guessed {letter}."),
        Refusal::SeveralLetters => {
            "One letter at a time. To solve, type !the whole phrase.".to_owned()
        }
        Refusal::CannotPay(_) => "You don't have enough money for that vowel.".to_owned(),
        _ => "That is not a letter.".to_owned(),
    }
}

/// The last lines: everyone's money, who won, and the phrase.
pub(crate) fn ending(game: &Game, names: &[Name]) -> String {
    let result = if is_solo(game, names) {
        format!("You win!\nYou won {} dollars total!", game.money()[0])
    } else {
        let total = |(player, dollars)| format!("{} has {dollars} dollars.\n", name(player, names));
        let totals: String = game.money().iter().enumerate().map(total).collect();
        let solver = name(game.player(), names);
        format!(
            "{solver} solved the puzzle!\n{totals}{}",
            winners(game, names)
        )
    };
    format!("\n{result}\nThe phrase was {}.", game.phrase())
}

/// Who has the most money, as a sentence. Players who tie share the win.
pub(crate) fn winners(game: &Game, names: &[Name]) -> String {
    let title = if names.is_empty() { "Players " } else { "" };
    let short_name = |&player: &usize| match names.get(player) {
        Some(name) => name.to_string(),
        None => (player + 1).to_string(),
    };
    match &game.leaders()[..] {
        [others @ .., last] if !others.is_empty() => {
            let others: Vec<String> = others.iter().map(short_name).collect();
            let last = short_name(last);
            format!("{title}{} and {last} share the win!", others.join(", "))
        }
        [winner] if !is_solo(game, names) => format!("{} wins!", name(*winner, names)),
        _ => "You win!".to_owned(),
    }
}

/// An outcome in a few words, so that the board can show it in large letters.
pub(crate) fn headline(outcome: Outcome) -> String {
    let capital = |letter: char| letter.to_ascii_uppercase();
    match outcome {
        Outcome::Earned {
            letter,
            count,
            dollars,
            ..
        } => format!("{count} × {}: you get ${dollars}", capital(letter)),
        Outcome::Bought {
            letter,
            count,
            dollars,
            ..
        } => format!("{count} × {}: you pay ${dollars}", capital(letter)),
        Outcome::Absent(letter) => format!("There is no {}", capital(letter)),
        Outcome::Solved => "Solved!".to_owned(),
        Outcome::WrongSolution => "That is not it".to_owned(),
        Outcome::Bankrupt(lost) => format!("BANKRUPT! ${lost} lost"),
    }
}
