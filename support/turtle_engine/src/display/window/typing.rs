//! What a key does to an answer that is being typed in the window.

use tui_input::InputRequest;
use winit::event::KeyEvent;
use winit::keyboard::{Key, KeyCode, ModifiersState, NamedKey};

use crate::display::prompt::Typing;

/// Whether keys that are held make the next one a shortcut. On macOS, Alt types accents.
pub(super) fn is_shortcut(held: ModifiersState) -> bool {
    let has_alt = held.alt_key() && !cfg!(target_os = "macos");
    // Some Windows keyboards type a character with both Ctrl and Alt.
    held.super_key() || held.control_key() != has_alt
}

/// Whether this is Cmd+Q or Cmd+W on macOS. Other systems close a window by themselves.
pub(super) fn is_quit(event: &KeyEvent, held: ModifiersState) -> bool {
    let is_letter = event.logical_key == "q" || event.logical_key == "w";
    cfg!(target_os = "macos") && held.super_key() && is_letter
}

pub(super) fn typing_for(event: &KeyEvent, held: ModifiersState) -> Option<Typing> {
    if is_paste(event, held) {
        return Some(Typing::Text(first_line_of_clipboard()?));
    }
    let request = match event.logical_key {
        Key::Named(NamedKey::Enter) => return Some(Typing::Enter),
        Key::Named(NamedKey::Escape) => return Some(Typing::Escape),
        Key::Named(NamedKey::Backspace) => InputRequest::DeletePrevChar,
        Key::Named(NamedKey::Delete) => InputRequest::DeleteNextChar,
        Key::Named(NamedKey::ArrowLeft) => InputRequest::GoToPrevChar,
        Key::Named(NamedKey::ArrowRight) => InputRequest::GoToNextChar,
        Key::Named(NamedKey::Home) => InputRequest::GoToStart,
        Key::Named(NamedKey::End) => InputRequest::GoToEnd,
        _ if is_shortcut(held) => return None,
        _ if matches!(event.text.as_deref(), Some("\r" | "\n")) => return Some(Typing::Enter),
        _ => return Some(Typing::Text(event.text.as_deref()?.to_owned())),
    };
    Some(Typing::Edit(request))
}

fn is_paste(event: &KeyEvent, held: ModifiersState) -> bool {
    let is_v = match event.logical_key.to_text() {
        Some(text) if text.is_ascii() => text.eq_ignore_ascii_case("v"),
        // A keyboard for another alphabet has its paste where V would be.
        _ => event.physical_key == KeyCode::KeyV,
    };
    let has_ctrl_or_cmd = is_shortcut(held) && !held.alt_key();
    (is_v && has_ctrl_or_cmd) || (held.shift_key() && event.logical_key == NamedKey::Insert)
}

/// An answer is one line, and a paste never presses Enter.
fn first_line_of_clipboard() -> Option<String> {
    let text = arboard::Clipboard::new().ok()?.get_text().ok()?;
    let first = text.trim_start_matches(['\r', '\n']).lines().next();
    first.map(str::to_owned)
}
