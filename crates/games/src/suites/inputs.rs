//! Writes a case's input so that a person can read it.

use logic::wheel::{Rules, Spin};

/// A run of one character that is longer than this is written as a count.
const LONGEST_RUN: usize = 12;

/// What a case can be given.
pub trait Input: Copy {
    /// Each of its values, as text.
    fn values(self) -> Vec<String>;
}

/// Text in quotes, with what can't be seen spelled out.
pub fn quoted(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let runs = characters.chunk_by(|a, b| a == b).map(|run| match run {
        [first, ..] if run.len() > LONGEST_RUN => format!("<{first} × {}>", run.len()),
        _ => run.iter().copied().map(visible).collect(),
    });
    format!("\"{}\"", runs.collect::<String>())
}

/// A character, or its escape if it can't be seen alone.
fn visible(character: char) -> String {
    match character {
        '\'' | '"' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    }
}

impl Input for &str {
    /// One value, in quotes.
    fn values(self) -> Vec<String> {
        vec![quoted(self)]
    }
}

impl Input for &[u8] {
    /// Text if it is UTF-8, and otherwise each byte in hexadecimal.
    fn values(self) -> Vec<String> {
        match str::from_utf8(self) {
            Ok(text) => text.values(),
            Err(_) => vec![format!("bytes {self:02X?}")],
        }
    }
}

impl Input for &[Spin] {
    /// All of the spins count as one value.
    fn values(self) -> Vec<String> {
        vec![format!("{self:?}")]
    }
}

impl Input for Rules {
    /// Only the share of BANKRUPT, which is all that the cases vary.
    fn values(self) -> Vec<String> {
        vec![format!("BANKRUPT on {} % of spins", self.bankrupt_percent)]
    }
}

impl<T: Input> Input for Option<T> {
    /// `None` stands for a missing file or list.
    fn values(self) -> Vec<String> {
        self.map_or(vec!["(there is none)".to_owned()], T::values)
    }
}

impl<A: Input, B: Input> Input for (A, B) {
    /// Two inputs, which get a name each.
    fn values(self) -> Vec<String> {
        [self.0.values(), self.1.values()].concat()
    }
}

impl<A: Input, B: Input, C: Input> Input for (A, B, C) {
    /// Three inputs, which get a name each.
    fn values(self) -> Vec<String> {
        [self.0.values(), self.1.values(), self.2.values()].concat()
    }
}

/// These types are readable as Rust writes them.
macro_rules! as_rust_writes {
    ($($kind:ty),*) => {$(
        impl Input for $kind {
            /// One value, as `{:?}` writes it.
            fn values(self) -> Vec<String> {
                vec![format!("{self:?}")]
            }
        }
    )*};
}

as_rust_writes!(char, u8, u64);
