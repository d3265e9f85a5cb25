//! Moving and turning.

use turtle_engine::Turtle;

use super::row::{Function, function, give};
use crate::arguments::Arguments;
use crate::limits::{LARGEST_NUMBER, MOST_CIRCLE_STEPS, SMALLEST_DIVISOR};
use crate::mistake::{CallResult, Exception};
use crate::value::Value;

#[expect(
    clippy::unit_arg,
    reason = "a call that gives nothing gives Python's None"
)]
pub(super) const ALL: &[Function<Turtle>] = &[
    function("forward fd", "distance", |t, a| {
        give(t.forward(a.coordinate(0)?))
    }),
    function("backward back bk", "distance", |t, a| {
        give(t.backward(a.coordinate(0)?))
    }),
    function("left lt", "angle", |t, a| give(t.left(a.number(0)?))),
    function("right rt", "angle", |t, a| give(t.right(a.number(0)?))),
    function("goto setpos setposition", "x y", goto),
    function("teleport", "x y fill_gap", teleport),
    function("setx", "x", |t, a| give(t.setx(a.coordinate(0)?))),
    function("sety", "y", |t, a| give(t.sety(a.coordinate(0)?))),
    function("setheading seth", "to_angle", |t, a| {
        give(t.setheading(a.number(0)?))
    }),
    function("home", "", |t, _| give(t.home())),
    function("circle", "radius extent steps", circle),
    function("position pos", "", |t, _| give(t.position())),
    function("xcor", "", |t, _| give(t.xcor())),
    function("ycor", "", |t, _| give(t.ycor())),
    function("heading", "", |t, _| give(t.heading())),
    function("towards", "x y", |t, a| give(t.towards(a.position()?))),
    function("distance", "x y", |t, a| give(t.distance(a.position()?))),
    function("degrees", "fullcircle", degrees),
    function("radians", "", |t, _| give(t.radians())),
];

fn goto(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    let place = arguments.position()?;
    turtle.goto(place.x, place.y);
    give(())
}

fn teleport(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    let here = turtle.position();
    let x = arguments.optional(0, Arguments::coordinate)?;
    let y = arguments.optional(1, Arguments::coordinate)?;
    let x = x.unwrap_or(here.x);
    let y = y.unwrap_or(here.y);
    if arguments.optional(2, Arguments::truth)? == Some(true) {
        turtle.teleport_in_fill(x, y);
    } else {
        turtle.teleport(x, y);
    }
    give(())
}

fn circle(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    let radius = arguments.coordinate(0)?;
    let extent = arguments.number_or(1, turtle.get_degrees())?;
    let steps = arguments.optional(2, steps)?;
    let steps = steps.unwrap_or(turtle.steps_of_arc(radius, extent));
    if steps > MOST_CIRCLE_STEPS {
        return Err(format!(
            "an extent of {extent:e} takes over {MOST_CIRCLE_STEPS} steps, which is the limit."
        )
        .into());
    }
    turtle.arc_in_steps(radius, extent, steps);
    give(())
}

fn steps(arguments: &Arguments, index: usize) -> CallResult<u32> {
    match arguments.within(index, 1.0..=MOST_CIRCLE_STEPS.into()) {
        Err(mistake) if arguments.value(index).as_number() == Some(0.0) => {
            Err(mistake.raising(Exception::ZeroDivisionError))
        }
        steps => Ok(steps? as u32),
    }
}

fn degrees(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    let units = arguments.optional(0, |a, index| {
        a.within(index, SMALLEST_DIVISOR..=LARGEST_NUMBER)
    })?;
    turtle.degrees(units.unwrap_or(360.0));
    give(())
}
