//! What counts in a scene: its marks, and its turtles if there is nothing else to see.

use turtle_engine::{Color, Mark, Point, Scene};

#[derive(Clone)]
pub(crate) struct Shown {
    pub background: Color,
    pub image: Option<Mark>,
    /// The scene's marks, and then those of any turtles that count.
    pub marks: Vec<Mark>,
    /// How many of them are the scene's own.
    pub first_turtle: usize,
}

impl Shown {
    /// A model and an attempt. One turtle beside some marks is only the pen, and never counts.
    pub fn of_both(model: &Scene, attempt: &Scene) -> [Self; 2] {
        let is_blank = |scene: &Scene| scene.marks().next().is_none();
        let has_several = |scene: &Scene| scene.turtles().len() > 1;
        let in_model = is_blank(model) || (model.marks().all(is_a_stamp) && has_several(model));
        let in_attempt = match is_blank(attempt) {
            true => in_model || has_several(attempt),
            false => in_model && has_several(attempt),
        };
        [Self::of(model, in_model), Self::of(attempt, in_attempt)]
    }

    fn of(scene: &Scene, counts_turtles: bool) -> Self {
        let mut marks: Vec<Mark> = scene.marks().cloned().collect();
        let first_turtle = marks.len();
        if counts_turtles {
            marks.extend(scene.turtles().concat());
        }
        Self {
            background: scene.background(),
            image: scene.background_picture(),
            marks,
            first_turtle,
        }
    }
}

pub(crate) fn is_a_stamp(mark: &Mark) -> bool {
    matches!(mark, Mark::Image(_)) || place_of_stamp(mark).is_some()
}

/// Where a turtle stood to leave a mark, if that is a polygon of its shape.
pub(crate) fn place_of_stamp(mark: &Mark) -> Option<Point> {
    match mark {
        Mark::Polygon(polygon) => polygon.stamped_at,
        _ => None,
    }
}
