//! The class as a table: a row for each submission, and a column for each check.

use super::escape::escaped;
use super::label;
use crate::findings::{CheckId, Graded, Verdict};
use crate::output::columns;

/// The table, and under it what each check asks.
pub(super) fn table(class: &[Graded]) -> String {
    let ids = columns(class);
    let headings: String = ids.iter().map(|&id| heading(id)).collect();
    let rows: String = (1..)
        .zip(class)
        .map(|(number, graded)| row(number, graded, &ids))
        .collect();
    let questions: String = ids.iter().map(|&id| question(id)).collect();
    format!(
        r#"<div class="scroller" tabindex="0" role="region" aria-label="Verdicts"><table>
<thead><tr><th scope="col">Submission</th>{headings}</tr></thead>
<tbody>
{rows}</tbody></table></div>
<p>“Look” means that a person must decide. A dash means that the check was not made.</p>
<dl>{questions}</dl>"#
    )
}

fn heading(id: CheckId) -> String {
    let question = escaped(id.question());
    format!(r##"<th scope="col" title="{question}"><a href="#about-{id}">{id}</a></th>"##)
}

fn question(id: CheckId) -> String {
    let question = escaped(id.question());
    format!(r#"<div id="about-{id}"><dt>{id}</dt><dd>{question}</dd></div>"#)
}

/// Links go by a submission's number, since two can have the same name.
fn row(number: usize, graded: &Graded, ids: &[CheckId]) -> String {
    let name = escaped(&graded.name);
    let link = format!(r##"<a href="#s{number}"><bdi>{name}</bdi></a>"##);
    let cells: String = ids.iter().map(|&id| cell(number, graded, id)).collect();
    format!("<tr id=\"row{number}\"><th scope=\"row\">{link}</th>{cells}</tr>\n")
}

fn cell(number: usize, graded: &Graded, id: CheckId) -> String {
    let Some(check) = graded.check(id) else {
        return "<td>–</td>".to_owned();
    };
    let verdict = check.verdict();
    let label = label(verdict);
    if verdict == Verdict::Met {
        return format!(r#"<td class="met">{label}</td>"#);
    }
    format!(r##"<td class="{verdict}"><a href="#s{number}-{id}">{label}</a></td>"##)
}
