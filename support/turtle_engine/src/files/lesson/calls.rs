//! The calls that a page shows: each that has a step, and those that led to it.

use std::collections::HashMap;
use std::sync::Arc;

use super::step::StepRecord;
use crate::scene::Call;

#[derive(Default)]
pub(super) struct ShownCalls<'a> {
    /// A caller comes before the calls that it makes.
    pub in_order: Vec<&'a Arc<Call>>,
    /// Each call's place in that list, from 1, by its own number.
    places: HashMap<usize, usize>,
}

impl<'a> ShownCalls<'a> {
    pub fn of(steps: &'a [StepRecord]) -> Self {
        let mut shown = Self::default();
        for innermost in steps.iter().filter_map(|it| it.caption.call.as_ref()) {
            let is_new = |call: &&Arc<Call>| !shown.places.contains_key(&call.number);
            let new: Vec<&Arc<Call>> = innermost.stack().take_while(is_new).collect();
            for call in new.into_iter().rev() {
                shown.in_order.push(call);
                shown.places.insert(call.number, shown.in_order.len());
            }
        }
        shown
    }

    /// A call's place, counting from 1. It is 0 for none.
    pub fn place_of(&self, call: Option<&Arc<Call>>) -> usize {
        call.map_or(0, |call| self.places[&call.number])
    }
}
