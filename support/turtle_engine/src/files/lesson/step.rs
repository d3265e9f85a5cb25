//! A page's steps, and which of them are kept when there are too many.

use std::time::Duration;

use crate::scene::Caption;

/// A step's number. Step 0 is how things stood before the first.
pub(super) type Step = usize;

/// A handler can fail at every frame, so only this many errors are sure of a step of their own.
const MOST_ERRORS_KEPT: usize = 100;

/// What is known of a step, apart from its picture.
#[derive(Clone)]
pub(crate) struct StepRecord {
    pub caption: Caption,
    /// When it ended, on the program's clock.
    pub time: Duration,
    /// Whether a window would show its picture. With the tracer off, that is at a frame's end.
    pub is_whole: bool,
}

/// Chooses the steps to keep. Each of the others is merged into the next.
#[derive(Clone, Copy)]
pub(super) struct Thinning {
    /// Whether the steps inside a frame are left out.
    pub only_frames: bool,
    /// Of the rest, one in this many is kept.
    pub one_in: usize,
    steps_seen: usize,
    errors_seen: usize,
}

impl Thinning {
    pub fn new(only_frames: bool, one_in: usize) -> Self {
        Self {
            only_frames,
            one_in,
            steps_seen: 0,
            errors_seen: 0,
        }
    }

    /// Whether to keep the next step.
    pub fn keeps(&mut self, step: &StepRecord) -> bool {
        let is_error = step.caption.error.is_some();
        self.errors_seen += usize::from(is_error);
        let counts = step.is_whole || !self.only_frames;
        self.steps_seen += usize::from(counts);
        let has_its_turn = counts && self.steps_seen.is_multiple_of(self.one_in);
        has_its_turn || (is_error && self.errors_seen <= MOST_ERRORS_KEPT)
    }

    /// Drops steps, but never the first or the last. Gives the new number for each old one.
    pub fn apply_to(mut self, steps: &mut Vec<StepRecord>) -> Vec<Step> {
        let last = steps.len() - 1;
        let mut new_numbers = Vec::new();
        for (number, step) in std::mem::take(steps).into_iter().enumerate() {
            new_numbers.push(steps.len());
            if number == 0 || number == last || self.keeps(&step) {
                steps.push(step);
            }
        }
        new_numbers
    }
}
