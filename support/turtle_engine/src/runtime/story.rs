//! What a host has told of its program: the calls that are under way, and what it has printed.

use std::sync::Arc;

use safe_output::text::one_line;

use crate::scene::{Call, Caption, DrawnBefore, FileLine, Variable, Variables};

/// How many characters of printed text are kept for a paused window, which has room for a few lines.
const PRINTED_KEPT: usize = 300;

#[derive(Default)]
pub(crate) struct Story {
    /// Outermost first.
    running: Vec<Running>,
    calls_made: usize,
    /// Whether the latest line is in the innermost of those. Another thread's line is not.
    pub has_the_line: bool,
    /// Whether that line is the one that starts the innermost call, and so is its caller's.
    is_entering: bool,
    printed: Arc<str>,
}

/// A call that is under way.
struct Running {
    call: Arc<Call>,
    variables: Variables,
    variables_at_last_step: Option<Variables>,
}

impl Story {
    /// Starts a call that is inside this many others. Any that were deeper have returned.
    pub fn enter(
        &mut self,
        depth: usize,
        text: &str,
        calling_line: Option<FileLine>,
        drawn_before: Option<DrawnBefore>,
    ) {
        self.running.truncate(depth);
        self.calls_made += 1;
        self.has_the_line = true;
        self.is_entering = true;
        let call = Call {
            number: self.calls_made,
            text: one_line(text, " "),
            caller: self.running.last().map(|it| Arc::clone(&it.call)),
            calling_line,
            depth: self.running.len(),
            drawn_before,
        };
        self.running.push(Running {
            call: Arc::new(call),
            variables: Variables::default(),
            variables_at_last_step: None,
        });
    }

    /// Goes back to the call that is inside this many others.
    pub fn return_to(&mut self, depth: usize) {
        self.running.truncate(depth.saturating_add(1));
        self.has_the_line = true;
        self.is_entering = false;
    }

    /// Changes a variable of the innermost call. With no value, it is no longer shown.
    pub fn set_variable(&mut self, name: &str, value: Option<&str>) {
        let Some(running) = self.running.last_mut() else {
            return;
        };
        let variables = Arc::make_mut(&mut running.variables);
        let Some(value) = value.map(|value| one_line(value, " ").into()) else {
            return variables.retain(|it| *it.name != *name);
        };
        match variables.iter_mut().find(|it| *it.name == *name) {
            Some(variable) => variable.value = value,
            None => variables.push(Variable {
                name: name.into(),
                value,
            }),
        }
    }

    pub fn add_printed(&mut self, text: &str) {
        let all = format!("{}{text}", self.printed);
        let start = all.char_indices().nth_back(PRINTED_KEPT);
        self.printed = all[start.map_or(0, |(index, _)| index)..].into();
    }

    /// A caption with all that this part knows.
    pub fn caption(&self) -> Caption {
        let innermost = self.running.last().filter(|_| self.has_the_line);
        let owner = self.owner_of_line().map(|index| &self.running[index]);
        Caption {
            call: innermost.map(|it| Arc::clone(&it.call)),
            is_entering: innermost.is_some() && self.is_entering,
            variables: owner.map(|it| Arc::clone(&it.variables)),
            earlier_variables: owner.and_then(|it| it.variables_at_last_step.clone()),
            printed: Arc::clone(&self.printed),
            ..Caption::default()
        }
    }

    /// Notes that a step has shown the variables, so that later changes count from here.
    pub fn end_step(&mut self) {
        if let Some(owner) = self.owner_of_line().map(|index| &mut self.running[index]) {
            owner.variables_at_last_step = Some(Arc::clone(&owner.variables));
        }
    }

    /// The index of the call that the latest line is in.
    fn owner_of_line(&self) -> Option<usize> {
        let from_the_end = if self.is_entering { 2 } else { 1 };
        let index = self.running.len().checked_sub(from_the_end);
        index.filter(|_| self.has_the_line)
    }
}
