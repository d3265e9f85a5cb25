use drawing::art::HangmanBoard;
use drawing::{Screen, Turtle};
use logic::files::*;
use logic::hangman::Round;

pub struct State { round: Round, list: logic::words::List<Word>, pens: Vec<Turtle> }

/// Names neither crate.
pub fn step(state: &mut State, letter: &str) {
    state.round.guess(letter.parse().unwrap());
    state.pens[0].left(10);
}

/// Picks, and wipes.
pub fn begin(state: &mut State) {
    let _ = state.list.pick(&mut rand::rng());
    state.pens.iter_mut().for_each(|pen| pen.clear());
}

/// Saves, and closes.
pub fn finish(window: Option<&Screen>, entry: Entry) {
    save_score("s".as_ref(), entry).unwrap();
    if let Some(it) = window { it.clear(); }
}

/// Only reads the round.
pub fn show(round: &Round, board: &mut HangmanBoard) {
    if round.misses().len() > 2 { board.show(&Default::default()); }
}

/// Only asks.
///
/// ```
/// assert_eq!(game::ask_letter(&drawing::Screen::headless()), None);
/// ```
pub fn ask_letter(screen: &Screen) -> Option<String> { screen.textinput("Guess", "?") }

/// Asks, and changes the title.
pub fn ask_name(screen: &Screen) {
    screen.title(&screen.textinput("Name", "?").unwrap());
}

/// Empties the list of pens, which draws nothing, and guesses.
pub fn give_up(state: &mut State) {
    state.pens.clear();
    state.round.guess("z".parse().unwrap());
}
