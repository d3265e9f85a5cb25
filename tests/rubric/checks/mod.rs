//! The rubric's checks on source code, shared by the rubric test and the report.

pub mod dependencies;
pub mod drivers;
pub mod graded;
pub mod roles;
pub mod rules;
pub mod source;
