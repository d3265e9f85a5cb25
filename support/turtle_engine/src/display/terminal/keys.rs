//! Passes the terminal's keys to a program, for as long as it listens for any.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use shared_terminal::{KeyCode, KeyEvent, KeyModifiers};

use crate::display::{Connection, Event, key_name};

/// A terminal doesn't say when a key comes up. This outlasts the gap between a held key's
/// repeats, though not the longer one before the first.
const PRESS_TIME: Duration = Duration::from_millis(90);

/// Runs until the program has finished. Ctrl+D does what closing a window would.
pub(super) fn pass_on(connection: &Connection) {
    let mut held = HeldKey::default();
    let mut has_explained = false;
    while !connection.requests().is_finished {
        let is_wanted = connection.takes_input();
        if is_wanted && !std::mem::replace(&mut has_explained, true) {
            let _ = writeln!(io::stderr(), "Keys go to the drawing. Ctrl+D closes it.");
        }
        let name = match connection.terminal_keys.next(is_wanted) {
            Ok(Some(key)) if !is_ctrl_d(key) => name_of(key),
            Ok(None) => None,
            Ok(Some(_)) => {
                connection.note_closed();
                None
            }
            Err(_) => {
                connection.note_closed();
                break;
            }
        };
        held.update(name, connection);
    }
    connection.terminal_keys.release();
}

/// The key that counts as down, and since when.
#[derive(Default)]
struct HeldKey(Option<(String, Instant)>);

impl HeldKey {
    /// Lets the key up when its time is over or another has come, and presses that one.
    fn update(&mut self, pressed: Option<String>, connection: &Connection) {
        let is_over =
            |(_, since): &mut (_, Instant)| pressed.is_some() || since.elapsed() > PRESS_TIME;
        if let Some((earlier, _)) = self.0.take_if(is_over) {
            connection.events.send(Event::KeyUp(earlier));
        }
        if let Some(name) = pressed {
            connection.events.send(Event::KeyDown(name.clone()));
            self.0 = Some((name, Instant::now()));
        }
    }
}

fn is_ctrl_d(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('d') && key.modifiers == KeyModifiers::CONTROL
}

/// The name that Tk gives a key.
fn name_of(key: KeyEvent) -> Option<String> {
    let name = match key.code {
        KeyCode::Char(character) => return key_name(&character.to_string()).ok(),
        KeyCode::F(number) => return Some(format!("F{number}")),
        KeyCode::Up => "Up",
        KeyCode::Down => "Down",
        KeyCode::Left => "Left",
        KeyCode::Right => "Right",
        KeyCode::Enter => "Return",
        KeyCode::Esc => "Escape",
        KeyCode::Backspace => "BackSpace",
        KeyCode::Tab => "Tab",
        KeyCode::Delete => "Delete",
        KeyCode::Insert => "Insert",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        KeyCode::PageUp => "Prior",
        KeyCode::PageDown => "Next",
        _ => return None,
    };
    Some(name.to_owned())
}
