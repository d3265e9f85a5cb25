//! Runs a student's game once, in a temporary copy, and records what it does.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, PipeWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use drawing::{Scene, Screen};
use python::{Program, Started};

use super::limits::{self, Captured};
use crate::scratch::{ProcessGroup, Scratch};
use crate::submission::{LARGEST_SUBMISSION, Submission};

/// How long one game may take. Nothing in it sleeps or waits for a person.
pub(super) const TIMEOUT: Duration = Duration::from_secs(2);
/// The most that a game's drawing may take, in megabytes.
const LARGEST_DRAWING: u32 = 200;
/// How many questions are recorded. A game that catches the end of input can ask for ever.
const MOST_QUESTIONS: usize = 40;

/// A student's game, and what it is run with.
pub(super) struct Game<'a> {
    pub submission: &'a Submission,
    /// The file that starts the game, from the top of the submission.
    pub driver: &'a str,
    pub python: &'a Path,
    /// Whether to keep a PNG of the picture, as it is at the first question after the guesses.
    pub wants_ship: bool,
}

/// How one game is set up and played.
#[derive(Clone)]
pub(super) struct Script {
    /// The text of `wordlist.txt`, or `None` for no such file.
    pub words: Option<String>,
    /// The text of `scores.txt` beforehand.
    pub scores: &'static str,
    /// The answers, in order.
    pub typed: Vec<&'static str>,
    /// The question at which the ship should be finished, from 0, if its growth is to be watched.
    pub finished_at: Option<usize>,
    pub timeout: Duration,
}

impl Script {
    pub fn with_words(&self, words: Option<String>) -> Self {
        Self {
            words,
            ..self.clone()
        }
    }
}

/// What a game did.
#[derive(Clone, Default)]
pub(super) struct Played {
    pub typed: Vec<&'static str>,
    /// Each prompt that it asked with.
    pub prompts: Vec<String>,
    /// The picture at each prompt, if the script asked for that.
    pub pictures: Vec<Scene>,
    pub ship: Option<Vec<u8>>,
    pub printed: String,
    pub errors: String,
    /// The lines of `scores.txt` afterwards.
    pub scores: Vec<String>,
    pub timed_out: bool,
}

impl Game<'_> {
    /// Plays the game. An error is our own failure to run it, and not the student's.
    pub fn play(&self, script: &Script) -> Result<Played, Box<dyn Error>> {
        let played = self.play_once(script)?;
        // The computer may only have been busy, so a game that ran out of time has another try.
        // One that asked nothing is tried again by `plain_win`, with other words.
        if played.timed_out && !played.prompts.is_empty() {
            return self.play_once(script);
        }
        Ok(played)
    }

    fn play_once(&self, script: &Script) -> Result<Played, Box<dyn Error>> {
        let scratch = Scratch::new()?;
        let driver = self.copy_to(&scratch, script)?;
        let folder = driver.parent().unwrap_or(&driver);
        // The empty line is for a game that ends with "Press Enter".
        write!(
            scratch.create("typed.txt")?,
            "{}\n\n",
            script.typed.join("\n")
        )?;
        let typed = scratch.path("typed.txt");
        let (printed, out) = Captured::start()?;
        let (errors, err) = Captured::start()?;
        let started = self.start(&driver, script.timeout, &File::open(typed)?, [out, err])?;
        let mut played = self.watch(started, script, &scratch.path("ship.png"));
        played.printed = printed.finish();
        // The folder's name is ours, and would only puzzle the student.
        played.errors = errors
            .finish()
            .replace(&format!("{}/", folder.display()), "");
        let scores = logic::files::read_text(folder.join("scores.txt")).unwrap_or_default();
        let lines = scores
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty());
        played.scores = lines.take(20).map(String::from).collect();
        Ok(played)
    }

    /// Copies the submission, with our word list and scores in place of its own. Gives the driver.
    fn copy_to(&self, scratch: &Scratch, script: &Script) -> Result<PathBuf, Box<dyn Error>> {
        let copy = Path::new("game");
        let mut room = LARGEST_SUBMISSION;
        let files = &self.submission.files;
        for file in files.iter().filter(|file| !is_replaced(file)) {
            let source = self.submission.folder.join(file);
            room = room
                .checked_sub(source.metadata()?.len())
                .ok_or("it is too large to copy")?;
            // Not `fs::copy`, which would make the copy read-only if the original is.
            io::copy(
                &mut File::open(source)?,
                &mut scratch.create(copy.join(file))?,
            )?;
        }
        let driver = copy.join(self.driver);
        let beside_driver = |name| scratch.create(driver.with_file_name(name));
        beside_driver("scores.txt")?.write_all(script.scores.as_bytes())?;
        if let Some(words) = &script.words {
            beside_driver("wordlist.txt")?.write_all(words.as_bytes())?;
        }
        Ok(scratch.path(driver))
    }

    fn start(
        &self,
        driver: &Path,
        timeout: Duration,
        typed: &File,
        outputs: [PipeWriter; 2],
    ) -> Result<Started, python::Error> {
        let mut program = Program::new(driver);
        program.python = Some(self.python.into());
        program.seed = Some(1);
        program.timeout = Some(timeout);
        Started::new(&program, &|command: &mut Command| {
            command
                .current_dir(driver.parent().unwrap_or(driver))
                .env("PYTHONUTF8", "1");
            if let (Ok(typed), [Ok(out), Ok(err)]) = (
                typed.try_clone(),
                outputs.each_ref().map(PipeWriter::try_clone),
            ) {
                command.stdin(typed).stdout(out).stderr(err);
            }
            ProcessGroup::keep_together(command);
        })
    }

    /// Runs a started game to its end, and notes each question and the picture at that moment.
    fn watch(&self, started: Started, script: &Script, ship_file: &Path) -> Played {
        let _group = ProcessGroup::of(started.process_id());
        limits::cap(started.process_id());
        let screen = Screen::headless();
        screen.memory_limit(LARGEST_DRAWING);
        let mut played = Played::default();
        let ending = started.run_on(&screen, &mut |prompt| {
            let number = played.prompts.len();
            if script.finished_at.is_some_and(|last| number <= last) {
                played.pictures.push(screen.scene());
            }
            if self.wants_ship && script.finished_at == Some(number) {
                played.ship = screen
                    .save(ship_file)
                    .ok()
                    .and_then(|()| fs::read(ship_file).ok());
            }
            if number < MOST_QUESTIONS {
                played.prompts.push(prompt.chars().take(200).collect());
            }
        });
        played.typed.clone_from(&script.typed);
        played.timed_out = matches!(ending, Err(python::Error::TimedOut(_)));
        played
    }
}

/// Whether a file is one of the two that we put our own in the place of.
fn is_replaced(file: &str) -> bool {
    let name = file.rsplit('/').next().unwrap_or(file).to_lowercase();
    name == "wordlist.txt" || name == "scores.txt"
}
