//! What can be chosen about a game of Wheel of Fortune.

use std::path::PathBuf;

use logic::wheel::{Rules, Spin, Wheel};

use super::play::Setup;
use crate::error::Error;
use crate::lists::{generator, load_phrases};

/// The choices for [`run`](super::run). The default is the handout's base game.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The players, BANKRUPT and debt. The board has room for six players.
    pub rules: Rules,
    /// The first spins. The rest are random.
    pub spins: Vec<Spin>,
    /// A list to pick the phrase from. Without one, it is typed in.
    pub phrases: Option<PathBuf>,
    /// Makes the phrase and the spins the same every time.
    pub seed: Option<u64>,
}

impl Settings {
    pub(crate) fn prepare(&self) -> Result<Setup, Error> {
        let mut generator = generator(self.seed);
        let mut notices = Vec::new();
        let phrase = match &self.phrases {
            Some(path) => Some(
                load_phrases(path, &mut notices)?
                    .pick(&mut generator)
                    .clone(),
            ),
            None => None,
        };
        Ok(Setup {
            rules: self.rules,
            wheel: Wheel::new(self.rules, self.spins.iter().copied()),
            phrase,
            generator,
            notices,
        })
    }
}
