//! Which line of a program drew each part of a scene. It is kept only if a host asks for that.

use std::sync::Arc;

use super::Scene;
use super::changes::Origin;

impl Scene {
    pub(crate) fn start_noting_lines(&mut self) {
        self.origins = Some(Arc::default());
        self.start_journal();
    }

    /// Puts what has been drawn since the last call down to this line.
    pub(crate) fn note_line(&mut self, file: &str, line: usize) {
        let mut changed = self.take_changed_marks();
        changed.dedup();
        for mark in changed {
            let points = self.mark(mark).map_or(0, |it| it.points().len());
            let origins = Arc::make_mut(self.origins.get_or_insert_default());
            let same_file = origins.last().filter(|last| *last.file == *file);
            let file = same_file.map_or_else(|| file.into(), |last| Arc::clone(&last.file));
            origins.push(Origin {
                mark,
                points,
                file,
                line,
            });
            self.bytes += size_of::<Origin>();
        }
    }

    /// The file and the line that drew one point of one of the [`marks`](Self::marks), each
    /// counted from 0. Only a scene from `compare` or `grade` knows.
    pub fn line_that_drew(&self, mark: usize, point: usize) -> Option<(&str, usize)> {
        let id = self.mark_ids().nth(mark)?;
        let mut found = None;
        let mut points_before = 0;
        // After an undo, a later call may have drawn the same point.
        for origin in self.origins.as_ref()?.iter().filter(|it| it.mark == id) {
            if (points_before..origin.points).contains(&point) {
                found = Some((&*origin.file, origin.line));
            }
            points_before = origin.points;
        }
        found.filter(|&(_, line)| line > 0)
    }
}
