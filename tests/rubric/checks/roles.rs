//! The import table: each file's role, and the names that the role may not use.

/// The layers of `drawing`, lowest first. Each may use only those before it.
pub const LAYERS: [&str; 9] = [
    "scene", "model", "render", "files", "display", "runtime", "api", "listing", "art",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Rules, with no input or output at all.
    Logic,
    /// The one module of `logic` that touches the disk.
    Files,
    /// As `Files`, but it may wait for another program to let go of a file.
    SafeOutput,
    /// A layer of `drawing`, by its place in `LAYERS`.
    Drawing(usize),
    /// Prompts, messages and the console.
    Play,
    /// Game state in, picture out.
    View,
    /// The games' calls on a screen or a bar, and what they load for one. It knows no game.
    Graphics,
    /// Connects play to pictures.
    Driver,
    /// Tests, examples, benchmarks and `main`: each function picks one side.
    Client,
}

const PRINTING: &str = "print println eprint eprintln dbg stdin stdout stderr";
const CLOCKS: &str = "Instant SystemTime sleep";
const DISK: &str = "fs File OpenOptions";
/// Loops, branches and moves. A `for` loop is known by its `in`, since `impl A for B` is no loop.
const DECISIONS: &str = "in while loop if else match matches guess go_bankrupt";
/// Methods of `Option`, `Result`, `bool` and iterators that hold a branch or a loop.
const HIDDEN_DECISIONS: &str = "map map_err map_or map_or_else and and_then or or_else xor \
    ok_or ok_or_else unwrap_or unwrap_or_else unwrap_or_default get_or_insert \
    get_or_insert_with take_if is_some_and is_none_or is_ok_and is_err_and inspect inspect_err \
    then then_some filter filter_map flat_map find find_map any all fold try_fold for_each \
    try_for_each iter iter_mut into_iter";

pub fn role(path: &str) -> Option<Role> {
    let parts: Vec<&str> = path.trim_end_matches(".rs").split('/').collect();
    Some(match parts[..] {
        ["crates", "logic", "src", "files", ..] | ["crates", "text_file", ..] => Role::Files,
        ["crates", "safe_output", ..] => Role::SafeOutput,
        ["crates", "logic", "src", ..] => Role::Logic,
        ["crates", "drawing", "src", "lib" | "pictures"] => Role::Drawing(LAYERS.len()),
        ["crates", "drawing", "src", layer, ..] => {
            Role::Drawing(LAYERS.iter().position(|&known| known == layer)?)
        }
        ["crates", "games", "src", ref module @ ..] => games_role(module)?,
        ["crates", "logic" | "drawing" | "games", "tests", ..] => Role::Client,
        [
            "crates",
            "python" | "grading" | "shared_terminal" | "x11_errors",
            ..,
        ] => Role::Client,
        ["crates", "games", "examples", ..] => Role::Client,
        ["src", ..] => Role::Client,
        ["tests" | "examples" | "benches", ..] | [".ci", "fuzz", ..] => Role::Client,
        _ => return None,
    })
}

fn games_role(module: &[&str]) -> Option<Role> {
    Some(match module {
        ["console", ..] | ["scores" | "lists" | "words" | "error" | "interruption"] => Role::Play,
        [
            "hangman" | "wheel",
            "play" | "messages" | "settings" | "secrets",
        ] => Role::Play,
        ["hangman" | "wheel", "view"] | ["view"] => Role::View,
        ["graphics"] => Role::Graphics,
        ["hangman" | "wheel", "mod"] | ["lib" | "driver" | "draw"] => Role::Driver,
        ["suites", ..] => Role::Client,
        _ => return None,
    })
}

pub fn forbidden_names(role: Role) -> Vec<&'static str> {
    let lists: &[&str] = match role {
        Role::Logic => &["drawing games turtle", PRINTING, CLOCKS, DISK],
        Role::Files => &["drawing games turtle", PRINTING, CLOCKS],
        Role::SafeOutput => &["drawing games turtle", PRINTING],
        Role::Drawing(_) => &["logic games rand"],
        Role::Play => &["drawing turtle view driver graphics"],
        Role::View => &[
            "console files driver graphics guess go_bankrupt",
            PRINTING,
            CLOCKS,
            DISK,
        ],
        Role::Graphics => &["play guess go_bankrupt rand", PRINTING],
        Role::Driver => &[DECISIONS, HIDDEN_DECISIONS],
        Role::Client => &[],
    };
    lists.iter().flat_map(|list| list.split(' ')).collect()
}
