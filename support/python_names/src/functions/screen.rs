//! The screen's functions.

use turtle_engine::host::LARGEST_SIDE;
use turtle_engine::{ColorMode, Mode, Screen, Shape};

use super::classes::image_shape;
use super::row::{Function, color_value, function, give, word_for};
use crate::arguments::Arguments;
use crate::limits::{LARGEST_NUMBER, LONGEST_DELAY_MILLISECONDS, SMALLEST_DIVISOR, needs_python};
use crate::mistake::{CallResult, Exception};
use crate::value::Value;

const MODES: [(&str, Mode); 3] = [
    ("standard", Mode::Standard),
    ("logo", Mode::Logo),
    ("world", Mode::World),
];

#[expect(
    clippy::unit_arg,
    reason = "a call that gives nothing gives Python's None"
)]
pub(super) const ALL: &[Function<Screen>] = &[
    function("bgcolor", "color g b", |s, a| match a.is_empty() {
        true => give(color_value(s.get_bgcolor(), s)),
        false => give(s.bgcolor(a.color_from(0, s)?)),
    }),
    function("bgpic", "picname", bgpic),
    function("mode", "mode", mode),
    function("delay", "delay", |s, a| match a.is_empty() {
        true => give(Value::size(s.get_delay())),
        false => give(s.delay(delay(a, 0)?)),
    }),
    function("colormode", "cmode", colormode),
    function("tracer", "n delay", tracer),
    function("update", "", |s, _| give(s.update())),
    function("no_animation", "", |_, _| {
        Err(needs_python("a `with` block").into())
    }),
    function("clear clearscreen", "", |s, _| give(s.clear())),
    function("reset resetscreen", "", |s, _| give(s.reset())),
    function("setup", "width height startx starty", setup),
    function("screensize", "canvwidth canvheight bg", screensize),
    function(
        "setworldcoordinates",
        "llx lly urx ury",
        setworldcoordinates,
    ),
    function("window_width", "", |s, _| {
        give(Value::size(s.window_width()))
    }),
    function("window_height", "", |s, _| {
        give(Value::size(s.window_height()))
    }),
    function("title", "titlestring", |s, a| {
        give(s.title(&a.value(0).to_string()))
    }),
    function("register_shape addshape", "name shape", register_shape),
    function("getshapes", "", |s, _| give(Value::tuple(s.getshapes()))),
    function("turtles", "", |s, _| give(Value::tuple(s.turtles()))),
    function("textinput", "title prompt", |s, a| {
        give(s.textinput(a.text(0)?, a.text(1)?))
    }),
    function("numinput", "title prompt default minval maxval", numinput),
    function("listen", "xdummy ydummy", |s, _| give(s.listen())),
    function("mainloop done", "", |s, _| give(s.mainloop())),
    function("exitonclick", "", |s, _| give(s.exitonclick())),
    function("bye", "", |s, _| give(s.bye())),
    function("memory_limit", "megabytes", |s, a| {
        give(s.memory_limit(a.within(0, 0.0..=u32::MAX.into())? as u32))
    }),
    function("save", "filename overwrite", save),
    function("getcanvas", "", |_, _| {
        Err("there is no Tk canvas here.".into())
    }),
];

fn delay(arguments: &Arguments, index: usize) -> CallResult<f64> {
    let milliseconds = arguments.within(index, 0.0..=LONGEST_DELAY_MILLISECONDS)?;
    Ok(milliseconds.trunc())
}

fn side(arguments: &Arguments, index: usize) -> CallResult<f64> {
    if arguments.context.is_listing {
        arguments.within(index, 0.0..=LARGEST_SIDE.into())
    } else {
        arguments.number(index)
    }
}

fn bgpic(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    if arguments.is_empty() {
        return give(screen.get_bgpic());
    }
    screen
        .bgpic(arguments.text(0)?)
        .map_err(|error| Exception::TclError.saying(error))?;
    give(())
}

fn mode(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    if arguments.is_empty() {
        return word_for(screen.get_mode(), &MODES);
    }
    screen.mode(arguments.choice(0, &MODES)?);
    give(())
}

fn colormode(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let wanted = arguments.optional(0, Arguments::number)?;
    match (wanted, screen.get_colormode()) {
        (None, ColorMode::Fractions) => return give(1.0),
        (None, ColorMode::Bytes) => return give(Value::Whole(255)),
        (Some(1.0), _) => screen.colormode(ColorMode::Fractions),
        (Some(255.0), _) => screen.colormode(ColorMode::Bytes),
        _ if arguments.context.is_listing => return Err(arguments.wrong(0, "1.0 or 255")),
        _ => {}
    }
    give(())
}

fn tracer(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    if !arguments.has(0) {
        return give(Value::Whole(screen.get_tracer().into()));
    }
    screen.delay(arguments.optional(1, delay)?.unwrap_or(screen.get_delay()));
    screen.tracer(arguments.number(0)? as u32);
    give(())
}

fn setup(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let width = arguments.optional(0, side)?;
    let height = arguments.optional(1, side)?;
    screen.setup(width.unwrap_or(0.5), height.unwrap_or(0.75));
    give(())
}

fn screensize(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let (width, height) = screen.get_screensize();
    if arguments.is_empty() {
        return give(Value::tuple(
            [width, height].map(|side| Value::Whole(side.into())),
        ));
    }
    screen.screensize(
        arguments.number_or(0, width.into())?,
        arguments.number_or(1, height.into())?,
    );
    if arguments.has(2) {
        screen.bgcolor(arguments.color(2, screen)?);
    }
    give(())
}

fn setworldcoordinates(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let left = arguments.coordinate(0)?;
    let bottom = arguments.coordinate(1)?;
    let right = arguments.coordinate(2)?;
    let top = arguments.coordinate(3)?;
    if f64::min((right - left).abs(), (top - bottom).abs()) < SMALLEST_DIVISOR {
        return Err("the two corners must differ in both x and y.".into());
    }
    screen.setworldcoordinates(left, bottom, right, top);
    give(())
}

fn register_shape(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let name = arguments.text(0)?;
    let shape = match arguments.value(1) {
        Value::None => image_shape(name)?,
        Value::Text(path) => image_shape(path)?,
        Value::Shape(shape) => shape.borrow().clone(),
        _ => Shape::polygon(arguments.corners(1)?),
    };
    screen.register_shape(name, shape);
    give(())
}

fn save(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    if arguments.context.is_listing {
        return Err("a listing writes no files. Use --save.".into());
    }
    match screen.save(arguments.text(0)?) {
        Ok(()) => give(()),
        Err(error) if error.is_usage() => Err(Exception::ValueError.saying(error)),
        Err(error) => Err(Exception::OSError.saying(error)),
    }
}

fn numinput(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let range =
        arguments.number_or(3, f64::NEG_INFINITY)?..=arguments.number_or(4, f64::INFINITY)?;
    let default = arguments.optional(2, Arguments::number)?;
    let answer = screen.numinput(arguments.text(0)?, arguments.text(1)?, default, range);
    give(answer.map(|number| number.clamp(-LARGEST_NUMBER, LARGEST_NUMBER)))
}
