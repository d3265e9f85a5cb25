//! Replaces a file by a rename where it can, so that a crash leaves the old file or the new one.

mod draft;
mod in_place;
mod lock;
mod outputs;
mod paths;

pub use draft::{Draft, exit_without_drafts};
pub use lock::Lock;
pub use outputs::{Kind, check_output, is_input, note_input};
pub use paths::{advice, check_replaceable, follow_links, hidden_sibling, with_retries};
