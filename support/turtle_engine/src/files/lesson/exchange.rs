//! What passed between a program and its user: text, keys and clicks, each at a step.

use super::step::Step;
use crate::scene::{Point, Voice};

/// In bytes. Any more text is left out, and the page says so.
const MOST_TEXT: usize = 1_000_000;
const LEFT_OUT: &str = "\n(Later text is left out, to keep this page small.)\n";

/// Something that the user did.
pub(crate) enum Input {
    Press(String),
    Release(String),
    /// A click, or one place in a drag, in the picture's pixels.
    Click(Point),
}

/// An item has no step until the next one is taken.
#[derive(Default)]
pub(super) struct Exchange {
    pub said: Vec<(Option<Step>, Voice, String)>,
    pub inputs: Vec<(Option<Step>, Input)>,
    text_bytes: usize,
}

impl Exchange {
    pub fn say(&mut self, voice: Voice, text: &str) {
        let Some(room) = MOST_TEXT.checked_sub(self.text_bytes) else {
            return;
        };
        self.text_bytes += text.len();
        let kept = &text[..text.floor_char_boundary(room)];
        let note = if text.len() > room { LEFT_OUT } else { "" };
        match self.said.last_mut() {
            Some((None, same, earlier)) if *same == voice => earlier.extend([kept, note]),
            _ => self.said.push((None, voice, [kept, note].concat())),
        }
    }

    /// Gives this step all that has none yet.
    pub fn settle_at(&mut self, step: Step) {
        let said = self.said.iter_mut().rev().map(|(step, ..)| step);
        let inputs = self.inputs.iter_mut().rev().map(|(step, _)| step);
        let new_said = said.take_while(|it| it.is_none());
        let new_inputs = inputs.take_while(|it| it.is_none());
        new_said.chain(new_inputs).for_each(|it| *it = Some(step));
    }

    pub fn renumber(&mut self, new_numbers: &[Step]) {
        let said = self.said.iter_mut().map(|(step, ..)| step);
        let inputs = self.inputs.iter_mut().map(|(step, _)| step);
        for step in said.chain(inputs).flatten() {
            *step = new_numbers[*step];
        }
    }
}
