//! Turns a secret into the slots of a picture, for both games.

use drawing::pictures::Slot;
use logic::letters::plain_letter;

/// One of a puzzle's characters, or `None` if it is hidden.
pub(crate) fn slot(shown: Option<&str>) -> Slot {
    match shown {
        None => Slot::Hidden,
        Some(" ") => Slot::Space,
        Some(letter) if plain_letter(letter).is_some() => Slot::Found(letter.to_owned()),
        Some(symbol) => Slot::Given(symbol.to_owned()),
    }
}
