//! Notices a turtle that hides its own mark by drawing it again in the background's colour.

use std::cell::RefCell;
use std::collections::VecDeque;

use crate::model::{Action, TurtleState};
use crate::scene::{Color, Point};

/// An animation paints out one of its latest marks. This many are remembered.
const MOST_REMEMBERED: usize = 200;
/// Places this close are the same, apart from rounding.
const SAME_PLACE: f64 = 0.01;

/// Where one step left a mark, and how thick that is.
#[derive(Clone, Copy)]
struct Trace {
    start: Point,
    end: Point,
    width: f64,
}

/// One turtle's latest marks, oldest first.
#[derive(Default)]
pub(super) struct RecentMarks(RefCell<VecDeque<Trace>>);

impl RecentMarks {
    /// Notes a step, and says whether it paints out one of the marks.
    pub fn note(&self, turtle: &TurtleState, action: &Action, background: Color) -> bool {
        if !turtle.is_marked_by(action) {
            return false;
        }
        let trace = Trace::of(turtle, action);
        // Filled neighbours share a side, each going its own way along it.
        let may_go_back = turtle.marks.fill.is_none();
        let hides = |old: &Trace| trace.covers(old) || (may_go_back && trace.back().covers(old));
        let mut traces = self.0.borrow_mut();
        let paints_out = paints_only_in(background, turtle, action) && traces.iter().any(hides);
        traces.push_back(trace);
        if traces.len() > MOST_REMEMBERED {
            traces.pop_front();
        }
        paints_out
    }
}

impl Trace {
    /// An arc is known by its first side.
    fn of(turtle: &TurtleState, action: &Action) -> Self {
        let start = turtle.navigator.position;
        let (end, width) = match *action {
            Action::MoveTo(target) => (target, turtle.pen.width),
            Action::Arc(arc) => (turtle.navigator.ahead(arc.side), turtle.pen.width),
            Action::Dot(diameter, _) => (start, diameter),
            _ => (start, 0.0),
        };
        Self { start, end, width }
    }

    fn back(self) -> Self {
        Self {
            start: self.end,
            end: self.start,
            ..self
        }
    }

    fn covers(&self, other: &Self) -> bool {
        let is_near = |gap: Point| gap.dot(gap) < SAME_PLACE * SAME_PLACE;
        self.width >= other.width
            && is_near(self.start - other.start)
            && is_near(self.end - other.end)
    }
}

/// Whether a step that leaves a mark uses no colour but this one.
fn paints_only_in(color: Color, turtle: &TurtleState, action: &Action) -> bool {
    let is_it = |used: Color| used.to_rgb() == color.to_rgb();
    let pen = &turtle.pen;
    match *action {
        Action::Dot(_, used) => is_it(used),
        Action::Stamp(_) => is_it(pen.color) && is_it(pen.fill),
        Action::Put(_) | Action::PutAndMoveTo(..) => is_it(pen.color),
        _ => (!pen.down || is_it(pen.color)) && (turtle.marks.fill.is_none() || is_it(pen.fill)),
    }
}
