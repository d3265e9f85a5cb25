//! The spaceship: the handout's five outlines, and the paint inside them.

use turtle_engine::is_dot;

use super::brush::Brush;
use super::theme::{CYAN, GOLD, NAVY, ORANGE, PALE_BLUE, RED, WHITE};
use crate::{Color, Mark, Point, Screen};

// The handout's `goto` coordinates. The right side is the left with each x negated.
const BODY: [(i32, i32); 6] = [
    (0, 175),
    (-50, 100),
    (-50, -100),
    (50, -100),
    (50, 100),
    (0, 175),
];
const LEFT_ROCKET: [(i32, i32); 4] = [(-70, -50), (-40, -130), (-100, -130), (-70, -50)];
const LEFT_FLAME: [(i32, i32); 7] = [
    (-100, -130),
    (-90, -150),
    (-80, -130),
    (-70, -160),
    (-60, -130),
    (-50, -150),
    (-40, -130),
];

/// The handout's `goto` coordinates, in the order that the parts are built:
/// body, left rocket, right rocket, left flame, right flame.
///
/// ```
/// assert_eq!(drawing::art::OUTLINES[2][0], (70, -50));
/// ```
pub const OUTLINES: [&[(i32, i32)]; 5] = [
    &BODY,
    &LEFT_ROCKET,
    &mirrored(LEFT_ROCKET),
    &LEFT_FLAME,
    &mirrored(LEFT_FLAME),
];

pub(super) const OUTLINE_WIDTH: f64 = 5.0;
const HULL: Color = Color::rgb(0xe8, 0xed, 0xf7);

/// A spaceship in five parts. The default is the handout's, in colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Ship {
    /// The marks of each part, in the order that they are drawn.
    pub(super) parts: [Vec<Mark>; 5],
}

const LEFT: i32 = 1;
const RIGHT: i32 = -1;

impl Default for Ship {
    /// The handout's ship, with its parts in the order that they are built.
    fn default() -> Self {
        let parts = [
            draw_part(LEFT, body),
            draw_part(LEFT, rocket),
            draw_part(RIGHT, rocket),
            draw_part(LEFT, flame),
            draw_part(RIGHT, flame),
        ];
        Self { parts }
    }
}

impl Ship {
    /// The ship with its white lines and text in another colour, to show on a bright sky.
    pub(super) fn outlined_in(mut self, color: Color) -> Self {
        for mark in self.parts.iter_mut().flatten() {
            match mark {
                // A dot, such as the glint on the porthole, is not against the sky.
                Mark::Line(line) if is_dot(&line.points) => {}
                Mark::Line(line) if line.color == WHITE => line.color = color,
                Mark::Polygon(polygon) if polygon.outline == WHITE => polygon.outline = color,
                Mark::Text(text) if text.color == WHITE => text.color = color,
                _ => {}
            }
        }
        self
    }
}

/// Draws a part on a screen of its own, and gives its marks.
fn draw_part(side: i32, draw: fn(&mut Painter)) -> Vec<Mark> {
    let screen = Screen::headless();
    let brush = Brush::new(&screen);
    draw(&mut Painter { brush, side });
    screen.scene().marks().cloned().collect()
}

/// Paints the handout's outline, and then a nose, two stripes, a nozzle and a porthole.
fn body(painter: &mut Painter) {
    painter.outline(&BODY, WHITE);
    painter.fill(&BODY, HULL);
    painter.fill(&[(28, 100), (50, 100), (50, -100), (28, -100)], PALE_BLUE);
    painter.fill(&[(0, 175), (-50, 100), (50, 100)], RED);
    painter.fill(&[(-50, -52), (50, -52), (50, -70), (-50, -70)], RED);
    painter.fill(&[(-50, -78), (50, -78), (50, -85), (-50, -85)], RED);
    let nozzle = [(-18, -102), (18, -102), (28, -124), (-28, -124)];
    painter.fill(&nozzle, PALE_BLUE);
    let porthole = Point::new(0, 45);
    painter.brush.dot(porthole, 62.0, RED);
    painter.brush.dot(porthole, 50.0, NAVY);
    painter.brush.dot(porthole, 42.0, CYAN);
    painter.brush.dot(Point::new(-8, 53), 11.0, WHITE);
}

/// Paints a red triangle with a pale stripe near its base.
fn rocket(painter: &mut Painter) {
    painter.outline(&LEFT_ROCKET, WHITE);
    painter.fill(&LEFT_ROCKET, RED);
    painter.fill(&[(-91, -106), (-49, -106), (-45, -117), (-95, -117)], HULL);
}

/// Paints three orange points, with smaller gold ones inside.
fn flame(painter: &mut Painter) {
    let core = [
        (-95, -131),
        (-90, -142),
        (-85, -131),
        (-76, -131),
        (-70, -150),
        (-64, -131),
        (-55, -131),
        (-50, -142),
        (-45, -131),
    ];
    painter.outline(&LEFT_FLAME, ORANGE);
    painter.fill(&LEFT_FLAME, ORANGE);
    painter.fill(&core, GOLD);
}

/// Draws coordinates that are given for the left side, on either side of the ship.
struct Painter {
    brush: Brush,
    /// What each x is multiplied by.
    side: i32,
}

impl Painter {
    /// Goes from corner to corner with the pen down, as the handout's `goto` calls do.
    fn outline(&mut self, corners: &[(i32, i32)], color: Color) {
        self.brush.line(&self.place(corners), color, OUTLINE_WIDTH);
    }

    /// Colours in a shape, and draws no line around it.
    fn fill(&mut self, corners: &[(i32, i32)], color: Color) {
        self.brush.fill(&self.place(corners), color);
    }

    /// The corners as points on this side of the ship.
    fn place(&self, corners: &[(i32, i32)]) -> Vec<Point> {
        let on_this_side = |&(x, y): &(i32, i32)| Point::new(x * self.side, y);
        corners.iter().map(on_this_side).collect()
    }
}

/// The corners with each x negated. It uses `while`, since a `const fn` can't have a `for` loop.
const fn mirrored<const N: usize>(mut corners: [(i32, i32); N]) -> [(i32, i32); N] {
    let mut index = 0;
    while index < N {
        corners[index].0 *= -1;
        index += 1;
    }
    corners
}
