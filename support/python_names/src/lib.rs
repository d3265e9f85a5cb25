//! Python's names and values for the turtle, and the [listings](listing) that are written in them.
//!
//! Whatever makes Python's calls, a listing or Python itself, makes them through [`Binding`].
//! It draws through the engine's public commands, so it has no drawing rules of its own.
//! All but `listing` is for the project's own crates, and can change in any release.
//!
//! | File | Its job |
//! | --- | --- |
//! | `listing` | Reads straight-line code, and makes its calls |
//! | `binding` | Finds the function that a call is for |
//! | `functions` | A row for each of Python's functions |
//! | `arguments`, `font` | Checks a call's arguments |
//! | `value`, `mistake`, `limits` | Python's values and exceptions, and how much a call may ask for |

mod arguments;
mod binding;
mod font;
mod functions;
mod limits;
pub mod listing;
mod mistake;
mod value;

pub use binding::{Binding, Signature, screen_methods, turtle_methods};
pub use mistake::{CallResult, Exception, Mistake};
pub use value::{Callback, Value};
