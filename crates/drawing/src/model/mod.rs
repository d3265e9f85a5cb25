//! What a turtle is, and what each of its steps does to a scene. It knows nothing of time.

mod actor;
mod history;
mod ink;
mod navigator;
mod pen;
mod shapes;

pub(crate) use actor::Actor;
pub(crate) use history::{Action, History};
pub(crate) use navigator::{Arc, Navigator};
pub use pen::{Pen, ResizeMode, Speed};
pub(crate) use shapes::built_in_shapes;
