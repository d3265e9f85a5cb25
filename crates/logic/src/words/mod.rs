//! Secret words and phrases, and lists to pick them from.

mod list;
mod secret;
mod spoilers;

pub use list::{EmptyList, List};
pub use secret::{BadSecret, Phrase, Secret, Word};
pub use spoilers::clue_to_show;
