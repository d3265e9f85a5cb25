//! Holds each file to the import table. Each fault is `path:line: what is wrong`.

use super::drivers::{drawing_calls, is_one_of};
use super::roles::{LAYERS, Role, forbidden_names, role};
use super::source::Source;

pub fn import_faults(source: &Source) -> Vec<String> {
    let Some(role) = role(&source.path) else {
        return vec![fault(source, 1, "this file has no role".to_owned())];
    };
    let forbidden = forbidden_names(role);
    let named = source
        .tokens
        .iter()
        .filter(|t| forbidden.contains(&&*t.text));
    let mut found: Vec<(usize, String)> = named.map(|t| (t.line, t.text.clone())).collect();
    match role {
        // `art` uses the public names at the root. `art_is_public` holds it to those.
        Role::Drawing(layer) if LAYERS.get(layer) == Some(&"art") => {}
        Role::Drawing(layer) => found.extend(higher_layers(source, layer)),
        Role::View => found.extend(beyond_a_view(source)),
        Role::Graphics => found.extend(beyond_graphics(source)),
        Role::Driver => found.extend([short_circuits(source), drawing_calls(source)].concat()),
        _ => {}
    }
    let describe =
        |(line, name)| fault(source, line, format!("{role:?} code may not use `{name}`"));
    found.into_iter().map(describe).collect()
}

fn fault(source: &Source, line: usize, what: String) -> String {
    format!("{}:{line}: {what}", source.path)
}

/// Paths from the crate's root that lead anywhere but this layer or a lower one.
fn higher_layers(source: &Source, layer: usize) -> Vec<(usize, String)> {
    let depth = source.path.trim_end_matches("/mod.rs").split('/').count() - 3;
    let by_super = ["super"].repeat(depth).join(" : : ");
    let is_lower = |name: &str| LAYERS.iter().take(layer + 1).any(|&lower| lower == name);
    let mut steps = steps_after(source, "crate");
    steps.extend(steps_after(source, &by_super));
    steps.retain(|(_, name)| !is_lower(name));
    steps
}

/// What a view may not do: use more of `drawing` than its pictures, or borrow with `&mut`.
fn beyond_a_view(source: &Source) -> Vec<(usize, String)> {
    let mut found = steps_after(source, "drawing");
    found.retain(|(_, name)| name != "pictures");
    let borrows = source.tokens.windows(2);
    let mutable = borrows.filter(|pair| pair[0].text == "&" && pair[1].text == "mut");
    found.extend(mutable.map(|pair| (pair[0].line, "&mut".to_owned())));
    found
}

/// Paths that lead to a game. Graphics code may only read files and return our errors.
fn beyond_graphics(source: &Source) -> Vec<(usize, String)> {
    let mut found = Vec::new();
    for (start, allowed) in [("logic", "files"), ("crate", "error"), ("super", "error")] {
        let steps = steps_after(source, start).into_iter();
        found.extend(steps.filter(|(_, name)| name != allowed));
    }
    found
}

/// Each `&&` and `||`. They are branches, since the right side may never run.
fn short_circuits(source: &Source) -> Vec<(usize, String)> {
    let pairs = source.tokens.windows(2);
    pairs
        .filter(|pair| is_one_of(&pair[0], "& |") && pair[0].text == pair[1].text)
        .map(|pair| (pair[0].line, pair[0].text.repeat(2)))
        .collect()
}

/// What follows `start::` each time that it occurs. A `{` group counts as `{`.
fn steps_after(source: &Source, start: &str) -> Vec<(usize, String)> {
    let pattern: Vec<&str> = start.split(' ').chain([":", ":"]).collect();
    let runs = source.tokens.windows(pattern.len() + 1);
    runs.filter(|run| {
        pattern
            .iter()
            .zip(*run)
            .all(|(text, token)| token.text == *text)
    })
    .map(|run| (run[0].line, run[pattern.len()].text.clone()))
    .collect()
}
