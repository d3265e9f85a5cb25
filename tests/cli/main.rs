//! The real `turtle-games` and the examples, end to end, with no display.

mod class;
mod compare;
mod downloads;
mod draw;
mod examples;
mod files;
mod grade;
mod gradebook;
mod hangman;
mod lesson;
mod outputs;
mod run;
mod scores;
#[cfg(target_os = "linux")]
mod shared_machines;
#[path = "../support/mod.rs"]
mod support;
mod transcripts;
mod usage;
mod wheel;
