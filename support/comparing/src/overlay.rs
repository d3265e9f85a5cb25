//! Draws a comparison: both pictures in grey with the differences in colour, and each by itself.

use turtle_engine::{Align, Color, Font, Mark, Point, Scene};

use crate::difference::{Difference, Thing};
use crate::fault::{Change, Pair, Side};
use crate::geometry::Bounds;
use crate::labels;
use crate::panel::{Panel, outline};
use crate::part::Form;
use crate::picture::Picture;

// These three stay apart for people who can't tell red from green. What is missing is dashed or
// striped too, so that it can be told with no colour at all.
const MISSING: Color = Color::rgb(0xd5, 0x30, 0x00);
const EXTRA: Color = Color::rgb(0x00, 0x48, 0xb0);
const RECOLORED: Color = Color::rgb(0xf0, 0xb0, 0x00);
const COMMON_LINE: Color = Color::rgb(0xbb, 0xbb, 0xbb);
const COMMON_FILL: Color = Color::rgb(0xe6, 0xe6, 0xe6);
/// The least width of a difference, so that it can be seen from across a room.
const BOLD: f64 = 6.0;

/// The differences alone, in a picture of the usual size. `drawing` is around both drawings.
pub(crate) fn alone(pair: &Pair, differences: &[Difference], drawing: Bounds) -> Scene {
    let frame = Bounds::between(Point::new(-390, -230), Point::new(390, 290));
    let mut marks = with_differences(Panel::new(frame, drawing), pair, differences);
    marks.extend(legend(-270.0));
    Scene::from_iter(marks)
}

/// The model, the attempt as it was laid on the model, and the differences, all to one scale.
pub(crate) fn side_by_side(pair: &Pair, differences: &[Difference], drawing: Bounds) -> Scene {
    let panel = |x| Panel::new(Bounds::near(Point::new(x, 0), 240.0), drawing);
    let mut marks = in_its_own_colors(panel(-495), &pair.model);
    marks.extend(in_its_own_colors(panel(0), &pair.attempt));
    marks.extend(with_differences(panel(495), pair, differences));
    for (x, title) in [(-495, "Model"), (0, "Attempt"), (495, "Differences")] {
        let font = Font::new("Arial", 26).bold();
        marks.push(Mark::text(
            Point::new(x, 248),
            title,
            Color::BLACK,
            Align::Center,
            font,
        ));
        marks.push(outline(panel(x).frame, COMMON_LINE, 2.0));
    }
    marks.extend(legend(-272.0));
    Scene::from_iter(marks).resized(1500, 600)
}

fn in_its_own_colors(mut panel: Panel, picture: &Picture) -> Vec<Mark> {
    let shown = &picture.shown;
    panel
        .marks
        .push(Mark::fill(panel.frame.corners().into(), shown.background));
    for mark in shown.image.iter().chain(&shown.marks) {
        panel.add_fitted(mark, COMMON_LINE);
    }
    panel.marks
}

fn with_differences(mut panel: Panel, pair: &Pair, differences: &[Difference]) -> Vec<Mark> {
    add_in_grey(&mut panel, &pair.attempt);
    add_in_grey(&mut panel, &pair.model);
    if differences
        .iter()
        .any(|it| matches!(it.thing, Thing::Fill { .. }))
    {
        add_areas(&mut panel, pair);
    }
    for difference in differences {
        add_difference(&mut panel, difference);
    }
    panel.marks
}

fn color_for(side: Side, change: Change) -> Color {
    match (change, side) {
        (Change::Color(_), _) => RECOLORED,
        // Gaps in the attempt are ink that is missing.
        (Change::Solid, Side::Attempt) => MISSING,
        (Change::Solid, Side::Model) | (_, Side::Attempt) => EXTRA,
        (_, Side::Model) => MISSING,
    }
}

fn add_in_grey(panel: &mut Panel, picture: &Picture) {
    for part in &picture.parts {
        let grey = |grey| picture.ink(part.color).map_or(Color::WHITE, |_| grey);
        let mark = match &part.form {
            Form::Stroke(it) => Mark::line(
                vec![it.path.from, it.path.to],
                grey(COMMON_LINE),
                2.0 * it.radius,
            ),
            Form::Fill(it) => Mark::fill(
                it.sides.iter().map(|side| side.from).collect(),
                grey(COMMON_FILL),
            ),
        };
        panel.add_fitted(&mark, COMMON_LINE);
    }
    for label in labels::visible(picture) {
        add_label(panel, &label.mark, COMMON_LINE);
    }
}

fn add_label(panel: &mut Panel, label: &Mark, color: Color) {
    let mut label = label.clone();
    if let Mark::Text(text) = &mut label {
        text.color = color;
    }
    panel.add_fitted(&label, color);
}

/// Colours the fills that differ, row by row. Comparing looked only at their edges.
fn add_areas(panel: &mut Panel, pair: &Pair) {
    let Bounds { low, high } = panel.frame;
    for (number, y) in (low.y as i32..high.y as i32).step_by(2).enumerate() {
        let is_left_blank = |color: &Color| *color == MISSING && number % 5 >= 2;
        let color_at =
            |x| area_color(pair, panel.place_at(Point::new(x, y))).filter(|it| !is_left_blank(it));
        let columns = (low.x as i32..high.x as i32).step_by(2);
        let row = Vec::from_iter(columns.map(|x| (Point::new(x, y), color_at(x))));
        for run in row.chunk_by(|a, b| a.1 == b.1) {
            if let (start, Some(color)) = run[0] {
                panel
                    .marks
                    .push(Mark::line(vec![start, run[run.len() - 1].0], color, 3.0));
            }
        }
    }
}

fn area_color(pair: &Pair, place: Point) -> Option<Color> {
    let fault = pair.fault_at(place)?;
    let is_fill = pair.picture(fault.side).parts[fault.part]
        .stroke()
        .is_none();
    is_fill.then(|| color_for(fault.side, fault.change))
}

fn add_difference(panel: &mut Panel, difference: &Difference) {
    let color = color_for(difference.side, difference.change);
    let bold = difference.width().max(BOLD / panel.scale);
    match &difference.thing {
        Thing::Line { points, .. } if color == MISSING => panel.add_dashed(points, color, BOLD),
        Thing::Line { points, .. } => {
            panel.add_fitted(&Mark::line(points.clone(), color, bold), color)
        }
        Thing::Dot { centre, .. } if color == MISSING => {
            let on_the_rim = |step: i32| *centre + Point::new(bold / 2.0, 0).rotate(10 * step);
            panel.add_dashed(&Vec::from_iter((0..=36).map(on_the_rim)), color, BOLD);
        }
        Thing::Dot { centre, .. } => {
            panel.add_fitted(&Mark::line(vec![*centre; 2], color, bold), color)
        }
        Thing::Label(label) => add_label(panel, label, color),
        Thing::Background => panel
            .marks
            .push(outline(panel.frame.grown(-BOLD), color, 2.0 * BOLD)),
        Thing::Fill { .. } => {}
    }
}

/// A row of keys across the middle of the picture, at this height.
fn legend(y: f64) -> Vec<Mark> {
    let keys = [
        (-385.0, MISSING, "missing"),
        (-215.0, EXTRA, "extra"),
        (-75.0, RECOLORED, "another colour"),
        (200.0, COMMON_LINE, "the same"),
    ];
    let mut marks = Vec::new();
    for (x, color, meaning) in keys {
        let dashes: &[[f64; 2]] = if color == MISSING {
            &[[0.0, 9.0], [25.0, 34.0]]
        } else {
            &[[0.0, 34.0]]
        };
        let dash =
            |ends: &[f64; 2]| Mark::line(ends.map(|it| Point::new(x + it, y)).into(), color, 8.0);
        marks.extend(dashes.iter().map(dash));
        let font = Font::new("Arial", 18).bold();
        marks.push(Mark::text(
            Point::new(x + 46.0, y - 14.0),
            meaning,
            Color::BLACK,
            Align::Left,
            font,
        ));
    }
    marks
}
