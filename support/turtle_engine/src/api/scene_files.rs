//! Saves a scene by itself, and opens one that was saved.

use std::io;
use std::path::Path;

use crate::display::Error;
use crate::files::{Target, read_svg};
use crate::scene::Scene;

impl Scene {
    /// Saves it as [`Screen::save`](crate::Screen::save) does.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("blank.png");
    /// drawing::Scene::default().save(&path)?;
    /// assert!(path.exists());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        Ok(Target::check(path.as_ref())?.save(self)?)
    }

    /// Opens an SVG file that this library saved. Any other is an error.
    ///
    /// ```
    /// use drawing::{Scene, Screen, compare};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("model.svg");
    /// let screen = Screen::headless();
    /// screen.turtle().circle(50);
    /// screen.save(&path)?;
    /// assert!(compare(&Scene::open_svg(&path)?, &screen.scene()).is_same());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn open_svg(path: impl AsRef<Path>) -> io::Result<Self> {
        safe_output::file::note_input(path.as_ref());
        let file = text_file::read(path.as_ref()).map_err(io::Error::other)?;
        read_svg(&file.text).map_err(io::Error::other)
    }
}
