//! The marks that one turtle owns, and the line, fill and polygon that it has under way.

use std::collections::BTreeMap;

use super::Pen;
use crate::scene::{Color, Cursor, MOST_POINTS_IN_A_LINE, Mark, MarkId, Point, Scene};

#[derive(Default)]
pub(crate) struct OwnMarks {
    /// In the order that they were drawn.
    ids: Vec<MarkId>,
    /// Each stamp's id, and that of its last mark. Its other marks lie between the two.
    pub stamps: BTreeMap<MarkId, MarkId>,
    /// The line that the next stroke continues.
    line: MarkId,
    /// How many points that line has. With one, it is not yet in the scene.
    line_points: usize,
    /// How many moves there have been, by which `undo` knows how many corners to take back.
    moves: usize,
    pub fill: Option<Fill>,
    /// The corners from `begin_poly` on.
    pub polygon: Option<Vec<Point>>,
    pub is_recording_polygon: bool,
}

/// A fill that has begun and not ended.
pub(crate) struct Fill {
    /// Reserved at the start, so that the fill comes to lie under its outline.
    id: MarkId,
    corners: Vec<Point>,
}

/// How much a turtle had drawn at some moment.
#[derive(Clone, Copy)]
pub(super) struct DrawnSoFar {
    marks: usize,
    line: MarkId,
    line_points: usize,
    moves: usize,
}

impl OwnMarks {
    /// Ends the current line. The next stroke starts one that lies above all marks so far.
    pub fn start_line(&mut self, scene: &mut Scene) {
        self.line = scene.reserve();
        self.line_points = 1;
    }

    /// The line that the next stroke continues, and how many points it has.
    pub fn open_line(&self) -> (MarkId, usize) {
        (self.line, self.line_points)
    }

    pub(super) fn has_any(&self) -> bool {
        !self.ids.is_empty() || !self.stamps.is_empty()
    }

    /// Records a move: as a corner of any fill or polygon, and as a stroke if the pen is down.
    pub(super) fn record_move(&mut self, from: Point, to: Point, pen: &Pen, scene: &mut Scene) {
        self.moves += 1;
        for corners in self.corner_lists() {
            corners.push(to);
        }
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
        if self.line_points == MOST_POINTS_IN_A_LINE {
            self.start_line(scene);
        }
    }

    pub(super) fn put_on_top(&mut self, mark: Mark, scene: &mut Scene) {
        self.put(scene.reserve(), mark, scene);
    }

    /// Starts a fill. One that is already under way starts again, under the same id.
    pub(super) fn begin_fill(&mut self, start: Point, scene: &mut Scene) {
        let id = match &self.fill {
            Some(fill) => fill.id,
            None => scene.reserve(),
        };
        let corners = vec![start];
        self.fill = Some(Fill { id, corners });
        self.start_line(scene);
    }

    /// Whether ending the fill now would leave a mark.
    pub(super) fn fill_has_area(&self) -> bool {
        matches!(&self.fill, Some(fill) if fill.corners.len() > 2)
    }

    pub(super) fn end_fill(&mut self, color: Color, scene: &mut Scene) {
        let has_area = self.fill_has_area();
        if let Some(Fill { id, corners }) = self.fill.take()
            && has_area
        {
            let world = scene.backdrop.world;
            let points = corners.into_iter().map(|corner| world.to_pixels(corner));
            self.put(id, Mark::fill(points.collect(), color), scene);
        }
    }

    pub(super) fn begin_polygon(&mut self, start: Point) {
        self.polygon = Some(vec![start]);
        self.is_recording_polygon = true;
    }

    pub(super) fn add_stamp(&mut self, id: MarkId, cursor: &Cursor, scene: &mut Scene) {
        let mut last = id;
        for mark in cursor.marks(scene.backdrop.world) {
            last = scene.reserve();
            self.put(last, mark, scene);
        }
        self.stamps.insert(id, last);
    }

    pub(super) fn clear_stamp(&mut self, id: MarkId, scene: &mut Scene) {
        if let Some(last) = self.stamps.remove(&id) {
            for part in id..=last {
                scene.remove(part);
            }
        }
    }

    /// Erases all of the marks, and abandons any fill.
    pub(super) fn clear(&mut self, scene: &mut Scene) {
        for id in self.ids.drain(..) {
            scene.remove(id);
        }
        self.stamps.clear();
        self.fill = None;
        self.start_line(scene);
    }

    /// What a clone starts with: the fill and the polygon under way, but none of the marks.
    pub(super) fn unfinished_work(&self, scene: &mut Scene) -> Self {
        let copy = |fill: &Fill| Fill {
            id: scene.reserve(),
            corners: fill.corners.clone(),
        };
        Self {
            fill: self.fill.as_ref().map(copy),
            polygon: self.polygon.clone(),
            is_recording_polygon: self.is_recording_polygon,
            ..Self::default()
        }
    }

    /// How many corners the fill and the polygon have between them.
    pub fn corner_count(&self) -> usize {
        let in_fill = self.fill.as_ref().map_or(0, |fill| fill.corners.len());
        in_fill + self.polygon.as_ref().map_or(0, Vec::len)
    }

    /// About how much memory its lists take. A growing list can have twice the room it needs.
    pub(super) fn bytes(&self) -> usize {
        let ids = self.ids.len() + 2 * self.stamps.len();
        2 * (ids * size_of::<MarkId>() + self.corner_count() * size_of::<Point>())
    }

    pub(super) fn drawn_so_far(&self) -> DrawnSoFar {
        DrawnSoFar {
            marks: self.ids.len(),
            line: self.line,
            line_points: self.line_points,
            moves: self.moves,
        }
    }

    /// Takes back everything that was drawn after `earlier`.
    pub(super) fn go_back_to(&mut self, earlier: DrawnSoFar, scene: &mut Scene) {
        for id in self.ids.drain(earlier.marks..) {
            scene.remove(id);
        }
        scene.shorten_line(earlier.line, earlier.line_points);
        let moves_undone = self.moves - earlier.moves;
        for corners in self.corner_lists() {
            corners.truncate(corners.len().saturating_sub(moves_undone));
        }
        if moves_undone == 0 && self.line != earlier.line {
            // As in Python, going back to an earlier pen starts a new line.
            self.start_line(scene);
        } else {
            self.line = earlier.line;
            self.line_points = earlier.line_points;
            self.moves = earlier.moves;
        }
    }

    fn put(&mut self, id: MarkId, mark: Mark, scene: &mut Scene) {
        scene.insert(id, mark);
        self.ids.push(id);
    }

    /// The lists that each move adds a corner to.
    fn corner_lists(&mut self) -> impl Iterator<Item = &mut Vec<Point>> {
        let fill = self.fill.as_mut().map(|fill| &mut fill.corners);
        let polygon = self.polygon.as_mut().filter(|_| self.is_recording_polygon);
        fill.into_iter().chain(polygon)
    }
}
