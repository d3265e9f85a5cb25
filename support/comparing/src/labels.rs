//! Compares text and images. Each is matched whole, since only the painter knows letters' shapes.

use turtle_engine::{Color, Font, Mark};

use crate::difference::{Difference, Thing};
use crate::extent::{bounds_of_image, bounds_of_label, grid, spots_in};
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
    // Python writes a pixel left of the turtle, and scaling or turning moves that pixel too.
    let reach = pair.reach + if pair.is_text_displaced { 3.0 } else { 0.0 };
    let mut found = Vec::new();
    for (number, Label { mark, source, .. }) in own.all.iter().enumerate() {
        // Of a label that was written over itself, only the top one counts.
        if own.top_match(mark, 0.0, |it| are_alike(mark, it, false)) != Some(number) {
            continue;
        }
        let twin = other.top_match(mark, reach, |it| are_alike(mark, it, pair.ignore_size));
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

    /// The number of the topmost label that is within reach of this one, and passes a test.
    fn top_match(&self, mark: &Mark, reach: f64, test: impl Fn(&Mark) -> bool) -> Option<usize> {
        let place = mark.points()[0];
        let reach = reach + EDGE_MARGIN;
        let matches = |number: usize| {
            let other = &self.all[number].mark;
            distance(other.points()[0], place) <= reach && test(other)
        };
        let mut top = None;
        self.index
            .find_highest(Bounds::near(place, reach), &matches, &mut top);
        top
    }
}

/// Whether two labels are the same but for their colour and place.
fn are_alike(a: &Mark, b: &Mark, at_any_size: bool) -> bool {
    let (Mark::Text(a), Mark::Text(b)) = (a, b) else {
        return say_the_same(a, b);
    };
    let is_near = |gap: f64| gap.abs() < EDGE_MARGIN;
    let is_as_large = at_any_size || is_near(a.font.pixels() - b.font.pixels());
    let looks_alike = style(a.font) == style(b.font) && is_near(a.font.angle() - b.font.angle());
    a.string == b.string && a.align == b.align && is_as_large && looks_alike
}

/// Whether two labels have the same letters in any case and font, or are the same image.
fn say_the_same(a: &Mark, b: &Mark) -> bool {
    let letters = |text: &str| {
        text.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    match (a, b) {
        (Mark::Text(a), Mark::Text(b)) => letters(&a.string) == letters(&b.string),
        (Mark::Image(a), Mark::Image(b)) => a.looks_like(b),
        _ => false,
    }
}

/// For each label that shows on one side: its size, whether the other side has the very same, and
/// whether it has one within reach that says the same.
pub(crate) fn judged(pair: &Pair, side: Side, reach: f64) -> Vec<(f64, bool, bool)> {
    let other = Labels::new(pair.picture(side.other()));
    let judge = |Label { mark, .. }: &Label| {
        let is_twin = |it: &Mark| {
            are_alike(mark, it, pair.ignore_size)
                && (pair.ignore_color || color_of(it) == color_of(mark))
        };
        let size = bounds_of_label(mark).map_or(0.0, |it| it.size().length());
        let is_right = other.top_match(mark, pair.reach, is_twin).is_some();
        (
            size,
            is_right,
            other
                .top_match(mark, reach.max(size), |it| say_the_same(mark, it))
                .is_some(),
        )
    };
    visible(pair.picture(side)).into_iter().map(judge).collect()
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
            Mark::Image(image) => grid(bounds_of_image(image, 1.0)).any(is_uncovered),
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
