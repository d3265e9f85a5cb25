//! Fills, dots, stamps, text and recorded polygons.

use std::fmt::Display;

use super::Turtle;
use crate::model::{Action, Actor, Pen};
use crate::render::text_width;
use crate::scene::{Align, Color, Font, IntoColor, Mark, MarkId, Point, finite};

/// Names a stamp, for [`Turtle::clearstamp`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(pub(crate) MarkId);

/// Fills, dots, stamps and text.
impl Turtle {
    /// Starts a fill. Every move until [`end_fill`](Self::end_fill) adds a corner.
    pub fn begin_fill(&mut self) {
        self.state(|actor| actor.remember(Action::BeginFill));
        self.act(Actor::begin_fill);
    }

    /// Fills the shape, under its outline, in the fill colour of this moment.
    pub fn end_fill(&mut self) {
        self.act(|actor, scene| {
            if actor.fill_has_area() {
                actor.remember(Action::Ordinary);
            }
            actor.end_fill(scene);
        });
    }

    /// Fills whatever `draw` outlines, like Python's `with fill():`.
    pub fn fill(&mut self, draw: impl FnOnce(&mut Self)) {
        self.begin_fill();
        draw(self);
        self.end_fill();
    }

    /// Whether a fill has begun and not ended.
    pub fn filling(&self) -> bool {
        self.state(|actor| actor.ink.fill.is_some())
    }

    /// Draws a dot this wide in the pen's colour. At 0 it is a little wider than the pen.
    #[track_caller]
    pub fn dot(&mut self, diameter: impl Into<f64>) {
        self.dot_in(diameter, self.get_pencolor());
    }

    /// Draws a dot in a colour of its own, like Python's `dot(size, color)`.
    #[track_caller]
    pub fn dot_in(&mut self, diameter: impl Into<f64>, color: impl IntoColor) {
        let diameter = finite(diameter.into());
        assert!(diameter >= 0.0, "a dot can't be {diameter} wide");
        self.put_dot(diameter, self.screen.resolve(color));
    }

    /// Leaves a copy of the turtle's shape.
    pub fn stamp(&mut self) -> Stamp {
        let points = self.state(|actor| actor.shape.1.points());
        self.screen.stage().effort += points;
        Stamp(self.act(Actor::stamp))
    }

    /// Removes one of this turtle's stamps.
    pub fn clearstamp(&mut self, stamp: Stamp) {
        self.remove_stamps(vec![stamp.0]);
    }

    /// Removes the first `count` stamps, or the last if it is negative, or all for `None`.
    pub fn clearstamps(&mut self, count: impl Into<Option<i32>>) {
        let count = count.into().unwrap_or(i32::MAX);
        let chosen: Vec<MarkId> = self.state(|actor| {
            let (stamps, most) = (
                actor.ink.stamps.keys().copied(),
                count.unsigned_abs() as usize,
            );
            match count {
                0.. => stamps.take(most).collect(),
                _ => stamps.rev().take(most).collect(),
            }
        });
        self.remove_stamps(chosen);
    }

    /// Writes at the turtle, in the pen's colour and the default [`Font`].
    pub fn write(&mut self, text: impl Display) {
        self.write_with(text, Align::Left, Font::default());
    }

    /// Writes with an alignment and a font. The text stands on the turtle's position.
    pub fn write_with(&mut self, text: impl Display, align: Align, font: Font) {
        self.put_text(&text.to_string(), (align, font), false);
    }

    /// Writes, and then moves to the text's right end, like Python's `move=True`.
    pub fn write_and_move(&mut self, text: impl Display, align: Align, font: Font) {
        self.put_text(&text.to_string(), (align, font), true);
    }

    /// Starts recording corners, with the turtle's position as the first.
    pub fn begin_poly(&mut self) {
        self.state(|actor| {
            actor.ink.polygon = Some(vec![actor.navigator.position]);
            actor.ink.recording_polygon = true;
        });
    }

    /// Stops recording corners.
    pub fn end_poly(&mut self) {
        self.state(|actor| actor.ink.recording_polygon = false);
    }

    /// Records the corners that `draw` visits, like Python's `with poly():`.
    pub fn poly(&mut self, draw: impl FnOnce(&mut Self)) {
        self.begin_poly();
        draw(self);
        self.end_poly();
    }

    /// The corners last recorded, ready for [`Shape::polygon`](crate::Shape::polygon).
    pub fn get_poly(&self) -> Option<Vec<Point>> {
        self.state(|actor| actor.ink.polygon.clone())
    }

    /// A dot is a move of no length with a wide pen, so it adds a corner to a fill.
    fn put_dot(&self, diameter: f64, color: Color) {
        let pen = self.get_pen();
        let width = if diameter == 0.0 {
            pen.width + pen.width.max(4.0)
        } else {
            diameter
        };
        self.undoably(|stage, id| {
            stage.act(id, |actor, scene| {
                actor.set_pen(
                    Pen {
                        down: true,
                        width,
                        color,
                        ..pen
                    },
                    scene,
                );
                actor.move_to(actor.navigator.position, scene);
                actor.set_pen(pen, scene);
            });
        });
    }

    fn put_text(&self, text: &str, (align, font): (Align, Font), moves: bool) {
        let (here, color) = (self.position(), self.get_pencolor());
        self.undoably(|stage, id| {
            stage.effort += text.len();
            let world = stage.link.read(|scene| scene.backdrop.world);
            let mark = Mark::text(world.to_pixels(here), text, color, align, font);
            stage.act(id, |actor, scene| actor.ink.add(mark, scene));
            if moves {
                let step = Point::new(text_width(text, font) * (1.0 - align.share()), 0);
                stage.travel(
                    id,
                    Point::new(world.to_units(world.to_pixels(here) + step).x, here.y),
                );
            }
        });
    }

    fn remove_stamps(&self, stamps: Vec<MarkId>) {
        // The undo buffer is searched, at about a hundred entries for the cost of a point.
        let searched = self.undobufferentries();
        self.screen.stage().effort += searched / 100;
        self.act(|actor, scene| actor.clear_stamps(stamps, scene));
    }
}
