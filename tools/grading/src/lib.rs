//! Marks students' work: submissions in, a verdict on each check out.
//!
//! [`grade`] judges Hangman and Wheel of Fortune, in Python or Rust, against the handouts.
//! [`compare`] judges a drawing against a model.
//!
//! ```no_run
//! use grading::{Settings, Verdict};
//!
//! for graded in grading::grade(&["ada.zip".into()], &Settings::default())? {
//!     println!("{} has {} checks not met", graded.name, graded.count(Verdict::NotMet));
//! }
//! # Ok::<(), grading::Error>(())
//! ```
//!
//! | Module | Its job |
//! | --- | --- |
//! | `submission` | Opens a folder or a zip |
//! | `code` | The checks that read code |
//! | `play` | The checks that run a game |
//! | `scratch` | Clears away copies and processes, even at Ctrl+C |
//! | `grader` | Puts those together, for a whole class |
//! | `output` | Text, CSV, JSON and the report page |
//! | `command`, `compare` | The commands `grade` and `compare` |

mod code;
mod command;
pub mod compare;
mod error;
mod findings;
mod grader;
mod outcome;
mod output;
mod play;
mod scratch;
mod settings;
mod submission;

pub use command::run;
pub use error::Error;
pub use findings::{Check, CheckId, Finding, Graded, Verdict};
pub use grader::grade;
pub use output::Format;
pub use settings::Settings;
