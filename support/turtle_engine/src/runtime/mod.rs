//! One running program: its turtles, its clock and its events. It doesn't know which
//! display there is.
//!
//! Start reading at [`Runtime::step`], which every action of a turtle goes through.

mod animation;
mod captions;
mod clock;
mod dispatch;
mod events;
mod frames;
mod handlers;
mod keys;
mod memory;
mod movement;
mod pace;
mod program;
mod questions;
mod replay;
mod settings;
mod sources;
mod step;
mod stepping;
mod stop;

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::display::{Connection, Options};
use crate::model::{Action, Navigator, TurtleState};
use crate::scene::{MarkId, Scene, World};
use captions::Captions;
use clock::Clock;
pub(crate) use clock::duration_of;
pub use events::UNWATCHED_TIME;
pub use frames::Frames;
use handlers::Handlers;
pub(crate) use handlers::Trigger;
use keys::Keys;
use memory::{Memory, MemoryShare};
use movement::Movement;
use pace::Pace;
pub(crate) use program::run_program;
pub(crate) use questions::Asker;
pub(crate) use replay::Gesture;
pub use settings::Mode;
pub(crate) use settings::ScreenChange;
use settings::{DEFAULT_SHAPE, Settings};
use stepping::Stepping;
pub(crate) use stop::{SourceLine, Stop};

/// All of a program's state. Handlers call back into it, so its parts are borrowed only briefly.
pub(crate) struct Runtime {
    /// The scene and the events, which the display shares.
    pub connection: Arc<Connection>,
    pub clock: Clock,
    pub memory: Memory,
    handlers: RefCell<Handlers>,
    keys: RefCell<Keys>,
    pace: Pace,
    /// The id of the sprite that moved last.
    latest_mover: Cell<u64>,
    stepping: Stepping,
    captions: Captions,
    /// How many loops over `frames` are under way.
    frame_loops: Cell<u32>,
    settings: RefCell<Settings>,
    /// The turtles on the screen, in the order of the scene's cursors.
    turtles: RefCell<Vec<Rc<SharedTurtle>>>,
    /// How many turtles there have ever been.
    turtles_made: Cell<u64>,
    /// How many times the screen has been cleared.
    clears: Cell<u64>,
    /// How many calls that draw nothing there have been since the window was closed.
    calls_after_closing: Cell<u32>,
    /// The line that a listing or Python has reached, or line 0 if that is unknown.
    /// It counts as the caller, in place of Rust's line.
    script_line: RefCell<Option<SourceLine>>,
    /// Asks in the terminal, if another process is the one that reads it.
    pub terminal_asker: RefCell<Option<Asker>>,
    /// Whether drawing on a closed window ends the program.
    pub ends_with_window: Cell<bool>,
    /// Set when a picture is too incomplete to replace a saved one.
    pub is_incomplete: Cell<bool>,
    /// Whether any turtle has made a mark, or any sprite has moved.
    has_drawn: Cell<bool>,
    /// How many calls of `catch_stop` are under way.
    catch_stop_depth: Cell<usize>,
}

/// A turtle, which the runtime and any number of handles share.
pub(crate) struct SharedTurtle {
    /// No other turtle of this program has the same.
    pub id: u64,
    pub state: RefCell<TurtleState>,
    memory: MemoryShare,
    movement: Movement,
    /// What Tk would have taken for its steps since it last waited.
    time_not_yet_waited: Cell<Duration>,
    /// How many times the screen had been cleared at its latest step.
    clears_seen: Cell<u64>,
}

impl SharedTurtle {
    /// Whether it is there to be looked at: it is visible, and has been given a shape.
    fn is_a_sprite(&self) -> bool {
        let state = self.state.borrow();
        state.pen.visible && state.shape.name != DEFAULT_SHAPE
    }
}

impl Runtime {
    /// A runtime with no display and no GIF, on which nothing ever waits.
    pub fn headless() -> Self {
        let connection = Arc::<Connection>::default();
        let clock = Clock::new(Arc::clone(&connection), &Options::default(), None);
        Self::new(clock, connection)
    }

    fn new(clock: Clock, connection: Arc<Connection>) -> Self {
        Self {
            settings: RefCell::new(Settings::new(connection.read(Scene::size))),
            connection,
            clock,
            memory: Memory::default(),
            handlers: RefCell::default(),
            keys: RefCell::default(),
            pace: Pace::default(),
            latest_mover: Cell::new(0),
            stepping: Stepping::default(),
            captions: Captions::default(),
            frame_loops: Cell::new(0),
            turtles: RefCell::default(),
            turtles_made: Cell::new(0),
            clears: Cell::new(0),
            calls_after_closing: Cell::new(0),
            script_line: RefCell::new(None),
            terminal_asker: RefCell::new(None),
            ends_with_window: Cell::new(false),
            is_incomplete: Cell::new(false),
            has_drawn: Cell::new(false),
            catch_stop_depth: Cell::new(0),
        }
    }

    pub fn settings(&self) -> RefMut<'_, Settings> {
        self.settings.borrow_mut()
    }

    pub fn handlers(&self) -> RefMut<'_, Handlers> {
        self.handlers.borrow_mut()
    }

    /// Keeps a program that failed before it drew from replacing a good picture with a blank one.
    pub fn give_up_picture_if_blank(&self) {
        if !self.has_drawn.get() {
            self.is_incomplete.set(true);
        }
    }

    /// Opens the window again after it was closed, with none of the old one's timers.
    pub fn reopen(&self) {
        self.handlers().cancel_timers();
        self.calls_after_closing.set(0);
        self.connection.reopen();
    }

    /// How the turtles' coordinates map to pixels.
    pub fn world(&self) -> World {
        self.connection.read(|scene| scene.backdrop.world)
    }

    /// Takes the id for a mark that is about to be drawn.
    pub fn reserve_mark(&self) -> MarkId {
        self.connection.edit(Scene::reserve)
    }

    /// The turtles on the screen, oldest first.
    pub fn turtles(&self) -> Ref<'_, Vec<Rc<SharedTurtle>>> {
        self.turtles.borrow()
    }

    /// Puts a new turtle in the middle of the screen.
    #[track_caller]
    pub fn add_turtle(&self) -> Rc<SharedTurtle> {
        let navigator = Navigator::new(self.settings().mode == Mode::Logo);
        let shape = Rc::clone(&self.settings().shapes[DEFAULT_SHAPE]);
        let make = |scene: &mut Scene| TurtleState::new(navigator, shape, scene);
        self.add(self.connection.edit(make))
    }

    /// Puts a copy of a turtle on the screen.
    #[track_caller]
    pub fn add_copy(&self, original: &SharedTurtle) -> Rc<SharedTurtle> {
        let copy = |scene: &mut Scene| original.state.borrow_mut().copy(scene);
        self.add(self.connection.edit(copy))
    }

    #[track_caller]
    fn add(&self, state: TurtleState) -> Rc<SharedTurtle> {
        let turtle = Rc::new(SharedTurtle {
            id: self.turtles_made.get(),
            state: RefCell::new(state),
            memory: self.memory.new_share(),
            movement: Movement::default(),
            time_not_yet_waited: Cell::default(),
            clears_seen: self.clears.clone(),
        });
        self.turtles_made.set(turtle.id + 1);
        self.turtles.borrow_mut().push(Rc::clone(&turtle));
        // A step that does nothing still counts the memory and notices a closed window.
        self.step(&turtle, &Action::Nothing);
        turtle
    }
}
