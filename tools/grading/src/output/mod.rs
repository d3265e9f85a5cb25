//! The results as text, CSV, JSON and a page. Names and source stay text in each.

mod data;
mod page;
mod text;

use std::str::FromStr;

use crate::marks::Graded;
pub(crate) use page::page;

/// How the results are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Each finding with its file, line and cause.
    #[default]
    Text,
    /// A row for each submission, and a column for each check.
    Csv,
    /// Everything, for another program.
    Json,
    /// The `results.json` of a Gradescope autograder, for one submission.
    Gradescope,
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().as_str() {
            "text" => Ok(Self::Text),
            "csv" => Ok(Self::Csv),
            "json" => Ok(Self::Json),
            "gradescope" => Ok(Self::Gradescope),
            _ => Err("choose text, csv, json or gradescope"),
        }
    }
}

impl Format {
    pub(crate) fn write(self, class: &[Graded]) -> String {
        match self {
            Self::Text => class
                .iter()
                .map(text::of_student)
                .collect::<Vec<_>>()
                .join("\n"),
            Self::Csv => data::as_csv(class),
            Self::Json => data::as_json(class),
            Self::Gradescope => class.iter().map(data::for_gradescope).collect(),
        }
    }
}
