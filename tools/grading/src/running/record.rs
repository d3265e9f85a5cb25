//! What one run of a student's program did, as plain data.

use std::sync::Arc;

use drawing::Scene;

use crate::findings::{Finding, Verdict};

/// What `marking_notes.py` puts around a note, and between its fields.
const NOTE: char = '\x1e';
const FIELD: char = '\x1f';
/// How many questions, and how many last lines of printing, a transcript shows.
const QUESTIONS_SHOWN: usize = 18;
const LINES_SHOWN: usize = 6;

/// A line of the student's. Its file is empty if it isn't known.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Place {
    pub file: String,
    pub line: usize,
}

/// Something that the harness saw: its kind, where it happened, and its details.
#[derive(Clone, Debug)]
pub(crate) struct Note {
    pub kind: String,
    pub place: Place,
    pub details: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Ending {
    #[default]
    Finished,
    /// It asked for more than was typed.
    OutOfAnswers,
    /// It crashed, or passed a limit. The text follows "it".
    Broke(Place, String),
    /// It didn't finish, and our Python or this computer may be why. The text follows "it".
    Unclear(Place, String),
}

/// A turn is all that a program does up to reading a line. The last one ends with the program.
#[derive(Clone, Default)]
pub(crate) struct Record {
    pub typed: Vec<String>,
    /// What it printed in each turn, with the prompt.
    pub printed: Vec<String>,
    /// What it wrote in the window in each turn, with spaces between.
    pub written: Vec<String>,
    /// The line that read each answer.
    pub reads: Vec<Place>,
    pub notes: Vec<Note>,
    /// The picture at each of the first questions.
    pub pictures: Vec<Arc<Scene>>,
    /// The picture before each erasure in the turn before the last of those.
    pub erased: Vec<Arc<Scene>>,
    /// The picture at the end, if the plan keeps it.
    pub last_picture: Option<Arc<Scene>>,
    pub has_printed_errors: bool,
    /// The text of the file that the plan reads back, if there is one afterwards.
    pub file_after: Option<String>,
    pub ending: Ending,
}

impl Record {
    /// Splits a program's output into turns and notes.
    pub(super) fn read_output(&mut self, output: &str) {
        self.printed = vec![String::new()];
        for (number, piece) in output.replace('\r', "").split(NOTE).enumerate() {
            match Note::read(piece).filter(|_| number % 2 == 1) {
                Some(note) if note.kind == "read" => {
                    self.reads.push(note.place);
                    self.printed.push(String::new());
                }
                Some(note) => self.notes.push(note),
                None => self
                    .printed
                    .last_mut()
                    .expect("there is a turn")
                    .push_str(piece),
            }
        }
    }

    /// The notes of one kind, in order.
    pub fn noted(&self, kind: &str) -> impl DoubleEndedIterator<Item = &Note> {
        self.notes.iter().filter(move |note| note.kind == kind)
    }

    /// The last line that opened a file.
    pub fn place_opening(&self, file: &str) -> Place {
        let mut notes = self.noted("open").rev();
        let note = notes.find(|note| note.detail(0) == file && note.place.line > 0);
        note.map(|note| note.place.clone()).unwrap_or_default()
    }

    /// The line that read an answer, counting from 0.
    pub fn place_reading(&self, answer: usize) -> Place {
        self.reads.get(answer).cloned().unwrap_or_default()
    }

    /// In a followed run, the line that ended the loop which reads an answer, counting from 0.
    /// If nothing did, it is the start of that loop. Failing both, it is the line that reads.
    pub fn place_ending_loop(&self, answer: usize) -> Place {
        let in_turn = |kind: &str, turn: usize| {
            let kind = format!("{kind} {turn}");
            let note = self
                .notes
                .iter()
                .find(|it| it.kind == kind && it.place.line > 0);
            note.map(|note| note.place.clone())
        };
        let reading = self.place_reading(answer);
        let asked = self
            .reads
            .iter()
            .skip(answer)
            .take_while(|it| **it == reading);
        let last_turn = answer + asked.count();
        // After our last letter, a game that is still guessing only asks again or crashes.
        let last_answer = last_turn.checked_sub(1).and_then(|it| self.typed.get(it));
        let took_a_letter = last_answer.is_some_and(|it| it.len() == 1);
        let left = in_turn("leaves", last_turn).filter(|_| took_a_letter);
        left.or(in_turn("loops", answer + 1)).unwrap_or(reading)
    }

    /// In a followed run, each line that stored or returned a number in one turn, and the number.
    pub fn stored(&self, turn: usize) -> Vec<(Place, f64)> {
        let with_number = |note: &Note| Some((note.place.clone(), note.detail(0).parse().ok()?));
        Vec::from_iter(
            self.noted(&format!("stores {turn}"))
                .filter_map(with_number),
        )
    }

    /// The last line that was printed before an answer was read.
    pub fn prompt(&self, answer: usize) -> &str {
        let turn = self.printed.get(answer).map_or("", |text| text.trim_end());
        turn.lines().last().unwrap_or_default().trim()
    }

    /// All that was printed or written in the window, in one turn.
    pub fn shown(&self, turn: usize) -> String {
        let [printed, written] =
            [&self.printed, &self.written].map(|all| all.get(turn).map_or("", |it| it));
        format!("{printed}\n{written}")
    }

    /// A finding with a transcript. It is at the line where the program broke, or else at `place`.
    pub fn finding(&self, verdict: Verdict, place: Place, reason: &str) -> Finding {
        let (place, reason) = match &self.ending {
            Ending::Broke(at, how) | Ending::Unclear(at, how) => {
                (at, format!("{reason}, but it {how}."))
            }
            _ => (&place, format!("{reason}.")),
        };
        let is_unclear = matches!(self.ending, Ending::Unclear(..));
        let verdict = if is_unclear { Verdict::Look } else { verdict };
        Finding::new(
            verdict,
            &place.file,
            place.line,
            reason + &self.transcript(),
        )
    }

    /// What was asked, typed, printed and saved, each on a new line.
    fn transcript(&self) -> String {
        let mut text = String::new();
        for answer in 0..self.reads.len().min(QUESTIONS_SHOWN) {
            let typed = self.typed.get(answer).map_or("nothing", |it| it);
            text += &format!("\nasked \"{:.160}\", typed {typed}", self.prompt(answer));
        }
        let last_turn = self.printed.last().map_or("", |it| it);
        let lines: Vec<&str> = last_turn
            .lines()
            .filter(|it| !it.trim().is_empty())
            .collect();
        for line in &lines[lines.len().saturating_sub(LINES_SHOWN)..] {
            text += &format!("\nprinted: {line:.160}");
        }
        if let Some(saved) = &self.file_after {
            let lines: Vec<&str> = saved.lines().take(20).collect();
            text += &format!("\nthe file then held: {:.160}", lines.join(" / "));
        }
        text
    }
}

impl Note {
    fn read(piece: &str) -> Option<Self> {
        let mut fields = piece.split(FIELD).map(str::to_owned);
        Some(Self {
            kind: fields.next()?,
            place: Place {
                file: fields.next()?,
                line: fields.next()?.parse().ok()?,
            },
            details: fields.collect(),
        })
    }

    pub fn detail(&self, number: usize) -> &str {
        self.details.get(number).map_or("", |detail| detail)
    }

    /// How a program ended, if this is the note of its crash.
    pub fn as_ending(&self) -> Ending {
        let error = format!("{}: {}", self.detail(0), self.detail(1).replace('\n', " "));
        let how = format!("crashed with {}", error.trim_end_matches([':', ' ', '.']));
        match (self.detail(0), self.detail(2)) {
            ("EOFError", _) => Ending::OutOfAnswers,
            (_, "1") => Ending::Unclear(self.place.clone(), how),
            _ => Ending::Broke(self.place.clone(), how),
        }
    }
}
