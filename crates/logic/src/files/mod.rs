//! The one module that touches the disk: text as people save it, and the scores file.

mod error;
mod scores;
mod text;

pub use error::FileError;
pub use scores::{check_scores, load_scores, save_score};
#[cfg(feature = "lists")]
pub(crate) use text::read_bytes;
pub use text::read_text;
