//! The rubric's rules. Each returns its faults, as `path:line: what is wrong`.

use super::roles::{LAYERS, Role, forbidden_names, role};
use super::source::{Function, Source, Token};

pub const LONGEST_FUNCTION: usize = 30;

/// Methods that only a turtle has, so that a call is seen even with no import.
const TURTLE_CALLS: &str = "forward backward goto setheading circle penup pendown pensize \
    pencolor fillcolor begin_fill end_fill stamp dot hideturtle showturtle bgcolor";

pub fn long_functions(source: &Source) -> Vec<String> {
    let describe =
        |f: &Function| fault(source, f.line, format!("{} has {} lines", f.name, f.length));
    let long = source
        .functions
        .iter()
        .filter(|f| f.length > LONGEST_FUNCTION);
    long.map(describe).collect()
}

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
        Role::Drawing(layer) => found.extend(higher_layers(source, layer)),
        Role::View => found.extend(beyond_a_view(source)),
        _ => {}
    }
    let describe =
        |(line, name)| fault(source, line, format!("{role:?} code may not use `{name}`"));
    found.into_iter().map(describe).collect()
}

pub fn mixed_functions(source: &Source) -> Vec<String> {
    let describe = |f: &Function| fault(source, f.line, format!("{} draws and plays", f.name));
    let both = |f: &&Function| draws(source, f) && plays(source, f);
    source.functions.iter().filter(both).map(describe).collect()
}

fn fault(source: &Source, line: usize, what: String) -> String {
    format!("{}:{line}: {what}", source.path)
}

fn draws(source: &Source, function: &Function) -> bool {
    let is_turtle_call = |call: &[Token]| {
        let known = TURTLE_CALLS.split(' ').any(|name| name == call[1].text);
        known && call[0].text == "." && call[2].text == "("
    };
    let calls_turtle = function.tokens.windows(3).any(is_turtle_call);
    match role(&source.path) {
        Some(Role::Drawing(_)) => true,
        // These two name both sides by design. The import table limits them further.
        Some(Role::Driver | Role::View) => calls_turtle,
        _ => calls_turtle || uses_crate(source, function, "drawing"),
    }
}

fn plays(source: &Source, function: &Function) -> bool {
    match role(&source.path) {
        Some(Role::Drawing(_) | Role::Client) | None => uses_crate(source, function, "logic"),
        _ => true,
    }
}

/// Whether a function names a crate, or anything imported from it but a picture.
fn uses_crate(source: &Source, function: &Function, name: &str) -> bool {
    let is_picture = |path: &[String]| path.iter().any(|part| part == "pictures");
    let imports = source.imports.iter();
    let from_crate = imports.filter(|path| path[0] == name && !is_picture(path));
    let imported: Vec<&String> = from_crate.filter_map(|path| path.last()).collect();
    let is_use = |token: &Token| token.text == name || imported.contains(&&token.text);
    imported.iter().any(|last| *last == "*") || function.tokens.iter().any(is_use)
}

/// Paths from the crate's root that lead anywhere but this layer or a lower one.
fn higher_layers(source: &Source, layer: usize) -> Vec<(usize, String)> {
    let depth = source.path.trim_end_matches("/mod.rs").split('/').count() - 3;
    let by_super = ["super"].repeat(depth).join(" : : ");
    let is_top = |name: &str| layer >= LAYERS.len() - 1 && name == "pictures";
    let is_lower = |name: &str| LAYERS.iter().take(layer + 1).any(|&lower| lower == name);
    let mut steps = steps_after(source, "crate");
    steps.extend(steps_after(source, &by_super));
    steps.retain(|(_, name)| !is_lower(name) && !is_top(name));
    steps
}

/// A view may use the picture structs, and may borrow nothing to change it.
fn beyond_a_view(source: &Source) -> Vec<(usize, String)> {
    let mut found = steps_after(source, "drawing");
    found.retain(|(_, name)| name != "pictures");
    let borrows = source.tokens.windows(2);
    let mutable = borrows.filter(|pair| pair[0].text == "&" && pair[1].text == "mut");
    found.extend(mutable.map(|pair| (pair[0].line, "&mut".to_owned())));
    found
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
