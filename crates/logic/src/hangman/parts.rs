//! How much of the spaceship the wrong guesses have built.

/// The ship has a body, two rockets and two flames.
pub const SHIP_PARTS: usize = 5;

/// How many of the ship's parts are built after some misses, in a round with these lives.
///
/// The first miss builds the body, the last finishes the ship, and the rest come evenly between.
///
/// ```
/// use logic::hangman::parts_built;
///
/// assert_eq!(parts_built(3, 5), 3);
/// assert_eq!(parts_built(3, 8), 2);
/// ```
pub fn parts_built(misses: usize, lives: usize) -> usize {
    match misses {
        0 => 0,
        _ if misses >= lives => SHIP_PARTS,
        _ => 1 + (misses - 1) * (SHIP_PARTS - 1) / (lives - 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The parts before any miss, and then after each.
    fn counts(lives: usize) -> Vec<usize> {
        Vec::from_iter((0..=lives).map(|misses| parts_built(misses, lives)))
    }

    #[test]
    fn the_parts_are_spread_over_the_lives() {
        assert_eq!(counts(1), [0, 5]);
        assert_eq!(counts(2), [0, 1, 5]);
        assert_eq!(counts(5), [0, 1, 2, 3, 4, 5]);
        assert_eq!(counts(8), [0, 1, 1, 2, 2, 3, 3, 4, 5]);
    }

    #[test]
    fn only_the_last_miss_finishes_the_ship() {
        for lives in 1..=26 {
            assert!(counts(lives).is_sorted());
            assert!(parts_built(lives - 1, lives) < SHIP_PARTS);
        }
    }
}
