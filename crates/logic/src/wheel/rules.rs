//! The choices that change a game.

/// What each revealed vowel costs, in dollars.
pub const VOWEL_PRICE: i64 = 10;

/// The optional rules. The default is one player, no BANKRUPT, and debt allowed.
///
/// ```
/// let mut rules = logic::wheel::Rules::default();
/// rules.players = 2;
/// assert!(!rules.no_debt);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// How many take turns. 0 counts as 1.
    pub players: u8,
    /// How many spins in a hundred are BANKRUPT. Anything over 90 counts as 90,
    /// so that a game can always be finished.
    pub bankrupt_percent: u8,
    /// Whether a vowel is refused to a player who can't pay for it.
    pub no_debt: bool,
}

impl Rules {
    /// The television show's rules: three players, 5 % BANKRUPT, no debt.
    pub const TV: Self = Self {
        players: 3,
        bankrupt_percent: 5,
        no_debt: true,
    };
}

impl Default for Rules {
    /// The handout's base game.
    fn default() -> Self {
        Self {
            players: 1,
            bankrupt_percent: 0,
            no_debt: false,
        }
    }
}
