//! The project's own rules. Each file has one rule, a test that the project keeps it, and a test
//! that it can fail.

mod dependencies;
mod graded;
mod imports;
mod layout;
mod names;
mod project;
mod rubric;
mod sources;
