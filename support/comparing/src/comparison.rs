//! Finds all of the differences between two scenes.

use std::fmt;
use std::sync::OnceLock;

use turtle_engine::{Point, Scene};

use crate::adjust::Adjustment;
use crate::difference::{self, Difference};
use crate::fault::Pair;
use crate::fit::Fit;
use crate::likeness::Shares;
use crate::outline::Outline;
use crate::placement::Placement;
use crate::shade::colors_in;
use crate::{CompareOptions, labels, merge, overlay, probes};

/// How many differences are put into words.
const MOST_LISTED: usize = 12;

/// How an attempt differs from a model. Printing it gives a line for each difference.
#[derive(Clone)]
pub struct Comparison {
    pair: Pair,
    differences: Vec<Difference>,
    /// How the attempt was laid on the model.
    pub(crate) placement: Placement,
    /// Measured when first asked for, since most comparisons are only tried and dropped.
    shares: OnceLock<Shares>,
}

/// Compares what two scenes show, however each was drawn.
///
/// Order, direction, splitting, retracing, hidden marks, the turtles themselves and
/// differences of under a pixel don't count.
///
/// ```
/// use drawing::{Screen, compare};
///
/// let model = Screen::headless();
/// model.turtle().goto(0, 100);
/// let comparison = compare(&model.scene(), &Screen::headless().scene());
/// assert!(!comparison.is_same());
/// assert_eq!(comparison.to_string(), "missing: a black line from (0, 0) to (0, 100)");
/// ```
pub fn compare(model: &Scene, attempt: &Scene) -> Comparison {
    compare_with(model, attempt, &CompareOptions::default())
}

/// As [`compare`], with a choice of what to overlook.
///
/// ```
/// use drawing::{CompareOptions, Screen, compare_with};
///
/// let model = Screen::headless();
/// model.turtle().forward(100);
/// let attempt = Screen::headless();
/// attempt.turtle().forward(103);
/// let mut options = CompareOptions::default();
/// options.tolerance = 5.0;
/// assert!(compare_with(&model.scene(), &attempt.scene(), &options).is_same());
/// ```
pub fn compare_with(model: &Scene, attempt: &Scene, options: &CompareOptions) -> Comparison {
    let plain = Adjustment::of_pens_alone(options.ignore_width);
    let shades = options.ignore_shade.then(|| colors_in(model));
    let shades = shades.as_deref().unwrap_or_default();
    let unmoved = Adjustment { shades, ..plain };
    let compared = |model, adjustment: Adjustment| {
        let pair = Pair::new(model, adjustment.picture_of(attempt), options);
        Comparison::of(pair, adjustment.placement)
    };
    let mut best = compared(plain.picture_of(model), unmoved);
    if best.is_same() {
        return best;
    }
    let placements = likely_placements(&best.pair, options);
    for adjustment in placements.into_iter().flat_map(|it| unmoved.placed(it)) {
        let next = compared(best.pair.model.clone(), adjustment);
        if next.is_same() {
            return next;
        } else if next.size() < best.size() {
            best = next;
        }
    }
    best
}

/// The ways to lay the attempt on the model that the options allow, the likeliest first.
fn likely_placements(pair: &Pair, options: &CompareOptions) -> Vec<Placement> {
    let mut placements = Vec::new();
    if (options.ignore_position || options.ignore_size || options.ignore_rotation)
        && let Some(model) = Outline::of(&pair.model)
        && let Some(attempt) = Outline::of(&pair.attempt)
    {
        placements = Fit::new(&model, &attempt, options).likely_placements();
    }
    if options.ignore_position {
        placements.extend(likely_shifts(pair).into_iter().map(Placement::moving));
    }
    placements
}

/// The moves that line up the two drawings' middles, or their corners.
/// A missing line can move the middle, but seldom every corner too.
fn likely_shifts(pair: &Pair) -> Vec<Point> {
    let model = probes::visible_bounds(&pair.model);
    let Some((model, attempt)) = model.zip(probes::visible_bounds(&pair.attempt)) else {
        return Vec::new();
    };
    let mut shifts = vec![model.middle() - attempt.middle()];
    for (target, corner) in model.corners().into_iter().zip(attempt.corners()) {
        let shift = target - corner;
        if shifts.iter().all(|&tried| (tried - shift).length() > 0.1) {
            shifts.push(shift);
        }
    }
    shifts
}

impl Comparison {
    fn of(pair: Pair, placement: Placement) -> Self {
        let mut differences = Vec::from_iter(difference::in_background(&pair));
        differences.extend(merge::differences(&pair));
        differences.extend(labels::differences(&pair));
        Self {
            pair,
            differences,
            placement,
            shares: OnceLock::new(),
        }
    }

    fn shares(&self) -> Shares {
        *self.shares.get_or_init(|| Shares::of(&self.pair))
    }

    /// Roughly how many pixels' length of the drawings differ.
    fn size(&self) -> f64 {
        self.differences.iter().map(Difference::size).sum()
    }

    /// Whether no difference was found.
    ///
    /// ```
    /// let blank = drawing::Screen::headless().scene();
    /// assert!(drawing::compare(&blank, &blank).is_same());
    /// ```
    pub fn is_same(&self) -> bool {
        self.differences.is_empty()
    }

    /// How alike the pictures are, from 0 to 100. Only the same picture has 100.
    ///
    /// ```
    /// let [model, attempt] = [100, 50].map(|length| {
    ///     let screen = drawing::Screen::headless();
    ///     screen.turtle().forward(length);
    ///     screen.scene()
    /// });
    /// assert!((50..60).contains(&drawing::compare(&model, &attempt).likeness()));
    /// ```
    pub fn likeness(&self) -> u8 {
        match self.is_same() {
            true => 100,
            false => self.shares().likeness().min(99),
        }
    }

    /// Whether the pictures differ, though nearly every edge of each is close to one of the other.
    ///
    /// ```
    /// let [model, attempt] = [100, 95].map(|length| {
    ///     let screen = drawing::Screen::headless();
    ///     screen.turtle().forward(length);
    ///     screen.scene()
    /// });
    /// assert!(drawing::compare(&model, &attempt).is_near_miss());
    /// ```
    pub fn is_near_miss(&self) -> bool {
        !self.is_same() && self.shares().is_near()
    }

    /// Both drawings in pale grey, with the differences in colour and a legend.
    ///
    /// ```
    /// # let model = drawing::Screen::headless().scene();
    /// # let attempt = model.clone();
    /// let screen = drawing::Screen::headless();
    /// let mut turtle = screen.turtle();
    /// for mark in drawing::compare(&model, &attempt).picture().marks() {
    ///     turtle.paste(mark);
    /// }
    /// ```
    pub fn picture(&self) -> Scene {
        overlay::scene(&self.pair, &self.differences)
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_same() {
            return f.write_str("the pictures are the same");
        }
        let listed = self.differences.iter().take(MOST_LISTED);
        let mut lines: Vec<String> = listed.map(Difference::to_string).collect();
        if self.differences.len() > MOST_LISTED {
            lines.push(format!("and {} more", self.differences.len() - MOST_LISTED));
        }
        f.write_str(&lines.join("\n"))
    }
}

/// Leaves out the two pictures, which can be huge.
impl fmt::Debug for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Comparison")
            .field(&self.to_string())
            .finish()
    }
}
