//! Splits a listing into the five parts of a spaceship, by its comments.

use std::io;
use std::ops::Range;

use turtle_engine::host::Layer;
use turtle_engine::{Mark, Point, Screen};

use super::{Listing, ListingError};
use crate::Binding;

const PART_NAMES: [&str; 5] = [
    "body",
    "left rocket",
    "right rocket",
    "left flame",
    "right flame",
];

/// The marks that a listing drew after one comment.
struct Section {
    start: Layer,
    /// Which of the parts it belongs to.
    part: usize,
}

impl Listing {
    /// Draws the listing unseen, and gives the marks of each part of a spaceship.
    ///
    /// A comment that contains "body", "left rocket", "right rocket", "left flame" or
    /// "right flame" starts that part, and they are returned in that order.
    /// Only whole words count. They may be plural, or joined as in "left_rocket".
    /// A missing right part is the left one mirrored. Any other is an error.
    ///
    /// ```
    /// use drawing::{Point, listing::Listing};
    ///
    /// let text = "# body\nsety(9)\n# left rocket\nsetx(-5)\n# left flame\nsety(-9)";
    /// let [_, _, right_rocket, ..] = Listing::new("ship.py", text).ship_parts()?;
    /// assert_eq!(right_rocket[0].points()[1], Point::new(5, 9));
    /// # Ok::<(), drawing::listing::ListingError>(())
    /// ```
    pub fn ship_parts(&self) -> Result<[Vec<Mark>; 5], ListingError> {
        let mut parts = draw_parts(self)?;
        for (part, name) in PART_NAMES.into_iter().enumerate() {
            if parts[part].is_empty() && name.starts_with("right") {
                parts[part] = parts[part - 1].iter().map(mirror_image).collect();
            }
            if parts[part].is_empty() {
                let cause = format!("the ship has no {name}. Draw it after a comment: # {name}");
                return Err(self.error(None, cause));
            }
        }
        Ok(parts)
    }
}

fn draw_parts(listing: &Listing) -> Result<[Vec<Mark>; 5], ListingError> {
    let binding = Binding::for_a_listing(&Screen::headless());
    // Anything drawn before the first of the comments goes with the body.
    let start = Layer::default();
    let mut sections = vec![Section { start, part: 0 }];
    listing.execute(&binding, &mut io::sink(), &mut |comment| {
        if let Some(part) = part_named_in(comment) {
            let start = binding.host().start_layer();
            sections.push(Section { start, part });
        }
    })?;
    let mut parts = <[Vec<Mark>; 5]>::default();
    for (index, section) in sections.iter().enumerate() {
        let end = sections.get(index + 1).map(|next| next.start);
        parts[section.part].extend(binding.host().marks_between(section.start, end));
    }
    Ok(parts)
}

/// The first part that a comment names: "left rocket, beside the body" is about the rocket.
fn part_named_in(comment: &str) -> Option<usize> {
    let lowercase = comment.to_lowercase().replace(['_', '-'], " ");
    let words = lowercase.split_whitespace().collect::<Vec<_>>().join(" ");
    let places = PART_NAMES.map(|name| place_of(name, &words));
    let named = (0..places.len()).filter(|&part| places[part].is_some());
    named.min_by_key(|&part| places[part])
}

/// Finds where a name first is in some words, with or without its space.
fn place_of(name: &str, words: &str) -> Option<usize> {
    let joined = name.replace(' ', "");
    let matches = words
        .match_indices(name)
        .chain(words.match_indices(&joined));
    let whole = matches.filter(|&(start, found)| is_whole_word(words, start..start + found.len()));
    whole.map(|(start, _)| start).min()
}

/// Whether a piece of some words has no letter on either side, other than a plural's "s".
fn is_whole_word(words: &str, piece: Range<usize>) -> bool {
    let before = &words[..piece.start];
    let after = &words[piece.end..];
    let after = after.strip_prefix('s').unwrap_or(after);
    !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic)
}

fn mirror_image(mark: &Mark) -> Mark {
    // Subtracting from 0 gives 0 where negating would give -0.
    mark.moved(|point| Point::new(0.0 - point.x, point.y))
}
