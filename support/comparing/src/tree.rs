//! A spatial index: finds the rectangles at a place without looking at them all.
//!
//! The rectangles are halved again and again, and each half knows its own bounds. A search
//! skips any half that is somewhere else.

use crate::geometry::Bounds;

/// A rectangle, and the number of the thing that it is around.
pub(crate) type Entry = (Bounds, usize);

const MOST_IN_A_LEAF: usize = 8;

#[derive(Clone, Default)]
pub(crate) struct Tree {
    bounds: Option<Bounds>,
    /// The highest number in it.
    highest: usize,
    /// Two, with the one that has the highest number first; or none, in a leaf.
    halves: Vec<Tree>,
    /// A leaf's own rectangles.
    entries: Vec<Entry>,
}

impl Tree {
    pub fn new(entries: &mut [Entry]) -> Self {
        let mut tree = Self {
            bounds: entries.iter().map(|entry| entry.0).reduce(Bounds::with),
            highest: entries.iter().map(|entry| entry.1).max().unwrap_or(0),
            ..Self::default()
        };
        if entries.len() <= MOST_IN_A_LEAF {
            tree.entries = entries.to_vec();
        } else {
            tree.halves = halve(entries).map(Self::new).into();
            tree.halves
                .sort_by_key(|half| std::cmp::Reverse(half.highest));
        }
        tree
    }

    /// Whether anything that touches a place passes a test. It stops at the first that does.
    pub fn any(&self, place: Bounds, test: &mut impl FnMut(usize) -> bool) -> bool {
        if !self.touches(place) {
            return false;
        }
        let passes = |&(bounds, number): &Entry| bounds.touches(place) && test(number);
        self.entries.iter().any(passes) || self.halves.iter().any(|half| half.any(place, test))
    }

    /// Raises `best` to the highest number that touches a place and passes a test.
    pub fn find_highest(
        &self,
        place: Bounds,
        test: &impl Fn(usize) -> bool,
        best: &mut Option<usize>,
    ) {
        if Some(self.highest) <= *best || !self.touches(place) {
            return;
        }
        for &(bounds, number) in &self.entries {
            if Some(number) > *best && bounds.touches(place) && test(number) {
                *best = Some(number);
            }
        }
        for half in &self.halves {
            half.find_highest(place, test, best);
        }
    }

    fn touches(&self, place: Bounds) -> bool {
        self.bounds.is_some_and(|bounds| bounds.touches(place))
    }
}

/// Splits rectangles into left and right, or low and high, whichever way they spread more.
fn halve(entries: &mut [Entry]) -> [&mut [Entry]; 2] {
    let middles = Bounds::around(entries.iter().map(|entry| entry.0.middle()));
    let is_wide = middles.is_some_and(|all| all.size().x > all.size().y);
    let key = |entry: &Entry| {
        let middle = entry.0.middle();
        if is_wide { middle.x } else { middle.y }
    };
    let half = entries.len() / 2;
    entries.select_nth_unstable_by(half, |a, b| key(a).total_cmp(&key(b)));
    entries.split_at_mut(half).into()
}
