//! The few things that a Python program can ask of Tk's canvas.

use turtle_engine::host::{Trigger, character_of};
use turtle_engine::{Button, Mouse, Screen};

use super::events::{adds, handler, key_at, mouse_handler};
use super::row::{Function, function, give};
use crate::arguments::Arguments;
use crate::mistake::{CallResult, Exception};
use crate::value::Value;

pub(super) const ALL: &[Function<Screen>] = &[
    function("bind_key", "fun is_release add key", bind_key),
    function("bind_mouse", "fun action add", bind_mouse),
    function("view", "", view),
    function("winfo_rgb", "color", winfo_rgb),
];

const MOUSE_ACTIONS: [(&str, Mouse); 10] = [
    ("Motion", Mouse::Move),
    ("Motion-1", Mouse::Drag(Button::Left)),
    ("Motion-2", Mouse::Drag(Button::Middle)),
    ("Motion-3", Mouse::Drag(Button::Right)),
    ("Button-1", Mouse::Click(Button::Left)),
    ("Button-2", Mouse::Click(Button::Middle)),
    ("Button-3", Mouse::Click(Button::Right)),
    ("ButtonRelease-1", Mouse::Release(Button::Left)),
    ("ButtonRelease-2", Mouse::Release(Button::Middle)),
    ("ButtonRelease-3", Mouse::Release(Button::Right)),
];

/// Binds one key, or any key. The handler gets the key's name and what it types.
fn bind_key(_: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let trigger = match (arguments.truth(1)?, arguments.optional(3, key_at)?) {
        (false, Some(key)) => Trigger::KeyDown(key),
        (false, None) => Trigger::AnyKey,
        (true, Some(key)) => Trigger::KeyUp(key),
        (true, None) => Trigger::AnyKeyUp,
    };
    if !adds(arguments) {
        arguments.host().unbind_key(&trigger);
    }
    if let Some(call) = handler(arguments)? {
        let tell = move |key: &str| call(&[key.to_owned().into(), character_of(key).into()]);
        arguments.host().bind_key(trigger, tell);
    }
    give(())
}

fn bind_mouse(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let action = arguments.choice(1, &MOUSE_ACTIONS)?;
    if !adds(arguments) {
        screen.offmouse(action);
    }
    if let Some(call) = handler(arguments)? {
        screen.onmouse(action, mouse_handler(call));
    }
    give(())
}

/// The window's left and top edges in the canvas's pixels, whose y grows downward, and how many
/// pixels there are to a unit, across and up.
fn view(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let (origin, scale) = arguments.host().origin_and_scale();
    let left = -origin.x - (screen.window_width() / 2.0).floor();
    let top = origin.y - (screen.window_height() / 2.0).floor();
    give(Value::tuple([left, top, scale.x, scale.y]))
}

/// A colour's red, green and blue, each from 0 to 65535.
fn winfo_rgb(screen: &mut Screen, arguments: &Arguments) -> CallResult<Value> {
    let color = arguments.color(0, screen);
    let color = color.map_err(|mistake| mistake.raising(Exception::TclError))?;
    let bytes = color.to_rgb();
    let bytes = bytes.ok_or_else(|| Exception::TclError.saying("\"\" is not a colour."))?;
    let widened = |byte: u8| Value::Whole(i64::from(byte) * 257);
    give(Value::tuple(bytes.map(widened)))
}
