//! Shows the picture in the top of the terminal, while text scrolls below it.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, thread};

use super::Link;
use crate::render::{Canvas, Colors, rows_of_text};

/// A slow connection can keep up with this.
const FRAME_TIME: Duration = Duration::from_millis(50);
/// How often to look for a change of size.
const IDLE_TIME: Duration = Duration::from_millis(300);
/// Enough for one turn of either game.
const TEXT_ROWS: usize = 8;

const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";

/// Whether scrolling is confined, and so must be freed before the program ends.
static SPLIT: AtomicBool = AtomicBool::new(false);

/// Whether standard output is a terminal that can move its cursor.
pub(super) fn is_usable() -> bool {
    #[cfg(windows)]
    let takes_escapes = winapi_util::console::Console::stdout()
        .is_ok_and(|mut console| console.set_virtual_terminal_processing(true).is_ok());
    #[cfg(not(windows))]
    let takes_escapes = env::var_os("TERM").is_none_or(|name| name != "dumb");
    takes_escapes && io::stdout().is_terminal()
}

/// Splits the terminal, and returns the loop that draws until the program finishes.
pub(super) fn open(link: &Link) -> impl FnOnce() + Send {
    let (wake, wakes) = mpsc::channel();
    link.watch(move || wake.send(()).unwrap_or(()));
    let (columns, rows) = size();
    SPLIT.store(true, Ordering::Relaxed);
    // New lines first, so that what was on the screen goes into the scrollback.
    let first_text_row = picture_rows(rows) + 1;
    write_whole(&format!(
        "{}{}\x1b[{first_text_row}H",
        "\n".repeat(rows),
        confine(rows)
    ));
    let terminal = Terminal {
        size: (columns, rows),
        canvas: Canvas::default(),
        shown: Vec::new(),
    };
    move || terminal.follow(link, &wakes)
}

/// Gives the whole terminal back. It is safe to call at any time.
pub(super) fn restore() {
    if SPLIT.swap(false, Ordering::Relaxed) {
        let mut out = io::stdout().lock();
        let _ = write!(out, "{SAVE_CURSOR}\x1b[r{RESTORE_CURSOR}").and_then(|()| out.flush());
    }
}

/// Prints the finished picture as plain lines, for a pipe or a file.
pub(super) fn print_once(link: &Link) {
    let (columns, rows) = size();
    let (mut canvas, area) = (Canvas::default(), (columns, picture_rows(rows)));
    let lines = link.read(|scene| rows_of_text(&mut canvas, scene, area, colors()));
    let _ = writeln!(io::stdout(), "{}", lines.join("\n"));
}

struct Terminal {
    size: (usize, usize),
    canvas: Canvas,
    shown: Vec<String>,
}

impl Terminal {
    fn follow(mut self, link: &Link, wakes: &Receiver<()>) {
        loop {
            let woken = wakes.recv_timeout(IDLE_TIME).is_ok();
            wakes.try_iter().for_each(drop);
            let finished = link.controls().finished;
            if self.resize() || woken || finished {
                self.draw(link);
            }
            if finished {
                return restore();
            }
            thread::sleep(FRAME_TIME);
        }
    }

    fn resize(&mut self) -> bool {
        let resized = size() != self.size;
        if resized {
            self.size = size();
            self.shown.clear();
            let (split, bottom) = (confine(self.size.1), self.size.1);
            write_whole(&format!(
                "{SAVE_CURSOR}{split}{RESTORE_CURSOR}\x1b[{bottom}d"
            ));
        }
        resized
    }

    fn draw(&mut self, link: &Link) {
        let area = (self.size.0, picture_rows(self.size.1));
        let rows = link.view(|scene| rows_of_text(&mut self.canvas, scene, area, colors()));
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

/// One write under the lock, so that the program's own text can't land inside it.
fn write_whole(text: &str) {
    let mut out = io::stdout().lock();
    if SPLIT.load(Ordering::Relaxed) {
        let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    }
}

fn confine(rows: usize) -> String {
    format!("\x1b[{};{rows}r", picture_rows(rows) + 1)
}

fn picture_rows(rows: usize) -> usize {
    rows.saturating_sub((rows / 3).clamp(2, TEXT_ROWS)).max(1)
}

fn size() -> (usize, usize) {
    let size = terminal_size::terminal_size();
    size.map_or((80, 24), |(columns, rows)| {
        (columns.0.into(), rows.0.into())
    })
}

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
