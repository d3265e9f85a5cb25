//! Finds how to move, scale and turn an attempt so that it lies on the model.
//!
//! The two outlines' centres and radii give a first guess, and each whole degree is tried as the
//! turn. The best few guesses are then improved by the method of iterative closest points.

use turtle_engine::Point;

use crate::CompareOptions;
use crate::geometry::{Segment, distance};
use crate::outline::Outline;
use crate::placement::{Placement, pivots};

/// About how many of an outline's samples are used.
const SAMPLES_USED: usize = 250;
/// How many turns are kept. A drawing that is nearly symmetric fits several almost as well.
const MOST_TURNS: usize = 6;
/// How far apart two points may be to be paired, as a share of the model's size.
const FIRST_REACH: f64 = 0.15;
/// The reach shrinks in each round, so that in the end a stray line has no effect.
const ROUNDS: i32 = 16;
const SHRINKING: f64 = 0.75;
/// It keeps a drawing from sliding where nothing holds it, as a circle would turn.
const DAMPING: f64 = 0.001;

/// Two outlines that are to be lined up.
pub(crate) struct Fit<'a> {
    model: &'a Outline,
    attempt: &'a Outline,
    options: &'a CompareOptions,
    /// The model's point that the attempt is scaled and turned about, and the attempt's own.
    centres: [Point; 2],
}

/// A point of the placed attempt, and the gap from it to the model.
struct Gap {
    point: Point,
    /// A step of length 1 across the gap.
    across: Point,
    length: f64,
}

impl<'a> Fit<'a> {
    pub fn new([model, attempt]: &'a [Outline; 2], options: &'a CompareOptions) -> Self {
        let centres = pivots([model.centre(), attempt.centre()], options);
        Self {
            model,
            attempt,
            options,
            centres,
        }
    }

    /// The placements that are worth comparing in full, the likeliest first.
    pub fn likely_placements(&self) -> Vec<Placement> {
        let improved = self.guesses().into_iter().map(|it| self.improve(it));
        let mut found: Vec<_> = improved.map(|it| (self.misfit(it), it)).collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        // One that leaves a gap can't make the pictures the same, so only the best such is kept.
        let close = found.partition_point(|(misfit, _)| *misfit <= self.options.tolerance);
        found.truncate(close.max(1));
        found.into_iter().map(|(_, placement)| placement).collect()
    }

    /// The guesses whose turn fits better than a degree more or less.
    fn guesses(&self) -> Vec<Placement> {
        let [to, from] = self.centres;
        let scale = match self.options.ignore_size {
            true => self.model.radius_about(to) / self.attempt.radius_about(from),
            false => 1.0,
        };
        let guess = |degrees: usize| Placement::taking(from, to, degrees as f64, scale);
        if !self.options.ignore_rotation {
            return vec![guess(0)];
        }
        let misfits: Vec<f64> = (0..360).map(|turn| self.misfit(guess(turn))).collect();
        let is_a_dip = |&turn: &usize| {
            misfits[turn] <= misfits[(turn + 1) % 360].min(misfits[(turn + 359) % 360])
        };
        let mut turns: Vec<usize> = (0..360).filter(is_a_dip).collect();
        turns.sort_by(|&a, &b| misfits[a].total_cmp(&misfits[b]));
        turns.into_iter().take(MOST_TURNS).map(guess).collect()
    }

    /// The average gap between the outlines. One that is out of reach counts as the reach.
    fn misfit(&self, placement: Placement) -> f64 {
        let reach = FIRST_REACH * self.model.size;
        let gaps = self.gaps(placement, reach);
        let length = |gap: &Option<Gap>| gap.as_ref().map_or(reach, |gap| gap.length.abs());
        gaps.iter().map(length).sum::<f64>() / gaps.len() as f64
    }

    /// The gap at each sample of both outlines, where the other outline is within reach.
    fn gaps(&self, placement: Placement, reach: f64) -> Vec<Option<Gap>> {
        let from_attempt = some_points(self.attempt).map(|point| {
            let point = placement.apply(point);
            let edge = self.model.nearest(point, reach)?;
            Some(Gap::new(point, edge.nearest(point), edge))
        });
        let back = placement.reversed();
        let from_model = some_points(self.model).map(|target| {
            let edge = self
                .attempt
                .nearest(back.apply(target), reach * back.scale)?;
            let edge = Segment::new(placement.apply(edge.from), placement.apply(edge.to));
            Some(Gap::new(edge.nearest(target), target, edge))
        });
        from_attempt.chain(from_model).collect()
    }

    fn improve(&self, mut placement: Placement) -> Placement {
        let centre = self.centres[0];
        let radius = self.model.radius_about(centre);
        for round in 0..ROUNDS {
            let reach = (FIRST_REACH * self.model.size * SHRINKING.powi(round)).max(1.0);
            let mut gaps: Vec<Gap> = self.gaps(placement, reach).into_iter().flatten().collect();
            let [right, up, outward, around] = self.closing_steps(&mut gaps, centre, radius);
            placement = Placement::taking(
                placement.reversed().apply(centre),
                centre + Point::new(right, up),
                placement.turn + (around / radius).to_degrees(),
                placement.scale * (outward / radius).clamp(-0.5, 0.5).exp(),
            );
        }
        placement
    }

    /// How far to move right, up, outward and around to close the gaps, as far as is allowed.
    fn closing_steps(&self, gaps: &mut [Gap], centre: Point, radius: f64) -> [f64; 4] {
        let outward = |point: Point| (point - centre) * radius.recip();
        let motions: [(bool, &dyn Fn(Point) -> Point); 4] = [
            (self.options.ignore_position, &|_| Point::new(1, 0)),
            (self.options.ignore_position, &|_| Point::new(0, 1)),
            (self.options.ignore_size, &outward),
            (self.options.ignore_rotation, &|it| outward(it).rotate(90)),
        ];
        let mut steps = [0.0; 4];
        // Each motion changes what is best for the others, so they take several turns.
        for number in (0..steps.len()).cycle().take(8 * steps.len()) {
            if let (true, motion) = motions[number] {
                steps[number] += close(gaps, motion);
            }
        }
        steps
    }
}

impl Gap {
    fn new(point: Point, target: Point, edge: Segment) -> Self {
        let length = distance(point, target);
        // A point that is on an edge may slide along it, but not leave it.
        let across = match length > 1e-9 {
            true => Segment::new(point, target).direction(),
            false => edge.left(),
        };
        Self {
            point,
            across,
            length,
        }
    }
}

/// Closes the gaps as well as one motion can, by least squares. Gives how far it went.
fn close(gaps: &mut [Gap], motion: &dyn Fn(Point) -> Point) -> f64 {
    let effects: Vec<f64> = gaps
        .iter()
        .map(|it| motion(it.point).dot(it.across))
        .collect();
    let sum_of_products: f64 = gaps
        .iter()
        .zip(&effects)
        .map(|(gap, effect)| gap.length * effect)
        .sum();
    let sum_of_squares: f64 = effects.iter().map(|effect| effect * effect + DAMPING).sum();
    let step = sum_of_products / sum_of_squares.max(DAMPING);
    for (gap, effect) in gaps.iter_mut().zip(effects) {
        gap.length -= step * effect;
    }
    step
}

fn some_points(outline: &Outline) -> impl Iterator<Item = Point> {
    let every = outline.samples.len().div_ceil(SAMPLES_USED);
    outline
        .samples
        .iter()
        .step_by(every)
        .map(|edge| edge.middle())
}
