//! The rubric's rules. Each returns its faults, as `path:line: what is wrong`.

use super::roles::{LAYERS, Role, forbidden_names, role};
use super::source::{Function, Source, Token};

pub const LONGEST_FUNCTION: usize = 30;

/// Methods that only a turtle has, so that a call is seen even with no import.
const TURTLE_CALLS: &str = "forward backward goto setheading circle penup pendown pensize \
    pencolor fillcolor begin_fill end_fill stamp dot hideturtle showturtle bgcolor";
/// Methods of a screen or a board, so that a call is seen whatever the variable is called.
const SCREEN_CALLS: &str = "bye exitonclick mainloop prompt_bar textinput numinput tracer \
    title bgpic setup turtle show";
/// The usual names of a screen, a board and a bar. Any call on one of them draws.
const SCREEN_NAMES: &str = "screen board bar Screen HangmanBoard WheelBoard PromptBar";
/// The names by which a driver starts a game or talks to its players.
const PLAY_NAMES: &str = "play run_game console Console";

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
        // `art` uses the public names at the root. `art_is_public` holds it to those.
        Role::Drawing(layer) if LAYERS.get(layer) == Some(&"art") => {}
        Role::Drawing(layer) => found.extend(higher_layers(source, layer)),
        Role::View => found.extend(beyond_a_view(source)),
        Role::Graphics => found.extend(beyond_graphics(source)),
        Role::Driver => found.extend(short_circuits(source)),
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
    let calls_graphics = calls_method(function, TURTLE_CALLS) || calls_screen(function);
    match role(&source.path) {
        Some(Role::Drawing(_) | Role::Graphics) => true,
        // Only calls count in these two, since they name both sides by design.
        // A driver's `ask` is a bar's: prompts at the console belong to `play`.
        Some(Role::Driver) => calls_graphics || calls_method(function, "ask"),
        Some(Role::View) => calls_graphics,
        _ => calls_graphics || uses_crate(source, function, "drawing"),
    }
}

fn plays(source: &Source, function: &Function) -> bool {
    let names_play = function.tokens.iter().any(|t| is_one_of(t, PLAY_NAMES));
    match role(&source.path) {
        Some(Role::Drawing(_) | Role::Client) | None => uses_crate(source, function, "logic"),
        Some(Role::Graphics) => names_play,
        // A driver may hand a picture to a board, but a turtle call is a fault anywhere in it.
        Some(Role::Driver) => names_play || calls_method(function, TURTLE_CALLS),
        _ => true,
    }
}

/// Whether a token is in a list of names that have spaces between them.
fn is_one_of(token: &Token, names: &str) -> bool {
    names.split(' ').any(|name| name == token.text)
}

/// Whether a function has `.name(` for any of these names.
fn calls_method(function: &Function, names: &str) -> bool {
    let is_call =
        |run: &[Token]| run[0].text == "." && is_one_of(&run[1], names) && run[2].text == "(";
    function.tokens.windows(3).any(is_call)
}

/// Whether a function calls a screen, a board or a bar: `screen.bye()` or `Screen::bye(screen)`.
fn calls_screen(function: &Function) -> bool {
    let is_call = |run: &[Token]| {
        let by_dot = run[1].text == "." && run[3].text == "(";
        let by_path = run[1].text == ":" && run[2].text == ":";
        is_one_of(&run[0], SCREEN_NAMES) && (by_dot || by_path)
    };
    calls_method(function, SCREEN_CALLS) || function.tokens.windows(4).any(is_call)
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
