//! The turtles on the screen.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use super::meter::{MemoryShare, Meter};
use super::movement::Movement;
use crate::model::{Action, TurtleState};
use crate::scene::Scene;

/// A turtle, which the runtime and any number of handles share.
pub(crate) struct SharedTurtle {
    /// No other turtle of this program has the same.
    pub id: u64,
    pub state: RefCell<TurtleState>,
    pub(super) memory: MemoryShare,
    pub(super) movement: Movement,
    /// How many times the screen had been cleared at its latest step.
    clears_seen: Cell<u64>,
}

impl SharedTurtle {
    /// Carries out an action at once, and counts the memory that the turtle then takes.
    #[inline(always)]
    pub(super) fn apply(&self, action: &Action, scene: &mut Scene) {
        let mut state = self.state.borrow_mut();
        state.apply(action, scene);
        self.memory.set(state.bytes());
    }
}

#[derive(Default)]
pub(crate) struct Turtles {
    /// In the order of the scene's cursors.
    on_screen: RefCell<Vec<Rc<SharedTurtle>>>,
    /// How many turtles there have ever been.
    made: Cell<u64>,
    /// How many times the screen has been cleared.
    clears: Cell<u64>,
}

impl Turtles {
    /// Those on the screen, oldest first.
    pub fn all(&self) -> Ref<'_, Vec<Rc<SharedTurtle>>> {
        self.on_screen.borrow()
    }

    pub(super) fn add(&self, state: TurtleState, meter: &Meter) -> Rc<SharedTurtle> {
        meter.count_turtle(&state);
        let turtle = Rc::new(SharedTurtle {
            id: self.made.get(),
            state: RefCell::new(state),
            memory: meter.new_share(),
            movement: Movement::default(),
            clears_seen: self.clears.clone(),
        });
        self.made.set(turtle.id + 1);
        self.on_screen.borrow_mut().push(Rc::clone(&turtle));
        turtle
    }

    /// Erases what the turtles drew, and lets go of them, so that a later clear has none to visit.
    pub(super) fn clear(&self, scene: &mut Scene) {
        for turtle in self.on_screen.take() {
            turtle.state.borrow_mut().cursor_index = None;
            turtle.apply(&Action::Clear, scene);
        }
        self.clears.update(|clears| clears + 1);
    }

    /// Whether the screen has been cleared since the last time that this was asked of a turtle.
    /// One that was already off the screen by then has not been cleared itself.
    pub(super) fn take_missed_clear(&self, turtle: &SharedTurtle) -> bool {
        turtle.clears_seen.replace(self.clears.get()) != self.clears.get()
    }
}
