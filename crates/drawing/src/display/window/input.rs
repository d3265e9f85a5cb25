//! Turns the window system's keys and clicks into a program's events.

use std::collections::HashMap;

use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::keyboard::{Key, NamedKey, PhysicalKey};

use super::frame::Frame;
use super::surface::Surface;
use crate::display::keys::name_of;
use crate::display::prompt::Typing;
use crate::display::{Button, Connection, Event, Mouse};
use crate::scene::Point;

pub(super) struct Input<'a> {
    connection: &'a Connection,
    button_down: Option<Button>,
    /// Whether the mouse went down on one of the panel's buttons, so the release is no event.
    is_down_on_panel: bool,
    /// Each key that is down, with its name. It comes up under that name, whatever Shift does.
    keys_down: HashMap<PhysicalKey, String>,
}

impl<'a> Input<'a> {
    pub fn new(connection: &'a Connection) -> Self {
        Self {
            connection,
            button_down: None,
            is_down_on_panel: false,
            keys_down: HashMap::new(),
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
            WindowEvent::CursorMoved { position, .. } => {
                let middle_of_pixel = Point::new(position.x + 0.5, position.y + 0.5);
                self.move_pointer(Some(middle_of_pixel), &mut surface.frame);
            }
            WindowEvent::CursorLeft { .. } if self.button_down.is_none() => {
                self.move_pointer(None, &mut surface.frame);
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.button(button, state, &surface.frame)
            }
            _ => {}
        }
    }

    fn move_pointer(&mut self, pointer: Option<Point>, frame: &mut Frame) {
        frame.pointer = pointer;
        if frame.shows_coordinates() {
            self.connection.wake();
        }
        if let Some(button) = self.button_down {
            self.send(Event::Mouse(Mouse::Drag(button), frame.pointer_in_scene()));
        }
    }

    fn button(&mut self, button: MouseButton, state: ElementState, frame: &Frame) {
        if let Some(command) = frame.button_under_pointer().filter(|_| state.is_pressed()) {
            self.is_down_on_panel = true;
            return self.connection.obey(command);
        }
        if std::mem::take(&mut self.is_down_on_panel) {
            return;
        }
        let button = match button {
            MouseButton::Left => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
            _ => return,
        };
        let action = match state {
            ElementState::Pressed => Mouse::Click(button),
            ElementState::Released => Mouse::Release(button),
        };
        self.button_down = state.is_pressed().then_some(button);
        self.send(Event::Mouse(action, frame.pointer_in_scene()));
    }

    fn key_down(&mut self, event: &KeyEvent, surface: &mut Surface) {
        let is_typing = self.connection.requests().prompt.is_shown();
        let name = name_of(&event.logical_key, event.location);
        // Esc would also wipe a half-typed answer.
        let is_used_up = switch_full_screen(event, surface) && is_typing;
        let obey = |name: &String| self.connection.obey_key(name, event.repeat);
        if is_used_up || name.as_ref().is_some_and(obey) {
            return;
        }
        if is_typing {
            self.connection.type_in(typing(event));
        } else if let Some(name) = name {
            self.keys_down.insert(event.physical_key, name.clone());
            self.send(Event::KeyDown(name));
        }
    }

    fn key_up(&mut self, event: &KeyEvent) {
        if let Some(name) = self.keys_down.remove(&event.physical_key) {
            self.send(Event::KeyUp(name));
        }
    }

    fn send(&self, event: Event) {
        self.connection.events.send(event);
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

/// What a key does to an answer that is being typed.
fn typing(event: &KeyEvent) -> Typing<'_> {
    let text = event.text.as_deref().unwrap_or_default();
    match event.logical_key {
        _ if text == "\r" || text == "\n" => Typing::Enter,
        Key::Named(NamedKey::Escape) => Typing::Escape,
        Key::Named(NamedKey::Backspace) => Typing::Backspace,
        _ => Typing::Text(text),
    }
}
