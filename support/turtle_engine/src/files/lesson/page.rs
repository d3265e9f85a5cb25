//! Writes a recording as one HTML file.

use std::io::{self, Write};
use std::thread;

use minijinja::{Environment, Value, context};

use super::calls::ShownCalls;
use super::picture::Picture;
use super::recording::{FEWEST_MERGED_STEPS, Lesson};
use super::sources::{Heading, ShownFiles};
use super::tables;
use crate::scene::Scene;

/// In bytes. Past this, neighbouring steps are merged.
const LARGEST_PAGE: usize = 9_900_000;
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
        // The two halves take about as long as each other.
        let (drawn, mut tables) = thread::scope(|scope| {
            let drawing = scope.spawn(|| self.picture_with_its_tables(scene.size()));
            let tables = self.tables_of_steps(&calls, &sources);
            (drawing.join().expect("drawing doesn't panic"), tables)
        });
        let (markup, tables_of_picture) = drawn?;
        tables.extend(tables_of_picture);
        // The template escapes every value but these, which are our own markup and code.
        let unescaped = Value::from_safe_string;
        let values = context! {
            title => sources.title(heading, name),
            mark => unescaped(if self.is_only_an_error() { ONLY_AN_ERROR } else { "" }.into()),
            steps_taken => self.steps_taken,
            is_merged => self.steps_taken > self.last_step(),
            is_a_game => self.is_a_game(),
            files => sources.for_the_template(),
            tables,
            style => unescaped(include_str!("page.css").into()),
            script => unescaped(SCRIPT.join("\n")),
            picture => unescaped(markup),
        };
        let page =
            Environment::new().render_named_str("page.html", include_str!("page.html"), values);
        page.map_err(io::Error::other)
    }

    fn picture_with_its_tables(&self, size: (u32, u32)) -> io::Result<(String, [Value; 2])> {
        let picture = Picture::draw(&self.pieces.in_order(), self.poses.shapes(), size)?;
        let tables = [
            named("pieces", tables::of_pieces(&picture.elements)),
            named("poses", tables::of_poses(&self.poses, &picture.elements)),
        ];
        Ok((picture.markup, tables))
    }

    fn tables_of_steps(&self, calls: &ShownCalls, sources: &ShownFiles) -> Vec<Value> {
        vec![
            named("steps", tables::of_steps(&self.steps, calls, sources)),
            named("calls", tables::of_calls(calls, sources)),
            named("variables", tables::of_variables(&self.steps)),
            named("said", tables::of_said(&self.exchange)),
            named("inputs", tables::of_inputs(&self.exchange)),
        ]
    }
}

/// A table for the template. Its cells hold no markup, so it needs no escaping.
fn named(name: &str, table: String) -> Value {
    context! { name, text => Value::from_safe_string(table) }
}
