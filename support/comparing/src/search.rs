//! Lays an attempt on the model in each likely way, and keeps the way that differs least.

use std::cell::OnceCell;
use std::iter::once_with;
use std::sync::Arc;

use turtle_engine::Color;

use crate::adjust::Adjustment;
use crate::difference::{self, Difference};
use crate::fault::Pair;
use crate::fit::Fit;
use crate::hull::Hull;
use crate::matching::Matches;
use crate::outline::Outline;
use crate::picture::Picture;
use crate::placement::Placement;
use crate::shade::colors_in;
use crate::shown::Shown;
use crate::{CompareOptions, dashes, guesses, labels, merge};

/// An outline with more samples fills most of its squares. It would fit almost anywhere.
const DENSEST_FITTED: usize = 6000;

/// Two pictures, with the attempt laid on the model in one way.
#[derive(Clone)]
pub(crate) struct Outcome {
    pub pair: Pair,
    pub differences: Vec<Difference>,
}

/// One attempt, and what is taken out of it wherever it is laid.
pub(crate) struct Search<'a> {
    attempt: &'a Shown,
    options: &'a CompareOptions,
    shades: Vec<Color>,
    /// The two pictures as they were drawn.
    pub unmoved: Pair,
    outlines: OnceCell<Option<[Outline; 2]>>,
}

impl Outcome {
    fn of(pair: Pair) -> Self {
        let matches = Matches::of(&pair);
        let mut differences = Vec::from_iter(difference::in_background(&pair));
        differences.extend(dashes::differences(&pair, &matches));
        differences.extend(merge::differences(&pair, &matches));
        differences.extend(labels::differences(&pair));
        Self { pair, differences }
    }

    pub fn is_same(&self) -> bool {
        self.differences.is_empty()
    }

    /// Roughly how many pixels' length of the drawings differ.
    fn size(&self) -> f64 {
        self.differences.iter().map(Difference::size).sum()
    }
}

impl<'a> Search<'a> {
    pub fn new([model, attempt]: &'a [Shown; 2], options: &'a CompareOptions) -> Self {
        let plain = Adjustment::of_pens_alone(options.ignore_width);
        let shades = if options.ignore_shade {
            colors_in(model)
        } else {
            Vec::new()
        };
        let shaded = Adjustment {
            shades: &shades,
            ..plain
        };
        let model = Arc::new(Picture::new(plain.applied_to(model), &[]));
        let unmoved = Pair::new(model, shaded.applied_to(attempt), options);
        Self {
            attempt,
            options,
            shades,
            unmoved,
            outlines: OnceCell::new(),
        }
    }

    /// The best outcome that the options allow.
    pub fn best(&self) -> Outcome {
        let options = self.options;
        let as_drawn = || Outcome::of(self.unmoved.clone());
        if !(options.ignore_position || options.ignore_size || options.ignore_rotation) {
            return as_drawn();
        }
        // Each of these is worked out only if none before it has made the pictures the same.
        let guessed = once_with(|| {
            Some(guesses::likely_placements(
                &self.unmoved,
                &self.hulls()?,
                options,
            ))
        });
        let fitted = once_with(|| Some(Fit::new(self.outlines()?, options).likely_placements()));
        let outcomes = |placements: Option<Vec<Placement>>| {
            placements
                .into_iter()
                .flatten()
                .flat_map(|it| self.outcomes(it))
        };
        let all = guessed
            .flat_map(outcomes)
            .chain(once_with(as_drawn))
            .chain(fitted.flat_map(outcomes));
        least_different(all).expect("one is the attempt as it was drawn")
    }

    /// The model's hull and the attempt's.
    pub fn hulls(&self) -> Option<[Hull; 2]> {
        Some([
            Hull::of(&self.unmoved.model)?,
            Hull::of(&self.unmoved.attempt)?,
        ])
    }

    /// The model's outline and the attempt's, unless they are too dense to be fitted.
    pub fn outlines(&self) -> Option<&[Outline; 2]> {
        let of = |picture| Outline::of(picture).filter(|it| it.samples.len() <= DENSEST_FITTED);
        let both = || Some([of(&self.unmoved.model)?, of(&self.unmoved.attempt)?]);
        self.outlines.get_or_init(both).as_ref()
    }

    /// The outcome of one placement. If another way to scale pens, dots and stamps makes the pictures the
    /// same, that outcome follows.
    pub fn outcomes(&self, placement: Placement) -> impl Iterator<Item = Outcome> {
        let plain = Adjustment::of_pens_alone(self.options.ignore_width);
        let ways = Adjustment {
            shades: &self.shades,
            ..plain
        }
        .placed(placement);
        let mut outcomes = ways.into_iter().map(move |adjustment| {
            let model = Arc::clone(&self.unmoved.model);
            let mut pair = Pair::new(model, adjustment.applied_to(self.attempt), self.options);
            pair.is_text_displaced = placement.scales() || placement.turns();
            pair.ignore_size |= placement.scales();
            Outcome::of(pair)
        });
        outcomes
            .next()
            .into_iter()
            .chain(outcomes.filter(Outcome::is_same))
    }
}

fn least_different(outcomes: impl Iterator<Item = Outcome>) -> Option<Outcome> {
    let mut best: Option<Outcome> = None;
    for next in outcomes {
        if next.is_same() {
            return Some(next);
        } else if best.as_ref().is_none_or(|best| next.size() < best.size()) {
            best = Some(next);
        }
    }
    best
}
