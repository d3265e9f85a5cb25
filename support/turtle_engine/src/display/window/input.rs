//! Turns the window system's keys and clicks into a program's events.

use std::collections::HashMap;

use winit::event::{ElementState, Ime, KeyEvent, MouseButton, WindowEvent};
use winit::keyboard::{Key, ModifiersState, NamedKey, PhysicalKey};

use super::frame::Frame;
use super::surface::Surface;
use super::typing::{is_quit, is_shortcut, typing_for};
use crate::display::keys::name_of;
use crate::display::prompt::Typing;
use crate::display::{Button, Connection, Event, Mouse};
use crate::scene::Point;

pub(super) struct Input<'a> {
    connection: &'a Connection,
    /// The buttons that went down on the picture, and have not come up.
    buttons_down: Vec<Button>,
    /// Each key that is down, with its name. It comes up under that name, whatever Shift does.
    keys_down: HashMap<PhysicalKey, String>,
    /// Which of Shift, Ctrl, Alt and Cmd are down.
    held: ModifiersState,
}

impl<'a> Input<'a> {
    pub fn new(connection: &'a Connection) -> Self {
        Self {
            connection,
            buttons_down: Vec::new(),
            keys_down: HashMap::new(),
            held: ModifiersState::empty(),
        }
    }

    /// Passes one of the window's events on, if it is a key or the mouse.
    pub fn pass_on(&mut self, event: WindowEvent, surface: &mut Surface) {
        match event {
            WindowEvent::KeyboardInput { event, .. } if !event.state.is_pressed() => {
                self.key_up(&event);
            }
            // A synthetic press is a key that was already down when the window got the focus.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key_down(&event, surface),
            WindowEvent::ModifiersChanged(held) => self.held = held.state(),
            WindowEvent::Focused(false) => self.release_all_keys(),
            WindowEvent::Ime(Ime::Preedit(text, _)) => {
                self.connection.type_in(Typing::Composing(text))
            }
            WindowEvent::Ime(Ime::Commit(text)) => self.connection.type_in(Typing::Text(text)),
            event => self.pass_on_mouse(event, &mut surface.frame),
        }
    }

    fn pass_on_mouse(&mut self, event: WindowEvent, frame: &mut Frame) {
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                let middle_of_pixel = Point::new(position.x + 0.5, position.y + 0.5);
                self.move_pointer(Some(middle_of_pixel), frame);
            }
            WindowEvent::CursorLeft { .. } if self.buttons_down.is_empty() => {
                self.move_pointer(None, frame);
            }
            WindowEvent::MouseInput { state, button, .. } => self.button(button, state, frame),
            _ => {}
        }
    }

    fn move_pointer(&mut self, pointer: Option<Point>, frame: &mut Frame) {
        frame.pointer = pointer;
        if frame.shows_coordinates() {
            self.connection.wake();
        }
        if let Some(&button) = self.buttons_down.last() {
            self.connection
                .events
                .send(Event::Mouse(Mouse::Drag(button), frame.pointer_in_scene()));
        } else if pointer.is_some() && !frame.is_pointer_on_panel() {
            self.connection
                .events
                .send(Event::Mouse(Mouse::Move, frame.pointer_in_scene()));
        }
    }

    fn button(&mut self, button: MouseButton, state: ElementState, frame: &mut Frame) {
        let button = match button {
            MouseButton::Left => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
            _ => return,
        };
        let place = frame.pointer_in_scene();
        if !state.is_pressed() {
            if self.buttons_down.contains(&button) {
                self.connection
                    .events
                    .send(Event::Mouse(Mouse::Release(button), place));
            }
            self.buttons_down.retain(|&other| other != button);
        } else if frame.is_pointer_on_panel() {
            frame.click_on_panel(self.connection);
        } else {
            self.buttons_down.push(button);
            self.connection
                .events
                .send(Event::Mouse(Mouse::Click(button), place));
        }
    }

    fn key_down(&mut self, event: &KeyEvent, surface: &mut Surface) {
        if is_quit(event, self.held) {
            self.connection.note_closed();
            return self.connection.close();
        }
        // Leaving the full screen is all that this Esc does. It would often end a game, too.
        if switch_full_screen(event, surface) && event.logical_key == NamedKey::Escape {
            return;
        }
        let name = name_of(&event.logical_key, event.location);
        if let Some(name) = name.as_ref().filter(|_| !is_shortcut(self.held))
            && self.connection.run_command_for_key(name, event.repeat)
        {
            return;
        }
        let is_typing = self.connection.requests().prompt.is_shown();
        if is_typing {
            if let Some(typing) = typing_for(event, self.held) {
                self.connection.type_in(typing);
            }
        } else if let Some(name) = name {
            self.keys_down.insert(event.physical_key, name.clone());
            self.connection.events.send(Event::KeyDown(name));
        }
    }

    fn key_up(&mut self, event: &KeyEvent) {
        if let Some(name) = self.keys_down.remove(&event.physical_key) {
            self.connection.events.send(Event::KeyUp(name));
        }
    }

    /// macOS and Wayland don't say when a key comes up in another window.
    fn release_all_keys(&mut self) {
        for name in std::mem::take(&mut self.keys_down).into_values() {
            self.connection.events.send(Event::KeyUp(name));
        }
    }
}

/// Fills the screen or leaves that, if this is a key for it. Returns whether it is.
fn switch_full_screen(event: &KeyEvent, surface: &mut Surface) -> bool {
    let is_full = surface.is_full_screen();
    let switches = match event.logical_key {
        Key::Named(NamedKey::F11) => !event.repeat,
        Key::Named(NamedKey::Escape) => is_full,
        _ => false,
    };
    if switches {
        surface.set_full_screen(!is_full);
    }
    switches
}
