//! Shows the picture in the top of the terminal, while text scrolls below it.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::time::Duration;
use std::{env, thread};

use super::launch::tidy_up_on_interrupt;
use super::{Backend, Connection, Error};
use crate::render::{Canvas, Colors, rows_of_text};
use crate::scene::Scene;

/// The shortest time between two frames, which a slow network can keep up with.
const FRAME_TIME: Duration = Duration::from_millis(50);
/// How often to look for a change of size.
const IDLE_TIME: Duration = Duration::from_millis(300);
/// The most rows that are left for text: enough for one turn of either game.
const TEXT_ROWS: usize = 8;

const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";
const SCROLL_EVERYWHERE: &str = "\x1b[r";

/// Whether scrolling is confined, and so must be freed before the program ends.
static SPLIT: AtomicBool = AtomicBool::new(false);

pub(super) struct Terminal {
    /// The program's own tidying, for when Ctrl+C ends it.
    pub on_interrupt: Option<fn()>,
}

impl Backend for Terminal {
    fn show(&mut self, connection: &Connection, start: &mut dyn FnMut()) -> Result<(), Error> {
        if is_usable() {
            tidy_up_on_interrupt(self.on_interrupt);
            let changes = connection.attach_by_channel();
            let picture = PictureArea::open();
            start();
            picture.follow(connection, &changes);
        } else {
            let changes = connection.changes();
            start();
            while changes.recv().is_ok() && !connection.requests().is_finished {}
            print_once(connection);
        }
        Ok(())
    }
}

/// Whether standard output is a terminal that can move its cursor.
pub(super) fn is_usable() -> bool {
    #[cfg(windows)]
    let takes_escapes = winapi_util::console::Console::stdout()
        .is_ok_and(|mut console| console.set_virtual_terminal_processing(true).is_ok());
    #[cfg(not(windows))]
    let takes_escapes = env::var_os("TERM").is_none_or(|name| name != "dumb");
    takes_escapes && io::stdout().is_terminal()
}

/// Gives the whole terminal back. It is safe to call at any time.
pub(super) fn restore() {
    if SPLIT.swap(false, Ordering::Relaxed) {
        let mut out = io::stdout().lock();
        let _ = write!(out, "{SAVE_CURSOR}{SCROLL_EVERYWHERE}{RESTORE_CURSOR}");
        let _ = out.flush();
    }
}

/// Prints the finished picture as plain lines, for a pipe or a file.
fn print_once(connection: &Connection) {
    let (columns, rows) = size();
    let area = (columns, picture_rows(rows));
    let lines =
        connection.read(|scene| rows_of_text(&mut Canvas::default(), scene, area, colors()));
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
}

/// The top of a split terminal.
struct PictureArea {
    /// The whole terminal's columns and rows.
    size: (usize, usize),
    /// The terminal's own copy of the scene.
    scene: Scene,
    canvas: Canvas,
    /// The rows of the last frame, so that only those that differ are sent.
    shown: Vec<String>,
}

impl PictureArea {
    /// Splits the terminal, and leaves the cursor in the part for text.
    fn open() -> Self {
        let (columns, rows) = size();
        SPLIT.store(true, Ordering::Relaxed);
        // New lines first, so that what was on the screen goes into the scrollback.
        let new_lines = "\n".repeat(rows);
        let split = scroll_below_picture(rows);
        let first_text_row = picture_rows(rows) + 1;
        write_whole(&format!("{new_lines}{split}\x1b[{first_text_row}H"));
        Self {
            size: (columns, rows),
            scene: Scene::default(),
            canvas: Canvas::default(),
            shown: Vec::new(),
        }
    }

    /// Draws each change until the program has finished, and then restores the terminal.
    fn follow(mut self, connection: &Connection, changes: &Receiver<()>) {
        loop {
            let has_changed = changes.recv_timeout(IDLE_TIME).is_ok();
            // One frame serves for all of the changes so far.
            while changes.try_recv().is_ok() {}
            let is_finished = connection.requests().is_finished;
            if self.follow_resize() || has_changed || is_finished {
                self.draw(connection);
            }
            if is_finished {
                return restore();
            }
            thread::sleep(FRAME_TIME);
        }
    }

    /// Splits the terminal afresh if its size has changed. Returns whether it has.
    fn follow_resize(&mut self) -> bool {
        if size() == self.size {
            return false;
        }
        self.size = size();
        self.shown.clear();
        let (_, rows) = self.size;
        let split = scroll_below_picture(rows);
        write_whole(&format!("{SAVE_CURSOR}{split}{RESTORE_CURSOR}\x1b[{rows}d"));
        true
    }

    fn draw(&mut self, connection: &Connection) {
        connection.update_copy(&mut self.scene);
        let area = (self.size.0, picture_rows(self.size.1));
        let rows = rows_of_text(&mut self.canvas, &self.scene, area, colors());
        let mut changes = String::new();
        for (y, row) in rows.iter().enumerate() {
            if self.shown.get(y) != Some(row) {
                changes += &format!("\x1b[{}H{row}", y + 1);
            }
        }
        if !changes.is_empty() {
            write_whole(&format!("{SAVE_CURSOR}{changes}{RESTORE_CURSOR}"));
        }
        self.shown = rows;
    }
}

/// Writes all at once under the lock, so that the program's own text can't land inside it.
fn write_whole(text: &str) {
    let mut out = io::stdout().lock();
    if SPLIT.load(Ordering::Relaxed) {
        let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    }
}

/// The escape code that lets only the rows below the picture scroll.
fn scroll_below_picture(rows: usize) -> String {
    format!("\x1b[{};{rows}r", picture_rows(rows) + 1)
}

/// How many of a terminal's rows the picture takes.
fn picture_rows(rows: usize) -> usize {
    rows.saturating_sub((rows / 3).clamp(2, TEXT_ROWS)).max(1)
}

/// The terminal's columns and rows.
fn size() -> (usize, usize) {
    let size = terminal_size::terminal_size();
    size.map_or((80, 24), |(columns, rows)| {
        (columns.0.into(), rows.0.into())
    })
}

/// The colours that the terminal can show, going by its variables.
fn colors() -> Colors {
    let variable = |name| env::var(name).unwrap_or_default();
    if !variable("NO_COLOR").is_empty() {
        Colors::None
    } else if cfg!(windows) || ["truecolor", "24bit"].contains(&&*variable("COLORTERM")) {
        Colors::Full
    } else {
        Colors::Indexed
    }
}
