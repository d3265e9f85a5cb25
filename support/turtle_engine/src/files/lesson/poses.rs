//! Where each turtle is at each step, and how it looks.

use super::step::Step;
use crate::scene::{Color, Cursor, Mark, MarkId, Outline, Point, Scene, World};

/// How many of the latest shapes are searched for a match. A turtle that grows has a new
/// shape at each step, and searching them all would be slow.
const SHAPES_SEARCHED: usize = 64;
const BYTES_OF_A_SHAPE: usize = 600;

/// A turtle that can be seen.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pose {
    /// In pixels.
    pub position: Point,
    /// In degrees, anticlockwise from east.
    pub angle: f64,
    /// Its place in the list of shapes.
    pub shape: usize,
    pub fill: Color,
    pub outline: Color,
    /// It covers the marks up to this id.
    pub lies_on: MarkId,
    /// Of two turtles that change at one step, the one with the higher rank is on top.
    pub rank: usize,
}

/// A turtle's shape, facing east at the origin.
#[derive(PartialEq)]
pub(super) struct TurtleShape {
    pub marks: Vec<Mark>,
    /// Whether its colours are the pose's. A picture or a compound shape has its own.
    pub takes_colors: bool,
}

/// Each change to one turtle, with its step. `None` is a turtle that is hidden or gone.
pub(super) type Timeline = Vec<(Step, Option<Pose>)>;

#[derive(Default)]
pub(super) struct Poses {
    pub timelines: Vec<Timeline>,
    shapes: Vec<TurtleShape>,
    count: usize,
}

impl Poses {
    pub fn update_all(&mut self, scene: &Scene, step: Step) {
        for index in 0..scene.cursors.len().max(self.timelines.len()) {
            self.update(scene, index, step);
        }
    }

    pub fn update(&mut self, scene: &Scene, index: usize, step: Step) {
        let cursor = scene.cursors.get(index).filter(|cursor| cursor.visible);
        let pose = cursor.map(|cursor| self.pose_of(cursor, scene.backdrop.world));
        if self.timelines.len() <= index {
            self.timelines.resize(index + 1, Vec::new());
        }
        let timeline = &mut self.timelines[index];
        if timeline.last().and_then(|&(_, pose)| pose) != pose {
            self.count += 1;
            set_pose(timeline, step, pose);
        }
    }

    /// Records every turtle at the last step, ranked just as the scene stacks them.
    pub fn finish(&mut self, scene: &Scene, step: Step) {
        self.update_all(scene, step);
        let mut lowest_first: Vec<usize> = (0..scene.cursors.len()).collect();
        lowest_first.sort_by_key(|&index| scene.cursors[index].height);
        for (rank, index) in lowest_first.into_iter().enumerate() {
            let timeline = &mut self.timelines[index];
            if let Some(&(_, Some(pose))) = timeline.last() {
                set_pose(timeline, step, Some(Pose { rank, ..pose }));
            }
        }
    }

    pub fn renumber(&mut self, new_numbers: &[Step]) {
        for timeline in &mut self.timelines {
            for (step, pose) in std::mem::take(timeline) {
                set_pose(timeline, new_numbers[step], pose);
            }
        }
        self.count = self.timelines.iter().map(Vec::len).sum();
    }

    pub fn shapes(&self) -> &[TurtleShape] {
        &self.shapes
    }

    pub fn bytes(&self) -> usize {
        self.count * 2 * size_of::<Pose>() + self.shapes.len() * BYTES_OF_A_SHAPE
    }

    fn pose_of(&mut self, cursor: &Cursor, world: World) -> Pose {
        let ahead = world.stretch(cursor.direction);
        let angle = ahead.y.atan2(ahead.x).to_degrees();
        Pose {
            position: world.to_pixels(cursor.position),
            angle: if cursor.is_image() { 0.0 } else { angle },
            shape: self.number_of(shape_of(cursor)),
            fill: cursor.fill,
            outline: cursor.outline,
            lies_on: cursor.height.lies_on,
            rank: 0,
        }
    }

    fn number_of(&mut self, shape: TurtleShape) -> usize {
        let mut latest = (0..self.shapes.len()).rev().take(SHAPES_SEARCHED);
        let known = latest.find(|&number| self.shapes[number] == shape);
        known.unwrap_or_else(|| {
            self.shapes.push(shape);
            self.shapes.len() - 1
        })
    }
}

/// Adds a pose, in place of any earlier one at the same step.
fn set_pose(timeline: &mut Timeline, step: Step, pose: Option<Pose>) {
    timeline.pop_if(|(latest, _)| *latest == step);
    timeline.push((step, pose));
}

fn shape_of(cursor: &Cursor) -> TurtleShape {
    let at_home = Cursor {
        position: Point::default(),
        direction: Point::new(1, 0),
        fill: Color::NONE,
        outline: Color::NONE,
        ..cursor.clone()
    };
    TurtleShape {
        marks: at_home.marks(World::PIXELS),
        takes_colors: matches!(*cursor.shape.0, Outline::Polygon(_)),
    }
}
