//! What a turtle is, and what each of its actions does to a scene. It knows nothing of time.

mod action;
mod history;
mod navigator;
mod own_marks;
mod pen;
mod shapes;
mod turtle_state;

pub(crate) use action::Action;
pub(crate) use navigator::{ArcSteps, Navigator};
pub use pen::{Pen, ResizeMode, Speed};
pub(crate) use shapes::{DEFAULT_SHAPE, NamedShape, built_in_shapes};
pub(crate) use turtle_state::TurtleState;
