//! Compares text and images. Each is matched whole, since only the painter knows letters' shapes.

use turtle_engine::{Color, Font, Mark};

use crate::difference::{Difference, Thing};
use crate::extent::{bounds_of_label, grid, spots_in};
use crate::fault::{Change, Pair, Side};
use crate::geometry::{Bounds, distance};
use crate::part::{EDGE_MARGIN, Part};
use crate::picture::{Label, Picture};
use crate::tree::Tree;

/// The text and images that show in one picture, found by place.
struct Labels<'a> {
    all: Vec<&'a Label>,
    index: Tree,
}

pub(crate) fn differences(pair: &Pair) -> Vec<Difference> {
    let model = Labels::new(&pair.model);
    let attempt = Labels::new(&pair.attempt);
    let mut found = unmatched(pair, Side::Model, &model, &attempt);
    found.extend(unmatched(pair, Side::Attempt, &attempt, &model));
    found
}

/// Those of one side's labels that the other lacks, or has in another colour.
fn unmatched(pair: &Pair, side: Side, own: &Labels, other: &Labels) -> Vec<Difference> {
    // A change of colour is seen from both sides, and is told from the model's.
    let tells_colors = side == Side::Model && !pair.ignore_color;
    let mut found = Vec::new();
    for (number, Label { mark, source, .. }) in own.all.iter().enumerate() {
        // Of a label that was written over itself, only the top one counts.
        if own.top_match(mark, 0.0, false) != Some(number) {
            continue;
        }
        let twin = other.top_match(mark, pair.reach, pair.ignore_font_size);
        let color = color_of(mark);
        let change = match twin.map(|twin| color_of(&other.all[twin].mark)) {
            None => Change::Absent,
            Some(twin) if twin != color && tells_colors => Change::Color(twin),
            Some(_) => continue,
        };
        found.push(Difference {
            side,
            thing: Thing::Label(mark.clone()),
            color,
            change,
            source: *source,
        });
    }
    found
}

impl<'a> Labels<'a> {
    fn new(picture: &'a Picture) -> Self {
        let all = visible(picture);
        let places = all.iter().map(|label| Bounds::at(label.mark.points()[0]));
        let index = Tree::new(&mut places.zip(0..).collect::<Vec<_>>());
        Self { all, index }
    }

    /// The number of the topmost label that is like this one, in any colour.
    fn top_match(&self, mark: &Mark, reach: f64, at_any_size: bool) -> Option<usize> {
        let place = mark.points()[0];
        // Python writes a pixel left of the turtle, and scaling or turning moves that pixel too.
        let reach = reach + if at_any_size { 3.0 } else { EDGE_MARGIN };
        let matches = |number: usize| {
            let other = &self.all[number].mark;
            distance(other.points()[0], place) <= reach && are_alike(mark, other, at_any_size)
        };
        let mut top = None;
        self.index
            .find_highest(Bounds::near(place, reach), &matches, &mut top);
        top
    }
}

fn are_alike(a: &Mark, b: &Mark, at_any_size: bool) -> bool {
    match (a, b) {
        (Mark::Text(a), Mark::Text(b)) => {
            let gaps = [
                a.font.pixels() - b.font.pixels(),
                a.font.angle() - b.font.angle(),
            ];
            let is_as_large = at_any_size || gaps.iter().all(|gap| gap.abs() < EDGE_MARGIN);
            a.string == b.string
                && a.align == b.align
                && style(a.font) == style(b.font)
                && is_as_large
        }
        (Mark::Image(a), Mark::Image(b)) => a.looks_like(b),
        _ => false,
    }
}

fn style(font: Font) -> (&'static str, [bool; 4]) {
    let traits = [
        font.is_bold(),
        font.is_italic(),
        font.is_underlined(),
        font.is_overstruck(),
    ];
    (font.family(), traits)
}

fn color_of(mark: &Mark) -> Color {
    match mark {
        Mark::Text(text) => text.color,
        _ => Color::NONE,
    }
}

/// The labels that aren't blank, covered, or in the colour of what is behind them.
pub(crate) fn visible(picture: &Picture) -> Vec<&Label> {
    let shows = |Label {
                     mark, parts_under, ..
                 }: &&Label| {
        let is_uncovered = |spot| picture.top(spot) < Some(*parts_under);
        match mark {
            Mark::Text(text) => {
                let stands_out = |spot| picture.ink_at(spot) != picture.ink(text.color);
                let has_ink = text.color != Color::NONE && !text.string.trim().is_empty();
                has_ink && spots_in(text).any(|spot| is_uncovered(spot) && stands_out(spot))
            }
            Mark::Image(image) => {
                let corner = image.top_left();
                let all = Bounds::between(corner, -corner);
                grid(all).any(|step| is_uncovered(image.position + step))
            }
            _ => false,
        }
    };
    picture.labels.iter().filter(shows).collect()
}

/// The rectangle around a picture's ink, text and images, if it has any.
pub(crate) fn bounds_with_ink(picture: &Picture) -> Option<Bounds> {
    let labels = picture
        .labels
        .iter()
        .filter_map(|it| bounds_of_label(&it.mark));
    picture
        .inked_parts()
        .map(Part::bounds)
        .chain(labels)
        .reduce(Bounds::with)
}
