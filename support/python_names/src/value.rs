//! The values that a call takes and gives, and how Python would print them.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use turtle_engine::{Pen, Point, Shape, Stamp, Turtle};

/// A function of a Python program. It is called with numbers or text, or with nothing.
pub type Callback = Rc<dyn Fn(&[Value])>;

/// One of Python's values.
#[derive(Clone)]
#[expect(missing_docs, reason = "most are just what their names say")]
pub enum Value {
    None,
    Truth(bool),
    Whole(i64),
    Real(f64),
    Text(Rc<str>),
    /// A tuple or a list.
    Tuple(Rc<[Value]>),
    Point(Point),
    Turtle(Rc<Turtle>),
    Screen,
    /// What a Python program gets from `getcanvas`.
    Canvas,
    /// `turtle` itself, as in `turtle.forward(10)`.
    Module,
    Shape(Rc<RefCell<Shape>>),
    Stamp(Stamp),
    Pen(Rc<Pen>),
    Function(Callback),
    /// Anything else of a Python program's, as Python would show it.
    Other(Rc<str>),
}

impl Value {
    /// A tuple of anything that can be a value.
    pub fn tuple(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Tuple(items.into_iter().map(Into::into).collect())
    }

    /// A number that prints without a point if it can, as most sizes were given.
    pub fn size(number: f64) -> Self {
        if number.fract() == 0.0 {
            Self::Whole(number as i64)
        } else {
            Self::Real(number)
        }
    }

    /// The value as a number, if it is one. As in Python, `True` is 1.
    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Truth(truth) => Some(u8::from(truth).into()),
            Self::Whole(number) => Some(number as f64),
            Self::Real(number) => Some(number),
            _ => None,
        }
    }

    /// About how many points' worth of work it is to go through the value once.
    pub fn weight(&self) -> usize {
        match self {
            Self::Text(text) => text.len() / size_of::<Point>(),
            Self::Tuple(items) => items.iter().map(|item| item.weight() + 1).sum(),
            Self::Shape(shape) => shape.borrow().weight(),
            _ => 0,
        }
    }

    /// How many tuples deep it goes.
    pub fn depth(&self) -> usize {
        match self {
            Self::Tuple(items) => 1 + items.iter().map(Self::depth).max().unwrap_or(0),
            _ => 0,
        }
    }

    /// The value for a message, in which text is quoted.
    pub fn describe(&self) -> String {
        match self {
            Self::Text(text) => format!("'{}'", text.escape_debug()),
            other => other.to_string(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("None"),
            Self::Truth(truth) => f.write_str(if *truth { "True" } else { "False" }),
            Self::Whole(number) => write!(f, "{number}"),
            Self::Real(number) => write!(f, "{number:?}"),
            Self::Text(text) | Self::Other(text) => f.write_str(text),
            Self::Function(_) => f.write_str("a function"),
            Self::Tuple(items) => write_tuple(f, items),
            Self::Point(Point { x, y }) => write!(f, "({x:.2},{y:.2})"),
            Self::Stamp(stamp) => write!(f, "{}", u64::from(*stamp)),
            Self::Turtle(_) => f.write_str("a turtle"),
            Self::Screen => f.write_str("the screen"),
            Self::Canvas => f.write_str("the canvas"),
            Self::Module => f.write_str("the turtle module"),
            Self::Shape(_) => f.write_str("a shape"),
            Self::Pen(_) => f.write_str("a pen"),
        }
    }
}

fn write_tuple(f: &mut fmt::Formatter<'_>, items: &[Value]) -> fmt::Result {
    let items: Vec<String> = items.iter().map(Value::describe).collect();
    let last_comma = if items.len() == 1 { "," } else { "" };
    write!(f, "({}{last_comma})", items.join(", "))
}

impl From<()> for Value {
    fn from((): ()) -> Self {
        Self::None
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Truth(truth)
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Real(number)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<Point> for Value {
    fn from(point: Point) -> Self {
        Self::Point(point)
    }
}

impl From<Turtle> for Value {
    fn from(turtle: Turtle) -> Self {
        Self::Turtle(Rc::new(turtle))
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::None, Into::into)
    }
}
