//! The clues of a list. They share one string, so that millions of them stay small.

#[derive(Clone, Debug, Default)]
pub(super) struct Clues {
    text: String,
    /// Where each entry's clue ends in `text`. It starts where the one before ends.
    ends: Vec<u32>,
}

impl Clues {
    /// Adds the next entry's clue, which is empty if it has none.
    pub fn push(&mut self, clue: &str) {
        self.text += clue;
        let end = u32::try_from(self.text.len());
        self.ends
            .push(end.expect("the clues of a file are far below 4 GiB"));
    }

    pub fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        (start < end).then(|| &self.text[start as usize..end as usize])
    }
}
