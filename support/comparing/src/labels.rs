//! Compares text and images. Each is matched whole, since only the painter knows letters' shapes.

use turtle_engine::{Color, Mark, Point, Text};

use crate::difference::{Difference, Thing};
use crate::fault::{Change, Pair, Side};
use crate::geometry::{Bounds, distance};
use crate::part::EDGE_MARGIN;
use crate::picture::Picture;
use crate::tree::Tree;

/// About how wide a letter is, as a share of the font's size.
const LETTER_WIDTH: f64 = 0.55;

/// The text and images that show in one picture, found by place.
struct Labels<'a> {
    marks: Vec<&'a Mark>,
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
    for (number, &mark) in own.marks.iter().enumerate() {
        // Of a label that was written over itself, only the top one counts.
        if own.top_match(mark, 0.0) != Some(number) {
            continue;
        }
        let twin = other.top_match(mark, pair.reach);
        let color = color_of(mark);
        let change = match twin.map(|twin| color_of(other.marks[twin])) {
            None => Change::Absent,
            Some(twin) if twin != color && tells_colors => Change::Color(twin),
            Some(_) => continue,
        };
        found.push(Difference {
            side,
            thing: Thing::Label(mark.clone()),
            color,
            change,
        });
    }
    found
}

impl<'a> Labels<'a> {
    fn new(picture: &'a Picture) -> Self {
        let marks = visible(picture);
        let places = marks.iter().map(|mark| Bounds::at(mark.points()[0]));
        let index = Tree::new(&mut places.zip(0..).collect::<Vec<_>>());
        Self { marks, index }
    }

    /// The number of the topmost label that is like this one, in any colour.
    fn top_match(&self, mark: &Mark, reach: f64) -> Option<usize> {
        let place = mark.points()[0];
        let matches = |number: usize| {
            let other = self.marks[number];
            distance(other.points()[0], place) <= reach + EDGE_MARGIN && are_alike(mark, other)
        };
        let mut top = None;
        let nearby = Bounds::near(place, reach + EDGE_MARGIN);
        self.index.find_highest(nearby, &matches, &mut top);
        top
    }
}

fn are_alike(a: &Mark, b: &Mark) -> bool {
    match (a, b) {
        (Mark::Text(a), Mark::Text(b)) => {
            a.string == b.string && a.font == b.font && a.align == b.align
        }
        (Mark::Image(a), Mark::Image(b)) => a.looks_like(b),
        _ => false,
    }
}

fn color_of(mark: &Mark) -> Color {
    match mark {
        Mark::Text(text) => text.color,
        _ => Color::NONE,
    }
}

/// The labels that aren't blank, covered, or in the colour of what is behind them.
pub(crate) fn visible(picture: &Picture) -> Vec<&Mark> {
    let shows = |(mark, parts_under): &&(Mark, usize)| {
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
    let showing = picture.labels.iter().filter(shows);
    showing.map(|(mark, _)| mark).collect()
}

/// Spots all over a text's box, whose size is estimated.
fn spots_in(text: &Text) -> impl Iterator<Item = Point> {
    let lengths = text.string.lines().map(|line| line.chars().count());
    let letters = lengths.max().unwrap_or(0);
    let width = letters as f64 * LETTER_WIDTH * text.font.pixels();
    let height = text.string.lines().count() as f64 * text.font.pixels();
    let low = Point::new(-width * text.align.share(), 0);
    let high = low + Point::new(width, height);
    grid(Bounds { low, high }).map(|step| text.position + step.rotate(text.font.angle()))
}

/// Nine spots inside a rectangle.
fn grid(bounds: Bounds) -> impl Iterator<Item = Point> {
    const SHARES: [f64; 3] = [0.1, 0.5, 0.9];
    let size = bounds.size();
    let row =
        move |up: f64| SHARES.map(|across| bounds.low + Point::new(size.x * across, size.y * up));
    SHARES.into_iter().flat_map(row)
}
