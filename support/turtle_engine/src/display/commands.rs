//! What an instructor can tell any running drawing to do, and the keys for it.

use std::collections::HashSet;

use super::keys::fallback_key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    PauseOrGoOn,
    Step,
    StepOver,
    StepOut,
    Slower,
    Faster,
    Grid,
    Help,
}

/// A key's name in Tk, and what is printed on it.
type Key = (&'static str, &'static str);

impl Command {
    pub const ALL: [Self; 8] = [
        Self::PauseOrGoOn,
        Self::Step,
        Self::StepOver,
        Self::StepOut,
        Self::Slower,
        Self::Faster,
        Self::Grid,
        Self::Help,
    ];

    pub fn description(self) -> &'static str {
        match self {
            Self::PauseOrGoOn => "Pause, or go on",
            Self::Step => "One step, while paused",
            Self::StepOver => "Step over a call",
            Self::StepOut => "Step out of a call",
            Self::Slower => "Slower",
            Self::Faster => "Faster",
            Self::Grid => "Grid and coordinates",
            Self::Help => "This list",
        }
    }

    /// Each has a function key, since a program seldom uses one and a prompt never does.
    fn keys(self) -> &'static [Key] {
        match self {
            Self::PauseOrGoOn => &[("space", "Space"), ("F5", "F5")],
            // A presenter's clicker sends Page Down.
            Self::Step => &[("Right", "→"), ("F6", "F6"), ("Next", "PgDn")],
            Self::StepOver => &[("Down", "↓"), ("F10", "F10")],
            Self::StepOut => &[("Up", "↑"), ("F9", "F9")],
            Self::Slower => &[("minus", "-"), ("F7", "F7")],
            Self::Faster => &[("plus", "+"), ("equal", "="), ("F8", "F8")],
            Self::Grid => &[("g", "G"), ("F2", "F2")],
            Self::Help => &[("F1", "F1")],
        }
    }
}

/// The keys that are the program's, which no command may take.
#[derive(Clone, Default)]
pub(crate) struct KeysInUse {
    pub names: HashSet<String>,
    /// Whether it has a handler for any key at all.
    pub has_any_key_handler: bool,
    /// Whether a prompt is taking all that can be typed.
    pub(super) is_typing: bool,
}

impl KeysInUse {
    pub fn new(names: HashSet<String>, has_any_key_handler: bool) -> Self {
        Self {
            names,
            has_any_key_handler,
            is_typing: false,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.names.is_empty() && !self.has_any_key_handler
    }

    /// The command for a key, unless the key is the program's.
    pub(super) fn command_for(&self, key: &str) -> Option<Command> {
        let plain_key = fallback_key(key).unwrap_or(key);
        let has_key = |command: &Command| command.keys().iter().any(|&(name, _)| name == plain_key);
        let command = Command::ALL.into_iter().find(has_key);
        command.filter(|_| self.is_free(key) && self.is_free(plain_key))
    }

    /// What is printed on each key that a command still has.
    pub(super) fn labels_for(&self, command: Command) -> Vec<&'static str> {
        let free = command.keys().iter().filter(|(name, _)| self.is_free(name));
        free.map(|&(_, label)| label).collect()
    }

    pub(super) fn is_free(&self, key: &str) -> bool {
        let is_function_key = key.starts_with('F') || key == "Next";
        let is_for_prompt = self.is_typing && !is_function_key;
        !self.has_any_key_handler && !self.names.contains(key) && !is_for_prompt
    }
}
