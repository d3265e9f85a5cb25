//! Writes an assignment for students to check themselves by, with pictures in place of its models.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use drawing::Scene;

use crate::assignment::{Assignment, Model, Test};
use crate::error::Error;
use crate::play::draw_model;
use crate::running::Harness;
use crate::submission::name_of;

/// A check's model, its picture, and the name of the file for that.
type Picture<'a> = (&'a Model, &'a Scene, String);

/// Writes the assignment and its pictures into a new folder. Gives the assignment's name there.
pub(crate) fn write(
    assignment: &Assignment,
    folder: &Path,
    python: Option<&Path>,
) -> Result<String, Error> {
    let python = python::find(python)?;
    assignment.check_python(&python)?;
    let harness =
        Harness::new(&python).map_err(|cause| Error::Write(std::env::temp_dir(), cause))?;
    let pictures = pictures_of(assignment, &harness)?;
    let name = name_of(&assignment.path.with_extension("toml"));
    write_files(assignment, &pictures, &name, folder)
        .map_err(|cause| Error::Write(folder.into(), cause))?;
    Ok(name)
}

fn pictures_of<'a>(
    assignment: &'a Assignment,
    harness: &Harness,
) -> Result<Vec<Picture<'a>>, Error> {
    let mut pictures = Vec::new();
    for item in &assignment.items {
        if let Test::Exercise(exercise) = &item.test
            && let Some(model) = &exercise.picture
            && let Some(scene) = draw_model(exercise, &assignment.path, harness)?
        {
            pictures.push((model, scene, format!("{}.svg", item.id)));
        }
    }
    Ok(pictures)
}

fn write_files(
    assignment: &Assignment,
    pictures: &[Picture],
    name: &str,
    folder: &Path,
) -> io::Result<()> {
    // A folder that is already in use may hold the model's code, which must not be handed out.
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(io::Error::new(
            ErrorKind::AlreadyExists,
            "it is not empty, so it was kept",
        ));
    }
    fs::create_dir_all(folder)?;
    let mut text = assignment.text.clone();
    // From the end, so that each change leaves the earlier places as they are.
    for (model, scene, file) in pictures.iter().rev() {
        scene.save(folder.join(file)).map_err(io::Error::other)?;
        text.replace_range(model.span.clone(), &format!("\"{file}\""));
    }
    fs::write(folder.join(name), text)
}
