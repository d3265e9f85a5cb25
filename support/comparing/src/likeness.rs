//! Measures how alike two pictures are, by how much of each one's outline the other has.

use crate::fault::Pair;
use crate::outline::{Edge, Outline};

/// An edge is roughly in place if it is off by less than this share of the model's size.
const ROUGHLY: f64 = 0.08;
/// A near miss has this share of each outline roughly in place.
const NEARLY_ALL: f64 = 0.95;

/// The shares of an outline that are right, and that are at least roughly in place.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shares {
    right: f64,
    in_place: f64,
}

impl Shares {
    /// Those of the model's outline or the attempt's, whichever is less.
    pub fn of(pair: &Pair) -> Self {
        let (Some(model), Some(attempt)) = (Outline::of(&pair.model), Outline::of(&pair.attempt))
        else {
            return Self::default();
        };
        let reach = (ROUGHLY * model.size).max(pair.reach);
        let [one, other] = [(&model, &attempt), (&attempt, &model)]
            .map(|(own, other)| Self::of_one(own, other, pair, reach));
        Self {
            right: one.right.min(other.right),
            in_place: one.in_place.min(other.in_place),
        }
    }

    fn of_one(own: &Outline, other: &Outline, pair: &Pair, reach: f64) -> Self {
        let is_in_place = |edge: &&Edge| other.nearest(edge.middle(), reach).is_some();
        let in_place: Vec<&Edge> = own.samples.iter().filter(is_in_place).collect();
        let right = in_place.iter().filter(|edge| is_right(edge, pair)).count();
        let all = own.samples.len() as f64;
        Self {
            right: right as f64 / all,
            in_place: in_place.len() as f64 / all,
        }
    }

    /// From 0 to 100. An edge that is only roughly in place counts for half.
    pub fn likeness(self) -> u8 {
        (50.0 * (self.right + self.in_place)) as u8
    }

    pub fn is_near(self) -> bool {
        self.in_place >= NEARLY_ALL
    }
}

/// Whether the pictures agree on an edge, and on both sides of it.
fn is_right(edge: &Edge, pair: &Pair) -> bool {
    let clear = edge.radius + pair.reach + 0.25;
    let spots = [-clear, 0.0, clear].map(|step| edge.middle() + edge.path.left() * step);
    spots.into_iter().all(|spot| pair.fault_at(spot).is_none())
}
