//! Says whether one call or operation is a sign of drawing or of playing, and how sure a sign.
//!
//! It goes by types and by the libraries' names, and never by a name that the student chose.

use std::collections::HashSet;
use std::sync::LazyLock;

use python_names::{screen_methods, turtle_methods};
use syn::{Expr, ExprLit, ExprMethodCall, Lit};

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
/// Methods that only make a turtle or end the window, as a driver has to.
const SETTING_UP: &str = "new turtle add_turtle done mainloop exitonclick bye";
/// Words that the name of a word list or a scores file has.
const GAME_FILES: &str = "words wordlist phrases dictionary scores";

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
}

impl Signs {
    /// Looks at a method, however it is called. `is_own` says the submission has one of this name.
    pub fn method(&mut self, receiver: &Kind, name: &str, is_own: bool) {
        match (receiver, name) {
            (Kind::Canvas(_), "textinput" | "numinput") => self.play("reads input", true),
            (Kind::Unknown, "textinput" | "numinput") => self.play("reads input", !is_own),
            (Kind::Canvas(_), "clone") => {}
            (Kind::Canvas(owner), _) if is_one_of(name, SETTING_UP) => {
                let sign = self.slight(&format!("calls {owner}::{name}"));
                keep_best(&mut self.draws, sign);
            }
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
        let is_games = first_argument.is_some_and(names_a_game_file);
        match path {
            [.., "stdin"] => self.play("reads input", true),
            [.., "save_score" | "load_scores" | "check_scores"] => {
                self.play("touches the scores file", true);
            }
            [.., "fs", "read" | "read_to_string" | "write"]
            | [.., "File", "open" | "create" | "options"]
            | [.., "OpenOptions", "new" | "open"]
            | ["logic", .., "read_text"] => self.play("touches a file", is_games),
            ["drawing", "run" | "run_with" | "start"] => {
                let sign = self.slight("opens a screen");
                keep_best(&mut self.draws, sign);
            }
            _ => {}
        }
    }

    /// Looks at a method that is not the submission's, for what it is given.
    pub fn library_method(&mut self, call: &ExprMethodCall, locals: &Locals) {
        let Some(argument) = call.args.first() else {
            return;
        };
        match &*call.method.to_string() {
            "read_line" => self.play("reads a line", false),
            "open" if names_a_game_file(argument) => self.play("touches a file", true),
            "contains" | "find" if is_parameter(argument, locals) => {
                let sign = self.slight("looks for what it is given, which may be a guess");
                keep_best(&mut self.plays, sign);
            }
            _ => {}
        }
    }

    /// Notes a sign of drawing.
    fn draw(&mut self, what: &str, is_certain: bool) {
        let sign = self.sign(what, is_certain);
        keep_best(&mut self.draws, sign);
    }

    /// Notes a sign of playing.
    fn play(&mut self, what: &str, is_certain: bool) {
        let sign = self.sign(what, is_certain);
        keep_best(&mut self.plays, sign);
    }

    /// A sign on the line that is being looked at.
    fn sign(&self, what: &str, is_certain: bool) -> Evidence {
        Evidence {
            line: self.line,
            what: what.to_owned(),
            is_certain,
            is_slight: false,
        }
    }

    /// A sign that says nothing about the function's callers.
    fn slight(&self, what: &str) -> Evidence {
        Evidence {
            is_slight: true,
            ..self.sign(what, false)
        }
    }
}

/// Keeps the first of the strongest signs.
fn keep_best(best: &mut Option<Evidence>, sign: Evidence) {
    let strength = |sign: &Evidence| (sign.is_certain, !sign.is_slight);
    if best.as_ref().map(strength) < Some(strength(&sign)) {
        *best = Some(sign);
    }
}

/// Whether a path is written out, and is that of the word list or the scores.
fn names_a_game_file(path: &Expr) -> bool {
    let Expr::Lit(ExprLit {
        lit: Lit::Str(text),
        ..
    }) = subject(path)
    else {
        return false;
    };
    let text = text.value().to_lowercase();
    let ending = text.rsplit('.').next().unwrap_or_default();
    let mut words = text.split(|character: char| !character.is_alphabetic());
    !is_one_of(ending, "png gif svg") && words.any(|word| is_one_of(word, GAME_FILES))
}

/// Whether a value is one that the function was given.
fn is_parameter(value: &Expr, locals: &Locals) -> bool {
    let Expr::Path(path) = subject(value) else {
        return false;
    };
    let name = path.path.get_ident().map(ToString::to_string);
    let local = name.and_then(|name| locals.get(&name));
    local.is_some_and(|local| local.is_parameter)
}

/// What an expression is about: `guess` in `&guess.trim()`.
fn subject(expression: &Expr) -> &Expr {
    match expression {
        Expr::MethodCall(call) => subject(&call.receiver),
        Expr::Reference(inner) => subject(&inner.expr),
        Expr::Unary(inner) => subject(&inner.expr),
        Expr::Paren(inner) => subject(&inner.expr),
        _ => expression,
    }
}
