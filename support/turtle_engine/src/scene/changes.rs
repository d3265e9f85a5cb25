//! Records which marks have been edited, so that an output need only redraw from there up.
//!
//! An edit is an erasure, or an addition below the top of the stack of marks. An addition
//! at the top is not an edit: an output finds it by carrying on from where it stopped.

use std::sync::Arc;

/// Names a mark, and gives its place in the stack: a higher id is drawn on top.
pub(crate) type MarkId = u64;

/// The number of an edit. The first is 1, so 0 means "before any edit".
pub(crate) type Revision = u64;

/// One call's change to one mark.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    pub mark: MarkId,
    /// How many points the mark had afterwards.
    pub points: usize,
    pub file: Arc<str>,
    pub line: usize,
}

/// The edits that have been made to one scene.
#[derive(Clone, Debug, Default)]
pub(crate) struct Changes {
    /// Each edit as (revision, lowest mark changed). A new edit drops older ones at or
    /// above its mark, since a repaint from there covers them.
    edits: Vec<(Revision, MarkId)>,
    /// The highest mark that there has ever been, even if it is gone.
    top: MarkId,
    /// The latest edit of any kind.
    pub latest: Revision,
    /// The latest edit that erased something.
    pub latest_erasure: Revision,
    /// Every mark that has changed in any way since this was last emptied. It is kept only
    /// while each step is being recorded.
    pub journal: Option<Vec<MarkId>>,
}

impl Changes {
    /// Records that a mark was added or made longer.
    pub fn note_addition(&mut self, mark: MarkId) {
        self.add_to_journal([mark]);
        if mark < self.top {
            self.note_edit(mark);
        } else {
            self.top = mark;
        }
    }

    /// Records that a mark was removed or made shorter.
    pub fn note_erasure(&mut self, mark: MarkId) {
        self.add_to_journal([mark]);
        self.note_edit(mark);
        self.latest_erasure = self.latest;
    }

    /// The record for a picture that takes this one's place, and whose highest mark is `top`.
    pub fn for_another_picture(&self, top: MarkId) -> Self {
        let mut changes = Self {
            top,
            latest: self.latest,
            ..Self::default()
        };
        changes.note_erasure(0);
        changes
    }

    pub fn add_to_journal(&mut self, marks: impl IntoIterator<Item = MarkId>) {
        if let Some(journal) = &mut self.journal {
            journal.extend(marks);
        }
    }

    fn note_edit(&mut self, mark: MarkId) {
        self.latest += 1;
        while self.edits.last().is_some_and(|&(_, older)| older >= mark) {
            self.edits.pop();
        }
        self.edits.push((self.latest, mark));
    }

    /// Finds the lowest mark that was edited after `revision`, if any was.
    pub fn lowest_since(&self, revision: Revision) -> Option<MarkId> {
        // The list is in order of revision and of mark, so the first match is the lowest.
        let first = self.edits.partition_point(|&(when, _)| when <= revision);
        self.edits.get(first).map(|&(_, mark)| mark)
    }

    /// Brings an older copy of `source` up to date. The edits that it missed become one.
    pub fn catch_up(&mut self, source: &Self) {
        if let Some(mark) = source.lowest_since(self.latest) {
            // `note_edit` adds 1, which makes the two revisions equal.
            self.latest = source.latest - 1;
            self.note_edit(mark);
            self.latest_erasure = source.latest_erasure;
        }
    }
}

/// How much of a scene an output has drawn: every mark below `mark`, and
/// that one's first `points` points, as they were at `revision`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bookmark {
    pub mark: MarkId,
    pub points: usize,
    pub revision: Revision,
}

impl Bookmark {
    /// The place just below a mark: everything lower is drawn, and none of that one.
    pub fn below(mark: MarkId) -> Self {
        Self {
            mark,
            ..Self::default()
        }
    }
}
