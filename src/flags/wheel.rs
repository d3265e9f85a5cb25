//! The flags of `wheel`.

use std::path::PathBuf;

use clap::{Args, value_parser};
use games::wheel::Settings;
use logic::scores::Name;
use logic::wheel::{Rules, Spin};
use logic::words::Phrase;

use super::list::ListFlags;

pub const EXAMPLES: &str = "\
At a turn, type a letter, or ! and the whole phrase to solve.

Examples:
  turtle-games wheel --players 2 --phrases proverbs.txt
  turtle-games wheel --names \"Red team,Blue team\" --pause --fullscreen
  turtle-games wheel --phrase \"too hot to hoot\" --spins 4,57,bankrupt --display none";

const MOST_PLAYERS: u8 = 6;

#[derive(Args)]
pub struct WheelFlags {
    /// How many play, from 1 to 6 [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MOST_PLAYERS.into()))]
    players: Option<u8>,
    /// Up to 6 players' names, as in "Red team,Blue team". They set how many play
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    names: Vec<Name>,
    /// How often the wheel stops on BANKRUPT, from 0 to 90 [default: 0]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(0..=90))]
    bankrupt: Option<u8>,
    /// Refuse a vowel that the player can't pay for
    #[arg(long)]
    no_debt: bool,
    /// As on television: 3 players, 5 % BANKRUPT, no debt
    #[arg(long)]
    tv: bool,
    /// The first spins, as in 4,57,bankrupt
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    spins: Vec<Spin>,
    /// Wait for Enter before each spin
    #[arg(long)]
    pause: bool,
    /// The phrase, instead of typing it
    #[arg(long, value_name = "TEXT", conflicts_with = "phrases")]
    phrase: Option<Phrase>,
    /// Pick the phrase, and any category, from a list
    #[arg(long, value_name = "FILE")]
    phrases: Option<PathBuf>,
    /// The phrase's category
    #[arg(long, value_name = "TEXT")]
    category: Option<String>,
    /// Pick the same phrase and spins every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    list: ListFlags,
}

impl WheelFlags {
    /// A flag that is given beside `--tv` overrides its part of it.
    pub fn settings(self) -> Settings {
        let mut rules = if self.tv { Rules::TV } else { Rules::default() };
        rules.players = self.players.unwrap_or(rules.players);
        rules.bankrupt_percent = self.bankrupt.unwrap_or(rules.bankrupt_percent);
        rules.no_debt |= self.no_debt;
        Settings {
            rules,
            spins: self.spins,
            phrases: self.phrases,
            list: self.list.options(),
            seed: self.seed,
            phrase: self.phrase,
            category: self.category,
            names: self.names,
            pause: self.pause,
        }
    }

    /// Why the names can't be played with: too many, the wrong number, or a repeat.
    pub fn mistake_in_names(&self) -> Option<String> {
        let count = self.names.len();
        if count > MOST_PLAYERS.into() {
            return Some(format!(
                "--names has {count} names, and at most {MOST_PLAYERS} can play."
            ));
        }
        if count > 0
            && self
                .players
                .is_some_and(|players| count != usize::from(players))
        {
            return Some("--names and --players disagree. Leave --players out.".to_owned());
        }
        let is_repeat = |&place: &usize| self.names[..place].contains(&self.names[place]);
        let repeat = (0..count).find(is_repeat)?;
        let name = &self.names[repeat];
        Some(format!(
            "--names has {name} twice. Give each player a different name."
        ))
    }
}
