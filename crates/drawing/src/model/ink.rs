//! The marks that one turtle owns, and the line and fill that it has under way.

use std::collections::BTreeMap;

use super::Pen;
use crate::scene::{LONGEST_LINE, Mark, MarkId, Point, Scene};

#[derive(Default)]
pub(crate) struct Ink {
    /// In the order that they were drawn.
    marks: Vec<MarkId>,
    /// The first mark of each stamp, and its last.
    pub stamps: BTreeMap<MarkId, MarkId>,
    line: MarkId,
    /// How many points the line has. With one, it is not yet in the scene.
    line_points: usize,
    moves: usize,
    /// A fill's place under its outline, and its corners so far.
    pub fill: Option<(MarkId, Vec<Point>)>,
    pub polygon: Option<Vec<Point>>,
    pub recording_polygon: bool,
}

/// How much had been drawn at some moment.
#[derive(Clone, Copy)]
pub(super) struct InkLevel {
    marks: usize,
    line: MarkId,
    line_points: usize,
    moves: usize,
}

impl Ink {
    pub fn start_line(&mut self, scene: &mut Scene) {
        (self.line, self.line_points) = (scene.reserve(), 1);
    }

    pub fn travel(&mut self, from: Point, to: Point, pen: &Pen, scene: &mut Scene) {
        self.moves += 1;
        self.paths().for_each(|corners| corners.push(to));
        if !pen.down {
            return;
        }
        let world = scene.backdrop.world;
        if self.line_points == 1 {
            let points = vec![world.to_pixels(from), world.to_pixels(to)];
            self.put(self.line, Mark::line(points, pen.color, pen.width), scene);
        } else {
            scene.extend_line(self.line, world.to_pixels(to));
        }
        self.line_points += 1;
        if self.line_points == LONGEST_LINE {
            self.start_line(scene);
        }
    }

    /// Puts a mark on top of all others.
    pub fn add(&mut self, mark: Mark, scene: &mut Scene) {
        self.put(scene.reserve(), mark, scene);
    }

    pub fn put(&mut self, id: MarkId, mark: Mark, scene: &mut Scene) {
        scene.insert(id, mark);
        self.marks.push(id);
    }

    pub fn clear_stamp(&mut self, first: MarkId, scene: &mut Scene) {
        if let Some(last) = self.stamps.remove(&first) {
            (first..=last).for_each(|id| scene.remove(id));
        }
    }

    pub fn clear(&mut self, scene: &mut Scene) {
        self.marks.drain(..).for_each(|id| scene.remove(id));
        self.stamps.clear();
        self.fill = None;
        self.start_line(scene);
    }

    /// The ink for a clone: the same work under way, but none of the marks.
    pub fn branch(&self, scene: &mut Scene) -> Self {
        let fill = self.fill.as_ref().map(|(_, corners)| corners.clone());
        Self {
            fill: fill.map(|corners| (scene.reserve(), corners)),
            polygon: self.polygon.clone(),
            recording_polygon: self.recording_polygon,
            ..Self::default()
        }
    }

    pub(super) fn level(&self) -> InkLevel {
        InkLevel {
            marks: self.marks.len(),
            line: self.line,
            line_points: self.line_points,
            moves: self.moves,
        }
    }

    /// Takes back everything that was drawn after `level`.
    pub(super) fn return_to(&mut self, level: InkLevel, scene: &mut Scene) {
        self.marks
            .drain(level.marks..)
            .for_each(|id| scene.remove(id));
        scene.shorten_line(level.line, level.line_points);
        let undone = self.moves - level.moves;
        self.paths()
            .for_each(|path| path.truncate(path.len().saturating_sub(undone)));
        if undone == 0 && self.line != level.line {
            self.start_line(scene);
        } else {
            (self.line, self.line_points, self.moves) =
                (level.line, level.line_points, level.moves);
        }
    }

    /// The lists that each move adds a corner to.
    fn paths(&mut self) -> impl Iterator<Item = &mut Vec<Point>> {
        let polygon = self.polygon.as_mut().filter(|_| self.recording_polygon);
        self.fill
            .as_mut()
            .map(|(_, corners)| corners)
            .into_iter()
            .chain(polygon)
    }
}
