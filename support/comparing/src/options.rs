//! What a comparison may overlook.

/// What [`compare_with`](crate::compare_with) overlooks. Start from `default()` and set the fields.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CompareOptions {
    /// An edge may be off by less than this many pixels. The default is 1.
    /// A negative number, or NaN, counts as 0.
    pub tolerance: f64,
    /// Whether any colour may stand for any other.
    pub ignore_color: bool,
    /// Whether the attempt as a whole may be somewhere else.
    pub ignore_position: bool,
}

impl Default for CompareOptions {
    fn default() -> Self {
        Self {
            tolerance: 1.0,
            ignore_color: false,
            ignore_position: false,
        }
    }
}
