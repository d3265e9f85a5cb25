//! A call of one of a program's own functions, and its variables, as they are shown to a class.

use std::collections::HashMap;
use std::iter;
use std::sync::Arc;

use super::{Mark, MarkId, Scene, SourceFile};

/// A file, and a line in it counted from 1.
pub(crate) type FileLine = (Arc<SourceFile>, usize);

pub(crate) struct Call {
    /// No other call of the program has the same.
    pub number: usize,
    /// Such as `tree(length=40, depth=2)`, or a file's name for the code at its top level.
    pub text: String,
    pub caller: Option<Arc<Call>>,
    pub calling_line: Option<FileLine>,
    /// How many calls it is inside.
    pub depth: usize,
    /// It is kept only for a window, which has no recording to look in.
    pub drawn_before: Option<DrawnBefore>,
}

impl Call {
    /// This call, its caller, and so on outwards.
    pub fn stack(self: &Arc<Self>) -> impl Iterator<Item = &Arc<Self>> {
        iter::successors(Some(self), |call| call.caller.as_ref())
    }
}

/// Callers are dropped in a loop. One inside another, a deep recursion would overflow the stack.
impl Drop for Call {
    fn drop(&mut self) {
        let mut next = self.caller.take();
        while let Some(mut caller) = next.and_then(Arc::into_inner) {
            next = caller.caller.take();
        }
    }
}

/// How much had been drawn when a call began.
pub(crate) struct DrawnBefore {
    pub last_id: MarkId,
    /// How many points there were in each line that a turtle could go on with.
    pub open_lines: HashMap<MarkId, usize>,
}

impl DrawnBefore {
    /// The marks, and the ends of lines, that have been drawn since.
    pub fn added_in(&self, scene: &Scene) -> Vec<Mark> {
        let mut added = Vec::new();
        for (&id, &points) in &self.open_lines {
            if let Some(Mark::Line(line)) = scene.mark(id).filter(|it| it.points().len() > points) {
                let rest = line.points[points.saturating_sub(1)..].to_vec();
                added.push(Mark::line(rest, line.color, line.width));
            }
        }
        added.extend(scene.marks_in(self.last_id + 1..).cloned());
        added
    }
}

/// A name, and its value as text.
#[derive(Clone, PartialEq)]
pub(crate) struct Variable {
    pub name: Arc<str>,
    pub value: Arc<str>,
}

impl Variable {
    /// Such as `depth = 2`. A value that has been rounded brings its own sign.
    pub fn text(&self) -> String {
        match self.value.strip_prefix('≈') {
            Some(rounded) => format!("{} ≈ {rounded}", self.name),
            None => format!("{} = {}", self.name, self.value),
        }
    }
}

/// One call's variables. Steps share them for as long as none changes.
pub(crate) type Variables = Arc<Vec<Variable>>;
