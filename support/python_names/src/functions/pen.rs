//! The pen.

use std::rc::Rc;

use turtle_engine::{Color, Pen, Speed, Turtle};

use super::looks::{RESIZE_MODES, stretch};
use super::row::{Function, color_value, function, give, word_for};
use crate::arguments::Arguments;
use crate::mistake::{CallResult, Exception};
use crate::value::Value;

const SPEEDS: [(&str, Speed); 5] = [
    ("fastest", Speed::Fastest),
    ("fast", Speed::Fast),
    ("normal", Speed::Normal),
    ("slow", Speed::Slow),
    ("slowest", Speed::Slowest),
];

const PEN_KEYWORDS: &str = "pen shown pendown pencolor fillcolor pensize speed \
    resizemode stretchfactor shearfactor outline tilt";

#[expect(
    clippy::unit_arg,
    reason = "a call that gives nothing gives Python's None"
)]
pub(super) const ALL: &[Function<Turtle>] = &[
    function("penup pu up", "", |t, _| give(t.penup())),
    function("pendown pd down", "", |t, _| give(t.pendown())),
    function("isdown", "", |t, _| give(t.isdown())),
    function("pensize width", "width", |t, a| match a.is_empty() {
        true => give(Value::size(t.get_pensize())),
        false => give(t.pensize(a.width(0)?)),
    }),
    function("speed", "speed", |t, a| match a.is_empty() {
        true => give(Value::Whole(t.get_speed().into())),
        false => give(t.speed(speed(a, 0)?)),
    }),
    function("pencolor", "color g b", |t, a| match a.is_empty() {
        true => give(color_value(t.get_pencolor(), &t.getscreen())),
        false => give(t.pencolor(a.color_from(0, &t.getscreen())?)),
    }),
    function("fillcolor", "color g b", |t, a| match a.is_empty() {
        true => give(color_value(t.get_fillcolor(), &t.getscreen())),
        false => give(t.fillcolor(a.color_from(0, &t.getscreen())?)),
    }),
    function("color", "color fill b", color),
    function("pen", PEN_KEYWORDS, pen),
];

fn speed(arguments: &Arguments, index: usize) -> CallResult<f64> {
    if let Value::Text(_) = arguments.value(index) {
        let named = arguments.choice(index, &SPEEDS).map(f64::from);
        return named.map_err(|mistake| mistake.raising(Exception::TypeError));
    }
    // Any number above 10 means no animation, and people write some very large ones.
    let speed = arguments.within(index, f64::NEG_INFINITY..=f64::INFINITY)?;
    Ok(speed.clamp(0.0, 11.0))
}

fn color(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    let screen = &turtle.getscreen();
    if arguments.is_empty() {
        let colors = [turtle.get_pencolor(), turtle.get_fillcolor()];
        return give(Value::tuple(colors.map(|color| color_value(color, screen))));
    }
    if arguments.has(1) && !arguments.has(2) {
        turtle.colors(arguments.color(0, screen)?, arguments.color(1, screen)?);
    } else {
        turtle.color(arguments.color_from(0, screen)?);
    }
    give(())
}

fn pen(turtle: &mut Turtle, arguments: &Arguments) -> CallResult<Value> {
    let mut pen = match arguments.value(0) {
        _ if arguments.is_empty() && !arguments.context.is_listing => return settings(turtle),
        _ if arguments.is_empty() => return give(Value::Pen(Rc::new(turtle.get_pen()))),
        Value::None => turtle.get_pen(),
        Value::Pen(saved) => **saved,
        _ => return Err(arguments.wrong(0, "what an earlier pen() gave")),
    };
    for index in (1..PEN_KEYWORDS.split(' ').count()).filter(|&index| arguments.has(index)) {
        set(&mut pen, turtle, arguments, index)?;
    }
    turtle.pen(pen);
    give(())
}

/// Each of `pen`'s keywords with its value, from which Python makes a dictionary.
fn settings(turtle: &Turtle) -> CallResult<Value> {
    let pen = turtle.get_pen();
    let color = |color: Color| {
        color
            .name()
            .map_or_else(|| color.to_string(), str::to_owned)
    };
    let values: [Value; 11] = [
        pen.visible.into(),
        pen.down.into(),
        color(pen.color).into(),
        color(pen.fill).into(),
        Value::size(pen.width),
        Value::Whole(pen.speed.into()),
        word_for(pen.resize, &RESIZE_MODES)?,
        Value::tuple([pen.stretch.0, pen.stretch.1]),
        pen.shear.into(),
        Value::size(pen.outline),
        pen.tilt.into(),
    ];
    let names = PEN_KEYWORDS.split(' ').skip(1).map(str::to_owned);
    let pair = |(name, value): (String, Value)| Value::tuple([name.into(), value]);
    give(Value::tuple(names.zip(values).map(pair)))
}

/// Sets the one of `pen`'s keywords that has this index.
fn set(pen: &mut Pen, turtle: &Turtle, arguments: &Arguments, index: usize) -> CallResult<()> {
    match PEN_KEYWORDS.split(' ').nth(index).unwrap_or_default() {
        "shown" => pen.visible = arguments.truth(index)?,
        "pendown" => pen.down = arguments.truth(index)?,
        "pencolor" => pen.color = arguments.color(index, &turtle.getscreen())?,
        "fillcolor" => pen.fill = arguments.color(index, &turtle.getscreen())?,
        "pensize" => pen.width = arguments.width(index)?,
        "speed" => pen.set_speed(speed(arguments, index)?),
        "resizemode" => pen.resize = arguments.choice(index, &RESIZE_MODES)?,
        "stretchfactor" => pen.stretch = stretch_pair(arguments, index)?,
        "shearfactor" => pen.shear = arguments.number(index)?,
        "outline" => pen.outline = arguments.width(index)?,
        _ => pen.tilt = arguments.number(index)?,
    }
    Ok(())
}

/// Reads a stretch: one number for both ways, or a pair.
fn stretch_pair(arguments: &Arguments, index: usize) -> CallResult<(f64, f64)> {
    let values = match arguments.value(index) {
        Value::Tuple(pair) => pair.to_vec(),
        both => vec![both.clone(); 2],
    };
    let pair = Arguments::bind(
        "stretch_wid stretch_len",
        values,
        Vec::new(),
        arguments.context,
    )?;
    Ok((stretch(&pair, 0)?, stretch(&pair, 1)?))
}
