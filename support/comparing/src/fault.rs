//! Decides whether two pictures differ at one spot, and how.

use std::sync::Arc;
use std::thread;

use turtle_engine::{Color, Point};

use crate::CompareOptions;
use crate::part::{EDGE_MARGIN, Part, Stroke, THIN};
use crate::picture::{Ink, Picture};
use crate::shown::Shown;

/// Crossing lines hide that a line is missing where their ink is this close to its middle.
const TOUCHING: f64 = 0.1;
const LARGEST_TOLERANCE: f64 = 1e9;

/// The two pictures, and how strictly to compare them.
#[derive(Clone)]
pub(crate) struct Pair {
    pub model: Arc<Picture>,
    pub attempt: Arc<Picture>,
    /// How far from a spot its match may be.
    pub reach: f64,
    pub ignore_color: bool,
    /// Whether text may have any size.
    pub ignore_size: bool,
    /// Whether the attempt has been scaled or turned, though its text has not.
    pub is_text_displaced: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Side {
    Model,
    Attempt,
}

/// What the other picture has in a thing's place.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Change {
    Absent,
    Color(Color),
    /// The same stroke, but only this wide.
    Width(f64),
    /// The same line, without the gaps that this one has.
    Solid,
    /// The same shape, with nothing inside it.
    Unfilled,
}

impl Side {
    /// Does some work for the model and for the attempt, on a thread each.
    pub fn both_at_once<T: Send>(work: impl Fn(Self) -> T + Sync) -> [T; 2] {
        thread::scope(|scope| {
            let for_model = scope.spawn(|| work(Self::Model));
            let for_attempt = work(Self::Attempt);
            [
                for_model.join().expect("comparing doesn't panic"),
                for_attempt,
            ]
        })
    }

    pub const BOTH: [Self; 2] = [Self::Model, Self::Attempt];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// A part of one picture that the other doesn't match at some spot.
#[derive(Clone, Copy)]
pub(crate) struct Fault {
    pub side: Side,
    pub part: usize,
    pub change: Change,
}

impl Pair {
    pub fn new(model: Arc<Picture>, attempt: Shown, options: &CompareOptions) -> Self {
        // A gap of exactly the tolerance is a difference. Spots lie just inside an edge,
        // so the reach is a little less than the tolerance.
        let reach = (options.tolerance - 2.0 * EDGE_MARGIN).max(0.0);
        Self {
            attempt: Arc::new(Picture::new(attempt, &model.circles)),
            model,
            reach: reach.min(LARGEST_TOLERANCE),
            ignore_color: options.ignore_color,
            ignore_size: options.ignore_size,
            is_text_displaced: false,
        }
    }

    /// Whether what is finer than the tolerance still counts if it adds up, as small gaps do.
    /// A caller who has raised the tolerance doesn't want that.
    pub fn is_strict(&self) -> bool {
        self.reach <= 1.0
    }

    /// Whether one picture's ink will do for the other's.
    pub fn accepts(&self, ink: Ink, wanted: Ink) -> bool {
        ink == wanted || (self.ignore_color && ink.is_some() && wanted.is_some())
    }

    pub fn picture(&self, side: Side) -> &Picture {
        match side {
            Side::Model => &self.model,
            Side::Attempt => &self.attempt,
        }
    }

    /// What differs at a spot. A fault of the model's comes before one of the attempt's.
    pub fn fault_at(&self, spot: Point) -> Option<Fault> {
        let in_model = self.model.top(spot);
        let in_attempt = self.attempt.top(spot);
        let inks = [self.model.ink_of(in_model), self.attempt.ink_of(in_attempt)];
        // Without colours to go by, a line can be missing where both have the same ink.
        if inks[0] == inks[1] && (!self.ignore_color || inks[0].is_none()) {
            return None;
        }
        let of_model = self.fault_of(Side::Model, in_model, spot);
        of_model.or_else(|| self.fault_of(Side::Attempt, in_attempt, spot))
    }

    fn fault_of(&self, side: Side, part: Option<usize>, spot: Point) -> Option<Fault> {
        let part = part?;
        let is_model = side == Side::Model;
        let wanted = PartAtSpot {
            own: self.picture(side),
            other: self.picture(side.other()),
            part: &self.picture(side).parts[part],
            spot,
            reach: self.reach,
        };
        let change = if self.ignore_color {
            wanted.by_shape()
        } else {
            wanted.by_color()
        };
        let change = change.or_else(|| wanted.is_only_crossed(self).then_some(Change::Absent))?;
        // A change of colour is seen from both sides, and is told from the model's.
        let is_repeat = !is_model && matches!(change, Change::Color(_));
        (!is_repeat).then_some(Fault { side, part, change })
    }
}

/// One picture's topmost part at a spot, to be looked for at that spot of the other picture.
struct PartAtSpot<'a> {
    own: &'a Picture,
    other: &'a Picture,
    part: &'a Part,
    spot: Point,
    reach: f64,
}

impl PartAtSpot<'_> {
    /// Whether an ink can be seen near the spot.
    fn is_shown_in(&self, picture: &Picture, ink: Ink) -> bool {
        picture.shows(|shown| shown == ink, self.spot, self.reach)
    }

    /// Whether an ink was put down near the spot, even if it was covered later.
    fn is_drawn_in(&self, picture: &Picture, ink: Ink) -> bool {
        picture.has(ink, self.spot, self.reach)
    }

    fn by_color(&self) -> Option<Change> {
        let ink = self.own.ink(self.part.color);
        if self.is_shown_in(self.other, ink) {
            None
        } else if ink.is_none() {
            self.as_an_eraser()
        } else if self.is_drawn_in(self.other, ink) {
            self.when_covered()
        } else {
            self.other_color()
                .or(self.other_width())
                .or(Some(Change::Absent))
        }
    }

    /// Whether this is the middle of a line that the other picture only crosses. In a mesh, such
    /// as that of 360 circles, some ink is near every spot of a missing line.
    fn is_only_crossed(&self, pair: &Pair) -> bool {
        let ink = self.own.ink(self.part.color);
        let is_its_middle = |it: &Stroke| it.path.gap_to(self.spot) < EDGE_MARGIN;
        let Some(own) = self.part.line().filter(is_its_middle) else {
            return false;
        };
        let is_wanted = |shown| pair.accepts(shown, ink);
        let stands_in = |part: &Part| {
            is_wanted(self.other.ink(part.color))
                && (self.retraces(own, part) || self.passes_for(own, part, &is_wanted))
        };
        let has_a_stand_in = || self.other.any_near(self.spot, self.reach + THIN, stands_in);
        pair.is_strict() && ink.is_some() && !has_a_stand_in()
    }

    /// Whether a part is a line that runs along another at the spot, whether it shows or not.
    fn retraces(&self, own: Stroke, part: &Part) -> bool {
        part.line().is_some_and(|line| {
            let slack = self.reach + (line.radius - own.radius).abs();
            line.path.gap_to(self.spot) <= slack
                && own.path.stretch_beside(line.path, slack).is_some()
        })
    }

    /// Whether a part shows near enough to pass for a line. A thin line must go the same way.
    fn passes_for(&self, own: Stroke, part: &Part, is_wanted: &dyn Fn(Ink) -> bool) -> bool {
        let Some(line) = part.line().filter(|it| it.radius <= THIN) else {
            let is_near = part.point_near(self.spot, self.reach).is_some();
            return is_near && self.other.shows(is_wanted, self.spot, self.reach);
        };
        let reach = match line.runs_like(own) {
            true => (self.reach - line.radius.min(own.radius)).max(0.0),
            false => TOUCHING,
        };
        let nearest = part.point_near(self.spot, reach);
        nearest.is_some_and(|point| is_wanted(self.other.ink_at(point)))
    }

    /// With colours ignored, ink must meet ink, and an edge must meet an edge.
    fn by_shape(&self) -> Option<Change> {
        let is_ink = self.own.ink(self.part.color).is_some();
        let lacks_ink = is_ink && !self.other.shows(|ink| ink.is_some(), self.spot, self.reach);
        // A pixel more is allowed, since only one of the two may have an outline.
        let reach = self.reach + 1.0;
        let has_edge = |part: &Part| part.has_edge_near(self.spot, reach);
        let lacks_edge = || {
            self.other.part_near(self.spot, reach, has_edge).is_none()
                && !self.own.is_plain(self.spot, 3.0 * EDGE_MARGIN)
        };
        (lacks_ink || lacks_edge()).then(|| self.other_width().unwrap_or(Change::Absent))
    }

    /// A part in the background's colour counts only where it rubs something out.
    fn as_an_eraser(&self) -> Option<Change> {
        let rubs_it_out = self.is_drawn_in(self.own, self.other.ink_at(self.spot));
        (rubs_it_out && self.other.is_plain(self.spot, self.reach)).then_some(Change::Absent)
    }

    /// The other picture has the same ink here, but under something.
    fn when_covered(&self) -> Option<Change> {
        let cover = &self.other.parts[self.other.top(self.spot)?];
        let Some(ink) = self.other.ink(cover.color) else {
            // A hole in a fill is told as the eraser that made it.
            return self.part.stroke().map(|_| Change::Absent);
        };
        // If only the other has the cover, then that is the difference, and not what is under it.
        if !self.is_drawn_in(self.own, Some(ink)) || self.only_meets(cover) {
            return None;
        }
        // Two filled shapes share an edge, and each picture has the other one's outline on top.
        let is_thin = |part: &Part| part.line().is_some_and(|it| it.radius <= THIN);
        let own_ink = self.own.ink(self.part.color);
        let shows_beside = || {
            self.other
                .shows(|it| it == own_ink, self.spot, self.reach + TOUCHING)
        };
        if is_thin(self.part) && is_thin(cover) && shows_beside() {
            return None;
        }
        let shows_cover = self.is_shown_in(self.own, Some(ink));
        if !shows_cover && cover.is_like(self.part) {
            return Some(Change::Color(ink));
        }
        let is_well_inside = !cover.has_edge_near(self.spot, self.reach);
        (!shows_cover || is_well_inside).then_some(Change::Absent)
    }

    /// Whether two lines cross or join here, or one retraces the other with much the same pen.
    /// Which is on top is then only a matter of order.
    fn only_meets(&self, cover: &Part) -> bool {
        let Some((own, cover)) = self.part.line().zip(cover.line()) else {
            return false;
        };
        let join = own.is_past_an_end(self.spot) || cover.is_past_an_end(self.spot);
        join || !own.path.is_parallel_to(cover.path) || (own.radius - cover.radius).abs() <= THIN
    }

    /// Finds the same kind of part here, in a colour that this picture doesn't have here.
    fn other_color(&self) -> Option<Change> {
        let stands_in = |part: &Part| {
            let ink = self.other.ink(part.color);
            let strokes = self.part.stroke().zip(part.stroke());
            let crosses = strokes.is_some_and(|(a, b)| !a.path.runs_like(b.path));
            ink.is_some()
                && part.is_like(self.part)
                && !crosses
                && !self.is_drawn_in(self.own, ink)
                && self.is_shown_in(self.other, ink)
        };
        let found = self.other.part_near(self.spot, self.reach, stands_in);
        found.map(|part| Change::Color(part.color))
    }

    /// Finds the same stroke, made with a thinner pen.
    fn other_width(&self) -> Option<Change> {
        let own = self.part.stroke()?;
        let middle = own.path.nearest(self.spot);
        let is_thinner = |part: &Part| {
            let is_alike = part.is_like(self.part) && part.color == self.part.color;
            part.stroke().is_some_and(|thin| {
                is_alike
                    && thin.radius + self.reach < own.radius
                    && thin.path.is_parallel_to(own.path)
                    && thin.path.gap_to(middle) <= self.reach + EDGE_MARGIN
            })
        };
        let thinner = self.other.part_near(middle, self.reach, is_thinner)?;
        Some(Change::Width(2.0 * thinner.stroke()?.radius))
    }
}
