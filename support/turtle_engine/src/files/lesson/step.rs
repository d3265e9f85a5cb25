//! The numbers of a page's steps.

/// A step's number. Step 0 is how things stood before the first.
pub(super) type Step = usize;

/// A step's number once each two have become one.
pub(super) fn merged(step: Step) -> Step {
    step.div_ceil(2)
}

/// What there is for each step, once each two have become one.
pub(super) fn later_of_each_two<T: Clone>(for_each_step: &[T]) -> Vec<T> {
    let last = for_each_step.len() - 1;
    let later = |step: Step| for_each_step[last.min(2 * step)].clone();
    (0..=merged(last)).map(later).collect()
}
