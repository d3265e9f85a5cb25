//! What Wheel of Fortune says. The base game's words are the handout's.

use logic::wheel::{Game, Outcome, Refusal, Spin, VOWEL_PRICE};

pub(crate) fn standing(game: &Game) -> String {
    let turn = match game.money() {
        [_] => String::new(),
        _ => format!("It is Player {}'s turn.\n", game.player() + 1),
    };
    let dollars = game.money()[game.player()];
    format!(
        "\nPuzzle is: {}\n{turn}You have {dollars} dollars so far.",
        game.puzzle()
    )
}

pub(crate) fn spin(spin: Spin) -> String {
    match spin {
        Spin::Prize(prize) => format!("Consonants are worth {} dollars.", prize.dollars()),
        Spin::Bankrupt => "BANKRUPT!".to_owned(),
    }
}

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

pub(crate) fn ending(game: &Game) -> String {
    let result = match game.money() {
        [dollars] => format!("You win!\nYou won {dollars} dollars total!"),
        money => {
            let total = |(player, dollars)| format!("Player {player} has {dollars} dollars.\n");
            let totals: String = (1..).zip(money).map(total).collect();
            format!(
                "Player {} solved the puzzle!\n{totals}{}",
                game.player() + 1,
                winners(game)
            )
        }
    };
    format!("\n{result}\nThe phrase was {}.", game.phrase())
}

pub(crate) fn winners(game: &Game) -> String {
    let mut numbers: Vec<String> = game.leaders().iter().map(|p| (p + 1).to_string()).collect();
    let last = numbers.pop().unwrap_or_default();
    match (game.money().len(), numbers.len()) {
        (1, _) => "You win!".to_owned(),
        (_, 0) => format!("Player {last} wins!"),
        _ => format!("Players {} and {last} share the win!", numbers.join(", ")),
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
