//! What a game of Wheel of Fortune shows of itself.

use logic::scores::Name;
use logic::wheel::{Game, Outcome, Spin};

/// Where a game stands.
pub(crate) struct State {
    pub game: Game,
    pub last_turn: Option<Turn>,
    pub presentation: Presentation,
}

/// How a game is put before its audience. None of this changes the rules.
#[derive(Default)]
pub(crate) struct Presentation {
    /// The players' names. Without them, they go by their numbers.
    pub names: Vec<Name>,
    pub category: Option<String>,
    /// Whether each spin waits for Enter.
    pub pauses: bool,
    pub has_bankrupt: bool,
}

/// What has just happened.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Started,
    Spun(Spin),
    Played(Turn),
}

/// Who played, and what came of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub player: usize,
    pub outcome: Outcome,
}
