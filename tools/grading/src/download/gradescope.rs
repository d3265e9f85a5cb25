//! Reads a Gradescope export: a folder for each submission, and one file that says whose each is.

use std::path::{Path, PathBuf};

use yaml_rust2::{Yaml, YamlLoader};

use super::handin::Handin;
use crate::error::Error;
use crate::submission::name_of;

const METADATA: &str = "submission_metadata.yml";

/// Each student's submission, if these are the entries of an export. A group gives one for each member.
pub(super) fn group(paths: &[PathBuf]) -> Result<Option<Vec<Handin>>, Error> {
    let Some(file) = paths.iter().find(|path| name_of(path) == METADATA) else {
        return Ok(None);
    };
    let unreadable = |cause: String| Error::unreadable(Path::new(METADATA), cause);
    let text = text_file::read(file)
        .map_err(|cause| unreadable(cause.to_string()))?
        .text;
    let documents =
        YamlLoader::load_from_str(&text).map_err(|cause| unreadable(cause.to_string()))?;
    let metadata = documents.first().unwrap_or(&Yaml::Null);
    let mut handins = Vec::new();
    for folder in paths.iter().filter(|path| path.is_dir()) {
        let submitters = metadata[name_of(folder).as_str()][":submitters"].as_vec();
        match submitters.filter(|all| !all.is_empty()) {
            Some(all) => handins.extend(all.iter().map(|one| handin_of(one, folder))),
            None => handins.push(Handin::at(folder)),
        }
    }
    Ok(Some(handins))
}

fn handin_of(submitter: &Yaml, folder: &Path) -> Handin {
    let text = |key: &str| match &submitter[key] {
        Yaml::String(text) if !text.trim().is_empty() => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    };
    let id = text(":sid").or(text(":email")).unwrap_or(name_of(folder));
    let mut handin = Handin::of(&id, &text(":name").unwrap_or(id.clone()));
    handin.add("", folder);
    handin
}
