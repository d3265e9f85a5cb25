//! Runs a program again and again in one window, as its author changes it.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use crate::api::Screen;
use crate::display::{Connection, Error, Options, backend_for, run_beside};
use crate::files::Target;
use crate::runtime::{Runtime, Setup};
use crate::scene::Scene;

/// Opens a display that only its user can close, and keeps it until `work` returns.
pub fn with_reruns(options: &Options, work: impl FnOnce(&mut Reruns) + Send) -> Result<(), Error> {
    let mut backend = backend_for(options)?;
    let setup = Setup::check(options)?;
    let connection = Arc::<Connection>::default();
    connection.set_grid(options.grid);
    connection.keep_open();
    // Nobody wants to sit through the whole animation at each change.
    let is_filmed = setup.target.as_ref().is_some_and(Target::is_animated);
    if options.speed.is_none() && !options.step && !is_filmed {
        connection.controls.choose_speed(0);
    }
    run_beside(&mut *backend, &connection, || {
        work(&mut Reruns {
            connection: Arc::clone(&connection),
            setup,
            last_good_picture: None,
        });
    })
}

/// The display that the runs share.
pub struct Reruns<'a> {
    connection: Arc<Connection>,
    setup: Setup<'a>,
    last_good_picture: Option<Scene>,
}

/// One run of the program.
pub struct Run {
    runtime: Rc<Runtime>,
    /// It is taken when the picture is saved.
    target: Cell<Option<Target>>,
    is_shown: Cell<bool>,
}

impl Reruns<'_> {
    /// Whether the user has closed the window.
    pub fn is_closed(&self) -> bool {
        !self.connection.is_kept_open()
    }

    /// Starts a run on a new screen. The old picture stays up until [`Run::show`].
    pub fn start(&self) -> Run {
        self.connection.reopen();
        self.connection.start_picture_out_of_sight();
        Run {
            runtime: self.setup.new_runtime(&self.connection),
            target: Cell::new(self.setup.target.clone()),
            is_shown: Cell::new(false),
        }
    }

    /// Ends a run that went well, and saves its picture.
    pub fn finish(&mut self, run: Run) -> Result<(), Error> {
        run.show();
        run.runtime.show_last_picture();
        let saved = run.save();
        self.stop(run);
        saved
    }

    /// Ends a run that has not failed, without saving. A later error shows over its picture.
    pub fn stop(&mut self, run: Run) {
        if run.is_shown.get() {
            self.last_good_picture = Some(self.connection.read_visible(Scene::clone));
        }
    }

    /// Ends a run that failed, and shows why over the last good picture. Only a page is saved.
    pub fn fail(&mut self, run: Run, message: &str) -> Result<(), Error> {
        let saved = run
            .runtime
            .save(run.target.take().filter(Target::is_lesson));
        if let Some(picture) = self.last_good_picture.clone() {
            self.connection.edit(|scene| scene.replace_with(picture));
        }
        self.connection.show_each_change();
        run.show_error(message);
        saved
    }
}

impl Run {
    /// What the program is to draw on.
    pub fn screen(&self) -> Screen {
        Screen::on(&self.runtime)
    }

    /// Lets this run's picture take the place of the old one, if it has not yet.
    pub fn show(&self) {
        if !self.is_shown.replace(true) {
            self.runtime.connection.show_new_picture();
        }
    }

    /// Shows a message over the picture, until the next run's is shown.
    pub fn show_error(&self, message: &str) {
        let connection = &self.runtime.connection;
        connection.request(|wanted| wanted.error = Some(message.into()));
    }

    /// Saves the picture as it stands, unless this run's has been saved.
    pub fn save(&self) -> Result<(), Error> {
        self.runtime.save(self.target.take())
    }
}

/// Handlers hold the runtime, which would otherwise never be dropped.
impl Drop for Run {
    fn drop(&mut self) {
        self.runtime.drop_handlers();
    }
}
