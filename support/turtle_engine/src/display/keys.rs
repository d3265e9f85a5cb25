//! Keys by the names that Tk gives them, which are X11's.
//!
//! A key that types a letter or a digit, or anything beyond ASCII, goes by that character.
//! So `"eacute"` and `"é"` are one key, which is reported as `"é"`.

use std::collections::HashMap;
use std::sync::LazyLock;

use winit::keyboard::{Key, KeyLocation, NamedKey, NativeKey};
use xkeysym::Keysym;

use crate::scene::suggestion;

const SPECIAL: [(NamedKey, &str); 31] = [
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
    (NamedKey::AltGraph, "ISO_Level3_Shift"),
    (NamedKey::Super, "Super_L"),
    (NamedKey::Meta, "Meta_L"),
    (NamedKey::Hyper, "Hyper_L"),
    (NamedKey::CapsLock, "Caps_Lock"),
    (NamedKey::NumLock, "Num_Lock"),
    (NamedKey::ScrollLock, "Scroll_Lock"),
    (NamedKey::Pause, "Pause"),
    (NamedKey::PrintScreen, "Print"),
    (NamedKey::ContextMenu, "Menu"),
    (NamedKey::Clear, "Clear"),
    (NamedKey::Help, "Help"),
    (NamedKey::Cancel, "Cancel"),
];

/// A key that is on the keyboard twice: its own name, and its twin's.
type Twin = (&'static str, &'static str);

const RIGHT_HAND_KEYS: [Twin; 6] = [
    ("Shift_R", "Shift_L"),
    ("Control_R", "Control_L"),
    ("Alt_R", "Alt_L"),
    ("Super_R", "Super_L"),
    ("Meta_R", "Meta_L"),
    ("Hyper_R", "Hyper_L"),
];

const KEYPAD_KEYS: [Twin; 31] = [
    ("KP_0", "0"),
    ("KP_1", "1"),
    ("KP_2", "2"),
    ("KP_3", "3"),
    ("KP_4", "4"),
    ("KP_5", "5"),
    ("KP_6", "6"),
    ("KP_7", "7"),
    ("KP_8", "8"),
    ("KP_9", "9"),
    ("KP_Enter", "Return"),
    ("KP_Add", "plus"),
    ("KP_Subtract", "minus"),
    ("KP_Multiply", "asterisk"),
    ("KP_Divide", "slash"),
    ("KP_Decimal", "period"),
    ("KP_Separator", "comma"),
    ("KP_Equal", "equal"),
    ("KP_Space", "space"),
    ("KP_Tab", "Tab"),
    ("KP_Up", "Up"),
    ("KP_Down", "Down"),
    ("KP_Left", "Left"),
    ("KP_Right", "Right"),
    ("KP_Home", "Home"),
    ("KP_End", "End"),
    ("KP_Prior", "Prior"),
    ("KP_Next", "Next"),
    ("KP_Insert", "Insert"),
    ("KP_Delete", "Delete"),
    ("KP_Begin", "Clear"),
];

/// Second names for keys. The last three are what Tk calls them on Windows.
const ALIASES: [(&str, Keysym); 13] = [
    ("Page_Up", Keysym::Prior),
    ("Page_Down", Keysym::Next),
    ("KP_Page_Up", Keysym::KP_Prior),
    ("KP_Page_Down", Keysym::KP_Next),
    ("quoteright", Keysym::apostrophe),
    ("quoteleft", Keysym::grave),
    ("Ooblique", Keysym::Oslash),
    ("ooblique", Keysym::oslash),
    ("Eth", Keysym::ETH),
    ("Thorn", Keysym::THORN),
    ("Win_L", Keysym::Super_L),
    ("Win_R", Keysym::Super_R),
    ("App", Keysym::Menu),
];

/// X11 numbers a key either below this, or as its Unicode character plus `UNICODE_KEYS`.
const PLAIN_KEYS_END: u32 = 0x1_0000;
const UNICODE_KEYS: u32 = 0x100_0000;

/// Every key by its name. `xkeysym` can only name a number, so each number is tried once.
static KEYS: LazyLock<HashMap<&str, Keysym>> = LazyLock::new(|| {
    let numbers = (1..PLAIN_KEYS_END).flat_map(|number| [number, UNICODE_KEYS + number]);
    let keys = numbers.map(Keysym::new);
    let named = keys.filter_map(|key| Some((x11_name(key)?, key)));
    named.chain(ALIASES).collect()
});

/// The name that a pressed key is reported by.
pub(super) fn name_of(key: &Key, location: KeyLocation) -> Option<String> {
    let name = name_wherever_it_is(key)?;
    let twins: &[Twin] = match location {
        KeyLocation::Right => &RIGHT_HAND_KEYS,
        KeyLocation::Numpad => &KEYPAD_KEYS,
        KeyLocation::Standard | KeyLocation::Left => &[],
    };
    match twins.iter().find(|(_, twin)| *twin == name) {
        Some((own, _)) => Some(own.to_string()),
        None => Some(name),
    }
}

fn name_wherever_it_is(key: &Key) -> Option<String> {
    match key {
        Key::Character(text) => key_name(text).ok(),
        Key::Named(named) => match SPECIAL.iter().find(|(known, _)| known == named) {
            Some((_, name)) => Some(name.to_string()),
            // `winit` calls the function keys what Tk does.
            None => Some(format!("{named:?}")).filter(|name| is_function_key(name)),
        },
        // On Linux, a key that `winit` has no name for comes with its X11 number.
        Key::Unidentified(NativeKey::Xkb(number)) => reported_name(Keysym::new(*number)),
        _ => None,
    }
}

fn is_function_key(name: &str) -> bool {
    KEYS.get(name).is_some_and(|key| key.is_function_key())
}

/// The key whose handlers serve for this one if it has none of its own: `"Return"` for
/// `"KP_Enter"`, and `"Shift_L"` for `"Shift_R"`.
pub(crate) fn fallback_key(name: &str) -> Option<&str> {
    let mut twins = RIGHT_HAND_KEYS.iter().chain(&KEYPAD_KEYS);
    twins.find(|(own, _)| *own == name).map(|&(_, twin)| twin)
}

/// Checks a name that a program gave, and returns the name that its key is reported by.
/// A symbol such as `"+"` stands for its name.
pub fn key_name(given: &str) -> Result<String, String> {
    let key = match given.parse::<char>() {
        Ok(symbol) if symbol == ' ' || symbol.is_ascii_punctuation() => {
            Some(Keysym::from_char(symbol))
        }
        Ok(_) => return Ok(given.to_owned()),
        Err(_) => KEYS.get(given).copied(),
    };
    key.and_then(reported_name).ok_or_else(|| {
        let longer_names = KEYS.keys().copied().filter(|name| name.len() > 1);
        let hint = suggestion(given, longer_names).unwrap_or_default();
        format!("there is no key {given:?}. {hint}")
    })
}

/// What a key types, by the name that it is reported by. An arrow or Shift types nothing.
pub fn character_of(name: &str) -> String {
    let named = || KEYS.get(name)?.key_char();
    let character = name.parse::<char>().ok().or_else(named);
    character.map(String::from).unwrap_or_default()
}

fn reported_name(key: Keysym) -> Option<String> {
    match key.key_char() {
        Some(character) if !character.is_ascii() => Some(character.to_string()),
        _ => x11_name(key).map(str::to_owned),
    }
}

fn x11_name(key: Keysym) -> Option<&'static str> {
    let name = key.name()?.strip_prefix("XK_")?;
    (key != Keysym::NoSymbol && key != Keysym::VoidSymbol).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str) -> Key {
        Key::Character(text.into())
    }

    /// Checks that pressing a key reaches a handler that was bound under this name.
    #[track_caller]
    fn check(key: impl Into<Key>, location: KeyLocation, bound: &str) {
        assert_eq!(
            name_of(&key.into(), location),
            Some(key_name(bound).unwrap())
        );
    }

    #[test]
    fn a_key_is_reported_by_the_name_that_binds_it() {
        use KeyLocation::*;
        check(NamedKey::Enter, Standard, "Return");
        check(NamedKey::Enter, Numpad, "KP_Enter");
        check(NamedKey::PageUp, Standard, "Page_Up");
        check(NamedKey::PageDown, Numpad, "KP_Page_Down");
        check(NamedKey::Shift, Left, "Shift_L");
        check(NamedKey::Shift, Right, "Shift_R");
        check(NamedKey::CapsLock, Standard, "Caps_Lock");
        check(NamedKey::NumLock, Numpad, "Num_Lock");
        check(NamedKey::F11, Standard, "F11");
        check(NamedKey::F35, Standard, "F35");
        check(typed("1"), Numpad, "KP_1");
        check(typed("+"), Numpad, "KP_Add");
        check(typed("é"), Standard, "eacute");
        check(typed("а"), Standard, "Cyrillic_a");
        check(
            Key::Unidentified(NativeKey::Xkb(0xff9d)),
            Numpad,
            "KP_Begin",
        );
    }

    #[test]
    fn symbols_go_by_name_and_other_characters_as_themselves() {
        let given = ["+", " ", "'", "`", "#", "a", "7", "é", "eacute", "漢"];
        let names = given.map(|key| key_name(key).unwrap()).join(" ");
        assert_eq!(names, "plus space apostrophe grave numbersign a 7 é é 漢");
    }

    #[test]
    fn every_name_in_the_tables_can_be_bound() {
        let twins = RIGHT_HAND_KEYS.iter().chain(&KEYPAD_KEYS);
        let names = twins.flat_map(|&(own, twin)| [own, twin]);
        for name in names.chain(SPECIAL.map(|(_, name)| name)) {
            assert_eq!(key_name(name).as_deref(), Ok(name));
        }
    }

    #[test]
    fn a_second_key_falls_back_to_its_twin() {
        let fallbacks = ["KP_Enter", "KP_1", "Shift_R", "Return"].map(fallback_key);
        assert_eq!(
            fallbacks,
            [Some("Return"), Some("1"), Some("Shift_L"), None]
        );
    }

    #[test]
    fn a_misspelt_name_gets_a_suggestion() {
        for (given, meant) in [("up", "Up"), ("Space", "space"), ("kp_enter", "KP_Enter")] {
            let message = format!("there is no key {given:?}. Did you mean {meant:?}?");
            assert_eq!(key_name(given), Err(message));
        }
        assert!(key_name("F36").is_err() && key_name("").is_err());
    }
}
