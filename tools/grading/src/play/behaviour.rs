//! Reads a played game's record: how far it got, what it saved, and how to show that to a person.

use std::collections::HashSet;

use drawing::{Mark, Scene};

use super::game::{Played, TIMEOUT};

/// The name that is typed at the end. It is too long to be a guess.
pub(super) const NAME: &str = "Tester";
/// How many lines of questions, and of printing, a transcript shows.
const LINES_SHOWN: usize = 18;
/// Errors that come from what this computer or our turtle lacks, and not from the student.
const OUR_ERRORS: [&str; 4] = ["ModuleNotFoundError", "NoTk", "TclError", "MemoryError"];

impl Played {
    /// The exception that the game died of, as its last line of errors.
    pub fn crash(&self) -> Option<&str> {
        let has_traceback = self.errors.contains("Traceback (most recent call last)")
            || self.errors.contains("Error: ") && self.errors.contains("  File \"");
        self.errors
            .lines()
            .last()
            .filter(|_| has_traceback && !self.timed_out)
    }

    pub fn crashed_with(&self, error: &str) -> bool {
        self.crash().is_some_and(|line| line.contains(error))
    }

    /// Whether it crashed, and neither this computer nor our answers can be to blame.
    pub fn crashed_by_itself(&self) -> bool {
        // Our first guess could crash a game that starts by asking for something else.
        self.crash().is_some()
            && self.prompts.len() != 1
            && !self.ran_out_of_answers()
            && !OUR_ERRORS.iter().any(|error| self.crashed_with(error))
    }

    /// Whether it asked for more than was typed. A last "Press Enter", after saving, is fine.
    pub fn ran_out_of_answers(&self) -> bool {
        let asked_for_more = self.prompts.len() > self.typed.len() && self.saved().is_none();
        asked_for_more || self.crashed_with("EOFError")
    }

    /// The last place in the student's own files that its traceback names.
    pub fn last_place(&self) -> Option<(&str, usize)> {
        let mut places = self.errors.lines().filter_map(|line| {
            let (file, rest) = line.strip_prefix("  File \"")?.split_once("\", line ")?;
            Some((file, rest.split(',').next()?.trim().parse().ok()?))
        });
        places.rfind(|(file, _)| !file.starts_with(['/', '<']) && !file.contains(':'))
    }

    /// Which line of the scores has our player, and their score.
    pub fn saved(&self) -> Option<(usize, Option<u64>)> {
        let name = NAME.to_lowercase();
        let line = self
            .scores
            .iter()
            .position(|line| line.to_lowercase().contains(&name))?;
        let lowercase = self.scores[line].to_lowercase();
        let (_, after_name) = lowercase.split_once(&name)?;
        let mut numbers = after_name.split(|c: char| !c.is_ascii_digit());
        Some((line, numbers.find_map(|digits| digits.parse().ok())))
    }

    /// Whether our player and a score are on this line, and each of the old lines is kept.
    pub fn saved_at(&self, line: usize, old_lines: &str) -> bool {
        let is_kept = |old: &str| {
            let mut lines = self.scores.iter();
            lines.any(|kept| kept.split_whitespace().eq(old.split(' ')))
        };
        matches!(self.saved(), Some((at, Some(_))) if at == line) && old_lines.lines().all(is_kept)
    }

    /// Whether the round ended just when it should have, with this score if any was saved.
    pub fn went_as_typed(&self, score: u64) -> bool {
        match self.saved() {
            // The name is our last answer, so the others were all taken before it.
            Some((_, saved)) => saved.is_none_or(|saved| saved == score),
            None => self.prompts.len() == self.typed.len() && !self.saved_another_answer(),
        }
    }

    /// Whether a guess or the "N" was taken for the player's name.
    fn saved_another_answer(&self) -> bool {
        let is_typed = |name: &str| self.typed.iter().any(|it| it.eq_ignore_ascii_case(name));
        let mut names = self.scores.iter().filter_map(|line| line.split(' ').next());
        names.any(is_typed)
    }

    /// How many times in a row it asked its first question, if it has words in its prompts.
    pub fn first_question_repeats(&self) -> usize {
        // A prompt may count the guesses that are left.
        let wording = |prompt: &String| prompt.replace(|c: char| !c.is_alphabetic(), "");
        let first = self.prompts.first().map(wording).unwrap_or_default();
        let same = self
            .prompts
            .iter()
            .take_while(|prompt| wording(prompt) == first);
        if first.is_empty() { 0 } else { same.count() }
    }

    /// The first miss, from 1, after which the picture had no new line or fill.
    pub fn first_miss_with_no_growth(&self) -> Option<usize> {
        let pieces: Vec<_> = self.pictures.iter().map(pieces).collect();
        let stands_still = |pair: &[HashSet<_>]| pair[1].is_subset(&pair[0]);
        pieces
            .windows(2)
            .position(stands_still)
            .map(|index| index + 1)
    }

    /// What was asked, typed, printed and saved, a line each.
    pub fn transcript(&self) -> String {
        let mut lines = Vec::new();
        for (number, prompt) in self.prompts.iter().enumerate().take(LINES_SHOWN) {
            let answer = self
                .typed
                .get(number)
                .unwrap_or(&"(nothing: the answers had run out)");
            lines.push(format!("asked {:?}, typed {answer}", prompt.trim()));
        }
        let printed: Vec<&str> = self
            .printed
            .lines()
            .filter(|line| !line.trim().is_empty())
            .collect();
        let last_printed = &printed[printed.len().saturating_sub(3)..];
        lines.extend(
            last_printed
                .iter()
                .map(|line| format!("printed: {line:.160}")),
        );
        let crash = self.crash().filter(|_| !self.crashed_with("EOFError"));
        lines.extend(crash.map(|line| format!("crashed: {line:.160}")));
        if self.timed_out {
            lines.push(format!("still running after {} s", TIMEOUT.as_secs()));
        }
        lines.push(format!("scores.txt: {:.160}", self.scores.join(" / ")));
        lines.join("\n")
    }
}

/// Each step of each line or outline in a picture, to the nearest pixel, with how it is painted.
/// So inking or filling an earlier outline is new. Text is left out.
fn pieces(picture: &Scene) -> HashSet<([i64; 4], String)> {
    let mut pieces = HashSet::new();
    for mark in picture.marks() {
        let paint = match mark {
            Mark::Line(line) => format!("{:?} {}", line.color, line.width),
            Mark::Polygon(polygon) => format!("{:?} fill", polygon.fill),
            Mark::Text(_) => continue,
            _ => String::new(),
        };
        let points = mark.points();
        let next = points.iter().skip(1).chain(points.last());
        for (from, to) in points.iter().zip(next) {
            let step = [from.x, from.y, to.x, to.y].map(|number| number.round() as i64);
            pieces.insert((step, paint.clone()));
        }
    }
    pieces
}
