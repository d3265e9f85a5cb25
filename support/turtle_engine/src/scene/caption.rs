//! What is said about a step beside its picture: its line, its call, and how its turtle stands.

use std::sync::Arc;

use super::{Call, Color, FileLine, Point, Variables, short_number};

#[derive(Clone, Default)]
pub(crate) struct Caption {
    pub line: Option<FileLine>,
    pub turtle: Option<Readout>,
    /// The innermost of the program's own calls. Only a host tells of those.
    pub call: Option<Arc<Call>>,
    /// Whether the step is the start of that call. Its line and variables are then the caller's.
    pub is_entering: bool,
    pub variables: Option<Variables>,
    /// The variables at the call's step before this one.
    pub earlier_variables: Option<Variables>,
    /// The end of what the program has printed so far.
    pub printed: Arc<str>,
    pub error: Option<Arc<str>>,
}

impl Caption {
    pub fn is_empty(&self) -> bool {
        self.line.is_none() && self.turtle.is_none() && !self.has_notes()
    }

    /// Whether there is more to show than the source and the turtle.
    pub fn has_notes(&self) -> bool {
        self.call.is_some() || self.error.is_some() || !self.printed.is_empty()
    }

    /// The call that the line and the variables belong to.
    pub fn owner(&self) -> Option<&Arc<Call>> {
        match &self.call {
            Some(call) if self.is_entering => call.caller.as_ref(),
            call => call.as_ref(),
        }
    }

    /// How many calls the step's line is inside, with the file's top level as the first.
    pub fn level(&self) -> usize {
        self.owner().map_or(0, |call| call.depth + 1)
    }
}

/// Where a piece of text came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// The program printed it.
    Printed,
    /// The user typed it.
    Typed,
    /// It is an error's message.
    Error,
}

/// How a turtle stands, in the program's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Readout {
    pub position: Point,
    pub heading: f64,
    pub is_down: bool,
    pub color: Color,
    pub width: f64,
}

impl Readout {
    /// The pen in words, such as `down, red, width 2`.
    pub fn pen(&self) -> String {
        let state = if self.is_down { "down" } else { "up" };
        let color = self.color.name().filter(|name| !name.is_empty());
        // A page asks at every step, and finding a name for any other colour takes a search.
        let color = color.map_or_else(|| self.color.to_string(), str::to_owned);
        format!("{state}, {color}, width {}", short_number(self.width))
    }
}
