//! How much a listing may ask for. Each limit is far above real use.

pub(crate) const LARGEST_NUMBER: f64 = 1e15;
/// A graph comes near infinity at an asymptote. This leaves room to add and to scale.
pub(crate) const LARGEST_COORDINATE: f64 = 1e280;
/// The least that can be divided by: a full circle, a world's side, a matrix's determinant.
pub(crate) const SMALLEST_DIVISOR: f64 = 1e-15;
pub(crate) const DEEPEST_NESTING: usize = 32;
pub(crate) const MOST_CIRCLE_STEPS: u32 = 1_000_000;
/// Counts what a short line can multiply: circles' steps, stamps' corners, copies, turtles, paint.
pub(crate) const MOST_POINTS: usize = 50_000_000;
pub(crate) const WIDEST_PEN: f64 = 100_000.0;
pub(crate) const LARGEST_FONT: f64 = 2000.0;
pub(crate) const LONGEST_DELAY_MILLISECONDS: f64 = 60_000.0;

pub(crate) fn too_deep() -> String {
    format!("this is nested more than {DEEPEST_NESTING} deep, which is the limit.")
}

pub(crate) fn needs_python(what: &str) -> String {
    format!(
        "{what} can't be in a listing, which has no loops, functions or arithmetic. \
         Run real Python with `turtle-games run`, or use the Rust API: `drawing::run`."
    )
}
