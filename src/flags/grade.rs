//! The flags of `grade` and `assignment`.

use std::path::PathBuf;

use clap::Args;
use grading::{Format, Settings, Upload};

pub const EXAMPLES: &str = "\
Without --play it only reads the code. With --play it runs each Python program with your rights, in a
temporary copy. That is not a sandbox: use a container for code that you don't trust.

Examples:
  turtle-games grade download.zip --assignment wheel --play --report class.html
  turtle-games grade download.zip --assignment wheel --play --decisions decisions.csv \\
      --gradebook export.csv --output upload.csv
  turtle-games grade ada.zip --only function-length,separation --exclude 'old_*'

Exit status: 3 if any check is not met.";

pub const ASSIGNMENT_EXAMPLES: &str = "\
Examples:
  turtle-games assignment hangman > mine.toml
  turtle-games assignment mine.toml --solution my_solution

Exit status: 3 unless the solution meets every check that is not for the grader.";

#[derive(Args)]
pub struct GradeFlags {
    /// A course site's download, or submissions: each a folder, a zip or one file of code
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// What to mark by: hangman, wheel or a .toml file [default: hangman]
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,
    /// Also run each Python program, and judge what it does
    #[arg(long)]
    play: bool,
    /// Make only these checks
    #[arg(
        long,
        value_name = "ID,...",
        value_delimiter = ',',
        conflicts_with = "gradebook"
    )]
    only: Vec<String>,
    /// Mark only the student who has this id
    #[arg(long, value_name = "ID", conflicts_with = "gradebook")]
    student: Option<String>,
    /// Skip files and folders that match, as a line of .gitignore would
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// The most lines that a function may have [default: the assignment's]
    #[arg(long, value_name = "N")]
    max_lines: Option<usize>,
    /// Your own decisions and comments, as the report exports them
    #[arg(long, value_name = "FILE.csv")]
    decisions: Option<PathBuf>,
    /// How to print the results: text, csv, json or gradescope
    #[arg(long, default_value = "text")]
    format: Format,
    /// Also write one page on which to mark the whole class
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    gradebook: GradebookFlags,
    /// The Python to use, 3.9 or later [default: python3, python or py]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
}

#[derive(Args)]
struct GradebookFlags {
    /// The gradebook that the course site exported
    #[arg(long, value_name = "EXPORT", requires = "output")]
    gradebook: Option<PathBuf>,
    /// Where to write that gradebook, with the marks in it
    #[arg(long, value_name = "FILE", requires = "gradebook")]
    output: Option<PathBuf>,
    /// The column to fill [default: the one with the assignment's title]
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Scale the marks to what that column is out of
    #[arg(long, requires = "gradebook")]
    scale: bool,
}

#[derive(Args)]
pub struct AssignmentFlags {
    /// The assignment: hangman, wheel or a .toml file
    #[arg(value_name = "FILE")]
    pub assignment: PathBuf,
    /// Run your own solution, to see that it gets every point
    #[arg(long, value_name = "PATH")]
    pub solution: Option<PathBuf>,
    /// Write a copy for students into a new folder. It runs each model, and holds only its picture.
    #[arg(long, value_name = "FOLDER", conflicts_with = "solution")]
    hand_out: Option<PathBuf>,
    /// The Python to use, 3.9 or later [default: python3, python or py]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
}

impl GradeFlags {
    /// The same choices, in a type that doesn't need `clap`.
    pub fn settings(self) -> Settings {
        let mut settings = Settings::default();
        settings.assignment = self.assignment;
        settings.play = self.play;
        settings.only = self.only;
        settings.student = self.student;
        settings.exclude = self.exclude;
        settings.max_lines = self.max_lines;
        settings.decisions = self.decisions;
        settings.format = self.format;
        settings.report = self.report;
        settings.upload = self.gradebook.upload();
        settings.python = self.python;
        settings
    }
}

impl GradebookFlags {
    /// The gradebook to fill, if there is one.
    fn upload(self) -> Option<Upload> {
        Some(Upload {
            export: self.gradebook?,
            output: self.output?,
            column: self.column,
            scale: self.scale,
        })
    }
}

impl AssignmentFlags {
    /// Prints the assignment, hands it out, or tries it on a solution.
    pub fn run(self) -> std::process::ExitCode {
        if let Some(folder) = &self.hand_out {
            return grading::hand_out_assignment(&self.assignment, folder, self.python.as_deref());
        }
        let Some(solution) = self.solution else {
            return grading::show_assignment(&self.assignment);
        };
        let mut settings = Settings::default();
        settings.assignment = Some(self.assignment);
        settings.play = true;
        settings.python = self.python;
        grading::try_assignment(&solution, &settings)
    }
}
