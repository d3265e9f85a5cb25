//! The report page: one HTML file that needs nothing else, not even a script.

mod values;

use minijinja::{Environment, Error, UndefinedBehavior, escape_formatter};
use safe_output::text::one_line;

use crate::assignment::Assignment;
use crate::marks::Graded;

/// Whatever a template prints is escaped, because its name ends in `.html`.
const TEMPLATES: [(&str, &str); 5] = [
    ("page.html", include_str!("../../../templates/page.html")),
    ("table.html", include_str!("../../../templates/table.html")),
    ("ships.html", include_str!("../../../templates/ships.html")),
    (
        "findings.html",
        include_str!("../../../templates/findings.html"),
    ),
    ("style.css", include_str!("../../../templates/style.css")),
];

/// The whole page for a class.
pub(crate) fn page(_assignment: &Assignment, class: &[Graded]) -> String {
    render(class).expect("the templates fit their values")
}

/// Fills the templates in. It fails only on a mistake in a template.
fn render(class: &[Graded]) -> Result<String, Error> {
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    // Escaping leaves in control characters, which could hide or reorder a student's text.
    templates.set_formatter(|out, state, value| match value.as_str() {
        Some(text) if !value.is_safe() => {
            let plain = one_line(&text.replace('\t', "    "), "\u{fffd}");
            escape_formatter(out, state, &plain.into())
        }
        _ => escape_formatter(out, state, value),
    });
    for (name, text) in TEMPLATES {
        templates.add_template(name, text)?;
    }
    templates
        .get_template("page.html")?
        .render(values::of_class(class))
}
