//! The spaceship: the handout's five outlines, and the paint inside them.

use super::theme::{CYAN, GOLD, MIST, NIGHT, ORANGE, RED, STARLIGHT};
use crate::scene::{Color, Mark, Point};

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

const HULL: Color = Color::rgb(0xe8, 0xed, 0xf7);

/// A spaceship in five parts. The default is the handout's, in colour.
#[derive(Clone, Debug)]
pub struct Ship {
    /// The marks of each part, in the order that they are drawn.
    pub(super) parts: [Vec<Mark>; 5],
}

impl Default for Ship {
    fn default() -> Self {
        let (rocket, flame) = (left_rocket(), left_flame());
        let (right_rocket, right_flame) = (mirror_image(&rocket), mirror_image(&flame));
        let parts = [body(), rocket, right_rocket, flame, right_flame];
        Self { parts }
    }
}

pub(super) fn mirror_image(part: &[Mark]) -> Vec<Mark> {
    let mirror = |point: Point| Point::new(0.0 - point.x, point.y);
    part.iter().map(|mark| mark.moved(mirror)).collect()
}

fn body() -> Vec<Mark> {
    vec![
        outline(&BODY, STARLIGHT),
        paint(&BODY, HULL),
        paint(&[(28, 100), (50, 100), (50, -100), (28, -100)], MIST),
        paint(&[(0, 175), (-50, 100), (50, 100)], RED),
        paint(&[(-50, -52), (50, -52), (50, -70), (-50, -70)], RED),
        paint(&[(-50, -78), (50, -78), (50, -85), (-50, -85)], RED),
        paint(&[(-18, -102), (18, -102), (28, -124), (-28, -124)], MIST),
        disc((0, 45), 62.0, RED),
        disc((0, 45), 50.0, NIGHT),
        disc((0, 45), 42.0, CYAN),
        disc((-8, 53), 11.0, STARLIGHT),
    ]
}

fn left_rocket() -> Vec<Mark> {
    vec![
        outline(&LEFT_ROCKET, STARLIGHT),
        paint(&LEFT_ROCKET, RED),
        paint(&[(-91, -106), (-49, -106), (-45, -117), (-95, -117)], HULL),
    ]
}

fn left_flame() -> Vec<Mark> {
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
    vec![
        outline(&LEFT_FLAME, ORANGE),
        paint(&LEFT_FLAME, ORANGE),
        paint(&core, GOLD),
    ]
}

fn outline(corners: &[(i32, i32)], color: Color) -> Mark {
    Mark::line(
        corners.iter().map(|&corner| corner.into()).collect(),
        color,
        5.0,
    )
}

fn paint(corners: &[(i32, i32)], color: Color) -> Mark {
    Mark::fill(corners.iter().map(|&corner| corner.into()).collect(), color)
}

fn disc(centre: (i32, i32), diameter: f64, color: Color) -> Mark {
    Mark::line(vec![centre.into(); 2], color, diameter)
}

const fn mirrored<const N: usize>(mut corners: [(i32, i32); N]) -> [(i32, i32); N] {
    let mut index = 0;
    while index < N {
        corners[index].0 *= -1;
        index += 1;
    }
    corners
}
