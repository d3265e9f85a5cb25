//! The checks that an assignment writes out itself: typed input, or a call.

use std::path::Path;

use drawing::Scene;

use super::picture::{self, Drawing};
use super::printing::first_missing;
use crate::assignment::Exercise;
use crate::error::Error;
use crate::findings::{Finding, Verdict};
use crate::running::{Ending, Harness, Place, Plan, Record, Runner};
use crate::submission::name_of;

/// What is wrong with a run, and what it drew if the check has a picture.
pub(super) fn judge(
    exercise: &Exercise,
    runner: &Runner,
    main: &str,
) -> (Option<Finding>, Option<Drawing>) {
    let record = runner.run(&plan_for(exercise, main));
    let drawing = exercise
        .picture
        .as_ref()
        .and_then(|model| Drawing::of(model, &record));
    let finding = match fault_in(exercise, &record) {
        Some(reason) => Some(record.finding(Verdict::NotMet, place_to_look(&record), &reason)),
        None => drawing
            .as_ref()
            .and_then(|it| it.finding(&record, runner.submission, main)),
    };
    (finding, drawing)
}

/// The picture that a check wants, if it has one. Its model is run only the first time.
/// An error is the assignment's.
pub(crate) fn draw_model<'a>(
    exercise: &'a Exercise,
    assignment: &Path,
    harness: &Harness,
) -> Result<Option<&'a Scene>, Error> {
    let Some(model) = &exercise.picture else {
        return Ok(None);
    };
    let path = assignment.with_file_name(&model.file);
    let plan = plan_for(exercise, &name_of(&path));
    let error = |how| Error::at_line(assignment, model.line, format!("{} {how}.", model.file));
    let drawn = model
        .drawn
        .get_or_init(|| picture::drawn_by(&path, &plan, harness));
    Ok(Some(drawn.as_ref().map_err(error)?))
}

fn plan_for(exercise: &Exercise, main: &str) -> Plan {
    let mut plan = Plan::typing(main, &exercise.input);
    plan.presses_enter = false;
    plan.keeps_last_picture = exercise.picture.is_some();
    if let Some(call) = &exercise.call {
        let returns = exercise.returns.as_ref().map(|it| it.code.clone());
        plan.calls = vec![(call.code.clone(), returns)];
        plan.setup = exercise.setup.iter().map(|it| it.code.as_str()).collect();
    }
    plan
}

fn fault_in(exercise: &Exercise, record: &Record) -> Option<String> {
    let subject = exercise
        .call
        .as_ref()
        .map_or("the program", |call| &call.code);
    if let Some(wanted) = &exercise.returns {
        let rule = format!("{subject} should return {}", wanted.code);
        match record.noted("returned").next() {
            Some(note) if note.detail(0) == "1" => {}
            Some(note) => return Some(format!("{rule}, and it returns {}", note.detail(1))),
            None => return Some(rule),
        }
    }
    if let Some(missing) = first_missing(&record.printed.join("\n"), &exercise.prints) {
        let all = exercise.prints.iter().map(|text| format!("{text:?}"));
        let all = all.collect::<Vec<_>>().join(", then ");
        let more = if exercise.prints.len() > 1 {
            format!(" ({missing:?} is missing)")
        } else {
            String::new()
        };
        return Some(format!("{subject} should print {all}{more}"));
    }
    // Asking for more, after all that was wanted, is no fault.
    let has_broken = matches!(record.ending, Ending::Broke(..) | Ending::Unclear(..));
    has_broken.then(|| format!("{subject} should end without a crash"))
}

/// The function that was called, or else the last line that printed, or the last that read.
fn place_to_look(record: &Record) -> Place {
    let notes = ["returned", "failed", "ended"]
        .into_iter()
        .flat_map(|kind| record.noted(kind));
    let mut places = notes.map(|note| &note.place).chain(record.reads.last());
    places
        .find(|place| place.line > 0)
        .cloned()
        .unwrap_or_default()
}
