//! Puts one frame of the window together: the picture, any panel, and any bar for typing.

use std::sync::Arc;

use safe_output::text::plain_lines;

use super::panel::Choice;
use super::sheet::{Area, DARK, Sheet};
use super::{bar, overlays, panel};
use crate::display::Connection;
use crate::render::{Canvas, Pixel, Pixels, Viewport, paint_whole_marks};
use crate::scene::{Call, Caption, Point, Scene};

/// The top byte of each pixel. It is set because Weston's screenshots take it as the opacity.
const UNUSED_BYTE: u32 = if cfg!(target_os = "linux") {
    0xff << 24
} else {
    0
};

/// What the window shows, kept from one frame to the next.
pub(super) struct Frame {
    /// The window's own copy of the scene.
    scene: Scene,
    canvas: Canvas,
    /// How the picture was last placed, and any panel and its buttons, for finding what a click is on.
    view: Viewport,
    panel: Area,
    buttons: Vec<(Area, Choice)>,
    /// The call whose drawing is marked.
    chosen: Option<Arc<Call>>,
    /// Where the mouse is in the window, if it is in it.
    pub pointer: Option<Point>,
}

impl Frame {
    pub fn new(size: (u32, u32)) -> Self {
        Self {
            scene: Scene::default(),
            canvas: Canvas::default(),
            view: Viewport::actual_size(size),
            panel: Area::default(),
            buttons: Vec::new(),
            chosen: None,
            pointer: None,
        }
    }

    /// Where the mouse is, in the scene's pixels.
    pub fn pointer_in_scene(&self) -> Point {
        self.view.to_scene(self.pointer.unwrap_or_default())
    }

    pub fn is_pointer_on_panel(&self) -> bool {
        self.pointer
            .is_some_and(|pointer| self.panel.contains(pointer))
    }

    /// Does what the part of the panel under the pointer is for.
    pub fn click_on_panel(&mut self, connection: &Connection) {
        let pointer = self.pointer.unwrap_or_default();
        let button = self.buttons.iter().find(|(area, _)| area.contains(pointer));
        match button.map(|(_, choice)| choice.clone()) {
            Some(Choice::Command(command)) => connection.run_command(command),
            Some(Choice::Call(call)) if self.chosen_number() != Some(call.number) => {
                self.chosen = Some(call);
            }
            _ => self.chosen = None,
        }
        connection.wake();
    }

    fn chosen_number(&self) -> Option<usize> {
        self.chosen.as_ref().map(|call| call.number)
    }

    /// Whether moving the mouse changes the frame.
    pub fn shows_coordinates(&self) -> bool {
        self.scene.has_grid
    }

    /// Fills a window's pixels, which are in rows this wide.
    pub fn paint(&mut self, target: &mut [Pixel], width: usize, connection: &Connection) {
        let height = target.len() / width;
        let prompt = connection.requests().prompt.clone();
        let bar = bar::picture(&prompt, (width, height));
        let room = (width, height - if prompt.has_bar { bar.height } else { 0 });
        let caption = connection.controls.caption().clone();
        // Once a call has returned, later marks are not its own.
        let mut running = caption.call.iter().flat_map(Call::stack);
        self.chosen
            .take_if(|chosen| !running.any(|call| Arc::ptr_eq(call, chosen)));
        let is_paused = connection.controls.is_paused();
        let picture_size = if is_paused {
            panel::picture_size(room, &caption)
        } else {
            room
        };
        let picture = self.picture(picture_size, connection);
        copy_into(target, width, (0, 0), picture);
        self.panel = Area::default();
        self.buttons.clear();
        if picture_size != room {
            self.paint_panel(target, room, picture_size, &caption, connection);
        }
        copy_into(target, width, (0, height - bar.height), &bar);
    }

    fn picture(&mut self, size: (usize, usize), connection: &Connection) -> &Pixels {
        connection.update_copy(&mut self.scene);
        self.view = Viewport::fit(self.scene.size(), size);
        let pixels = self.canvas.frame(&self.scene, self.view);
        if let Some(before) = self.chosen.as_ref().and_then(|it| it.drawn_before.as_ref()) {
            let marks = overlays::highlighted(before.added_in(&self.scene), &self.scene);
            paint_whole_marks(pixels, self.view, &marks);
        }
        let mut sheet = Sheet::over(pixels);
        if let Some(error) = connection.requests().error.clone() {
            overlays::write_error(&mut sheet, &plain_lines(&error));
        }
        let whole = Area::new(0.0, 0.0, size.0 as f64, size.1 as f64);
        let pointer = self.pointer.filter(|&pointer| whole.contains(pointer));
        if let Some(pointer) = pointer.filter(|_| self.scene.has_grid) {
            let world = self.scene.backdrop.world;
            let place = overlays::coordinates(world, self.view.to_scene(pointer));
            overlays::write_beside(&mut sheet, pointer, &place);
        }
        if let Some(rows) = overlays::help_rows(connection) {
            overlays::write_help(&mut sheet, &rows);
        }
        sheet.paint(pixels);
        pixels
    }

    /// Paints the panel in the part of the room that the picture has left.
    fn paint_panel(
        &mut self,
        target: &mut [Pixel],
        (width, height): (usize, usize),
        picture_size: (usize, usize),
        caption: &Caption,
        connection: &Connection,
    ) {
        let is_beside = picture_size.0 < width;
        let (left, top) = if is_beside {
            (picture_size.0, 0)
        } else {
            (0, picture_size.1)
        };
        let mut pixels = Pixels::filled(width - left, height - top, DARK);
        self.buttons = panel::paint(&mut pixels, caption, self.chosen_number(), connection);
        self.panel = Area {
            corner: Point::new(left as f64, top as f64),
            size: Point::new(pixels.width as f64, pixels.height as f64),
        };
        for (area, _) in &mut self.buttons {
            area.corner = area.corner + self.panel.corner;
        }
        copy_into(target, width, (left, top), &pixels);
    }
}

fn copy_into(target: &mut [Pixel], width: usize, (left, top): (usize, usize), image: &Pixels) {
    for (target_row, row) in target.chunks_mut(width).skip(top).zip(image.rows()) {
        for (target, pixel) in target_row[left..].iter_mut().zip(row) {
            *target = pixel | UNUSED_BYTE;
        }
    }
}
