//! What can be chosen about a game of Wheel of Fortune.

use std::path::PathBuf;

use logic::letters::printable;
use logic::lists::Options;
use logic::scores::Name;
use logic::wheel::{Rules, Spin, Wheel};
use logic::words::{Phrase, clue_to_show};

use super::state::Presentation;
use crate::error::Error;
use crate::lists::{Generator, generator, load_phrases};

/// The choices for [`run`](super::run). The default is the handout's base game.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The players, BANKRUPT and debt. The board has room for six players.
    pub rules: Rules,
    /// The first spins. The rest are random.
    pub spins: Vec<Spin>,
    /// A list to pick the phrase from. With no list and no `phrase`, it is typed in.
    pub phrases: Option<PathBuf>,
    /// How the list of phrases is read.
    pub list: Options,
    /// Makes the phrase and the spins the same every time.
    pub seed: Option<u64>,
    /// The phrase itself. No list is then read.
    pub phrase: Option<Phrase>,
    /// The phrase's category, in place of any that its list gives.
    pub category: Option<String>,
    /// The players' names. If there are any, they set how many play.
    pub names: Vec<Name>,
    /// Whether each spin waits for Enter.
    pub pause: bool,
}

/// All that a game needs, read and checked.
pub(crate) struct Setup {
    pub rules: Rules,
    pub wheel: Wheel,
    pub phrase: Option<Phrase>,
    pub presentation: Presentation,
    pub generator: Generator,
    pub notices: Vec<String>,
}

impl Settings {
    /// Picks the phrase and makes the wheel, so that any trouble comes before the first turn.
    pub(crate) fn prepare(&self) -> Result<Setup, Error> {
        let mut generator = generator(self.seed);
        let mut notices = Vec::new();
        let (phrase, category) = self.choose_phrase(&mut generator, &mut notices)?;
        let mut rules = self.rules;
        if !self.names.is_empty() {
            rules.players = self.names.len().try_into().unwrap_or(u8::MAX);
        }
        let wheel = Wheel::new(rules, self.spins.iter().copied());
        let presentation = Presentation {
            names: self.names.clone(),
            category: self.given_category(phrase.as_ref()).or(category),
            pauses: self.pause,
            has_bankrupt: wheel.can_bankrupt(),
        };
        Ok(Setup {
            rules,
            wheel,
            phrase,
            presentation,
            generator,
            notices,
        })
    }

    /// The category that was given, with a gap wherever it has the phrase.
    fn given_category(&self, phrase: Option<&Phrase>) -> Option<String> {
        let category = self.category.as_deref()?;
        match phrase {
            Some(phrase) => clue_to_show(category, phrase.as_str()),
            None => Some(printable(category)),
        }
    }

    /// The phrase, unless it is to be typed, and the category that its list gives.
    fn choose_phrase(
        &self,
        generator: &mut Generator,
        notices: &mut Vec<String>,
    ) -> Result<(Option<Phrase>, Option<String>), Error> {
        let (None, Some(path)) = (&self.phrase, &self.phrases) else {
            return Ok((self.phrase.clone(), None));
        };
        let list = load_phrases(path, &self.list, notices)?;
        let index = list.pick_index(generator);
        let category = list.clue(index).map(str::to_owned);
        Ok((Some(list.entries()[index].clone()), category))
    }
}
