//! Writes the tables that the page's script reads.
//!
//! A table has a row on each line, and `|` between its cells. An empty cell is the same as the
//! one above, and a column of gaps is to be added up. Both make a regular drawing very short.

use std::time::Duration;

use super::picture::Element;
use super::poses::{Pose, Poses};
use super::sources::ShownFiles;
use crate::scene::{Caption, rounded, short_number};

/// A cell that has no value.
const NOTHING: &str = "-";

#[derive(Default)]
struct Table {
    text: String,
    above: Vec<String>,
}

impl Table {
    fn add_row(&mut self, cells: Vec<String>) {
        let mut row = Vec::new();
        for (column, cell) in cells.iter().enumerate() {
            let is_repeat = self.above.get(column) == Some(cell);
            row.push(if is_repeat { "" } else { cell });
        }
        self.text += row.join("|").trim_end_matches('|');
        self.text.push('\n');
        self.above = cells;
    }
}

/// A column that holds how far each number is from the one before.
#[derive(Default)]
struct Gaps {
    latest: i64,
}

impl Gaps {
    fn to(&mut self, number: usize) -> String {
        let before = std::mem::replace(&mut self.latest, number as i64);
        (self.latest - before).to_string()
    }
}

/// For each element: the step that draws it, and the one that erases it or else 0. Both are gaps.
pub(super) fn of_pieces(elements: &[Element]) -> String {
    let mut table = Table::default();
    let mut drawn = Gaps::default();
    let mut erased = Gaps::default();
    for element in elements {
        let end = element.erased.unwrap_or(0);
        table.add_row(vec![drawn.to(element.drawn), erased.to(end)]);
    }
    table.text
}

/// For each change to a turtle: its step as a gap, how it looks, and which turtle it is.
pub(super) fn of_poses(poses: &Poses, elements: &[Element]) -> String {
    let mut table = Table::default();
    let mut steps = Gaps::default();
    let mut covers = Gaps::default();
    for (turtle, timeline) in poses.timelines.iter().enumerate() {
        for &(step, pose) in timeline {
            let lies_on = pose.map_or(0, |pose| pose.lies_on);
            let covered = elements.partition_point(|element| element.id <= lies_on);
            let mut row = vec![steps.to(step), covers.to(covered)];
            row.extend(pose.map_or([NOTHING; 7].map(str::to_owned), cells_of));
            row.push(turtle.to_string());
            table.add_row(row);
        }
    }
    table.text
}

fn cells_of(pose: Pose) -> [String; 7] {
    let tenths = |number: f64| short_number(rounded(number, 1));
    [
        tenths(pose.position.x),
        tenths(-pose.position.y),
        tenths(-pose.angle),
        pose.fill.to_string(),
        pose.outline.to_string(),
        pose.shape.to_string(),
        pose.rank.to_string(),
    ]
}

/// For each step: the milliseconds since the one before, its line among all of the sources'
/// lines or else 0, and its turtle's readout.
pub(super) fn of_steps(captions: &[Caption], times: &[Duration], sources: &ShownFiles) -> String {
    let mut table = Table::default();
    let mut milliseconds = Gaps::default();
    for (caption, time) in captions.iter().zip(times) {
        let gap = milliseconds.to(time.as_millis() as usize);
        let mut row = vec![gap, sources.line_of(caption).to_string()];
        row.extend(match caption.turtle.filter(|_| !sources.is_empty()) {
            Some(turtle) => [
                short_number(turtle.position.x),
                short_number(turtle.position.y),
                short_number(turtle.heading),
                turtle.pen(),
            ],
            None => [NOTHING; 4].map(str::to_owned),
        });
        table.add_row(row);
    }
    table.text
}
