//! Remembers how far down the stack of marks each rework reached, so that an
//! output need only redo what lies above it.
//!
//! Adding to the top of the stack is no rework: an output finds that by
//! carrying on from where it stopped.

/// A mark's height in the stack. Higher ones cover lower ones.
pub(crate) type MarkId = u64;

/// Counts the reworks of a scene.
pub(crate) type Revision = u64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Changes {
    /// Both parts rise, since a deeper rework makes earlier, shallower ones moot.
    log: Vec<(Revision, MarkId)>,
    /// The highest mark that there has ever been, even if it is gone.
    top: MarkId,
    pub latest: Revision,
    /// The latest rework that took ink away.
    pub latest_erasure: Revision,
}

impl Changes {
    pub fn note_addition(&mut self, mark: MarkId) {
        if mark < self.top {
            self.note(mark);
        } else {
            self.top = mark;
        }
    }

    fn note(&mut self, mark: MarkId) {
        self.latest += 1;
        while self.log.pop_if(|(_, last)| *last >= mark).is_some() {}
        self.log.push((self.latest, mark));
    }

    pub fn note_erasure(&mut self, mark: MarkId) {
        self.note(mark);
        self.latest_erasure = self.latest;
    }

    /// The lowest mark that was reworked after `revision`.
    pub fn lowest_since(&self, revision: Revision) -> Option<MarkId> {
        let first = self.log.partition_point(|&(when, _)| when <= revision);
        self.log.get(first).map(|&(_, mark)| mark)
    }

    /// Takes in all that is newer in `source` as one rework.
    pub fn catch_up(&mut self, source: &Self) {
        if let Some(mark) = source.lowest_since(self.latest) {
            self.latest = source.latest - 1;
            self.note(mark);
            self.latest_erasure = source.latest_erasure;
        }
    }
}

/// How much of a scene an output has drawn: every mark below `mark`, and
/// that one's first `points` points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Bookmark {
    pub mark: MarkId,
    pub points: usize,
    pub revision: Revision,
}
