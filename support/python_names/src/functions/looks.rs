//! The turtle's appearance.

use turtle_engine::{Point, ResizeMode, Turtle};

use super::row::{Function, function, give, word_for};
use crate::arguments::Arguments;
use crate::limits::SMALLEST_DIVISOR;
use crate::mistake::CallResult;
use crate::value::Value;

pub(super) const RESIZE_MODES: [(&str, ResizeMode); 3] = [
    ("noresize", ResizeMode::NoResize),
    ("auto", ResizeMode::Auto),
    ("user", ResizeMode::User),
];

#[expect(
    clippy::unit_arg,
    reason = "a call that gives nothing gives Python's None"
)]
pub(super) const ALL: &[Function<Turtle>] = &[
    function("showturtle st", "", |t, _| give(t.showturtle())),
    function("hideturtle ht", "", |t, _| give(t.hideturtle())),
    function("isvisible", "", |t, _| give(t.isvisible())),
    function("shape", "name", |t, a| match a.is_empty() {
        true => give(t.get_shape()),
        false => give(take_shape(t, a)?),
    }),
    function("get_shapepoly", "", |t, _| {
        give(t.get_shapepoly().map(plain_pairs))
    }),
    function("resizemode", "rmode", resizemode),
    function(
        "shapesize turtlesize",
        "stretch_wid stretch_len outline",
        shapesize,
    ),
    function("shearfactor", "shear", |t, a| match a.is_empty() {
        true => give(t.get_shearfactor()),
        false => give(t.shearfactor(a.number(0)?)),
    }),
    function("tilt", "angle", |t, a| give(t.tilt(a.number(0)?))),
    function("tiltangle settiltangle", "angle", |t, a| {
        match a.is_empty() {
            true => give(t.get_tiltangle()),
            false => give(t.tiltangle(a.number(0)?)),
        }
    }),
    function("shapetransform", "t11 t12 t21 t22", shapetransform),
];

/// Gives corners as tuples, and not as vectors, which would print rounded.
fn plain_pairs(corners: Vec<Point>) -> Value {
    let pair = |corner: Point| Value::tuple([corner.x, corner.y]);
    Value::tuple(corners.into_iter().map(pair))
}

/// Gives a turtle the shape that the first argument names. A listing may have it in capitals.
pub(super) fn take_shape(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<()> {
    let name = arguments.value(0).to_string();
    match turtle.try_shape(&name) {
        Err(_) if arguments.context.is_listing => Ok(turtle.try_shape(&name.to_lowercase())?),
        outcome => Ok(outcome?),
    }
}

fn resizemode(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    match arguments.choice(0, &RESIZE_MODES) {
        _ if arguments.is_empty() => return word_for(turtle.get_resizemode(), &RESIZE_MODES),
        Ok(mode) => turtle.resizemode(mode),
        Err(mistake) if arguments.context.is_listing => return Err(mistake),
        Err(_) => {}
    }
    give(())
}

pub(super) fn stretch(arguments: &Arguments, index: usize) -> CallResult<f64> {
    let factor = Some(arguments.number(index)?).filter(|&factor| factor != 0.0);
    factor.ok_or_else(|| arguments.refused(index, "any number but 0"))
}

fn shapesize(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    let old = turtle.get_shapesize();
    if arguments.is_empty() {
        return give(Value::tuple([old.0, old.1, old.2].map(Value::size)));
    }
    let across = arguments.optional(0, stretch)?;
    let along = arguments.optional(1, stretch)?.or(across);
    let outline = arguments.optional(2, Arguments::width)?;
    turtle.shapesize(
        across.unwrap_or(old.0),
        along.unwrap_or(old.1),
        outline.unwrap_or(old.2),
    );
    give(())
}

fn shapetransform(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    let mut matrix = turtle.get_shapetransform();
    if arguments.is_empty() {
        return give(Value::tuple(matrix));
    }
    for (index, entry) in matrix.iter_mut().enumerate() {
        *entry = arguments.number_or(index, *entry)?;
    }
    let determinant = matrix[0] * matrix[3] - matrix[1] * matrix[2];
    if !(SMALLEST_DIVISOR..f64::MAX).contains(&determinant.abs()) {
        return Err(format!("the matrix {matrix:?} would flatten the shape.").into());
    }
    turtle.shapetransform(matrix);
    give(())
}
