//! Records each step of a program, and writes them as a page to step through.
//!
//! The picture is cut into pieces, and each is given the steps at which it shows. The page's
//! script only shows and hides them, so it has no drawing rules of its own.
//!
//! | File | Its job |
//! | --- | --- |
//! | `pieces`, `poses` | When each stroke, fill and text shows, and where each turtle is |
//! | `picture`, `tables`, `sources` | Those as SVG, as rows for the script, and the source as HTML |
//! | `page.html`, `page.css`, `page.js` | The page around them |

mod picture;
mod pieces;
mod poses;
mod sources;
mod step;
mod tables;

use std::io::{self, Write};

use super::svg::escape;
use crate::scene::{Caption, Scene};
use picture::Picture;
use pieces::Pieces;
use poses::Poses;
use sources::ShownFiles;
use step::{Step, merged};

/// Past this many steps, or this size, neighbouring steps are merged.
const MOST_STEPS: usize = 250_000;
const LARGEST_PAGE: usize = 9_900_000;
/// Merging stops here, since by then the size is all in the last picture.
const FEWEST_MERGED_STEPS: usize = 500;

pub(crate) struct Lesson {
    /// One for each step.
    captions: Vec<Caption>,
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
            pieces: Pieces::of(scene),
            poses,
            calls: 0,
            calls_a_step: 1,
        }
    }

    /// Records what a call has changed, going by the scene's journal.
    /// `only_turtle` is the one cursor that can have changed, if that is known.
    pub fn record(&mut self, scene: &mut Scene, caption: Caption, only_turtle: Option<usize>) {
        self.calls += 1;
        let step = self.calls.div_ceil(self.calls_a_step);
        self.captions.truncate(step);
        self.captions.push(caption);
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
        let last = self.last_step();
        let caption = |step: Step| self.captions[last.min(2 * step)].clone();
        self.captions = (0..=merged(last)).map(caption).collect();
        self.calls_a_step *= 2;
        self.pieces.merge_steps();
        self.poses.merge_steps();
    }

    fn page(&self, scene: &Scene, title: &str) -> io::Result<String> {
        let pieces = self.pieces.in_order();
        let sources = ShownFiles::of(&self.captions);
        let picture = Picture::draw(&pieces, self.poses.shapes(), scene.size())?;
        let parts = [
            ("title", escape(title)),
            ("style", include_str!("page.css").to_owned()),
            ("picture", picture.markup),
            ("notice", self.notice()),
            ("sources", sources.markup()),
            ("pieces", tables::of_pieces(&picture.elements)),
            ("poses", tables::of_poses(&self.poses, &picture.elements)),
            ("steps", tables::of_steps(&self.captions, &sources)),
            ("script", include_str!("page.js").to_owned()),
        ];
        Ok(fill_in(include_str!("page.html"), &parts))
    }

    fn notice(&self) -> String {
        match self.calls_a_step {
            1 => String::new(),
            count => format!(
                "Steps are merged, to keep this page small: each is {count} of the program's {} calls.",
                self.calls
            ),
        }
    }
}

/// Replaces each `@name@`. It makes one pass, so that a user's own `@title@` stays as it is.
fn fill_in(template: &str, parts: &[(&str, String)]) -> String {
    let part_named = |text| parts.iter().find(|(name, _)| *name == text);
    let filled = |text| part_named(text).map_or(text, |(_, part)| part.as_str());
    template.split('@').map(filled).collect()
}
