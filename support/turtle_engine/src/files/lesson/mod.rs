//! Records each step of a program, and writes them as a page to step through.
//!
//! The picture is cut into pieces, and each is given the steps at which it shows. The page's
//! script only shows and hides them, so it has no drawing rules of its own.
//!
//! | File | Its job |
//! | --- | --- |
//! | `step`, `exchange` | Each step's line and time, and the text, keys and clicks that came with it |
//! | `pieces`, `poses` | When each stroke, fill and text shows, and where each turtle is |
//! | `picture`, `tables`, `calls`, `sources` | Those as SVG, as rows for the script, and the source |
//! | `page.html`, `page.css`, `script/` | The page around them |

mod calls;
mod exchange;
mod picture;
mod pieces;
mod poses;
mod sources;
mod step;
mod table;
mod tables;

use std::io::{self, Write};
use std::time::Duration;

use minijinja::{Environment, Value, context};

use crate::scene::{Caption, Scene, Voice};
use calls::ShownCalls;
use exchange::Exchange;
pub(crate) use exchange::Input;
use picture::Picture;
use pieces::Pieces;
use poses::Poses;
pub(crate) use sources::Heading;
use sources::ShownFiles;
pub(crate) use step::Moment;
use step::{Step, Thinning};

/// Past this many steps, or this size, neighbouring steps are merged.
const MOST_STEPS: usize = 250_000;
const LARGEST_PAGE: usize = 9_900_000;
/// Merging stops here, since by then the size is all in the last picture.
const FEWEST_MERGED_STEPS: usize = 500;
/// A program that shows fewer frames than this is a drawing that was made out of sight.
const FEWEST_FRAMES_OF_A_GAME: usize = 5;
/// A page that has nothing else says this near its start, so that a later error may replace it.
pub(crate) const ONLY_AN_ERROR: &str = r#"<meta name="description" content="Only an error">"#;

/// The page's script. Each part uses only those before it.
const SCRIPT: [&str; 7] = [
    include_str!("script/tables.js"),
    include_str!("script/picture.js"),
    include_str!("script/picking.js"),
    include_str!("script/source.js"),
    include_str!("script/notes.js"),
    include_str!("script/moving.js"),
    include_str!("script/controls.js"),
];

pub(crate) struct Lesson {
    steps: Vec<Moment>,
    pieces: Pieces,
    poses: Poses,
    exchange: Exchange,
    thinning: Thinning,
    /// How many steps the program has taken, and how many frames it has shown.
    steps_taken: usize,
    frames: usize,
}

/// Recording.
impl Lesson {
    /// Starts from a scene as it stands.
    pub fn of(scene: &Scene) -> Self {
        let mut poses = Poses::default();
        poses.update_all(scene, 0);
        let start = Moment {
            caption: Caption::default(),
            time: Duration::ZERO,
            is_whole: true,
        };
        Self {
            steps: vec![start],
            pieces: Pieces::of(scene),
            poses,
            exchange: Exchange::default(),
            thinning: Thinning::new(false, 1),
            steps_taken: 0,
            frames: 0,
        }
    }

    /// Records what a step has changed, going by the scene's journal.
    /// `only_turtle` is the one cursor that can have changed, if that is known.
    pub fn record(&mut self, scene: &mut Scene, moment: Moment, only_turtle: Option<usize>) {
        if self.steps_taken > 0 {
            self.steps.pop_if(|latest| !self.thinning.keeps(latest));
        }
        self.steps_taken += 1;
        self.steps.push(moment);
        let step = self.last_step();
        self.exchange.settle_at(step);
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

    /// Notes that the latest step's picture has been shown.
    pub fn end_frame(&mut self) {
        if let Some(latest) = self.steps.last_mut().filter(|it| !it.is_whole) {
            latest.is_whole = true;
            self.frames += 1;
        }
    }

    pub fn say(&mut self, voice: Voice, text: &str) {
        self.exchange.say(voice, text);
    }

    pub fn note_input(&mut self, input: Input) {
        self.exchange.inputs.push((None, input));
    }

    /// About how much memory the recording takes.
    pub fn bytes(&self) -> usize {
        self.pieces.bytes() + self.poses.bytes()
    }

    pub fn has_error(&self) -> bool {
        self.steps.iter().any(|step| step.caption.error.is_some())
    }

    /// Whether the program failed before it took any step, as it does at a `SyntaxError`.
    pub fn is_only_an_error(&self) -> bool {
        self.steps_taken == 1 && self.has_error()
    }

    fn last_step(&self) -> Step {
        self.steps.len() - 1
    }

    fn is_a_game(&self) -> bool {
        self.frames >= FEWEST_FRAMES_OF_A_GAME
    }

    /// Makes each of a game's frames one step, or else each two steps one.
    fn merge_steps(&mut self) {
        let has_enough_frames = self.frames >= FEWEST_MERGED_STEPS;
        let to_frames = has_enough_frames && !self.thinning.only_frames;
        let further = Thinning::new(to_frames, if to_frames { 1 } else { 2 });
        let new_numbers = further.apply_to(&mut self.steps);
        self.thinning.only_frames |= to_frames;
        self.thinning.one_in *= further.one_in;
        self.pieces.renumber(&new_numbers);
        self.poses.renumber(&new_numbers);
        self.exchange.renumber(&new_numbers);
    }
}

/// Writing.
impl Lesson {
    /// Writes the page. Its last step is this scene, even if the last call was cut short.
    /// `name` is its title if it has no better one.
    pub fn write(
        mut self,
        out: &mut dyn Write,
        scene: &Scene,
        heading: &Heading,
        name: &str,
    ) -> io::Result<()> {
        self.pieces.update_all(scene, self.last_step());
        self.poses.finish(scene, self.last_step());
        self.exchange.settle_at(self.last_step());
        let mut page = self.page(scene, heading, name)?;
        while page.len() > LARGEST_PAGE && self.last_step() > FEWEST_MERGED_STEPS {
            self.merge_steps();
            page = self.page(scene, heading, name)?;
        }
        out.write_all(page.as_bytes())
    }

    fn page(&self, scene: &Scene, heading: &Heading, name: &str) -> io::Result<String> {
        let calls = ShownCalls::of(&self.steps);
        let sources = ShownFiles::of(heading, &self.steps, &calls.in_order);
        let picture = Picture::draw(&self.pieces.in_order(), self.poses.shapes(), scene.size())?;
        // The template escapes every value but these, which are our own markup and code.
        let unescaped = Value::from_safe_string;
        let values = context! {
            title => sources.title(heading, name),
            mark => unescaped(ONLY_AN_ERROR.repeat(self.is_only_an_error().into())),
            steps_taken => self.steps_taken,
            is_merged => self.steps_taken > self.last_step(),
            is_a_game => self.is_a_game(),
            files => sources.for_the_template(),
            tables => self.tables(&picture, &calls, &sources),
            style => unescaped(include_str!("page.css").into()),
            script => unescaped(SCRIPT.join("\n")),
            picture => unescaped(picture.markup),
        };
        let page =
            Environment::new().render_named_str("page.html", include_str!("page.html"), values);
        page.map_err(io::Error::other)
    }

    /// Each table with its name. A table's cells hold no markup.
    fn tables(&self, picture: &Picture, calls: &ShownCalls, sources: &ShownFiles) -> Value {
        let tables = [
            ("pieces", tables::of_pieces(&picture.elements)),
            ("poses", tables::of_poses(&self.poses, &picture.elements)),
            ("steps", tables::of_steps(&self.steps, calls, sources)),
            ("calls", tables::of_calls(calls, sources)),
            ("variables", tables::of_variables(&self.steps)),
            ("said", tables::of_said(&self.exchange)),
            ("inputs", tables::of_inputs(&self.exchange)),
        ];
        let named = |(name, text)| context! { name, text => Value::from_safe_string(text) };
        tables.into_iter().map(named).collect()
    }
}
