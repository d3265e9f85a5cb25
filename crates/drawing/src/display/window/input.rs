//! Turns the window system's keys and clicks into a program's events.

use std::collections::HashMap;

use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::keyboard::{Key, NamedKey, PhysicalKey};

use super::surface::Surface;
use crate::display::keys::name_of;
use crate::display::prompt::Typing;
use crate::display::{Button, Connection, Event, Mouse};
use crate::scene::Point;

pub(super) struct Input<'a> {
    connection: &'a Connection,
    /// Where the mouse is, in the scene's pixels.
    pointer: Point,
    button_down: Option<Button>,
    /// Each key that is down, with its name. It comes up under that name, whatever Shift does.
    keys_down: HashMap<PhysicalKey, String>,
}

impl<'a> Input<'a> {
    pub fn new(connection: &'a Connection) -> Self {
        Self {
            connection,
            pointer: Point::default(),
            button_down: None,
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
            WindowEvent::CursorMoved { position, .. } => self.move_pointer(position, surface),
            WindowEvent::MouseInput { state, button, .. } => self.button(button, state),
            _ => {}
        }
    }

    fn move_pointer(&mut self, position: PhysicalPosition<f64>, surface: &Surface) {
        let middle_of_pixel = Point::new(position.x + 0.5, position.y + 0.5);
        self.pointer = surface.view.to_scene(middle_of_pixel);
        if let Some(button) = self.button_down {
            self.send(Event::Mouse(Mouse::Drag(button), self.pointer));
        }
    }

    fn button(&mut self, button: MouseButton, state: ElementState) {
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
        self.send(Event::Mouse(action, self.pointer));
    }

    fn key_down(&mut self, event: &KeyEvent, surface: &mut Surface) {
        let is_typing = self.connection.requests().prompt.is_shown();
        if event.logical_key == NamedKey::F11 && !event.repeat {
            surface.set_full_screen(!surface.is_full_screen());
        }
        if event.logical_key == NamedKey::Escape && surface.is_full_screen() {
            surface.set_full_screen(false);
            // Esc would also wipe a half-typed answer.
            if is_typing {
                return;
            }
        }
        if is_typing {
            self.connection.type_in(typing(event));
        } else if let Some(name) = name_of(&event.logical_key, event.location) {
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
