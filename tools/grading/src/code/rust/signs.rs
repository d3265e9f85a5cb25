//! Says whether one call or operation is a sign of drawing or of playing, and how sure a sign.
//!
//! Types give certainty. The names that a student chose give it only where they are plain.

use std::collections::HashSet;
use std::sync::LazyLock;

use python_names::{screen_methods, turtle_methods};
use syn::{BinOp, Expr, ExprBinary, ExprMethodCall, Lit, Member};

use super::kinds::Kind;
use super::locals::Locals;
use super::name_lists::is_one_of;
use crate::code::Evidence;

/// Methods of our turtle and of the `turtle` crate's that Python's doesn't have.
const RUST_ONLY: &str = "write_with write_and_move dot_in arc_in_steps prompt_bar pen_up pen_down \
    go_to set_pen_color set_pen_size set_fill_color set_background_color set_heading";
/// Methods of a turtle or screen that many other types have too. Alone, they mean nothing.
const COMMON: &str = "clear reset write clone update position pos color shape speed title mode \
    delay undo distance heading width up down back fill pen setup listen degrees radians poly \
    save home left right dot stamp filling turtles towards tilt ht st lt rt";
/// Methods that are likely a turtle's, but that another type could well have.
const LIKELY: &str = "circle forward backward teleport bye fd bk";
const RANDOM: &str = "choose choose_mut shuffle random_range gen_range usize";
const WORD_LISTS: &str = "words wordlist phrases dictionary";
const SECRETS: &str = "word secret phrase answer target";
const GUESSES: &str = "guessed guesses";
const TALLIES: &str = "misses missed wrong lives mistakes strikes score guesses";

/// The methods that only a turtle or a screen has.
static DRAWING_METHODS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let signatures = turtle_methods().into_iter().chain(screen_methods());
    let lists = signatures.map(|(names, _)| names).chain([RUST_ONLY]);
    let names = lists.flat_map(|list| list.split(' '));
    names.filter(|name| !is_one_of(name, COMMON)).collect()
});

/// The best signs in one function so far.
#[derive(Default)]
pub(super) struct Signs {
    pub draws: Option<Evidence>,
    pub plays: Option<Evidence>,
    /// The line of the call that is being looked at.
    pub line: usize,
    /// Whether the function's name says that its files are the game's.
    pub is_about_game_files: bool,
    may_judge: bool,
    may_record: bool,
}

impl Signs {
    /// Looks at a method, however it is called. `is_own` says the submission has one of this name.
    pub fn method(&mut self, receiver: &Kind, name: &str, is_own: bool) {
        match (receiver, name) {
            (Kind::Canvas(_), "textinput" | "numinput") => self.play("reads input", true),
            (Kind::Unknown, "textinput" | "numinput") => self.play("reads input", !is_own),
            (Kind::Canvas(_), "clone") => {}
            (Kind::Canvas(owner), _) => self.draw(&format!("calls {owner}::{name}"), true),
            (Kind::Logic(owner), _) => match (&**owner, name) {
                ("Round", "guess") | ("Game", "play") => self.play("judges a guess", true),
                ("Game", "go_bankrupt") | ("Wheel", "spin") => self.play("plays a turn", true),
                ("List", "pick") => self.play("chooses the word", true),
                ("Table", "add") => self.play("records a score", true),
                _ => {}
            },
            (Kind::Unknown, _) if DRAWING_METHODS.contains(name) && !is_own => {
                self.draw(&format!("calls {name}"), !is_one_of(name, LIKELY));
            }
            (Kind::Unknown, "guess") if !is_own => self.play("may judge a guess", false),
            _ => {}
        }
    }

    /// Looks at a call of a library's function, by its whole path.
    pub fn library_call(&mut self, path: &[&str], first_argument: Option<&Expr>) {
        let file = first_argument.map(subject).unwrap_or_default();
        let is_spelled_out = file.starts_with('"');
        let is_games = names_a_game_file(&file) || (self.is_about_game_files && !is_spelled_out);
        match path {
            [.., "stdin"] => self.play("reads input", true),
            [.., "save_score" | "load_scores" | "check_scores"] => {
                self.play("touches the scores file", true);
            }
            [.., "fs", "read" | "read_to_string" | "write"]
            | [.., "File", "open" | "create" | "options"]
            | [.., "OpenOptions", "new" | "open"]
            | ["logic", .., "read_text"] => self.play("touches a file", is_games),
            ["drawing", "run" | "run_with" | "start"] => self.draw("opens a screen", false),
            _ => {}
        }
    }

    /// Looks at a method call for what the names around it say.
    pub fn named_call(&mut self, call: &ExprMethodCall, locals: &Locals) {
        let method = call.method.to_string();
        let receiver = || subject(&call.receiver);
        let argument = || call.args.first().map(subject).unwrap_or_default();
        match &*method {
            "read_line" => self.play("reads a line", false),
            "open" if names_a_game_file(&argument()) => self.play("touches a file", true),
            "contains" | "find" if ends_with_one_of(&receiver(), SECRETS) => {
                let guess = argument();
                let is_given = locals.get(&guess).is_some_and(|local| local.is_parameter);
                self.may_judge |= is_given;
                let is_certain = is_given && (guess == "guess" || self.may_record);
                self.play("looks for a letter in the word", is_certain);
            }
            "push" | "push_str" | "insert" if ends_with_one_of(&receiver(), GUESSES) => {
                self.record(&call.receiver, locals, argument() == "guess");
            }
            "push" | "push_str" | "insert" if ends_with_one_of(&receiver(), TALLIES) => {
                self.record(&call.receiver, locals, false);
            }
            _ if is_one_of(&method, RANDOM)
                && [receiver(), argument()]
                    .iter()
                    .any(|name| is_word_list(name)) =>
            {
                self.play("chooses the word", true);
            }
            _ => {}
        }
    }

    /// Looks at an operator, for a tally that changes or a guess that is compared.
    pub fn operation(&mut self, operation: &ExprBinary, locals: &Locals) {
        match operation.op {
            BinOp::AddAssign(_) | BinOp::SubAssign(_)
                if ends_with_one_of(&subject(&operation.left), TALLIES) =>
            {
                self.record(&operation.left, locals, false);
            }
            BinOp::Eq(_) | BinOp::Ne(_)
                if [&operation.left, &operation.right]
                    .iter()
                    .any(|side| subject(side) == "guess") =>
            {
                self.play("compares a guess", false);
            }
            _ => {}
        }
    }

    /// Notes a change to the guesses or a tally. One of the function's own may be only for layout.
    fn record(&mut self, target: &Expr, locals: &Locals, is_plain: bool) {
        let is_lasting = locals
            .get(&subject(target))
            .is_none_or(|local| local.is_parameter);
        self.may_record |= is_lasting;
        self.play(
            "records a guess or a score",
            is_lasting && (is_plain || self.may_judge),
        );
    }

    /// Notes a sign of drawing.
    fn draw(&mut self, what: &str, is_certain: bool) {
        keep_best(&mut self.draws, self.line, what, is_certain);
    }

    /// Notes a sign of playing.
    fn play(&mut self, what: &str, is_certain: bool) {
        keep_best(&mut self.plays, self.line, what, is_certain);
    }
}

/// Keeps the first certain sign, or else the first.
fn keep_best(best: &mut Option<Evidence>, line: usize, what: &str, is_certain: bool) {
    let is_worse = |old: &Evidence| is_certain && !old.is_certain;
    if best.as_ref().is_none_or(is_worse) {
        *best = Some(Evidence {
            line,
            what: what.to_owned(),
            is_certain,
        });
    }
}

/// Whether a function's name, such as `load_words`, says that it reads or writes the game's files.
pub(super) fn is_about_game_files(function: &str) -> bool {
    let (verb, rest) = function.split_once('_').unwrap_or_default();
    is_one_of(verb, "load read save store") && (rest == "score" || names_a_game_file(rest))
}

/// Whether a name or a path speaks of the word list or the scores.
fn names_a_game_file(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut parts = text.split(|character: char| !character.is_alphabetic());
    let is_picture = [".png", ".gif", ".svg"]
        .iter()
        .any(|ending| text.ends_with(ending));
    !is_picture && parts.any(|part| part == "scores" || is_one_of(part, WORD_LISTS))
}

/// Whether a name is that of a list of words.
fn is_word_list(name: &str) -> bool {
    is_one_of(&name.to_lowercase().replace('_', ""), WORD_LISTS)
}

/// Whether the last part of a name such as `secret_word` is in a list.
fn ends_with_one_of(name: &str, list: &str) -> bool {
    is_one_of(name.rsplit('_').next().unwrap_or_default(), list)
}

/// The variable, field or text that an expression is about: `word` in `&self.word.trim()`.
/// Text keeps its opening quote, so that it is never taken for a variable.
fn subject(expression: &Expr) -> String {
    match expression {
        Expr::Path(path) => path.path.segments.last().map(|last| last.ident.to_string()),
        Expr::Field(syn::ExprField {
            member: Member::Named(name),
            ..
        }) => Some(name.to_string()),
        Expr::Lit(syn::ExprLit {
            lit: Lit::Str(text),
            ..
        }) => Some(format!("\"{}", text.value())),
        Expr::MethodCall(call) => Some(subject(&call.receiver)),
        Expr::Reference(inner) => Some(subject(&inner.expr)),
        Expr::Unary(inner) => Some(subject(&inner.expr)),
        Expr::Paren(inner) => Some(subject(&inner.expr)),
        Expr::Range(range) => range.end.as_deref().map(subject),
        _ => None,
    }
    .unwrap_or_default()
}
