//! Has Python parse the pieces of Python that an assignment holds. None of them is run.

use std::io;
use std::path::Path;
use std::process::Command;

use super::checks::{Item, Python, Test};

const CHECKER: &str = include_str!("../../harness/check_assignment.py");

/// The line of the first piece that Python refuses, and why it does.
pub(super) fn first_mistake(items: &[Item], python: &Path) -> io::Result<Option<(usize, String)>> {
    let pieces: Vec<_> = items.iter().flat_map(pieces_of).collect();
    if pieces.is_empty() {
        return Ok(None);
    }
    let mut command = Command::new(python);
    command.args(["-I", "-S", "-X", "utf8", "-c", CHECKER]);
    for (key, piece) in &pieces {
        command.args([key, piece.code.as_str()]);
    }
    let output = command.output()?;
    if !output.status.success() {
        return Err(io::Error::other(output.status.to_string()));
    }
    // It prints a line for each piece, which is empty if the piece is fine.
    let answers = String::from_utf8_lossy(&output.stdout).into_owned();
    let mut judged = pieces.iter().zip(answers.lines());
    let refused = judged.find(|(_, answer)| !answer.is_empty());
    Ok(refused.map(|((_, piece), answer)| (piece.line, answer.to_owned())))
}

fn pieces_of(item: &Item) -> Vec<(&'static str, &Python)> {
    let Test::Exercise(exercise) = &item.test else {
        return Vec::new();
    };
    let keys = [
        ("setup", &exercise.setup),
        ("call", &exercise.call),
        ("returns", &exercise.returns),
    ];
    let given = keys
        .into_iter()
        .filter_map(|(key, piece)| Some((key, piece.as_ref()?)));
    given.collect()
}
