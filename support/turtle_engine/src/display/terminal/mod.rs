//! Shows the picture in the top of the terminal, while text scrolls below it.

mod keys;

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;
use std::{env, thread};

use shared_terminal::{RESTORE_CURSOR, SAVE_CURSOR, times_resumed, write_if_split};

use super::interruption::tidy_up_on_interrupt;
use super::{Backend, Connection, Error};
use crate::render::{Canvas, Colors, rows_of_text};
use crate::scene::Scene;

/// The shortest time between two frames, which a slow network can keep up with.
const FRAME_TIME: Duration = Duration::from_millis(50);
/// How often to look for a change of size.
const IDLE_TIME: Duration = Duration::from_millis(300);
/// The most rows that are left for text: enough for one turn of either game.
const TEXT_ROWS: usize = 8;

pub(super) struct Terminal {
    /// The program's own tidying, for when Ctrl+C ends it.
    pub on_interrupt: Option<fn()>,
}

impl Backend for Terminal {
    fn show(&mut self, connection: &Arc<Connection>, start: &mut dyn FnMut()) -> Result<(), Error> {
        if is_usable() {
            tidy_up_on_interrupt(self.on_interrupt);
            let changes = connection.attach_by_channel();
            let picture = PictureArea::open();
            let has_keyboard = connection.terminal_keys.offer();
            start();
            thread::scope(|scope| {
                if has_keyboard {
                    scope.spawn(|| keys::pass_on(connection));
                }
                picture.follow(connection, &changes);
            });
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
    times_resumed: u64,
}

impl PictureArea {
    /// Splits the terminal, and leaves the cursor in the part for text.
    fn open() -> Self {
        let (columns, rows) = size();
        shared_terminal::split_afresh(picture_rows(rows) + 1, rows);
        Self {
            size: (columns, rows),
            scene: Scene::default(),
            canvas: Canvas::default(),
            shown: Vec::new(),
            times_resumed: times_resumed(),
        }
    }

    /// Draws each change until the program has finished, and then restores the terminal.
    fn follow(mut self, connection: &Connection, changes: &Receiver<()>) {
        loop {
            let has_changed = changes.recv_timeout(IDLE_TIME).is_ok();
            // One frame serves for all of the changes so far.
            while changes.try_recv().is_ok() {}
            let is_finished = connection.requests().is_finished;
            if self.follow_terminal() || has_changed || is_finished {
                self.draw(connection);
            }
            if is_finished {
                return shared_terminal::end_split();
            }
            thread::sleep(FRAME_TIME);
        }
    }

    /// Follows a change of size, or a return from Ctrl+Z. Returns whether all must be drawn again.
    fn follow_terminal(&mut self) -> bool {
        if times_resumed() != self.times_resumed {
            self.times_resumed = times_resumed();
            self.shown.clear();
            return true;
        }
        if size() == self.size {
            return false;
        }
        self.size = size();
        self.shown.clear();
        let (_, rows) = self.size;
        shared_terminal::split(picture_rows(rows) + 1, rows);
        write_if_split(&format!("\x1b[{rows}d"));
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
            write_if_split(&format!("{SAVE_CURSOR}{changes}{RESTORE_CURSOR}"));
        }
        self.shown = rows;
    }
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
