//! The calls that a page shows: each that has a step, and those that led to it.

use std::sync::Arc;

use super::step::StepRecord;
use crate::scene::Call;

#[derive(Default)]
pub(super) struct ShownCalls<'a> {
    /// A caller comes before the calls that it makes.
    pub in_order: Vec<&'a Arc<Call>>,
    /// By each call's own number, its place in that list from 1, or 0 if it is not there.
    places: Vec<usize>,
}

impl<'a> ShownCalls<'a> {
    pub fn of(steps: &'a [StepRecord]) -> Self {
        let mut shown = Self::default();
        for innermost in steps.iter().filter_map(|it| it.caption.call.as_ref()) {
            // No caller has a higher number than the call that it makes.
            shown
                .places
                .resize(shown.places.len().max(innermost.number + 1), 0);
            let is_new = |call: &&Arc<Call>| shown.places[call.number] == 0;
            let new: Vec<&Arc<Call>> = innermost.stack().take_while(is_new).collect();
            for call in new.into_iter().rev() {
                shown.in_order.push(call);
                shown.places[call.number] = shown.in_order.len();
            }
        }
        shown
    }

    /// A call's place, counting from 1. It is 0 for none.
    pub fn place_of(&self, call: Option<&Arc<Call>>) -> usize {
        call.map_or(0, |call| self.places[call.number])
    }
}
