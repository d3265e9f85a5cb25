//! Records each step of a program, and writes them as a page to step through.
//!
//! The picture is cut into pieces, and each is given the steps at which it shows. The page's
//! script only shows and hides them, so it has no drawing rules of its own.
//!
//! | File | Its job |
//! | --- | --- |
//! | `pieces`, `poses` | When each stroke, fill and text shows, and where each turtle is |
//! | `picture`, `tables`, `sources` | Those as SVG, as rows for the script, and the source |
//! | `page.html`, `page.css`, `page.js` | The page around them |

mod picture;
mod pieces;
mod poses;
mod sources;
mod step;
mod tables;

use std::io::{self, Write};
use std::time::Duration;

use minijinja::{Environment, Value, context};

use crate::scene::{Caption, Scene};
use picture::Picture;
use pieces::Pieces;
use poses::Poses;
use sources::ShownFiles;
use step::{Step, later_of_each_two};

/// Past this many steps, or this size, neighbouring steps are merged.
const MOST_STEPS: usize = 250_000;
const LARGEST_PAGE: usize = 9_900_000;
/// Merging stops here, since by then the size is all in the last picture.
const FEWEST_MERGED_STEPS: usize = 500;

pub(crate) struct Lesson {
    /// One for each step.
    captions: Vec<Caption>,
    /// When each step ended, on the program's clock.
    times: Vec<Duration>,
    pieces: Pieces,
    poses: Poses,
    /// How many of the program's calls there have been, and how many make one step.
    calls: usize,
    calls_a_step: usize,
}

impl Lesson {
    /// Starts from a scene as it stands.
    pub fn of(scene: &Scene) -> Self {
        let mut poses = Poses::default();
        poses.update_all(scene, 0);
        Self {
            captions: vec![Caption::default()],
            times: vec![Duration::ZERO],
            pieces: Pieces::of(scene),
            poses,
            calls: 0,
            calls_a_step: 1,
        }
    }

    /// Records what a call has changed, going by the scene's journal.
    /// `only_turtle` is the one cursor that can have changed, if that is known.
    pub fn record(
        &mut self,
        scene: &mut Scene,
        caption: Caption,
        time: Duration,
        only_turtle: Option<usize>,
    ) {
        self.calls += 1;
        let step = self.calls.div_ceil(self.calls_a_step);
        self.captions.truncate(step);
        self.captions.push(caption);
        self.times.truncate(step);
        self.times.push(time);
        for id in scene.take_changed_marks() {
            self.pieces.update(scene, id, step);
        }
        match only_turtle {
            Some(index) => self.poses.update(scene, index, step),
            None => self.poses.update_all(scene, step),
        }
        if step > MOST_STEPS {
            self.merge_steps();
        }
    }

    /// About how much memory the recording takes.
    pub fn bytes(&self) -> usize {
        self.pieces.bytes() + self.poses.bytes()
    }

    /// Writes the page. Its last step is this scene, even if the last call was cut short.
    pub fn write(mut self, out: &mut dyn Write, scene: &Scene, title: &str) -> io::Result<()> {
        self.pieces.update_all(scene, self.last_step());
        self.poses.finish(scene, self.last_step());
        let mut page = self.page(scene, title)?;
        while page.len() > LARGEST_PAGE && self.last_step() > FEWEST_MERGED_STEPS {
            self.merge_steps();
            page = self.page(scene, title)?;
        }
        out.write_all(page.as_bytes())
    }

    fn last_step(&self) -> Step {
        self.captions.len() - 1
    }

    /// Makes each two steps one. What showed only between them is dropped.
    fn merge_steps(&mut self) {
        self.captions = later_of_each_two(&self.captions);
        self.times = later_of_each_two(&self.times);
        self.calls_a_step *= 2;
        self.pieces.merge_steps();
        self.poses.merge_steps();
    }

    fn page(&self, scene: &Scene, title: &str) -> io::Result<String> {
        let pieces = self.pieces.in_order();
        let sources = ShownFiles::of(&self.captions);
        let picture = Picture::draw(&pieces, self.poses.shapes(), scene.size())?;
        // The template escapes every value but these, which are our own markup and code.
        let unescaped = Value::from_safe_string;
        let values = context! {
            title,
            calls => self.calls,
            calls_a_step => self.calls_a_step,
            files => sources.for_the_template(),
            style => unescaped(include_str!("page.css").into()),
            script => unescaped(include_str!("page.js").into()),
            pieces => unescaped(tables::of_pieces(&picture.elements)),
            poses => unescaped(tables::of_poses(&self.poses, &picture.elements)),
            steps => unescaped(tables::of_steps(&self.captions, &self.times, &sources)),
            picture => unescaped(picture.markup),
        };
        let page =
            Environment::new().render_named_str("page.html", include_str!("page.html"), values);
        page.map_err(io::Error::other)
    }
}
