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
    /// Whether the attempt as a whole may be larger or smaller.
    pub ignore_size: bool,
    /// Whether the attempt as a whole may be turned.
    pub ignore_rotation: bool,
    /// Whether a colour may stand for another shade of it, as red for firebrick.
    pub ignore_shade: bool,
    /// Whether a pen may have any width.
    pub ignore_width: bool,
}

impl Default for CompareOptions {
    fn default() -> Self {
        Self {
            tolerance: 1.0,
            ignore_color: false,
            ignore_position: false,
            ignore_size: false,
            ignore_rotation: false,
            ignore_shade: false,
            ignore_width: false,
        }
    }
}
