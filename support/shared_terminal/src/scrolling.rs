//! Keeps the top of the terminal still, while text scrolls below it.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

/// The escape code that has the terminal note where its cursor is.
pub const SAVE_CURSOR: &str = "\x1b7";
/// The escape code that puts the cursor back there.
pub const RESTORE_CURSOR: &str = "\x1b8";
const SCROLL_EVERYWHERE: &str = "\x1b[r";

/// These are changed only under the lock on standard output.
static IS_SPLIT: AtomicBool = AtomicBool::new(false);
static FIRST_ROW: AtomicUsize = AtomicUsize::new(0);
static LAST_ROW: AtomicUsize = AtomicUsize::new(0);

/// As [`split`], on a cleared screen and with the cursor in the first row that scrolls.
pub(crate) fn split_afresh(first: usize, last: usize) {
    let mut out = io::stdout().lock();
    // New lines first, so that what was on the screen goes into the scrollback.
    let _ = write!(out, "{}", "\n".repeat(last));
    split(first, last);
    write_if_split(&format!("\x1b[{first}H"));
}

/// Runs `pause` with the whole terminal scrolling, and then makes any split again.
#[cfg(unix)]
pub(crate) fn without_split(pause: impl FnOnce()) {
    let was_split = IS_SPLIT.load(Ordering::Relaxed);
    end_split();
    pause();
    if was_split {
        let [first, last] = [&FIRST_ROW, &LAST_ROW].map(|row| row.load(Ordering::Relaxed));
        split_afresh(first, last);
    }
}

/// Moves the split, so that only the rows from `first` to `last` scroll, counting from 1.
pub fn split(first: usize, last: usize) {
    let _out = io::stdout().lock();
    IS_SPLIT.store(true, Ordering::Relaxed);
    FIRST_ROW.store(first, Ordering::Relaxed);
    LAST_ROW.store(last, Ordering::Relaxed);
    write_if_split(&format!(
        "{SAVE_CURSOR}\x1b[{first};{last}r{RESTORE_CURSOR}"
    ));
}

/// Lets the whole terminal scroll again. With no split, it does nothing.
pub fn end_split() {
    // A thread that is writing to a full pipe may hold the lock for ever.
    if !IS_SPLIT.load(Ordering::Relaxed) {
        return;
    }
    let _out = io::stdout().lock();
    write_if_split(&format!("{SAVE_CURSOR}{SCROLL_EVERYWHERE}{RESTORE_CURSOR}"));
    IS_SPLIT.store(false, Ordering::Relaxed);
}

/// Writes all at once, so that no other text lands inside it, and never over a shell's.
pub fn write_if_split(text: &str) {
    let mut out = io::stdout().lock();
    if IS_SPLIT.load(Ordering::Relaxed) {
        // A terminal that has gone needs no picture.
        let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
    }
}
