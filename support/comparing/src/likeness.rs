//! Measures how alike two pictures are, by how much of each one's outline the other has.

use crate::fault::{Pair, Side};
use crate::labels;
use crate::outline::{Edge, Outline};

/// An edge is roughly in place if it is off by less than this share of the model's size, and by
/// less than this many degrees.
const ROUGHLY: f64 = 0.1;
const DEGREES: f64 = 10.0;
/// A near miss has this share of each outline roughly in place.
const NEARLY_ALL: f64 = 0.9;
/// And its shorter outline is at least this share of the longer.
const NEARLY_AS_LONG: f64 = 0.7;
/// With more samples, an outline has an edge near every place. So only a right edge is in place.
const DENSE: usize = 2500;
/// About how many of an outline's samples are used.
const SAMPLES_USED: usize = 3000;
/// A text counts as a line this many times as long as it is, for the strokes of its letters.
const STROKES_IN_A_TEXT: f64 = 3.0;

/// How many pixels of a picture's outline there are, are right, and are at least roughly in place.
#[derive(Clone, Copy, Default)]
struct Lengths {
    all: f64,
    right: f64,
    in_place: f64,
}

/// The shares of the outlines that are right, and that are at least roughly in place.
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
        let [Some(model), Some(attempt)] =
            Side::both_at_once(|side| Outline::of(pair.picture(side)))
        else {
            return Self::default();
        };
        let reach = (ROUGHLY * model.size).max(pair.reach);
        let outlines = [model, attempt];
        let [one, other] = Side::both_at_once(|side| Lengths::of(side, &outlines, pair, reach));
        // The background is half of what there is to get right.
        let has_its_background =
            pair.ignore_color || pair.model.shown.background == pair.attempt.shown.background;
        let right = (one.right / one.all).min(other.right / other.all);
        Self {
            right: if has_its_background {
                right
            } else {
                right / 2.0
            },
            in_place: (one.in_place / one.all).min(other.in_place / other.all),
            length: one.all.min(other.all) / one.all.max(other.all),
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

impl Lengths {
    fn of(side: Side, outlines: &[Outline; 2], pair: &Pair, reach: f64) -> Self {
        let [own, other] = [side, side.other()].map(|it| &outlines[it as usize]);
        let every = own.samples.len().div_ceil(SAMPLES_USED);
        let mut lengths = Self::default();
        // A sample with no length is the place of a label.
        for edge in own
            .samples
            .iter()
            .step_by(every)
            .filter(|it| it.path.length() > 0.0)
        {
            let has_one_like = |degrees| other.has_edge_like(*edge, reach, degrees);
            let is_right = is_right(edge, pair) && has_one_like(30.0);
            let is_in_place = other.samples.len() <= DENSE && has_one_like(DEGREES);
            lengths.add(
                own.length_of_a_sample() * every as f64,
                is_right,
                is_in_place,
            );
        }
        for (size, is_right, is_in_place) in labels::judged(pair, side, reach) {
            lengths.add(STROKES_IN_A_TEXT * size, is_right, is_in_place);
        }
        lengths
    }

    fn add(&mut self, length: f64, is_right: bool, is_in_place: bool) {
        self.all += length;
        self.right += if is_right { length } else { 0.0 };
        self.in_place += if is_right || is_in_place { length } else { 0.0 };
    }
}

/// Whether the pictures agree on an edge, and on both sides of it.
fn is_right(edge: &Edge, pair: &Pair) -> bool {
    let clear = edge.radius + pair.reach + 0.25;
    let spots = [-clear, 0.0, clear].map(|step| edge.middle() + edge.path.left() * step);
    spots.into_iter().all(|spot| pair.fault_at(spot).is_none())
}
