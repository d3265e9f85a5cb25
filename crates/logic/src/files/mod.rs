//! The one module that touches the disk: text as people save it, and the scores file.
//!
//! ```
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("words.txt");
//! std::fs::write(&path, b"caf\xe9\r\n")?;
//! assert_eq!(logic::files::read_text(&path)?, "café\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod scores;
mod text;

pub use error::FileError;
pub use scores::{check_scores, load_scores, save_score};
#[cfg(feature = "lists")]
pub(crate) use text::read_bytes;
pub use text::read_text;
