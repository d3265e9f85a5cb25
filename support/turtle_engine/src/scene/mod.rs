//! The picture as data. It knows nothing of turtles' rules, pixels or windows.

mod backdrop;
mod bitmap;
mod call;
mod caption;
mod changes;
mod checks;
mod color;
mod cursor;
mod font;
mod grid;
mod mark;
mod marks;
mod origins;
mod paint_time;
mod picture_format;
mod point;
mod shape;
mod source_file;
mod stack;
pub mod wording;
mod world;

use std::ops::RangeBounds;
use std::sync::Arc;

pub(crate) use backdrop::Backdrop;
pub use bitmap::BadPicture;
pub(crate) use bitmap::Bitmap;
pub(crate) use call::{Call, DrawnBefore, FileLine, Variable, Variables};
pub use caption::Voice;
pub(crate) use caption::{Caption, Readout};
pub(crate) use changes::{Bookmark, MarkId};
use changes::{Changes, Origin};
pub(crate) use checks::{finite, finite_point, or_panic};
pub use color::{BadColor, Color, ColorMode, IntoColor};
pub(crate) use cursor::{Cursor, Height, Matrix, transform};
pub(crate) use font::Family;
pub use font::{Align, Font};
use grid::Grid;
pub(crate) use mark::MOST_POINTS_IN_A_LINE;
#[cfg(all(feature = "turtle", target_os = "linux"))]
pub(crate) use mark::closed;
pub use mark::{Image, Line, Mark, Polygon, Text, is_dot};
use marks::Marks;
pub(crate) use paint_time::MOST_SMOOTHED_EDGES;
pub use point::{Point, passes_right_of, sides};
pub(crate) use shape::Outline;
pub use shape::Shape;
pub(crate) use source_file::SourceFile;
pub(crate) use stack::{CoveredShape, Stack};
pub(crate) use wording::{quoted, rounded, short_number, suggestion};
pub(crate) use world::World;

/// The most pixels that a picture can be wide or high.
pub const LARGEST_SIDE: u32 = 8192;
/// The title of a window or a page, until its program sets one.
pub(crate) const DEFAULT_TITLE: &str = "Turtle Graphics";

/// Everything that has been drawn, from the bottom up. Every output shows a scene.
///
/// ```
/// let screen = drawing::Screen::headless();
/// screen.turtle().goto(30, 40);
/// let scene = screen.scene();
/// assert_eq!(scene.marks().next().unwrap().points()[1].length(), 50.0);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Scene {
    marks: Marks,
    /// The highest id that has been reserved.
    last_id: MarkId,
    /// About how much memory the marks take.
    bytes: usize,
    pub(crate) changes: Changes,
    pub(crate) backdrop: Backdrop,
    /// Whether labelled axes lie under the marks. They are no part of the drawing itself.
    pub(crate) has_grid: bool,
    /// The turtles as they appear, oldest first.
    pub(crate) cursors: Vec<Cursor>,
    /// How many times a cursor has risen to the top.
    rises: u64,
    /// The stroke that a moving turtle has yet to finish.
    pub(crate) trail: Option<Mark>,
    /// The lines that drew the marks, oldest first, if those are being noted.
    origins: Option<Arc<Vec<Origin>>>,
}

/// Two scenes are equal if they have the same marks in the same order, on the same background.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        self.backdrop == other.backdrop && self.marks().eq(other.marks())
    }
}

/// Marks make a scene of the usual size and background, with the first mark lowest.
impl FromIterator<Mark> for Scene {
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        let mut scene = Self::default();
        for mark in marks {
            let id = scene.reserve();
            scene.insert(id, mark.checked());
        }
        scene
    }
}

impl Scene {
    /// The marks, lowest first. The turtles themselves are not among them.
    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks_in(..)
    }

    /// The width and height in pixels. The origin is in the middle.
    pub fn size(&self) -> (u32, u32) {
        self.backdrop.size
    }

    /// The same marks, in a picture of another size.
    ///
    /// ```
    /// assert_eq!(drawing::Scene::default().resized(300, 200).size(), (300, 200));
    /// ```
    #[must_use]
    pub fn resized(mut self, width: u32, height: u32) -> Self {
        let side = |pixels: u32| pixels.clamp(1, LARGEST_SIDE);
        self.backdrop.size = (side(width), side(height));
        self
    }

    /// The background colour.
    pub fn background(&self) -> Color {
        self.backdrop.color
    }

    /// The background picture, if there is one, as an image in the middle.
    pub fn background_picture(&self) -> Option<Mark> {
        Some(Mark::image(
            Point::default(),
            self.backdrop.picture.clone()?,
        ))
    }

    /// What lies on the background, under all the marks: any picture, and any grid.
    pub(crate) fn backdrop_marks(&self) -> Vec<Mark> {
        let mut marks = Vec::from_iter(self.background_picture());
        if self.has_grid {
            marks.extend(Grid::on(&self.backdrop).marks());
        }
        marks
    }

    /// Starts to note each mark that changes, for `take_changed_marks`.
    pub(crate) fn start_journal(&mut self) {
        self.changes.journal = Some(Vec::new());
    }

    pub(crate) fn end_journal(&mut self) {
        self.changes.journal = None;
    }

    /// Takes the ids of the marks that have changed since the last call, if they are being noted.
    pub(crate) fn take_changed_marks(&mut self) -> Vec<MarkId> {
        let journal = self.changes.journal.as_mut();
        journal.map(std::mem::take).unwrap_or_default()
    }

    pub(crate) fn mark(&self, id: MarkId) -> Option<&Mark> {
        self.marks_in(id..=id).next()
    }

    pub(crate) fn mark_ids(&self) -> impl Iterator<Item = MarkId> {
        self.marks.range(..).map(|(id, _)| id)
    }

    /// The marks between two ids, lowest first.
    pub(crate) fn marks_in(&self, ids: impl RangeBounds<MarkId>) -> impl Iterator<Item = &Mark> {
        self.marks.range(ids).map(|(_, mark)| mark)
    }

    /// Takes the next id, for a mark that may come later.
    pub(crate) fn reserve(&mut self) -> MarkId {
        self.last_id += 1;
        self.last_id
    }

    pub(crate) fn last_id(&self) -> MarkId {
        self.last_id
    }

    /// About how much memory the marks take, with a display's copies of the scene.
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Adds a mark, under an id that was reserved for it.
    pub(crate) fn insert(&mut self, id: MarkId, mark: Mark) {
        self.changes.note_addition(id);
        self.bytes += mark.bytes();
        self.marks.all_mut().insert(id, Arc::new(mark));
    }

    pub(crate) fn remove(&mut self, id: MarkId) {
        if let Some(mark) = self.marks.all_mut().remove(&id) {
            self.bytes -= mark.bytes();
            self.changes.note_erasure(id);
        }
    }

    /// Removes every mark and every cursor.
    pub(crate) fn clear(&mut self) {
        let marks = std::mem::take(self.marks.all_mut());
        self.changes.add_to_journal(marks.into_keys());
        self.cursors.clear();
        self.bytes = 0;
        self.changes.note_erasure(0);
    }

    /// Becomes another picture, in such a way that every display paints it afresh.
    pub(crate) fn replace_with(&mut self, mut other: Self) {
        other.has_grid = self.has_grid;
        other.changes = self.changes.for_another_picture(other.last_id);
        *self = other;
    }

    /// Adds a point to the end of a line.
    pub(crate) fn extend_line(&mut self, id: MarkId, point: Point) {
        if let Some(Mark::Line(line)) = self.marks.line_mut(id) {
            self.bytes += line.push(point);
            self.changes.note_addition(id);
        }
    }

    /// Takes back all but a line's first `kept` points.
    pub(crate) fn shorten_line(&mut self, id: MarkId, kept: usize) {
        if let Some(mark) = self.marks.line_mut(id)
            && mark.points().len() > kept
        {
            self.bytes -= mark.bytes();
            if let Mark::Line(line) = mark {
                line.points.truncate(kept);
            }
            self.bytes += mark.bytes();
            self.changes.note_erasure(id);
        }
    }

    /// Changes the backdrop. Marks keep their place in the world, not on the screen.
    pub(crate) fn change_backdrop(&mut self, change: impl FnOnce(&mut Backdrop)) {
        let old = self.backdrop.world;
        change(&mut self.backdrop);
        let new = self.backdrop.world;
        if new != old {
            let marks = self.marks.all_mut();
            self.changes.add_to_journal(marks.keys().copied());
            for mark in marks.values_mut() {
                *mark = Arc::new(mark.moved(|pixel| new.to_pixels(old.to_units(pixel))));
            }
        }
        self.changes.note_erasure(0);
    }

    /// Notes how much there is now, so that an output can later ask what has changed.
    pub(crate) fn bookmark(&self) -> Bookmark {
        let top = self.marks.range(..).next_back();
        let (mark, points) = top.map_or((0, 0), |(id, mark)| (id, mark.points().len()));
        let revision = self.changes.latest;
        Bookmark {
            mark,
            points,
            revision,
        }
    }

    /// The lowest mark that an output drew and must now draw again, if any.
    pub(crate) fn edited_since(&self, drawn: Bookmark) -> Option<MarkId> {
        let lowest = self.changes.lowest_since(drawn.revision);
        lowest.filter(|&mark| mark <= drawn.mark)
    }

    /// Whether any mark has been removed or shortened since `drawn`.
    pub(crate) fn erased_since(&self, drawn: Bookmark) -> bool {
        self.changes.latest_erasure > drawn.revision
    }

    /// The marks between two ids that are new since `drawn`, each with how many of its
    /// points are not. The ids must not start below `drawn`.
    pub(crate) fn added_in(
        &self,
        ids: impl RangeBounds<MarkId>,
        drawn: Bookmark,
    ) -> impl Iterator<Item = (&Mark, usize)> {
        let old_points = move |id| if id == drawn.mark { drawn.points } else { 0 };
        let marks = self.marks.range(ids);
        let marks = marks.map(move |(id, mark)| (mark, old_points(id)));
        marks.filter(|&(mark, old)| old == 0 || old < mark.points().len())
    }

    /// Whether anything that is new since `drawn` lies below a mark.
    pub(crate) fn added_below(&self, mark: MarkId, drawn: Bookmark) -> bool {
        let mut lower = self.marks.range(drawn.mark.min(mark)..mark);
        lower.any(|(id, mark)| id > drawn.mark || mark.points().len() > drawn.points)
    }

    /// Makes an older copy of `source` current, in time that depends on what changed.
    pub(crate) fn catch_up(&mut self, source: &Self) {
        let drawn = self.bookmark();
        let edited = source.changes.lowest_since(drawn.revision);
        let from = edited.map_or(drawn.mark, |mark| mark.min(drawn.mark));
        self.marks.copy_from(&source.marks, from);
        self.changes.catch_up(&source.changes);
        self.backdrop.clone_from(&source.backdrop);
        self.cursors.clone_from(&source.cursors);
        self.has_grid = source.has_grid;
        self.rises = source.rises;
        self.trail.clone_from(&source.trail);
    }
}
