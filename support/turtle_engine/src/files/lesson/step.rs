//! The numbers of a page's steps.

/// A step's number. Step 0 is how things stood before the first.
pub(super) type Step = usize;

/// A step's number once each two have become one.
pub(super) fn merged(step: Step) -> Step {
    step.div_ceil(2)
}
