//! Secret words and phrases, and lists to pick them from.
//!
//! ```
//! use logic::words::List;
//!
//! let list = List::of_words("# fruit\napple\npear\n")?;
//! assert_eq!(list.entries().len(), 2);
//! # Ok::<(), logic::words::EmptyList>(())
//! ```

mod list;
mod secret;
mod spoilers;

pub use list::{EmptyList, List};
pub use secret::{BadSecret, Phrase, Secret, Word};
pub use spoilers::clue_to_show;
