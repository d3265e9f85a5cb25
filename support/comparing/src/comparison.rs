//! Compares two scenes, and says and shows how they differ.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use turtle_engine::{Point, Scene};

use crate::difference::Difference;
use crate::fault::{Pair, Side};
use crate::geometry::Bounds;
use crate::likeness::Shares;
use crate::search::{Outcome, Search};
use crate::shown::Shown;
use crate::{CompareOptions, labels, misplaced, overlay, sentence, tidy};

/// How many differences are put into words.
const MOST_LISTED: usize = 12;
/// A drawing with this likeness is wrong in a few parts, and not as a whole.
const MOSTLY_RIGHT: u8 = 90;

/// How an attempt differs from a model. Printing it gives a line for each difference.
#[derive(Clone)]
pub struct Comparison {
    /// The model and the attempt, before anything was overlooked.
    shown: Arc<[Shown; 2]>,
    options: CompareOptions,
    outcome: Outcome,
    /// The differences that are worth a sentence, and the attempt's line for each that is listed.
    told: Vec<Difference>,
    lines: Vec<Option<(String, usize)>>,
    /// The line that drew the largest stray part, whether that is listed or not.
    stray_line: Option<(String, usize)>,
    /// These two are worked out when first asked for.
    shares: OnceLock<Shares>,
    misplacement: OnceLock<Option<String>>,
}

/// Compares what two scenes show, however each was drawn.
///
/// Order, direction, splitting, retracing, hidden marks and differences of under a pixel don't
/// count. Nor do the turtles themselves, unless they and stamps are all that the model shows.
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
    let shown = Arc::new(Shown::of_both(model, attempt));
    let outcome = Search::new(&shown, options).best();
    let told = tidy::tidied(&outcome.differences, &outcome.pair);
    let line_of = |it: &Difference| {
        let source = Some(it.source).filter(|_| it.side == Side::Attempt)?;
        let (file, line) = attempt.line_that_drew(source.mark, source.point)?;
        Some((file.to_owned(), line))
    };
    let first_stray = told.iter().find(|it| it.side == Side::Attempt);
    Comparison {
        lines: told.iter().take(MOST_LISTED).map(line_of).collect(),
        stray_line: first_stray.and_then(line_of),
        shown,
        options: *options,
        outcome,
        told,
        shares: OnceLock::new(),
        misplacement: OnceLock::new(),
    }
}

impl Comparison {
    fn pair(&self) -> &Pair {
        &self.outcome.pair
    }

    fn shares(&self) -> Shares {
        *self.shares.get_or_init(|| Shares::of(self.pair()))
    }

    fn misplacement(&self) -> &Option<String> {
        self.misplacement.get_or_init(|| match self.likeness() {
            MOSTLY_RIGHT.. => None,
            _ => misplaced::sentence(&self.shown, &self.options),
        })
    }

    /// The rectangle around both drawings, if there is any ink.
    fn bounds(&self) -> Option<Bounds> {
        let both = Side::BOTH.map(|side| labels::bounds_with_ink(self.pair().picture(side)));
        both.into_iter().flatten().reduce(Bounds::with)
    }

    /// Whether no difference was found.
    ///
    /// ```
    /// let blank = drawing::Screen::headless().scene();
    /// assert!(drawing::compare(&blank, &blank).is_same());
    /// ```
    pub fn is_same(&self) -> bool {
        self.outcome.is_same()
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
        let bounds = self.bounds().unwrap_or(Bounds::at(Point::default()));
        overlay::alone(self.pair(), &self.outcome.differences, bounds)
    }

    /// The model, the attempt as it was laid on the model, and the differences, 1500 by 600.
    ///
    /// ```
    /// # let model = drawing::Screen::headless().scene();
    /// # let attempt = model.clone();
    /// assert_eq!(drawing::compare(&model, &attempt).side_by_side().size(), (1500, 600));
    /// ```
    pub fn side_by_side(&self) -> Scene {
        let bounds = self.bounds().unwrap_or(Bounds::at(Point::default()));
        overlay::side_by_side(self.pair(), &self.outcome.differences, bounds)
    }

    /// What to tell a student: one sentence for a drawing that is only moved, scaled or turned,
    /// and otherwise the differences as they are printed.
    ///
    /// ```
    /// let [model, attempt] = [50, 100].map(|radius| {
    ///     let screen = drawing::Screen::headless();
    ///     screen.turtle().circle(radius);
    ///     screen.scene()
    /// });
    /// let told = drawing::compare(&model, &attempt).explanation();
    /// assert_eq!(told, "it is the right drawing, but twice the size");
    /// ```
    pub fn explanation(&self) -> String {
        self.misplacement()
            .clone()
            .unwrap_or_else(|| self.to_string())
    }

    /// The file and the line that drew the largest stray part, if the attempt's scene knows them.
    pub fn stray_line(&self) -> Option<(&str, usize)> {
        let (file, line) = self.stray_line.as_ref()?;
        self.misplacement().is_none().then_some((file, *line))
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_same() {
            return f.write_str("the pictures are the same");
        }
        let bounds = self.bounds();
        let mut lines = Vec::new();
        for (difference, line) in self.told.iter().zip(&self.lines) {
            let drawn_by = line.as_ref().map(|(file, line)| {
                let name = Path::new(file).file_name().unwrap_or_default();
                let name = name.to_string_lossy().replace(char::is_control, " ");
                format!(", drawn by line {line} of {name}")
            });
            lines.push(
                sentence::of(difference, self.pair(), bounds) + &drawn_by.unwrap_or_default(),
            );
        }
        if self.told.len() > MOST_LISTED {
            lines.push(format!("and {} more", self.told.len() - MOST_LISTED));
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
