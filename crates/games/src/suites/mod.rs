//! The handouts' test suites. They are inside the crate so that they can reach private functions.

mod class_test;
mod fakes;
mod hangman_test;
mod inputs;
mod keyboard_test;
mod layout;
mod table;
mod wheel_test;
