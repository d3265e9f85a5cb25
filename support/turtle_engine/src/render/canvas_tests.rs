//! Checks that a canvas kept from frame to frame shows what a fresh one shows, with less work.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Canvas;
use super::snapshots::MOST_SNAPSHOTS;
use super::tests::{add_on_top, chord, diamond, fresh_frame, next_frame, scene_of};
use crate::scene::{Color, Mark, MarkId, Point, Scene};

thread_local! {
    /// How many marks this thread has asked to have painted.
    static MARKS_PAINTED: Cell<usize> = const { Cell::new(0) };
}

/// Adds to `MARKS_PAINTED`. `paint` calls it in test builds.
pub(super) fn count_painted(marks: usize) {
    MARKS_PAINTED.set(MARKS_PAINTED.get() + marks);
}

/// Makes a scene of this many lines, and a canvas that has painted it. Resets the count.
fn painted_scene(lines: usize) -> (Scene, Canvas) {
    let scene = scene_of((0..lines as u32).map(chord));
    let mut canvas = Canvas::default();
    next_frame(&mut canvas, &scene);
    MARKS_PAINTED.set(0);
    (scene, canvas)
}

fn remove_top_mark(scene: &mut Scene) {
    scene.remove(scene.bookmark().mark);
}

#[test]
fn a_run_of_undos_repaints_a_few_marks_for_each() {
    const MARKS: usize = 3000;
    const UNDOS: usize = 400;
    let (mut scene, mut canvas) = painted_scene(MARKS);
    for _ in 0..UNDOS {
        remove_top_mark(&mut scene);
        next_frame(&mut canvas, &scene);
    }
    // Two undos have no snapshot to start from: the first, and the one that passes the lowest.
    let painted = MARKS_PAINTED.get();
    assert!(painted < 2 * MARKS + 20 * UNDOS, "{painted} marks painted");
    assert!(next_frame(&mut canvas, &scene) == fresh_frame(&scene));
}

#[test]
fn clearing_and_redrawing_paints_only_the_new_marks() {
    let (mut scene, mut canvas) = painted_scene(500);
    let mut redraw = |number| {
        remove_top_mark(&mut scene);
        add_on_top(&mut scene, chord(number));
        next_frame(&mut canvas, &scene);
        canvas.snapshot_count()
    };
    let snapshots = redraw(0);
    MARKS_PAINTED.set(0);
    for number in 1..=100 {
        assert_eq!(redraw(number), snapshots);
    }
    assert_eq!(MARKS_PAINTED.get(), 100);
}

#[test]
fn a_drawing_that_never_erases_keeps_a_snapshot_only_for_its_fills() {
    let (mut scene, mut canvas) = painted_scene(500);
    assert_eq!(canvas.snapshot_count(), 0);
    let outer_fill = scene.reserve();
    let inner_fill = scene.reserve();
    add_on_top(&mut scene, chord(0));
    next_frame(&mut canvas, &scene);
    for id in [inner_fill, outer_fill] {
        scene.insert(id, triangle(Point::new(20, 5), Color::BLACK));
        next_frame(&mut canvas, &scene);
        assert_eq!(canvas.snapshot_count(), 1);
    }
}

#[test]
fn the_number_of_snapshots_is_limited() {
    let (mut scene, mut canvas) = painted_scene(300);
    for _ in 0..MOST_SNAPSHOTS {
        for number in 0..30 {
            add_on_top(&mut scene, chord(number));
        }
        for _ in 0..3 {
            remove_top_mark(&mut scene);
            assert!(next_frame(&mut canvas, &scene) == fresh_frame(&scene));
        }
    }
    assert_eq!(canvas.snapshot_count(), MOST_SNAPSHOTS);
}

#[test]
fn an_idle_turtle_under_many_marks_costs_a_frame_nothing() {
    let (mut scene, mut canvas) = painted_scene(10);
    scene.add_cursor(diamond(Color::BLACK));
    for number in 0..1000 {
        add_on_top(&mut scene, chord(number));
        next_frame(&mut canvas, &scene);
    }
    assert_eq!(MARKS_PAINTED.get(), 1000 + 1);
    assert_eq!(canvas.snapshot_count(), 0);
    assert!(next_frame(&mut canvas, &scene) == fresh_frame(&scene));
}

#[test]
fn turtles_that_take_turns_repaint_only_the_marks_that_covered_them() {
    const MARKS: usize = 3000;
    const FRAMES: usize = 300;
    let (mut scene, mut canvas) = painted_scene(MARKS);
    scene.add_cursor(diamond(Color::BLACK));
    scene.add_cursor(diamond(Color::BLACK));
    for frame in 0..FRAMES {
        // The second turtle moves less often, so it lies deeper when it does.
        scene.raise_cursor(usize::from(frame % 10 == 0));
        add_on_top(&mut scene, chord(frame as u32));
        next_frame(&mut canvas, &scene);
    }
    let painted = MARKS_PAINTED.get();
    assert!(painted < 2 * MARKS + 20 * FRAMES, "{painted} marks painted");
    assert!(next_frame(&mut canvas, &scene) == fresh_frame(&scene));
}

fn triangle(corner: Point, color: Color) -> Mark {
    Mark::fill(vec![corner, -corner, corner.rotate(90)], color)
}

#[derive(Clone, Copy, Debug)]
enum Action {
    AddLine,
    AddFill,
    Remove,
    Shorten,
    Extend,
    /// Removes the top mark.
    Undo,
    /// Extends the top mark.
    ExtendTop,
    /// Reserves an id, adds a line under it, and so covers every turtle.
    AddOnTop,
    /// Reserves an id, and draws nothing.
    Reserve,
    RaiseTurtle,
    /// Moves a turtle and leaves it at its height, as happens to an image.
    MoveTurtle,
    HideOrShowTurtle,
}

/// Changes to the marks alone. The commoner ones are listed twice.
const MARK_ACTIONS: &[Action] = {
    use Action::*;
    &[
        AddLine, AddLine, AddFill, Remove, Shorten, Extend, Extend, Undo, Undo, ExtendTop,
    ]
};

/// Changes to a scene that has `TURTLES` turtles.
const TURTLE_ACTIONS: &[Action] = {
    use Action::*;
    &[
        AddOnTop,
        AddOnTop,
        Reserve,
        Remove,
        Extend,
        Undo,
        ExtendTop,
        RaiseTurtle,
        MoveTurtle,
        HideOrShowTurtle,
    ]
};
const TURTLES: usize = 3;

/// One random change to a scene.
#[derive(Clone, Copy, Debug)]
struct Change {
    action: Action,
    /// Which of the scene's places for a mark it acts on, from 1.
    place: MarkId,
    point: Point,
    /// Whether the scene's copy catches up straight after it.
    is_copied: bool,
}

impl Change {
    /// Makes the change, in a scene whose places are `spacing` ids apart.
    fn apply(self, scene: &mut Scene, spacing: MarkId) {
        let id = self.place * spacing;
        let point = self.point;
        let color = Color::rgb((point.x * 4.0).abs() as u8, self.place as u8 * 4, 0);
        let is_free = scene.marks_in(id..=id).next().is_none();
        let turtle = self.place as usize % TURTLES;
        match self.action {
            Action::AddLine if is_free => {
                scene.insert(id, Mark::line(vec![-point, point], color, 3.0));
            }
            Action::AddFill if is_free => scene.insert(id, triangle(point, color)),
            Action::AddLine | Action::AddFill | Action::Extend => scene.extend_line(id, point),
            Action::Remove => scene.remove(id),
            Action::Shorten => scene.shorten_line(id, 2),
            Action::Undo => remove_top_mark(scene),
            Action::ExtendTop => scene.extend_line(scene.bookmark().mark, point),
            Action::AddOnTop => add_on_top(scene, Mark::line(vec![-point, point], color, 3.0)),
            Action::Reserve => drop(scene.reserve()),
            Action::RaiseTurtle => scene.raise_cursor(turtle),
            Action::MoveTurtle => scene.cursors[turtle].position = point,
            Action::HideOrShowTurtle => scene.cursors[turtle].visible ^= true,
        }
    }
}

/// Random changes to a scene with this many places.
fn any_change(actions: &'static [Action], places: MarkId) -> impl Strategy<Value = Change> {
    let action = prop::sample::select(actions);
    let parts = (action, 1..=places, (-30..30, -30..30), any::<bool>());
    parts.prop_map(|(action, place, point, is_copied)| Change {
        action,
        place,
        point: point.into(),
        is_copied,
    })
}

/// Random frames, each with the changes that are made before it.
fn any_frames(
    actions: &'static [Action],
    places: MarkId,
) -> impl Strategy<Value = Vec<Vec<Change>>> {
    let changes = prop::collection::vec(any_change(actions, places), 0..5);
    prop::collection::vec(changes, 1..20)
}

/// Changes a scene, and paints a copy of it on one canvas, as a window does.
/// Each frame must equal a fresh painting of the scene itself.
fn check_frames(mut scene: Scene, spacing: MarkId, frames: &[Vec<Change>]) {
    let mut copy = Scene::default();
    let mut canvas = Canvas::default();
    for changes in frames {
        for change in changes {
            change.apply(&mut scene, spacing);
            if change.is_copied {
                copy.catch_up(&scene);
            }
        }
        copy.catch_up(&scene);
        assert!(next_frame(&mut canvas, &copy) == fresh_frame(&scene));
        assert!(canvas.snapshot_count() <= MOST_SNAPSHOTS);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(141),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// With few places, the changes often hit the same marks.
    #[test]
    fn a_kept_canvas_of_a_small_scene_equals_a_fresh_one(frames in any_frames(MARK_ACTIONS, 6)) {
        check_frames(scene_of([]), 1, &frames);
    }

    #[test]
    fn a_kept_canvas_with_turtles_equals_a_fresh_one(frames in any_frames(TURTLE_ACTIONS, 9)) {
        let mut scene = scene_of([]);
        for number in 0..TURTLES as u8 {
            add_on_top(&mut scene, chord(number.into()));
            scene.add_cursor(diamond(Color::rgb(0, 200, number * 100)));
        }
        check_frames(scene, 1, &frames);
    }

    /// Snapshots are placed by id, so wide spacing lets 40 marks reach the distant ones.
    #[test]
    fn a_kept_canvas_with_several_snapshots_equals_a_fresh_one(
        spacing in prop::sample::select(&[1, 8, 128, 2048]),
        frames in any_frames(MARK_ACTIONS, 48),
    ) {
        let mut scene = scene_of([]);
        for place in 1..=40 {
            scene.insert(MarkId::from(place) * spacing, chord(place));
        }
        check_frames(scene, spacing, &frames);
    }
}
