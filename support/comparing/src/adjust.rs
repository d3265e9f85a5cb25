//! Takes out of a scene what a comparison is to overlook.

use turtle_engine::{Color, Mark, is_dot};

use crate::placement::Placement;
use crate::shade::nearest_shade;
use crate::shown::{Shown, place_of_stamp};

/// What is changed in a scene before it is compared.
#[derive(Clone, Copy)]
pub(crate) struct Adjustment<'a> {
    pub placement: Placement,
    /// The colours to use in place of their other shades.
    pub shades: &'a [Color],
    /// Whether every pen becomes one pixel wide.
    pub thins_pens: bool,
    /// Whether pens grow with the drawing.
    pub scales_pens: bool,
    /// Whether dots do.
    pub scales_dots: bool,
    /// Whether stamps and turtles do.
    pub scales_stamps: bool,
}

impl Adjustment<'_> {
    /// One that changes nothing, unless it thins the pens.
    pub fn of_pens_alone(thins_pens: bool) -> Self {
        Self {
            placement: Placement::UNCHANGED,
            shades: &[],
            thins_pens,
            scales_pens: false,
            scales_dots: false,
            scales_stamps: false,
        }
    }

    pub fn applied_to(self, shown: &Shown) -> Shown {
        Shown {
            background: nearest_shade(shown.background, self.shades),
            image: shown.image.clone(),
            marks: shown.marks.iter().map(|mark| self.adjusted(mark)).collect(),
            first_turtle: shown.first_turtle,
        }
    }

    /// The ways to place a drawing. Who doubles one may or may not double its pens, dots and stamps.
    pub fn placed(self, placement: Placement) -> Vec<Self> {
        let ways = [
            [false, true, false],
            [true, true, true],
            [false, true, true],
            [false, false, false],
        ];
        let placed = |[scales_pens, scales_dots, scales_stamps]: [bool; 3]| Self {
            placement,
            scales_pens,
            scales_dots,
            scales_stamps,
            ..self
        };
        let count = if placement.scales() { ways.len() } else { 1 };
        ways.into_iter().take(count).map(placed).collect()
    }

    fn adjusted(self, mark: &Mark) -> Mark {
        let mut mark = mark.moved(|point| self.placement.apply(point));
        if let Some(place) = place_of_stamp(&mark).filter(|_| !self.scales_stamps) {
            mark = mark.moved(|point| place.lerp(point, self.placement.scale.recip()));
        }
        let shade = |color: &mut Color| *color = nearest_shade(*color, self.shades);
        match &mut mark {
            Mark::Line(line) => {
                shade(&mut line.color);
                line.width = self.width(line.width, is_dot(&line.points));
            }
            Mark::Polygon(polygon) => {
                shade(&mut polygon.fill);
                shade(&mut polygon.outline);
                polygon.width = self.width(polygon.width, false);
            }
            Mark::Text(text) => shade(&mut text.color),
            _ => {}
        }
        mark
    }

    fn width(self, width: f64, is_dot: bool) -> f64 {
        let is_scaled = if is_dot {
            self.scales_dots
        } else {
            self.scales_pens
        };
        if self.thins_pens && !is_dot {
            1.0
        } else if is_scaled {
            width * self.placement.scale
        } else {
            width
        }
    }
}
