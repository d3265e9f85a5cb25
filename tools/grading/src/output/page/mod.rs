//! The report page: one HTML file that needs nothing else.
//!
//! The page holds the class as JSON, and its script builds what the grader sees from that.

mod data;
mod fingerprint;
mod named_lines;
#[cfg(test)]
mod tests;

use minijinja::{Environment, Error, UndefinedBehavior, Value, context};

use crate::assignment::Assignment;
use crate::marks::Graded;
use fingerprint::fingerprint;

const PAGE: &str = include_str!("../../../templates/page.html");
const STYLE: &str = include_str!("../../../templates/style.css");

/// The files of the script, which run as one. Only the last of them starts anything.
const SCRIPT: [&str; 13] = [
    include_str!("../../../templates/script/report.js"),
    include_str!("../../../templates/script/storage.js"),
    include_str!("../../../templates/script/decisions.js"),
    include_str!("../../../templates/script/marks.js"),
    include_str!("../../../templates/script/elements.js"),
    include_str!("../../../templates/script/export.js"),
    include_str!("../../../templates/script/evidence.js"),
    include_str!("../../../templates/script/feedback.js"),
    include_str!("../../../templates/script/notices.js"),
    include_str!("../../../templates/script/overview.js"),
    include_str!("../../../templates/script/student.js"),
    include_str!("../../../templates/script/moving.js"),
    include_str!("../../../templates/script/controls.js"),
];

/// The whole page for a class.
pub(crate) fn page(assignment: &Assignment, class: &[Graded]) -> String {
    render(assignment, class).expect("the template fits its values")
}

/// Fills the template in. It fails only on a mistake in the template.
fn render(assignment: &Assignment, class: &[Graded]) -> Result<String, Error> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    // Whatever the template prints is escaped, because its name ends in `.html`.
    templates.add_template("page.html", PAGE)?;
    // With no `<` in it, the data can't end its element or start another.
    let json = data::of_class(&assignment.title, class).to_string();
    let json = json.replace('<', "\\u003c");
    templates.get_template("page.html")?.render(context! {
        title => data::shown(&assignment.title),
        // Only a script with this word may run. It follows from the data, so a class has one page.
        nonce => fingerprint([json.as_str()]),
        style => Value::from_safe_string(STYLE.to_owned()),
        script => Value::from_safe_string(SCRIPT.join("\n")),
        data => Value::from_safe_string(json),
    })
}
