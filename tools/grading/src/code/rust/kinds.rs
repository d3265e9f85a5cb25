//! As much of a value's type as grading needs, and as can be told without a compiler.

use std::rc::Rc;

use super::name_lists::is_one_of;

/// Methods that give the same value, or another way to hold the same elements.
const KEEPS: &str = "clone borrow borrow_mut lock as_ref as_mut as_deref as_deref_mut to_owned";
const KEEPS_ELEMENTS: &str = "iter iter_mut into_iter values values_mut drain rev skip take \
    filter find next nth first first_mut last last_mut get get_mut pop cloned copied ok map_err";
/// Methods that take the value out of an `Option` or a `Result`.
const UNWRAPS: &str = "unwrap expect unwrap_or unwrap_or_else unwrap_or_default";

/// A type. References, boxes and cells are looked through.
#[derive(Clone, Debug, Default)]
pub(super) enum Kind {
    #[default]
    Unknown,
    /// Text, a number, or the like.
    Plain,
    /// A turtle, a screen, a board or a prompt bar.
    Canvas(Rc<str>),
    /// A type of our `logic` crate.
    Logic(Rc<str>),
    /// A type or trait that the submission declares.
    Own(Rc<str>),
    /// A list, a map, an iterator, an `Option` or a `Result`, with what it holds.
    Holder(Rc<Kind>),
    Tuple(Rc<[Kind]>),
}

impl Kind {
    /// A holder of this kind.
    pub fn held(self) -> Self {
        Self::Holder(Rc::new(self))
    }

    /// Its name, if the submission may have given it methods.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Canvas(name) | Self::Logic(name) | Self::Own(name) => Some(name),
            _ => None,
        }
    }

    /// What it holds.
    pub fn element(&self) -> Self {
        match self {
            Self::Holder(element) => Self::clone(element),
            _ => Self::Unknown,
        }
    }

    /// One part of a tuple.
    pub fn part(&self, place: usize) -> Self {
        match self {
            Self::Tuple(parts) => parts.get(place).cloned().unwrap_or_default(),
            _ => Self::Unknown,
        }
    }

    /// What a method of Rust's library or of ours gives. `argument` is its first.
    pub fn after(&self, method: &str, argument: &Self) -> Self {
        let pairs = |first, second| Self::Tuple(Rc::new([first, second])).held();
        match (self, method) {
            (Self::Canvas(_), "turtle" | "add_turtle" | "getturtle") => {
                Self::Canvas("Turtle".into())
            }
            (Self::Canvas(_), "turtles") => Self::Canvas("Turtle".into()).held(),
            (Self::Canvas(_), "prompt_bar") => Self::Canvas("PromptBar".into()),
            (Self::Canvas(_), "getscreen" | "drawing" | "drawing_mut") => {
                Self::Canvas("Screen".into())
            }
            (Self::Holder(_), "enumerate") => pairs(Self::Plain, self.element()),
            (Self::Holder(_), "zip") => pairs(self.element(), argument.element()),
            (Self::Holder(_), _) if is_one_of(method, UNWRAPS) => self.element(),
            (Self::Holder(_), _) if is_one_of(method, KEEPS_ELEMENTS) => self.clone(),
            // A closure's kind is that of its result.
            (Self::Holder(_) | Self::Unknown, "map") if matches!(argument, Self::Canvas(_)) => {
                argument.clone().held()
            }
            (Self::Holder(_), "collect") if matches!(self.element(), Self::Canvas(_)) => {
                self.clone()
            }
            _ if is_one_of(method, KEEPS) || is_one_of(method, UNWRAPS) => self.clone(),
            _ => Self::Unknown,
        }
    }
}
