//! Finds which parts of each picture the other has too, so that few spots need to be looked at.

use std::collections::{HashMap, HashSet};

use turtle_engine::Point;

use crate::fault::{Pair, Side};
use crate::part::{Part, Stroke, THIN};
use crate::picture::{Ink, Picture};

/// Places that agree to this many parts of a pixel are the same.
const PARTS_OF_A_PIXEL: f64 = 1000.0;
/// Two strokes that meet at an angle leave a gap of up to this along a third.
const SEAM: f64 = 0.25;

/// How the other picture has a part.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Match {
    /// It has the very same part, at the same place in the order of all such parts.
    InOrder,
    /// It has the very same part, but earlier or later.
    Twin,
    /// It has lines that run along all of this line.
    Covered,
    None,
}

/// How each part of the model is matched, and each of the attempt.
pub(crate) struct Matches([Vec<Match>; 2]);

/// All that makes a part what it is: its ink, and some numbers for its shape.
type Key = (Ink, Vec<u64>);

impl Matches {
    pub fn of(pair: &Pair) -> Self {
        let keys = Side::BOTH.map(|side| keys_of(pair.picture(side)));
        let mut matches = Side::BOTH.map(|side| {
            let others: HashSet<&Key> = keys[side.other() as usize].iter().collect();
            let match_of = |(key, part): (&Key, &Part)| match others.contains(key) {
                true => Match::Twin,
                false if is_covered(part, side, pair) => Match::Covered,
                false => Match::None,
            };
            let parts = keys[side as usize].iter().zip(&pair.picture(side).parts);
            Vec::from_iter(parts.map(match_of))
        });
        for (in_model, in_attempt) in longest_in_order(&twins(&keys[0], &keys[1])) {
            matches[0][in_model] = Match::InOrder;
            matches[1][in_attempt] = Match::InOrder;
        }
        Self(matches)
    }

    /// The numbers of one side's parts whose match passes a test, lowest first.
    pub fn parts(&self, side: Side, test: impl Fn(Match) -> bool) -> Vec<usize> {
        let all = &self.0[side as usize];
        (0..all.len()).filter(|&number| test(all[number])).collect()
    }

    /// The parts that both pictures have, and that must be looked at all the same.
    ///
    /// One may be covered in only one picture. Or a fill may show only beside the lines around it.
    pub fn still_doubtful(&self, side: Side, pair: &Pair) -> Vec<usize> {
        let least_doubt = if order_matters(pair) {
            Match::Twin
        } else {
            Match::None
        };
        let has_a_doubtful_area = Side::BOTH.into_iter().any(|side| {
            let is_an_area = |&number: &usize| pair.picture(side).parts[number].line().is_none();
            self.parts(side, |it| it >= least_doubt)
                .iter()
                .any(is_an_area)
        });
        self.parts(side, |it| {
            it != Match::None && (it >= least_doubt || has_a_doubtful_area)
        })
    }
}

/// It doesn't in a drawing of one colour, or in one of lines that are all about as wide.
fn order_matters(pair: &Pair) -> bool {
    let all = || pair.model.parts.iter().chain(&pair.attempt.parts);
    let Some(first) = all().next() else {
        return false;
    };
    let is_like_the_first = |part: &Part| {
        let radii = part
            .line()
            .zip(first.line())
            .map(|(a, b)| a.radius - b.radius);
        radii.is_some_and(|gap| gap.abs() <= THIN / 2.0) && pair.model.ink(part.color).is_some()
    };
    all().any(|part| part.color != first.color) && !all().all(is_like_the_first)
}

fn keys_of(picture: &Picture) -> Vec<Key> {
    // Adding 0 turns -0 into 0.
    let number = |value: f64| ((value * PARTS_OF_A_PIXEL).round() + 0.0).to_bits();
    let place = |point: Point| [number(point.x), number(point.y)];
    let key_of = |part: &Part| {
        let shape = match part.stroke() {
            Some(Stroke { path, radius, .. }) => {
                let [from, to] = [place(path.from), place(path.to)];
                [&from.min(to)[..], &from.max(to), &[number(radius)]].concat()
            }
            None => part.edges().iter().flat_map(|it| place(it.from)).collect(),
        };
        (picture.ink(part.color), shape)
    };
    picture.parts.iter().map(key_of).collect()
}

/// Pairs off the parts that are the very same, by their numbers, in the model's order.
fn twins(model: &[Key], attempt: &[Key]) -> Vec<(usize, usize)> {
    let mut waiting: HashMap<&Key, Vec<usize>> = HashMap::new();
    for (number, key) in attempt.iter().enumerate().rev() {
        waiting.entry(key).or_default().push(number);
    }
    let twin_of = |(number, key)| Some((number, waiting.get_mut(key)?.pop()?));
    model.iter().enumerate().filter_map(twin_of).collect()
}

/// The most pairs that are in the attempt's order too: the longest increasing subsequence.
fn longest_in_order(pairs: &[(usize, usize)]) -> Vec<(usize, usize)> {
    // For each length, the pair that ends the best run of that length so far.
    let mut ends: Vec<usize> = Vec::new();
    let mut before = Vec::new();
    for (index, pair) in pairs.iter().enumerate() {
        let length = ends.partition_point(|&end| pairs[end].1 < pair.1);
        before.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let run = std::iter::successors(ends.last().copied(), |&index| before[index]);
    run.map(|index| pairs[index]).collect()
}

/// Whether the other picture's lines run along a line from end to end, within the tolerance.
fn is_covered(part: &Part, side: Side, pair: &Pair) -> bool {
    let Some(line) = part.line() else {
        return false;
    };
    let ink = pair.picture(side).ink(part.color);
    let length = line.path.length();
    let mut done = 0.0;
    loop {
        match farthest_covered(line, ink, done, pair.picture(side.other()), pair) {
            Some(end) if end >= length - SEAM => return true,
            Some(end) if end > done => done = end,
            _ => return false,
        }
    }
}

/// How far along a line the best of the other's lines gets, of those that have begun by `done`.
fn farthest_covered(
    line: Stroke,
    ink: Ink,
    done: f64,
    other: &Picture,
    pair: &Pair,
) -> Option<f64> {
    let spot = line.path.from + line.path.direction() * done;
    let length = line.path.length();
    let mut farthest = None;
    other.any_near(spot, pair.reach + SEAM, |part| {
        let alike = part
            .line()
            .filter(|_| pair.accepts(other.ink(part.color), ink));
        let shared = |it: Stroke| {
            let slack = pair.reach - (it.radius - line.radius).abs();
            line.path.stretch_beside(it.path, slack)
        };
        if let Some(stretch) = alike.and_then(shared).filter(|it| it.start <= done + SEAM) {
            farthest = Some(stretch.end.max(farthest.unwrap_or(0.0)));
        }
        farthest >= Some(length - SEAM)
    });
    farthest
}
