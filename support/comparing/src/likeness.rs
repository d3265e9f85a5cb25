//! Measures how alike two pictures are, by how much of each one's outline the other has.

use crate::fault::Pair;
use crate::outline::{Edge, Outline};

/// An edge is roughly in place if it goes about the right way, and is off by less than this share of the model's size.
const ROUGHLY: f64 = 0.1;
/// A near miss has this share of each outline roughly in place.
const NEARLY_ALL: f64 = 0.9;
/// And its shorter outline is at least this share of the longer.
const NEARLY_AS_LONG: f64 = 0.7;
/// With more samples, an outline has an edge near every place. So only a right edge is in place.
const DENSE: usize = 2500;
/// About how many of an outline's samples are used.
const SAMPLES_USED: usize = 3000;

/// The shares of an outline that are right, and that are at least roughly in place.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shares {
    right: f64,
    in_place: f64,
    /// The shorter outline's length, as a share of the longer's.
    length: f64,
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
            length: one.length.min(other.length),
        }
    }

    fn of_one(own: &Outline, other: &Outline, pair: &Pair, reach: f64) -> Self {
        let used = own
            .samples
            .iter()
            .step_by(own.samples.len().div_ceil(SAMPLES_USED));
        let all = used.len() as f64;
        let in_place: Vec<&Edge> = used.filter(|&&it| other.has_edge_like(it, reach)).collect();
        let right = in_place.iter().filter(|edge| is_right(edge, pair)).count();
        let length = |outline: &Outline| outline.samples.len() as f64 * outline.size;
        let in_place = if other.samples.len() > DENSE {
            right
        } else {
            in_place.len()
        };
        Self {
            right: right as f64 / all,
            in_place: in_place as f64 / all,
            length: length(own) / length(other),
        }
    }

    /// From 0 to 100. An edge that is only roughly in place counts for half.
    pub fn likeness(self) -> u8 {
        (50.0 * (self.right + self.in_place)) as u8
    }

    pub fn is_near(self) -> bool {
        self.in_place >= NEARLY_ALL && self.length >= NEARLY_AS_LONG
    }
}

/// Whether the pictures agree on an edge, and on both sides of it.
fn is_right(edge: &Edge, pair: &Pair) -> bool {
    let clear = edge.radius + pair.reach + 0.25;
    let spots = [-clear, 0.0, clear].map(|step| edge.middle() + edge.path.left() * step);
    spots.into_iter().all(|spot| pair.fault_at(spot).is_none())
}
