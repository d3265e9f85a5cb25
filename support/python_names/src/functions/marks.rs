//! Fills, dots, stamps and text, and erasing and undoing them.

use turtle_engine::{Align, Font, Stamp, Turtle};

use super::row::{Function, function, give};
use crate::arguments::Arguments;
use crate::font::read_font;
use crate::limits::needs_python;
use crate::mistake::{CallResult, Exception};
use crate::value::Value;

const ALIGNMENTS: [(&str, Align); 3] = [
    ("left", Align::Left),
    ("center", Align::Center),
    ("right", Align::Right),
];

#[expect(
    clippy::unit_arg,
    reason = "a call that gives nothing gives Python's None"
)]
pub(super) const ALL: &[Function<Turtle>] = &[
    function("begin_fill", "", |t, _| give(t.begin_fill())),
    function("end_fill", "", |t, _| give(t.end_fill())),
    function("filling", "", |t, _| give(t.filling())),
    function("fill poly", "", |_, _| {
        Err(needs_python("a `with` block").into())
    }),
    function("dot", "size color g b", dot),
    function("stamp", "", |t, _| give(Value::Stamp(t.stamp()))),
    function("clearstamp", "stampid", clearstamp),
    function("clearstamps", "n", clearstamps),
    function("write", "arg move align font", write),
    function("begin_poly", "", |t, _| give(t.begin_poly())),
    function("end_poly", "", |t, _| give(t.end_poly())),
    function("get_poly", "", |t, _| give(t.get_poly().map(Value::tuple))),
    function("clear", "", |t, _| give(t.clear())),
    function("reset", "", |t, _| give(t.reset())),
    function("undo", "", |t, _| give(t.undo())),
    function("setundobuffer", "size", |t, a| {
        give(t.setundobuffer(a.number_or(0, 0.0)? as usize))
    }),
    function("undobufferentries", "", |t, _| {
        give(Value::Whole(t.undobufferentries() as i64))
    }),
    function("clone", "", |t, _| give(t.clone())),
    function("getturtle getpen", "", |t, _| give(t.getturtle())),
    function("getscreen", "", |_, _| give(Value::Screen)),
];

/// Draws a dot. The size may be left out, and then the colour comes first.
fn dot(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    let (size, color_index) = match arguments.value(0) {
        Value::Text(_) | Value::Tuple(_) => (None, 0),
        _ => (arguments.optional(0, Arguments::width)?, 1),
    };
    let color = arguments.optional(color_index, |a, index| {
        a.color_from(index, &turtle.getscreen())
    })?;
    turtle.dot_in(size.unwrap_or(0.0), color.unwrap_or(turtle.get_pencolor()));
    give(())
}

fn clearstamps(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    let count = arguments.optional(0, Arguments::number)?;
    turtle.clearstamps(count.map(|count| count as i32));
    give(())
}

fn clearstamp(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    match arguments.value(0) {
        Value::Stamp(stamp) => turtle.clearstamp(*stamp),
        Value::Whole(id) if !arguments.context.is_listing => {
            turtle.clearstamp(Stamp::from(*id as u64))
        }
        // A number in a listing is CPython's id for a stamp, which is not ours.
        Value::Whole(_) => {}
        _ if !arguments.context.is_listing => {}
        _ => return Err(arguments.wrong(0, "what an earlier stamp() gave")),
    }
    give(())
}

fn write(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    let align = arguments.optional(2, |a, index| a.choice(index, &ALIGNMENTS));
    let align = align
        .map_err(|mistake| mistake.raising(Exception::KeyError))?
        .unwrap_or_default();
    let font = arguments.optional(3, font)?.unwrap_or_default();
    let text = arguments.value(0).to_string();
    if arguments.optional(1, Arguments::truth)? == Some(true) {
        turtle.write_and_move(text, align, font);
    } else {
        turtle.write_with(text, align, font);
    }
    give(())
}

fn font(arguments: &Arguments, index: usize) -> CallResult<Font> {
    read_font(arguments.value(index)).map_err(|cause| Exception::TclError.saying(cause))
}
