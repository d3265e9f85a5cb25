//! Tests with a real window or a real terminal. They need the programs that
//! `.ci/run` installs, so plain `cargo test` skips them.

#![cfg(target_os = "linux")]

mod agreement;
mod browser;
mod events;
mod games;
mod lesson_page;
mod nothing_lost;
mod python_games;
mod python_import;
mod report_page;
#[path = "../support/mod.rs"]
mod support;
mod teaching;
mod terminal;
mod terminal_boards;
mod x_server;
