//! Where the turtles lie among the marks.
//!
//! As in Tk, a turtle rises to the top when it is redrawn. Whatever is drawn while it
//! stands idle then covers it.

use super::{Bookmark, Cursor, Height, Mark, MarkId, Point, Scene};

impl Scene {
    /// Each visible turtle, lowest first, as the marks that a stamp of it would leave.
    ///
    /// ```
    /// let screen = drawing::Screen::headless();
    /// screen.turtle().forward(10);
    /// screen.turtle().hideturtle();
    /// assert_eq!(screen.scene().turtles().len(), 1);
    /// ```
    pub fn turtles(&self) -> Vec<Vec<Mark>> {
        let turtles = self.turtles_among_marks().into_iter();
        turtles.map(|(_, marks)| marks).collect()
    }

    /// The same, each with the id of the mark that it lies on.
    pub(crate) fn turtles_among_marks(&self) -> Vec<(MarkId, Vec<Mark>)> {
        let placed = |it: &Cursor| (it.height.lies_on, it.marks(self.backdrop.world));
        self.visible_cursors().into_iter().map(placed).collect()
    }

    fn visible_cursors(&self) -> Vec<&Cursor> {
        let mut cursors: Vec<_> = self.cursors.iter().filter(|c| c.visible).collect();
        cursors.sort_by_key(|cursor| cursor.height);
        cursors
    }

    /// Adds a cursor on top of everything.
    pub(crate) fn add_cursor(&mut self, mut cursor: Cursor) {
        cursor.height = self.next_height();
        self.cursors.push(cursor);
    }

    /// Replaces a cursor. It keeps its height, unless it has only now become an image.
    pub(crate) fn set_cursor(&mut self, index: usize, mut cursor: Cursor) {
        let old = &self.cursors[index];
        cursor.height = if cursor.is_image() && !old.is_image() {
            self.next_height()
        } else {
            old.height
        };
        self.cursors[index] = cursor;
    }

    /// Puts a cursor on top of everything. As in Tk, an image stays where it is.
    pub(crate) fn raise_cursor(&mut self, index: usize) {
        if !self.cursors[index].is_image() {
            self.cursors[index].height = self.next_height();
        }
    }

    /// Raises every cursor, oldest first, as an update of the screen does.
    pub(crate) fn raise_cursors(&mut self) {
        for index in 0..self.cursors.len() {
            self.raise_cursor(index);
        }
    }

    /// Finds the index of the topmost visible cursor at a pixel.
    pub(crate) fn cursor_at(&self, pixel: Point) -> Option<usize> {
        let is_hit = |&index: &usize| self.cursors[index].covers(pixel, self.backdrop.world);
        let hits = (0..self.cursors.len()).filter(is_hit);
        hits.max_by_key(|&index| self.cursors[index].height)
    }

    /// Takes a height above all marks and cursors so far.
    fn next_height(&mut self) -> Height {
        self.rises += 1;
        Height {
            lies_on: self.last_id,
            rise: self.rises,
        }
    }
}

/// One polygon or image of a turtle that has marks above it.
#[derive(PartialEq)]
pub(crate) struct CoveredShape {
    /// It comes after the mark with this id, and before all higher ones.
    lies_on: MarkId,
    mark: Mark,
}

/// A scene's marks and visible turtles, in the order that they are drawn.
pub(crate) struct Stack<'a> {
    pub scene: &'a Scene,
    /// The turtles that lie among the marks, lowest first.
    pub covered: Vec<CoveredShape>,
    /// What moves about above all the marks: the other turtles, and the trail.
    pub overlay: Vec<Mark>,
}

impl<'a> Stack<'a> {
    pub fn of(scene: &'a Scene) -> Self {
        let cursors = scene.visible_cursors();
        let top_mark = scene.bookmark().mark;
        let covered_count = cursors.partition_point(|cursor| cursor.height.lies_on < top_mark);
        let (covered, uncovered) = cursors.split_at(covered_count);
        Self {
            scene,
            covered: covered_shapes(covered, scene),
            overlay: overlay(uncovered, scene),
        }
    }

    /// Lists the marks and covered turtles that come after `drawn` and below the id `end`.
    /// Each comes with how many of its points are already drawn.
    pub fn between(&self, drawn: Bookmark, end: MarkId) -> Vec<(&Mark, usize)> {
        let is_wanted = |shape: &&CoveredShape| (drawn.mark..end).contains(&shape.lies_on);
        let mut marks = Vec::new();
        let mut next = drawn.mark;
        for shape in self.covered.iter().filter(is_wanted) {
            let above = shape.lies_on + 1;
            marks.extend(self.scene.added_in(next..above, drawn));
            marks.push((&shape.mark, 0));
            next = above;
        }
        marks.extend(self.scene.added_in(next..end, drawn));
        marks
    }

    /// Compares the covered turtles with earlier ones. Returns the id that the lowest
    /// to have come, gone or changed lies on.
    pub fn lowest_change_from(&self, earlier: &[CoveredShape]) -> Option<MarkId> {
        let pairs = self.covered.iter().zip(earlier);
        let unchanged = pairs.take_while(|(new, old)| new == old).count();
        let changed = [self.covered.get(unchanged), earlier.get(unchanged)];
        changed.iter().flatten().map(|shape| shape.lies_on).min()
    }
}

fn covered_shapes(cursors: &[&Cursor], scene: &Scene) -> Vec<CoveredShape> {
    let mut shapes = Vec::new();
    for cursor in cursors {
        let lies_on = cursor.height.lies_on;
        let marks = cursor.marks(scene.backdrop.world).into_iter();
        shapes.extend(marks.map(|mark| CoveredShape { lies_on, mark }));
    }
    shapes
}

/// The cursors as marks. The trail goes just under the latest to rise, which is drawing it.
fn overlay(cursors: &[&Cursor], scene: &Scene) -> Vec<Mark> {
    let marks_of = |cursor: &&Cursor| cursor.marks(scene.backdrop.world);
    let idle_count = cursors.partition_point(|cursor| cursor.height.rise < scene.rises);
    let (idle, moving) = cursors.split_at(idle_count);
    let mut marks: Vec<_> = idle.iter().flat_map(marks_of).collect();
    marks.extend(scene.trail.clone());
    marks.extend(moving.iter().flat_map(marks_of));
    marks
}
