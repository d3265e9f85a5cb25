//! Settles which way a label is read, where its own first letter would mislead.

use crate::pictures::{ReadingOrder, Slot};

/// These two can't be seen, but each counts as a letter of its direction.
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';

/// The slots as they are drawn. A bracket in a Hebrew or Arabic phrase faces the other way.
pub(super) fn facing_their_way(slots: &[Slot], order: &ReadingOrder) -> Vec<Slot> {
    let faced = |(index, slot): (usize, &Slot)| match slot {
        Slot::Given(symbol) if order.is_right_to_left(index) => {
            Slot::Given(format!("{RIGHT_TO_LEFT_MARK}{symbol}"))
        }
        _ => slot.clone(),
    };
    slots.iter().enumerate().map(faced).collect()
}

/// Keeps an English sentence in order when its first letter is Hebrew or Arabic, as in a name.
pub(super) fn in_english_order(sentence: &str) -> String {
    match unicode_bidi::get_base_direction(sentence) {
        unicode_bidi::Direction::Rtl => format!("{LEFT_TO_RIGHT_MARK}{sentence}"),
        _ => sentence.to_owned(),
    }
}
