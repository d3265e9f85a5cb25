//! Turns the window system's events into a program's inputs.

use std::collections::HashMap;
use std::sync::mpsc::Sender;

use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::keyboard::{NamedKey, PhysicalKey};

use super::keys::name_of;
use super::surface::Surface;
use crate::display::{Button, Controls, Input, Link, Mouse};
use crate::scene::Point;

/// In bytes. A key that is held down can't fill the memory.
const LONGEST_ANSWER: usize = 4000;

pub(super) struct Translator {
    sender: Sender<Input>,
    pointer: Point,
    held: Option<Button>,
    /// A key comes up under the name that it went down with, whatever Shift did meanwhile.
    down: HashMap<PhysicalKey, String>,
}

impl Translator {
    pub fn new(sender: Sender<Input>) -> Self {
        Self {
            sender,
            pointer: Point::default(),
            held: None,
            down: HashMap::new(),
        }
    }

    /// A program that has ended no longer listens, which is no error.
    pub fn send(&self, input: Input) {
        let _ = self.sender.send(input);
    }

    pub fn translate(&mut self, event: WindowEvent, surface: &Surface, link: &Link) {
        match event {
            // Keys that were down when the window got the focus were not typed into it.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } if !(is_synthetic && event.state.is_pressed()) => {
                self.key(&event, surface, link);
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = surface
                    .view
                    .to_scene(Point::new(position.x + 0.5, position.y + 0.5));
                self.held.inspect(|&button| self.mouse(Mouse::Drag(button)));
            }
            WindowEvent::MouseInput { state, button, .. } => {
                if let Some(button) = known_button(button) {
                    self.held = state.is_pressed().then_some(button);
                    self.mouse(self.held.map_or(Mouse::Release(button), Mouse::Click));
                }
            }
            _ => {}
        }
    }

    fn mouse(&self, action: Mouse) {
        self.send(Input::Mouse(action, self.pointer));
    }

    fn key(&mut self, event: &KeyEvent, surface: &Surface, link: &Link) {
        let controls = link.controls();
        let is_typing = controls.prompt.is_some() || controls.on_line.is_some();
        drop(controls);
        if !event.state.is_pressed() {
            if let Some(name) = self.down.remove(&event.physical_key) {
                self.send(Input::KeyUp(name));
            }
        } else if event.logical_key == NamedKey::F11 {
            if !event.repeat {
                surface.toggle_full_screen();
            }
        } else if is_typing {
            link.control(|controls| self.type_key(event, controls));
        } else if let Some(name) = name_of(&event.logical_key) {
            self.down.insert(event.physical_key, name.clone());
            self.send(Input::KeyDown(name));
        }
    }

    fn type_key(&self, event: &KeyEvent, controls: &mut Controls) {
        match event.text.as_deref().unwrap_or_default() {
            "\r" | "\n" => {
                let line = std::mem::take(&mut controls.typed);
                controls.prompt = None;
                match &controls.on_line {
                    Some(on_line) => on_line(line),
                    None => self.send(Input::Answer(Some(line))),
                }
            }
            _ if event.logical_key == NamedKey::Escape => {
                controls.typed.clear();
                self.send(Input::Answer(None));
            }
            _ if event.logical_key == NamedKey::Backspace => drop(controls.typed.pop()),
            _ if controls.typed.len() >= LONGEST_ANSWER => {}
            text => controls.typed += &text.replace(char::is_control, ""),
        }
    }
}

fn known_button(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Right => Some(Button::Right),
        _ => None,
    }
}
