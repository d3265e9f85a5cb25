//! One game: where a move is judged, and the money and the turn change hands.

use super::rules::{Rules, VOWEL_PRICE};
use super::spin::Prize;
use super::turn::{Move, Outcome, Refusal, essence};
use crate::counting::count_letter;
use crate::letters::{plain_letter, plain_letters};
use crate::puzzle::{is_solved, make_puzzle_string, slots};
use crate::words::Phrase;

const VOWELS: &str = "aeiou";

/// A game of Wheel of Fortune. Players are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    phrase: Phrase,
    no_debt: bool,
    guessed: String,
    solved_outright: bool,
    money: Vec<i64>,
    player: usize,
}

impl Game {
    /// Starts a game in which nobody has any money.
    pub fn new(phrase: Phrase, rules: Rules) -> Self {
        Self {
            phrase,
            no_debt: rules.no_debt,
            guessed: String::new(),
            solved_outright: false,
            money: vec![0; rules.players.max(1).into()],
            player: 0,
        }
    }

    /// Plays the current player's answer: a letter, or `!` and the whole phrase.
    ///
    /// ```
    /// # use logic::wheel::{Game, Prize, Rules};
    /// let mut game = Game::new("hoot".parse()?, Rules::default());
    /// game.play("o", Prize::new(50).unwrap())?;
    /// assert_eq!(game.money(), [-20]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, answer: &str, prize: Prize) -> Result<Outcome, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        self.play_move(answer.parse()?, prize)
    }

    /// Judges the current player's move, and carries it out. A refused move changes nothing.
    ///
    /// ```
    /// # use logic::wheel::{Game, Move, Outcome, Prize, Rules};
    /// let mut game = Game::new("hoot".parse()?, Rules::default());
    /// let prize = Prize::new(50).unwrap();
    /// game.play_move(Move::Letter('T'), prize)?;
    /// assert_eq!(game.play_move(Move::Solve("hoot".into()), prize)?, Outcome::Solved);
    /// assert_eq!(game.money(), [50]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_move(&mut self, chosen: Move, prize: Prize) -> Result<Outcome, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let outcome = match chosen {
            Move::Letter(letter) => {
                let letter = plain_letter(&letter.to_string()).ok_or(Refusal::NotALetter)?;
                self.judge_letter(letter, prize)?
            }
            Move::Solve(attempt) if essence(&attempt) == essence(self.phrase()) => Outcome::Solved,
            Move::Solve(_) => Outcome::WrongSolution,
        };
        self.apply(outcome);
        Ok(outcome)
    }

    /// Takes the current player's money, but not their debt, and passes the turn.
    /// It does nothing once the game is over.
    ///
    /// ```
    /// # use logic::wheel::{Game, Outcome, Prize, Rules};
    /// let mut game = Game::new("hoot".parse()?, Rules::default());
    /// game.play("t", Prize::new(50).unwrap())?;
    /// assert_eq!(game.go_bankrupt(), Outcome::Bankrupt(50));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn go_bankrupt(&mut self) -> Outcome {
        if self.is_over() {
            return Outcome::Bankrupt(0);
        }
        let outcome = Outcome::Bankrupt(self.money[self.player].max(0));
        self.apply(outcome);
        outcome
    }

    /// Works out what a letter would do, without doing it.
    fn judge_letter(&self, letter: char, prize: Prize) -> Result<Outcome, Refusal> {
        if self.guessed.contains(letter) {
            return Err(Refusal::Repeated(letter));
        }
        let count = count_letter(self.phrase(), letter);
        let is_vowel = VOWELS.contains(letter);
        let dollars = if is_vowel {
            self.vowel_cost(count).ok_or(Refusal::CannotPay(letter))?
        } else {
            i64::from(prize.dollars()) * count as i64
        };
        Ok(match count {
            0 => Outcome::Absent(letter),
            _ if is_vowel => Outcome::Bought {
                letter,
                count,
                dollars,
            },
            _ => Outcome::Earned {
                letter,
                count,
                dollars,
            },
        })
    }

    /// What a vowel that occurs `count` times costs, or `None` if it is refused.
    fn vowel_cost(&self, count: usize) -> Option<i64> {
        let cost = VOWEL_PRICE * count as i64;
        let money = self.money[self.player];
        if !self.no_debt || money >= cost.max(VOWEL_PRICE) {
            return Some(cost);
        }
        // Charge what the player has once only vowels are left, since no more can be earned.
        let only_vowels_hidden = is_solved(self.phrase(), &format!("{}{VOWELS}", self.guessed));
        only_vowels_hidden.then_some(cost.min(money))
    }

    /// Changes the letters, the money and the turn as an outcome says.
    fn apply(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Earned {
                letter, dollars, ..
            } => {
                self.guessed.push(letter);
                self.money[self.player] += dollars;
            }
            Outcome::Bought {
                letter, dollars, ..
            } => {
                self.guessed.push(letter);
                self.money[self.player] -= dollars;
            }
            Outcome::Absent(letter) => {
                self.guessed.push(letter);
                self.pass_turn();
            }
            Outcome::Solved => self.solved_outright = true,
            Outcome::WrongSolution => self.pass_turn(),
            Outcome::Bankrupt(lost) => {
                self.money[self.player] -= lost;
                self.pass_turn();
            }
        }
    }

    /// After the last player comes the first again.
    fn pass_turn(&mut self) {
        self.player = (self.player + 1) % self.money.len();
    }

    /// The letters that are not hidden. Once the phrase is solved outright, that is all of them.
    fn showing(&self) -> String {
        if self.solved_outright {
            plain_letters(self.phrase()).collect()
        } else {
            self.guessed.clone()
        }
    }

    /// Whether the whole phrase shows.
    pub fn is_over(&self) -> bool {
        is_solved(self.phrase(), &self.showing())
    }

    /// The phrase with an underscore for each hidden letter.
    pub fn puzzle(&self) -> String {
        make_puzzle_string(self.phrase(), &self.showing())
    }

    /// Each character of the phrase, or `None` where it is hidden.
    pub fn slots(&self) -> Vec<Option<&str>> {
        slots(self.phrase(), &self.showing())
    }

    /// The secret phrase, for announcing once the game is over.
    pub fn phrase(&self) -> &str {
        self.phrase.as_str()
    }

    /// The letters played so far, right and wrong, in order.
    pub fn guessed(&self) -> &str {
        &self.guessed
    }

    /// Each player's dollars.
    pub fn money(&self) -> &[i64] {
        &self.money
    }

    /// Whose turn it is. Once the game is over, who solved it.
    pub fn player(&self) -> usize {
        self.player
    }

    /// The players with the most money. Once the game is over, the winners.
    pub fn leaders(&self) -> Vec<usize> {
        let most = self.money.iter().max();
        (0..self.money.len())
            .filter(|&player| Some(&self.money[player]) == most)
            .collect()
    }
}
