//! Lets a person edit one line. `tui-input` does the editing, and this shows it.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::{Input, InputRequest};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{KeyMode, times_resumed};

/// How long each look at the keyboard waits.
const LOOK_TIME: Duration = Duration::from_millis(40);
/// In bytes. Typing stops a little past this, so that a long paste is refused and not cut short.
const LONGEST_LINE: usize = 4096;
/// The fewest columns that an answer gets, however long its prompt.
const LEAST_ROOM: usize = 8;

/// How a line stands after a look at the keyboard.
#[derive(Debug, PartialEq, Eq)]
pub enum Progress {
    /// Enter has not come yet.
    Unfinished,
    /// The line is whole. The cursor is left at its end.
    Line(String),
    /// Ctrl+D was pressed on an empty line.
    End,
}

/// An answer that is being typed, after a prompt that has been printed.
#[derive(Debug)]
pub struct LineEditor {
    prompt: String,
    is_hidden: bool,
    input: Input,
    /// What is on the screen after the prompt, and how many bytes of it are before the cursor.
    shown: String,
    cursor: usize,
    times_resumed: u64,
}

impl LineEditor {
    /// Starts an empty line. A hidden one never shows.
    pub fn new(prompt: &str, is_hidden: bool) -> Self {
        Self {
            prompt: prompt.to_owned(),
            is_hidden,
            input: Input::default(),
            shown: String::new(),
            cursor: 0,
            times_resumed: times_resumed(),
        }
    }

    /// Takes a key if one comes in a moment, so that the caller can watch other things too.
    pub fn look(&mut self, keys: &KeyMode) -> io::Result<Progress> {
        if self.times_resumed != times_resumed() {
            self.start_on_a_new_line();
        }
        let Some(key) = keys.next_key(LOOK_TIME)? else {
            return Ok(Progress::Unfinished);
        };
        if key.code == KeyCode::Enter {
            return Ok(Progress::Line(self.input.value().to_owned()));
        }
        if is_end_of_input(key) && self.input.value().is_empty() {
            return Ok(Progress::End);
        }
        let is_full = self.input.value().len() > LONGEST_LINE;
        match request_for(key) {
            Some(InputRequest::InsertChar(_)) if is_full => {}
            Some(request) => self.edit(request),
            None => {}
        }
        Ok(Progress::Unfinished)
    }

    /// Takes the line off the screen, so that the caller can print whichever answer it takes.
    pub fn erase(&mut self) {
        self.show("", 0);
    }

    fn edit(&mut self, request: InputRequest) {
        self.input.handle(request);
        self.show_input();
    }

    fn start_on_a_new_line(&mut self) {
        self.times_resumed = times_resumed();
        self.shown.clear();
        self.cursor = 0;
        write_to_terminal(&self.prompt);
        self.show_input();
    }

    /// Shows as much around the cursor as fits in the row, since it can't go back to a row above.
    fn show_input(&mut self) {
        if self.is_hidden {
            return;
        }
        let size = crossterm::terminal::size().map(|(columns, _)| columns);
        let columns = size
            .ok()
            .filter(|&columns| columns > 0)
            .map_or(80, usize::from);
        let room = (columns - self.prompt.width() % columns - 1).max(LEAST_ROOM);
        let text = self.input.value().to_owned();
        let cursor = text
            .chars()
            .take(self.input.cursor())
            .map(char::len_utf8)
            .sum();
        let before = bytes_within(text[..cursor].chars().rev(), room);
        let rest = &text[cursor - before..];
        self.show(&rest[..bytes_within(rest.chars(), room)], before);
    }

    fn show(&mut self, text: &str, cursor: usize) {
        write_to_terminal(&changes((&self.shown, self.cursor), (text, cursor)));
        text.clone_into(&mut self.shown);
        self.cursor = cursor;
    }
}

/// What turns one text and cursor into another. It uses only backspaces, which every terminal has.
fn changes((old, old_cursor): (&str, usize), (new, cursor): (&str, usize)) -> String {
    let pairs = old[..old_cursor].chars().zip(new[..cursor].chars());
    let same: usize = pairs
        .take_while(|(a, b)| a == b)
        .map(|(a, _)| a.len_utf8())
        .sum();
    let back = |columns| "\u{8}".repeat(columns);
    let blanks = old.width().saturating_sub(new.width());
    let to_start = back(old[same..old_cursor].width());
    let to_cursor = back(new[cursor..].width() + blanks);
    to_start + &new[same..] + &" ".repeat(blanks) + &to_cursor
}

/// How many bytes of some characters fit in this many columns.
fn bytes_within(characters: impl Iterator<Item = char>, columns: usize) -> usize {
    let mut width = 0;
    let fits = |character: &char| {
        width += character.width().unwrap_or(0);
        width <= columns
    };
    characters.take_while(fits).map(char::len_utf8).sum()
}

/// Typing belongs on the terminal, and not in a file that the output is sent to.
fn write_to_terminal(text: &str) {
    let mut out: Box<dyn Write> = match io::stdout().is_terminal() {
        true => Box::new(io::stdout().lock()),
        false if io::stderr().is_terminal() => Box::new(io::stderr()),
        false => return,
    };
    // A terminal that has gone is noticed at the next key.
    let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
}

fn is_end_of_input(key: KeyEvent) -> bool {
    let letters: &[char] = if cfg!(windows) { &['d', 'z'] } else { &['d'] };
    let is_one = |&letter: &char| key.code == KeyCode::Char(letter);
    key.modifiers == KeyModifiers::CONTROL && letters.iter().any(is_one)
}

fn request_for(key: KeyEvent) -> Option<InputRequest> {
    let has_ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
    // Windows reports AltGr, which types characters such as @, as both Ctrl and Alt.
    let is_shortcut = has_ctrl != key.modifiers.contains(KeyModifiers::ALT);
    Some(match (key.code, is_shortcut) {
        (KeyCode::Char(character), false) => InputRequest::InsertChar(character),
        (KeyCode::Left, false) => InputRequest::GoToPrevChar,
        (KeyCode::Right, false) => InputRequest::GoToNextChar,
        (KeyCode::Left, true) => InputRequest::GoToPrevWord,
        (KeyCode::Right, true) => InputRequest::GoToNextWord,
        (KeyCode::Home, _) | (KeyCode::Char('a'), true) => InputRequest::GoToStart,
        (KeyCode::End, _) | (KeyCode::Char('e'), true) => InputRequest::GoToEnd,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => InputRequest::DeletePrevChar,
        (KeyCode::Delete, _) | (KeyCode::Char('d'), true) => InputRequest::DeleteNextChar,
        (KeyCode::Char('w'), true) => InputRequest::DeletePrevWord,
        (KeyCode::Char('u'), true) => InputRequest::DeleteLine,
        (KeyCode::Char('k'), true) => InputRequest::DeleteTillEnd,
        _ => return None,
    })
}

#[test]
fn only_what_has_changed_is_written() {
    let cases = [
        (("Mr", 2), ("Mry", 3), "y"),
        (("Mry", 1), ("Mary", 2), "ary<<"),
        (("Mary", 4), ("Mar", 3), "< <"),
        (("漢a", 4), ("", 0), "<<<   <<<"),
    ];
    for (old, new, expected) in cases {
        assert_eq!(changes(old, new).replace('\u{8}', "<"), expected);
    }
}
