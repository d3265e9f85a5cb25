//! The import table: each file's role, and the names that the role may not use.

/// The layers of `drawing`, lowest first. Each may use only those before it.
pub const LAYERS: [&str; 9] = [
    "scene", "render", "files", "display", "model", "screen", "turtle", "listing", "art",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Rules, with no input or output at all.
    Logic,
    /// `safe_output`, and the one module of `logic` that touches the disk.
    Files,
    /// A layer of `drawing`, by its place in `LAYERS`.
    Drawing(usize),
    /// Prompts, messages and the console.
    Play,
    /// Game state in, picture out.
    View,
    /// Connects play to pictures.
    Driver,
    /// Tests, examples, benchmarks and `main`: each function picks one side.
    Client,
}

const PRINTING: &str = "print println eprint eprintln dbg stdin stdout stderr";
const CLOCKS: &str = "Instant SystemTime sleep";
const DISK: &str = "fs File OpenOptions";
/// A `for` loop is known by its `in`, since `impl A for B` is no loop.
const DECISIONS: &str = "in while loop if match guess go_bankrupt";

pub fn role(path: &str) -> Option<Role> {
    let parts: Vec<&str> = path.trim_end_matches(".rs").split('/').collect();
    Some(match parts[..] {
        ["crates", "logic", "src", "files", ..] | ["crates", "safe_output", ..] => Role::Files,
        ["crates", "logic", "src", ..] => Role::Logic,
        ["crates", "drawing", "src", "lib" | "pictures"] => Role::Drawing(LAYERS.len()),
        ["crates", "drawing", "src", layer, ..] => {
            Role::Drawing(LAYERS.iter().position(|&known| known == layer)?)
        }
        ["crates", "games", "src", ref module @ ..] => games_role(module)?,
        ["crates", "logic" | "drawing" | "games", "tests", ..] => Role::Client,
        ["crates", "games", "examples", ..] => Role::Client,
        ["src", "main" | "lib" | "flags"] => Role::Client,
        ["tests" | "examples" | "benches", ..] | [".ci", "fuzz", ..] => Role::Client,
        _ => return None,
    })
}

fn games_role(module: &[&str]) -> Option<Role> {
    Some(match module {
        ["console", ..] | ["scores" | "lists" | "error"] => Role::Play,
        ["hangman" | "wheel", "play" | "messages" | "settings"] => Role::Play,
        ["hangman" | "wheel", "view"] | ["view"] => Role::View,
        ["hangman" | "wheel", "mod"] | ["lib" | "stage" | "draw"] => Role::Driver,
        ["suites", ..] => Role::Client,
        _ => return None,
    })
}

pub fn forbidden_names(role: Role) -> Vec<&'static str> {
    let lists: &[&str] = match role {
        Role::Logic => &["drawing games turtle", PRINTING, CLOCKS, DISK],
        Role::Files => &["drawing games turtle", PRINTING, CLOCKS],
        Role::Drawing(_) => &["logic games rand"],
        Role::Play => &["drawing turtle view stage"],
        Role::View => &["console files guess go_bankrupt", PRINTING, CLOCKS, DISK],
        Role::Driver => &[DECISIONS],
        Role::Client => &[],
    };
    lists.iter().flat_map(|list| list.split(' ')).collect()
}
