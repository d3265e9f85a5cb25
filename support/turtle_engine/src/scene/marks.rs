//! A scene's marks, in the order of their ids.

use std::collections::BTreeMap;
use std::ops::RangeBounds;
use std::sync::Arc;

use super::{Mark, MarkId};

#[derive(Clone, Debug, Default)]
pub(super) struct Marks {
    /// Each is shared, so that a copy of the scene is cheap.
    settled: BTreeMap<MarkId, Arc<Mark>>,
    /// The highest mark, while a turtle adds to it. Finding it in the map would slow a step by a fifth.
    growing: Option<(MarkId, Mark)>,
}

impl Marks {
    /// The marks between two ids, lowest first.
    pub fn range(
        &self,
        ids: impl RangeBounds<MarkId>,
    ) -> impl DoubleEndedIterator<Item = (MarkId, &Mark)> {
        let growing = self.growing.as_ref().filter(|(id, _)| ids.contains(id));
        let settled = self.settled.range(ids).map(|(&id, mark)| (id, &**mark));
        settled.chain(growing.map(|(id, mark)| (*id, mark)))
    }

    /// A line that is about to be changed.
    pub fn line_mut(&mut self, id: MarkId) -> Option<&mut Mark> {
        if self.growing.is_none()
            && let Some(top) = self.settled.last_entry().filter(|top| *top.key() == id)
        {
            self.growing = Some((id, Arc::unwrap_or_clone(top.remove())));
        }
        match &mut self.growing {
            Some((top, mark)) if *top == id => Some(mark),
            _ => self.settled.get_mut(&id).map(Arc::make_mut),
        }
    }

    /// All of the marks, for any other change.
    pub fn all_mut(&mut self) -> &mut BTreeMap<MarkId, Arc<Mark>> {
        if let Some((id, mark)) = self.growing.take() {
            self.settled.insert(id, Arc::new(mark));
        }
        &mut self.settled
    }

    /// Replaces the marks from one id up with those of `source`.
    pub fn copy_from(&mut self, source: &Self, lowest: MarkId) {
        self.all_mut().split_off(&lowest);
        let newer = source.settled.range(lowest..);
        self.settled
            .extend(newer.map(|(&id, mark)| (id, Arc::clone(mark))));
        self.growing = source.growing.clone().filter(|(id, _)| *id >= lowest);
    }
}
