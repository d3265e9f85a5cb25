//! The wheel, and what it can stop on.

use std::collections::VecDeque;
use std::str::FromStr;

use rand::{Rng, RngExt};

use super::rules::Rules;

const TOP_PRIZE: u8 = 100;
const MOST_BANKRUPT_PERCENT: u8 = 90;

/// What each consonant is worth this turn: 1 to 100 dollars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prize(u8);

impl Prize {
    /// The prize of that many dollars, if the wheel has it.
    ///
    /// ```
    /// assert_eq!(logic::wheel::Prize::new(0), None);
    /// ```
    pub fn new(dollars: u8) -> Option<Self> {
        (1..=TOP_PRIZE).contains(&dollars).then_some(Self(dollars))
    }

    /// The prize as a plain number, from 1 to 100.
    pub fn dollars(self) -> u8 {
        self.0
    }
}

/// Where the wheel stopped.
///
/// ```
/// assert_eq!("bankrupt".parse(), Ok(logic::wheel::Spin::Bankrupt));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    /// The player may guess, for this prize.
    Prize(Prize),
    /// The player loses their money and their turn.
    Bankrupt,
}

/// Some text named nothing on the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a spin is a number from 1 to 100, or the word bankrupt")]
#[non_exhaustive]
pub struct BadSpin;

impl FromStr for Spin {
    type Err = BadSpin;

    /// Reads a number from 1 to 100, or `bankrupt` in either case.
    fn from_str(text: &str) -> Result<Self, BadSpin> {
        if text.trim().eq_ignore_ascii_case("bankrupt") {
            return Ok(Self::Bankrupt);
        }
        let prize = text.trim().parse().ok().and_then(Prize::new);
        prize.map(Self::Prize).ok_or(BadSpin)
    }
}

/// The source of spins: any that were planned, and then random ones.
#[derive(Clone, Debug)]
pub struct Wheel {
    planned: VecDeque<Spin>,
    bankrupt_percent: u8,
}

impl Wheel {
    /// A wheel for these rules that gives the `planned` spins first.
    pub fn new(rules: Rules, planned: impl IntoIterator<Item = Spin>) -> Self {
        Self {
            planned: planned.into_iter().collect(),
            bankrupt_percent: rules.bankrupt_percent.min(MOST_BANKRUPT_PERCENT),
        }
    }

    /// Whether a spin still to come could be BANKRUPT.
    pub fn can_bankrupt(&self) -> bool {
        self.bankrupt_percent > 0 || self.planned.contains(&Spin::Bankrupt)
    }

    /// The next spin. Every prize is as likely as any other.
    ///
    /// ```
    /// use logic::rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
    /// use logic::wheel::{Rules, Spin, Wheel};
    ///
    /// let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    /// let mut wheel = Wheel::new(Rules::default(), [Spin::Bankrupt]);
    /// assert_eq!(wheel.spin(&mut rng), Spin::Bankrupt);
    /// assert_ne!(wheel.spin(&mut rng), Spin::Bankrupt);
    /// ```
    pub fn spin(&mut self, rng: &mut impl Rng) -> Spin {
        if let Some(spin) = self.planned.pop_front() {
            spin
        } else if rng.random_range(0..100) < self.bankrupt_percent {
            Spin::Bankrupt
        } else {
            Spin::Prize(Prize(rng.random_range(1..=TOP_PRIZE)))
        }
    }
}
