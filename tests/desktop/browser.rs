//! Opens a page in a real browser.

use std::os::unix::fs::MetadataExt;

use crate::support::{Folder, finish};

/// With these, the browser shows no window and asks the network for nothing.
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync";

/// Opens a page in a new profile, and gives what the browser prints.
pub fn open_page(folder: &Folder, page: &str, action: &str) -> String {
    let profile = tempfile::tempdir().unwrap();
    let mut command = folder.command("chromium", &format!("{FLAGS} {action}"));
    command.arg(format!("--user-data-dir={}", profile.path().display()));
    // Chromium won't start its sandbox as root. A new folder's owner is this user.
    let is_root = profile.path().metadata().unwrap().uid() == 0;
    command.args(is_root.then_some("--no-sandbox"));
    command.arg(format!("file://{}", folder.path(page).display()));
    finish(command.spawn().expect("chromium is on PATH"), "")
        .succeeded()
        .out
}
