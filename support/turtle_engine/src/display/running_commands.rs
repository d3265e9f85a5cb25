//! Carries out an instructor's commands.

use super::commands::{Command, KeysInUse};
use super::{Connection, Event};

impl Connection {
    /// The keys that are the program's, or its prompt's.
    pub(super) fn keys_in_use(&self) -> KeysInUse {
        let mut keys = self.controls.programs_keys().clone();
        keys.is_typing = self.requests().prompt.is_shown();
        keys
    }

    /// Carries out a key's command, if it has one now. Returns whether it has.
    pub(super) fn run_command_for_key(&self, key: &str, is_repeat: bool) -> bool {
        let Some(command) = self.keys_in_use().command_for(key) else {
            return false;
        };
        // A held key takes steps only as fast as they are drawn, and switches nothing.
        let is_step = matches!(command, Command::Step | Command::StepOver);
        if !is_repeat || (is_step && self.controls.must_wait()) {
            self.run_command(command);
        }
        true
    }

    pub(super) fn run_command(&self, command: Command) {
        let controls = &self.controls;
        match command {
            Command::PauseOrGoOn => controls.set_paused(!controls.is_paused()),
            Command::Step if controls.is_paused() => controls.ask_for_step(),
            Command::Step => {}
            Command::StepOver => controls.ask_for_step_over(),
            Command::StepOut => controls.ask_for_step_out(),
            Command::Slower => controls.change_speed(-1),
            Command::Faster => controls.change_speed(1),
            Command::Grid => self.set_grid(!self.read(|scene| scene.has_grid)),
            Command::Help => controls.switch_help(),
        }
        self.events.send(Event::Command);
        self.wake();
    }
}
