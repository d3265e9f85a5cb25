//! Writes each of the tables that the page's script reads.

use std::collections::HashMap;
use std::sync::Arc;

use super::calls::ShownCalls;
use super::exchange::{Exchange, Input};
use super::picture::Element;
use super::poses::{Pose, Poses};
use super::sources::ShownFiles;
use super::step::StepRecord;
use super::table::{Gaps, NOTHING, Table};
use crate::scene::{Readout, Variables, Voice, rounded, short_number};

/// For each element, as gaps: the step that shows it, and the one that erases it or else 0.
/// Then how many steps before that it was first drawn, if it has been moved since.
pub(super) fn of_pieces(elements: &[Element]) -> String {
    let mut table = Table::default();
    let mut shown = Gaps::default();
    let mut erased = Gaps::default();
    for Element { life, .. } in elements {
        table.add(shown.to(life.shown));
        table.add(erased.to(life.erased.unwrap_or(0)));
        table.add(life.shown - life.drawn).end_row();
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
            table.add(steps.to(step)).add(covers.to(covered));
            match pose {
                Some(pose) => add_pose(&mut table, pose),
                None => add_nothing(&mut table, 7),
            }
            table.add(turtle).end_row();
        }
    }
    table.text
}

fn add_pose(table: &mut Table, pose: Pose) {
    for number in [pose.position.x, -pose.position.y, -pose.angle] {
        table.add(short_number(rounded(number, 1)));
    }
    table.add(pose.fill).add(pose.outline);
    table.add(pose.shape).add(pose.rank);
}

fn add_nothing(table: &mut Table, cells: usize) {
    for _ in 0..cells {
        table.add(NOTHING);
    }
}

/// For each step, as gaps: its milliseconds and its call. Then its line, its turtle's readout,
/// whether it enters the call, whether its picture is whole, and any error.
pub(super) fn of_steps(steps: &[StepRecord], calls: &ShownCalls, sources: &ShownFiles) -> String {
    let mut table = Table::default();
    let mut milliseconds = Gaps::default();
    let mut call = Gaps::default();
    for step in steps {
        let caption = &step.caption;
        table.add(milliseconds.to(step.time.as_millis() as usize));
        table.add(call.to(calls.place_of(caption.call.as_ref())));
        table.add(sources.number_of(&caption.line));
        match caption.turtle.filter(|_| !sources.is_empty()) {
            Some(turtle) => add_readout(&mut table, turtle),
            None => add_nothing(&mut table, 4),
        }
        table.add(u8::from(caption.is_entering));
        table.add(u8::from(step.is_whole));
        table.add_text(caption.error.as_deref().unwrap_or(""));
        table.end_row();
    }
    table.text
}

fn add_readout(table: &mut Table, turtle: Readout) {
    for number in [turtle.position.x, turtle.position.y, turtle.heading] {
        table.add(short_number(number));
    }
    table.add(turtle.pen());
}

/// For each call: its caller as a gap, its calling line, and its text.
pub(super) fn of_calls(calls: &ShownCalls, sources: &ShownFiles) -> String {
    let mut table = Table::default();
    let mut caller = Gaps::default();
    for call in &calls.in_order {
        table.add(caller.to(calls.place_of(call.caller.as_ref())));
        table.add(sources.number_of(&call.calling_line));
        table.add_text(&call.text).end_row();
    }
    table.text
}

/// For each change to a variable of a step's call: the step as a gap, the name, and the new value.
/// One that has gone has an empty value.
pub(super) fn of_variables(steps: &[StepRecord]) -> String {
    let mut table = Table::default();
    let mut gaps = Gaps::default();
    let mut latest: HashMap<usize, &Variables> = HashMap::new();
    let none = Variables::default();
    for (step, StepRecord { caption, .. }) in steps.iter().enumerate() {
        let (Some(call), Some(now)) = (caption.owner(), &caption.variables) else {
            continue;
        };
        let before = latest.insert(call.number, now).unwrap_or(&none);
        for (name, value) in changes(before, now) {
            table.add(gaps.to(step)).add_text(name);
            table.add_text(value).end_row();
        }
    }
    table.text
}

fn changes<'a>(before: &'a Variables, now: &'a Variables) -> Vec<(&'a str, &'a str)> {
    if Arc::ptr_eq(before, now) {
        return Vec::new();
    }
    let changed = now.iter().filter(|it| !before.contains(it));
    let changed = changed.map(|it| (&*it.name, &*it.value));
    let has_gone = |name: &&str| now.iter().all(|it| *it.name != **name);
    let gone = before.iter().map(|it| &*it.name).filter(has_gone);
    changed.chain(gone.map(|name| (name, ""))).collect()
}

/// For each piece of text: its step as a gap, where it came from, and the text.
pub(super) fn of_said(exchange: &Exchange) -> String {
    let mut table = Table::default();
    let mut gaps = Gaps::default();
    for (step, voice, text) in &exchange.said {
        table.add(gaps.to(step.unwrap_or(0))).add(match voice {
            Voice::Printed => "printed",
            Voice::Typed => "typed",
            Voice::Error => "error",
        });
        table.add_text(text).end_row();
    }
    table.text
}

/// For each key or click: its step as a gap, its kind, and the key or the place.
pub(super) fn of_inputs(exchange: &Exchange) -> String {
    let mut table = Table::default();
    let mut gaps = Gaps::default();
    for (step, input) in &exchange.inputs {
        table.add(gaps.to(step.unwrap_or(0)));
        match input {
            Input::Press(key) => table.add("press").add_text(key),
            Input::Release(key) => table.add("release").add_text(key),
            Input::Click(place) => table
                .add("click")
                .add_text(&format!("{} {}", place.x, -place.y)),
        };
        table.end_row();
    }
    table.text
}
