//! Checks painted marks against their geometry.

use super::{Canvas, Colors, Viewport, rows_of_text};
use crate::scene::{Align, Color, Cursor, Font, Height, Mark, Point, Scene, Shape};

/// The width and height of the scenes, in pixels.
const SIDE: u32 = 60;

pub(super) fn scene_of(marks: impl IntoIterator<Item = Mark>) -> Scene {
    let mut scene = Scene::default();
    scene.backdrop.size = (SIDE, SIDE);
    for mark in marks {
        add_on_top(&mut scene, mark);
    }
    scene
}

pub(super) fn add_on_top(scene: &mut Scene, mark: Mark) {
    let id = scene.reserve();
    scene.insert(id, mark);
}

/// A line across the picture, whose place and colour depend on its number.
pub(super) fn chord(number: u32) -> Mark {
    let ends = [0, 121].map(|turn| Point::new(28, 0).rotate(number * 7 + turn));
    Mark::line(ends.into(), Color::rgb(number as u8, 0, 99), 2.0)
}

/// A visible turtle in the middle, in the shape of a diamond with soft edges.
pub(super) fn diamond(fill: Color) -> Cursor {
    Cursor {
        visible: true,
        position: Point::default(),
        direction: Point::new(1, 0),
        shape: Shape::polygon([(0, 20), (17, 0), (0, -20), (-17, 0)]),
        matrix: [1.0, 0.0, 0.0, 1.0],
        fill,
        outline: Color::NONE,
        width: 1.0,
        height: Height::default(),
    }
}

/// Paints the canvas's next frame, and returns its pixels row by row.
pub(super) fn next_frame(canvas: &mut Canvas, scene: &Scene) -> Vec<u32> {
    let frame = canvas.frame(scene, Viewport::actual_size(scene.size()));
    frame.rows().flatten().copied().collect()
}

/// Paints a scene on a new canvas, and returns its pixels row by row.
pub(super) fn fresh_frame(scene: &Scene) -> Vec<u32> {
    next_frame(&mut Canvas::default(), scene)
}

/// Paints a black mark on white, and measures how many pixels' worth of black there is.
fn painted_area(mark: Mark) -> f64 {
    let darkness = |pixel: u32| 1.0 - f64::from(pixel & 0xff) / 255.0;
    let pixels = fresh_frame(&scene_of([mark]));
    pixels.into_iter().map(darkness).sum()
}

fn points(pairs: &[(f64, f64)]) -> Vec<Point> {
    pairs.iter().map(|&pair| pair.into()).collect()
}

#[test]
fn ink_matches_area() {
    let line = |pairs: &[_], width| Mark::line(points(pairs), Color::BLACK, width);
    let fill = |pairs: &[_]| Mark::fill(points(pairs), Color::BLACK);
    let tiny_steps: Vec<_> = (0..=400)
        .map(|n| (f64::from(n) * 0.06, f64::from(n) * 0.08 - 20.0))
        .collect();
    for (mark, area) in [
        (line(&[(0.0, 0.0); 2], 20.0), 314.2),
        (line(&[(0.0, -20.0), (24.0, 12.0)], 4.0), 172.6),
        (line(&tiny_steps, 4.0), 172.6),
        // A fill reaches a little past its edge, so that it leaves no seam. This one's area is 800.
        (fill(&[(-20.0, -20.0), (20.0, -20.0), (3.0, 20.0)]), 840.0),
        (line(&[(-1e15, 0.0), (1e15, 0.0)], 2.0), 120.0),
        (line(&[(0.0, -1e300), (0.0, 1e300)], 1.0), 60.0),
        (fill(&[(-0.5, 1e12), (-0.5, -1e12), (1e12, 0.0)]), 1800.0),
    ] {
        let painted = painted_area(mark.clone());
        let error = (painted / area - 1.0).abs();
        assert!(error < 0.02, "{painted} for {mark:?}");
    }
}

#[test]
fn the_middle_of_a_star_is_left_empty() {
    let star = (0..5).map(|n| Point::new(0, 28).rotate(144 * n)).collect();
    let pixels = fresh_frame(&scene_of([Mark::fill(star, Color::BLACK)]));
    let pixel_at = |x: usize, y: usize| pixels[y * SIDE as usize + x];
    assert_eq!(pixel_at(30, 30), 0xff_ff_ff, "the middle is white");
    assert_eq!(pixel_at(30, 15), 0, "the top arm is black");
}

#[test]
fn threads_paint_what_one_thread_paints() {
    let mut one_by_one = Canvas::default();
    let mut scene = scene_of([]);
    for number in 0..1500 {
        add_on_top(&mut scene, chord(number));
        next_frame(&mut one_by_one, &scene);
    }
    assert_eq!(next_frame(&mut one_by_one, &scene), fresh_frame(&scene));
}

#[test]
fn a_terminal_gets_words_as_characters() {
    let text = |x, words| {
        let position = Point::new(x, -3);
        Mark::text(position, words, Color::BLACK, Align::Left, Font::default())
    };
    let scene = scene_of([text(-30, "a\x1b漢e\u{301}漢"), text(0, "!")]);
    let rows = rows_of_text(&mut Canvas::default(), &scene, (10, 5), Colors::None);
    assert_eq!(rows[2], "a漢e\u{301} !    ");
}

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);

fn middle_pixel(scene: &Scene) -> u32 {
    fresh_frame(scene)[(SIDE * SIDE / 2 + SIDE / 2) as usize]
}

fn black_dot() -> Mark {
    Mark::line(vec![Point::default(); 2], Color::BLACK, 9.0)
}

#[test]
fn an_update_raises_the_turtles_oldest_first() {
    let mut scene = scene_of([]);
    scene.add_cursor(diamond(RED));
    scene.add_cursor(diamond(BLUE));
    scene.raise_cursor(0);
    assert_eq!(middle_pixel(&scene), 0xff_00_00);
    add_on_top(&mut scene, black_dot());
    assert_eq!(middle_pixel(&scene), 0);
    scene.raise_cursors();
    assert_eq!(middle_pixel(&scene), 0x00_00_ff);
}

#[test]
fn a_click_finds_the_topmost_visible_turtle() {
    let mut scene = scene_of([]);
    scene.add_cursor(diamond(RED));
    scene.add_cursor(diamond(BLUE));
    assert_eq!(scene.cursor_at(Point::default()), Some(1));
    scene.raise_cursor(0);
    assert_eq!(scene.cursor_at(Point::default()), Some(0));
    scene.cursors[0].visible = false;
    assert_eq!(scene.cursor_at(Point::default()), Some(1));
    assert_eq!(scene.cursor_at(Point::new(25, 25)), None);
}

#[test]
fn a_trail_is_over_idle_turtles_and_under_the_moving_one() {
    let mut scene = scene_of([]);
    scene.add_cursor(diamond(RED));
    scene.add_cursor(diamond(BLUE));
    scene.trail = Some(black_dot());
    assert_eq!(middle_pixel(&scene), 0x00_00_ff);
    scene.cursors[1].position = Point::new(28, 28);
    assert_eq!(middle_pixel(&scene), 0);
}

/// Paints spaces in a font, and lists the rows that are black in the middle column.
fn inked_rows(font: Font) -> Vec<usize> {
    let spaces = Mark::text(Point::default(), "    ", Color::BLACK, Align::Center, font);
    let pixels = fresh_frame(&scene_of([spaces]));
    let is_inked = |&y: &usize| pixels[y * SIDE as usize + 30] == 0;
    (0..SIDE as usize).filter(is_inked).collect()
}

#[test]
fn an_underline_is_below_the_baseline_and_an_overstrike_above_it() {
    // The baseline is at the top of row 21. A bar is 2 pixels thick, and fills one row.
    let font = Font::new("Arial", -40);
    assert!(inked_rows(font).is_empty());
    assert_eq!(inked_rows(font.underline()), [22]);
    assert_eq!(inked_rows(font.overstrike()), [11]);
    assert_eq!(inked_rows(font.underline().turned(180)), [38]);
    assert!(inked_rows(font.underline().scaled(4e306)).is_empty());
}

#[test]
fn a_character_that_one_built_in_face_lacks_comes_from_another() {
    let width = |family| super::text_width("\u{5d0}", Font::new(family, 100));
    assert_eq!(width("Times"), width("Arial"));
}

#[test]
fn fills_that_share_their_edges_leave_no_seam() {
    for slices in [4, 7, 360] {
        let corner =
            |n: i32| Point::new(90, 0).rotate(f64::from(n % slices) * 360.0 / f64::from(slices));
        let slice = |n| {
            Mark::fill(
                vec![Point::default(), corner(n), corner(n + 1)],
                Color::BLACK,
            )
        };
        let pixels = fresh_frame(&scene_of((0..slices).map(slice)));
        assert!(pixels.iter().all(|&pixel| pixel == 0), "{slices}");
    }
}

#[test]
fn a_dot_of_one_pixel_is_one_whole_pixel_wherever_it_is() {
    for place in [(0.0, 0.0), (0.5, 0.5), (-3.3, 7.49)] {
        let pixels = fresh_frame(&scene_of([Mark::line(
            points(&[place; 2]),
            Color::BLACK,
            1.0,
        )]));
        let inked: Vec<u32> = pixels.into_iter().filter(|&it| it != 0xff_ff_ff).collect();
        assert_eq!(inked, [0]);
    }
}

#[test]
fn a_mark_that_covers_the_picture_hides_only_what_is_below_it() {
    let cover = |color| Mark::line(vec![Point::default(); 2], color, 5000.0);
    let scene = scene_of([chord(1), cover(RED), chord(2), cover(Color::NONE)]);
    let mut plain = scene_of([chord(2)]);
    plain.backdrop.color = RED;
    assert_eq!(fresh_frame(&scene), fresh_frame(&plain));
}

#[test]
fn a_terminal_has_a_tab_stop_every_eight_columns() {
    let words = "a\tb\n漢2345678\tc\t";
    let start = Point::new(-30, 0);
    let text = Mark::text(start, words, Color::BLACK, Align::Left, Font::default());
    let rows = rows_of_text(
        &mut Canvas::default(),
        &scene_of([text]),
        (20, 10),
        Colors::None,
    );
    let written: Vec<_> = rows.iter().map(|row| row.trim_end()).collect();
    assert_eq!(written[3..5], ["a       b", "漢2345678       c"]);
}
