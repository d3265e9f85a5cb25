//! Making turtles, shapes and vectors.

use std::cell::RefCell;
use std::rc::Rc;

use turtle_engine::{Screen, Shape};

use super::looks::take_shape;
use super::row::{Function, function, give};
use crate::arguments::Arguments;
use crate::mistake::{CallResult, Exception};
use crate::value::Value;

/// A shape's colours are read in its screen's colour mode.
pub(crate) type ShapeOnScreen = (Rc<RefCell<Shape>>, Screen);

#[derive(Clone, Copy)]
enum Kind {
    Polygon,
    Compound,
    Image,
}

const DEFAULT_UNDO_SIZE: f64 = 1000.0;
const KINDS: [(&str, Kind); 3] = [
    ("polygon", Kind::Polygon),
    ("compound", Kind::Compound),
    ("image", Kind::Image),
];

const CLASSES: &[Function<Screen>] = &[
    function("Turtle", "shape undobuffersize visible", turtle),
    function("Pen", "shape undobuffersize visible", turtle),
    function("Screen", "", |_, _| give(Value::Screen)),
    function("Shape", "type_ data", shape),
    function("Vec2D", "x y", |_, a| give(a.position()?)),
];

pub(super) const SHAPE_METHODS: &[Function<ShapeOnScreen>] =
    &[function("addcomponent", "poly fill outline", addcomponent)];

/// The class of this name. `pen` and `shape` are a turtle's functions as well.
pub(crate) fn class(name: &str, first: Option<&Value>) -> Option<&'static Function<Screen>> {
    let class = CLASSES
        .iter()
        .find(|class| class.names.eq_ignore_ascii_case(name))?;
    let is_kind = |word: &str| {
        KINDS
            .iter()
            .any(|(kind, _)| kind.eq_ignore_ascii_case(word))
    };
    let names_a_kind = matches!(first, Some(Value::Text(word)) if is_kind(word));
    let is_shape_function = name.eq_ignore_ascii_case("shape") && name != "Shape" && !names_a_kind;
    (!is_shape_function && name != "pen").then_some(class)
}

/// Loads a picture file as a shape.
pub(super) fn image_shape(path: &str) -> CallResult<Shape> {
    Shape::image(path).map_err(|error| Exception::TclError.saying(error))
}

fn turtle(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let mut turtle = screen.turtle();
    if arguments.optional(2, Arguments::truth)? == Some(false) {
        turtle.hideturtle();
    }
    if arguments.has(0) {
        take_shape(&mut turtle, arguments)?;
    }
    // This also forgets the steps above, since a new turtle has nothing to undo.
    turtle.undobuffersize(arguments.number_or(1, DEFAULT_UNDO_SIZE)? as usize);
    give(turtle)
}

fn shape(_: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let shape = match arguments.choice(0, &KINDS)? {
        Kind::Polygon => Shape::polygon(arguments.corners(1)?),
        Kind::Compound => Shape::compound(),
        Kind::Image => image_shape(arguments.text(1)?)?,
    };
    give(Value::Shape(Rc::new(RefCell::new(shape))))
}

fn addcomponent((shape, screen): &mut ShapeOnScreen, arguments: &Arguments) -> CallResult<Value> {
    if !shape.borrow().is_compound() {
        return Err("only a Shape(\"compound\") can have components.".into());
    }
    let corners = arguments.corners(0)?;
    let fill = arguments.color(1, screen)?;
    let outline = arguments.optional(2, |a, index| a.color(index, screen))?;
    shape
        .borrow_mut()
        .addcomponent(corners, fill, outline.unwrap_or(fill));
    give(())
}
