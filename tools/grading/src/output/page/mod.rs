//! The report page: one HTML file that needs nothing else, not even a script.

mod escape;
mod findings;
mod table;
#[cfg(test)]
mod tests;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::findings::{Graded, Verdict};
use escape::escaped;

const STYLE: &str = include_str!("style.css");

/// Tells the browser to run no script and to fetch nothing, whatever the page holds.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/// The whole page for a class.
pub(crate) fn page(class: &[Graded]) -> String {
    let summary = summary(class);
    let table = table::table(class);
    let ships = ships(class);
    let findings: String = (1..).zip(class).map(findings::section).collect();
    format!(
        r##"<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>Class report</title>
<style>{STYLE}</style></head>
<body><h1 id="class">Class report</h1>
<p>{summary}</p>
<nav><a href="#ships">Ships</a> · <a href="#findings">Findings</a></nav>
{table}
<h2 id="ships">Ships</h2>
{ships}
<h2 id="findings">Findings</h2>
{findings}</body></html>
"##
    )
}

fn summary(class: &[Graded]) -> String {
    let with = |verdict| class.iter().filter(|one| one.count(verdict) > 0).count();
    let plural = if class.len() == 1 { "" } else { "s" };
    format!(
        "{} submission{plural}: {} with a check not met, {} with something to look at.",
        class.len(),
        with(Verdict::NotMet),
        with(Verdict::Look),
    )
}

fn ships(class: &[Graded]) -> String {
    if class.iter().all(|graded| graded.ship.is_none()) {
        return "<p>There are no ships. They come from <code>--play</code>, which runs each \
            Python game to its fifth miss.</p>"
            .to_owned();
    }
    let figures: String = (1..).zip(class).map(ship).collect();
    format!("<div class=\"ships\">\n{figures}</div>")
}

fn ship((number, graded): (usize, &Graded)) -> String {
    let name = escaped(&graded.name);
    let picture = match &graded.ship {
        Some(png) => {
            let data = BASE64_STANDARD.encode(png);
            format!(r#"<img alt="The ship of {name}" src="data:image/png;base64,{data}">"#)
        }
        None => r#"<div class="no-ship">No ship</div>"#.to_owned(),
    };
    let link = format!(r##"<a href="#s{number}"><bdi>{name}</bdi></a>"##);
    format!("<figure>{picture}<figcaption>{link}</figcaption></figure>\n")
}

/// A verdict as a sign and in words, so that nobody needs to see its colour.
fn label(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Met => "✓ met",
        Verdict::Look => "? look",
        Verdict::NotMet => "✗ not met",
    }
}
