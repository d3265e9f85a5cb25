//! Keys by the names that Tk gives them.

use winit::keyboard::{Key, NamedKey};

use crate::scene::suggestion;

const SPECIAL: [(NamedKey, &str); 18] = [
    (NamedKey::ArrowUp, "Up"),
    (NamedKey::ArrowDown, "Down"),
    (NamedKey::ArrowLeft, "Left"),
    (NamedKey::ArrowRight, "Right"),
    (NamedKey::Space, "space"),
    (NamedKey::Enter, "Return"),
    (NamedKey::Escape, "Escape"),
    (NamedKey::Backspace, "BackSpace"),
    (NamedKey::Tab, "Tab"),
    (NamedKey::Delete, "Delete"),
    (NamedKey::Insert, "Insert"),
    (NamedKey::Home, "Home"),
    (NamedKey::End, "End"),
    (NamedKey::PageUp, "Prior"),
    (NamedKey::PageDown, "Next"),
    (NamedKey::Shift, "Shift_L"),
    (NamedKey::Control, "Control_L"),
    (NamedKey::Alt, "Alt_L"),
];

/// The function keys. F11 is missing because the window keeps it for full screen.
const FUNCTION_KEYS: [&str; 11] = [
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F12",
];

/// Each symbol, followed by its name.
const SYMBOLS: &str = "!exclam \"quotedbl #numbersign $dollar %percent &ampersand 'apostrophe \
    (parenleft )parenright *asterisk +plus ,comma -minus .period /slash :colon ;semicolon <less \
    =equal >greater ?question @at [bracketleft \\backslash ]bracketright ^asciicircum _underscore \
    `grave {braceleft |bar }braceright ~asciitilde";

/// The name that a pressed key is reported by.
pub(super) fn name_of(key: &Key) -> Option<String> {
    match key {
        Key::Character(text) => key_name(text).ok(),
        Key::Named(named) => match SPECIAL.iter().find(|(known, _)| known == named) {
            Some((_, name)) => Some(name.to_string()),
            // `winit` calls the function keys what Tk does.
            None => Some(format!("{named:?}")).filter(|name| FUNCTION_KEYS.contains(&&**name)),
        },
        _ => None,
    }
}

/// Checks a name that a program gave. A symbol such as `"+"` stands for its name.
pub(crate) fn key_name(given: &str) -> Result<String, String> {
    let symbols = SYMBOLS
        .split(' ')
        .map(|pair| pair.split_at(1))
        .chain([(" ", "space")]);
    if let Some((_, name)) = symbols.clone().find(|&(symbol, _)| symbol == given) {
        return Ok(name.to_owned());
    }
    let names = SPECIAL.map(|key| key.1).into_iter().chain(FUNCTION_KEYS);
    let names = names.chain(symbols.map(|(_, name)| name));
    if given.chars().count() == 1 || names.clone().any(|name| name == given) {
        return Ok(given.to_owned());
    }
    let hint = suggestion(given, names).unwrap_or_default();
    Err(format!("there is no key {given:?}. {hint}"))
}
