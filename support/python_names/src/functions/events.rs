//! Binding handlers to keys, the mouse and timers.

use std::rc::Rc;

use turtle_engine::host::{Trigger, key_name};
use turtle_engine::{Button, Mouse, Screen, Turtle};

use super::row::{Function, function, give};
use crate::arguments::Arguments;
use crate::limits::needs_python;
use crate::mistake::{CallResult, Exception};
use crate::value::{Callback, Value};

pub(super) const OF_A_TURTLE: &[Function<Turtle>] = &[
    function("onclick", "fun btn add", |t, a| {
        on_turtle(t, a, Mouse::Click)
    }),
    function("ondrag", "fun btn add", |t, a| on_turtle(t, a, Mouse::Drag)),
    function("onrelease", "fun btn add", |t, a| {
        on_turtle(t, a, Mouse::Release)
    }),
];

pub(super) const OF_THE_SCREEN: &[Function<Screen>] = &[
    function("onscreenclick onclick", "fun btn add", onscreenclick),
    function("onkey onkeyrelease", "fun key", onkeyrelease),
    function("onkeypress", "fun key", onkeypress),
    function("ontimer", "fun t", ontimer),
];

fn on_turtle(
    turtle: &mut Turtle,
    arguments: &Arguments,
    action: fn(Button) -> Mouse,
) -> CallResult<Value> {
    let handler = handler(arguments)?;
    let Some(action) = button(arguments).map(action) else {
        return give(());
    };
    if handler.is_none() || !adds(arguments) {
        turtle.offmouse(action);
    }
    if let Some(call) = handler {
        let call = mouse_handler(call);
        turtle.onmouse(action, move |_, x, y| call(x, y));
    }
    give(())
}

fn onscreenclick(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let handler = handler(arguments)?;
    let Some(action) = button(arguments).map(Mouse::Click) else {
        return give(());
    };
    if handler.is_none() || !adds(arguments) {
        screen.offmouse(action);
    }
    if let Some(call) = handler {
        screen.onmouse(action, mouse_handler(call));
    }
    give(())
}

fn onkeyrelease(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    match (handler(arguments)?, key_at(arguments, 1)) {
        (Some(call), key) => screen.onkey(&key?, move || call(&[])),
        (None, Ok(key)) => arguments.host().unbind_key(&Trigger::KeyUp(key)),
        // A key that doesn't exist has no handler to remove.
        (None, Err(_)) => {}
    }
    give(())
}

/// With no key, the handler is for every key that has none of its own.
fn onkeypress(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let key = arguments.has(1).then(|| key_at(arguments, 1));
    match (handler(arguments)?, key) {
        (Some(call), Some(key)) => screen.onkeypress(&key?, move || call(&[])),
        (Some(call), None) => screen.onanykey(move |_| call(&[])),
        (None, Some(Ok(key))) => arguments.host().unbind_key(&Trigger::KeyDown(key)),
        (None, Some(Err(_))) => {}
        (None, None) => arguments.host().unbind_key(&Trigger::AnyKey),
    }
    give(())
}

fn ontimer(_: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    if let Some(call) = handler(arguments)? {
        let milliseconds = arguments.number_or(1, 0.0);
        let milliseconds = milliseconds.map_err(|mistake| mistake.raising(Exception::TclError))?;
        arguments
            .host()
            .call_after(milliseconds / 1000.0, move || call(&[]));
    }
    give(())
}

pub(super) fn mouse_handler(call: Callback) -> impl Fn(f64, f64) {
    move |x, y| call(&[x.into(), y.into()])
}

/// The first argument: a function, or `None` to remove one. A listing has only the second.
pub(super) fn handler(arguments: &Arguments) -> CallResult<Option<Callback>> {
    match arguments.value(0) {
        Value::None => Ok(None),
        Value::Function(call) => Ok(Some(Rc::clone(call))),
        _ => Err(Exception::TypeError.saying(needs_python("a handler"))),
    }
}

/// An argument as a key's name.
pub(super) fn key_at(arguments: &Arguments, index: usize) -> CallResult<String> {
    if !arguments.has(index) {
        return Err(arguments.wrong(index, "a key's name"));
    }
    key_name(&arguments.value(index).to_string()).map_err(|cause| Exception::TclError.saying(cause))
}

/// The second argument as a button. Tk's others, such as the wheel, never get events here.
fn button(arguments: &Arguments) -> Option<Button> {
    match arguments.value(1).to_string().as_str() {
        "None" | "1" => Some(Button::Left),
        "2" => Some(Button::Middle),
        "3" => Some(Button::Right),
        _ => None,
    }
}

/// Whether the third argument asks to keep the earlier handlers.
pub(super) fn adds(arguments: &Arguments) -> bool {
    match arguments.value(2) {
        Value::Text(text) => !text.is_empty(),
        other => other.as_number().is_some_and(|number| number != 0.0),
    }
}
