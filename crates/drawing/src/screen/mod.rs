//! The screen: its settings, its clock and its events. It holds the turtles' state.

mod animation;
mod clock;
mod events;
mod handlers;
mod mainloop;
mod prompts;
mod run;
mod settings;
mod stage;

use std::cell::{RefCell, RefMut};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use crate::display::{Error, Inputs, Link};
use crate::files::Target;
use crate::scene::Scene;
use clock::Clock;
use handlers::Handlers;
pub(crate) use handlers::Trigger;
pub use prompts::PromptBar;
pub use run::{run, run_with};
pub(crate) use settings::LARGEST_SIDE;
pub use settings::Mode;
pub(crate) use stage::Stage;

/// What turtles draw on, like Python's `Screen`. A clone is the same screen.
///
/// [`run`] gives you one with a window. [`Screen::headless`] makes one without.
#[derive(Clone)]
#[doc(alias = "TurtleScreen")]
pub struct Screen(Rc<Parts>);

struct Parts {
    link: Arc<Link>,
    inputs: Inputs,
    stage: RefCell<Stage>,
    handlers: RefCell<Handlers>,
}

impl Screen {
    /// A screen with no window and no thread, for tests, autograders and saving
    /// files. Nothing on it ever waits.
    ///
    /// ```
    /// let screen = drawing::Screen::headless();
    /// screen.turtle().circle(50);
    /// assert_eq!(screen.scene().marks().count(), 1);
    /// ```
    pub fn headless() -> Self {
        Self::new(Arc::default(), None, Clock::new(None, None))
    }

    fn new(link: Arc<Link>, inputs: Inputs, clock: Clock) -> Self {
        Self(Rc::new(Parts {
            stage: RefCell::new(Stage::new(Arc::clone(&link), clock)),
            handlers: RefCell::default(),
            link,
            inputs,
        }))
    }

    /// A copy of all that has been drawn so far.
    #[doc(alias = "getcanvas")]
    pub fn scene(&self) -> Scene {
        self.0.link.read(Scene::clone)
    }

    /// Saves the picture as it stands, as `.png`, `.svg` or `.gif`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        Ok(Target::check(path.as_ref())?.save(&self.scene())?)
    }

    pub(crate) fn stage(&self) -> RefMut<'_, Stage> {
        self.0.stage.borrow_mut()
    }
}
