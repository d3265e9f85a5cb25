//! Marks students' work: a course site's download in, points for each check out.
//!
//! [`grade`] marks submissions by an assignment. [`compare`] judges a drawing against a model.
//!
//! ```no_run
//! use grading::Settings;
//!
//! for graded in grading::grade(&["download.zip".into()], &Settings::default())? {
//!     println!("{} has {} of {} points", graded.name, graded.points(), graded.out_of());
//! }
//! # Ok::<(), grading::Error>(())
//! ```
//!
//! | Module | Its job |
//! | --- | --- |
//! | `assignment`, `decisions` | Read the grader's own two files |
//! | `download`, `submission` | Find the students, and open one student's files |
//! | `code` | The checks that read code |
//! | `running`, `play` | Run a program and record it, and judge such records |
//! | `job`, `marker`, `grader` | Put those together, for one student and for a class |
//! | `output`, `gradebook` | Text, CSV, JSON and the report page, and a site's own gradebook |
//! | `scratch` | Clears away copies and processes, even at Ctrl+C |
//! | `command`, `compare` | The commands `grade`, `assignment` and `compare` |

mod assignment;
mod code;
mod command;
pub mod compare;
mod decisions;
mod download;
mod error;
mod findings;
mod gradebook;
mod grader;
mod handout;
mod job;
mod marker;
mod marks;
mod outcome;
mod output;
mod play;
mod points;
mod running;
mod scratch;
mod settings;
mod sheet;
mod submission;

pub use command::{hand_out_assignment, run, show_assignment, try_assignment};
pub use error::Error;
pub use findings::{CheckId, Finding, Verdict};
pub use grader::grade;
pub use marks::{Decision, Graded, Mark, Student};
pub use output::Format;
pub use points::Points;
pub use settings::{Settings, Upload};
