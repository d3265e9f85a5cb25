//! A console and files for tests.

use std::cell::RefCell;
use std::io::{self, Cursor, Write};
use std::path::Path;
use std::rc::Rc;

use crate::console::{Console, Keyboard};

/// Keeps all that is written to it.
#[derive(Clone, Default)]
struct Transcript(Rc<RefCell<Vec<u8>>>);

impl Write for Transcript {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Runs `talk` with `typed` as the input. Gives its result, and all that it printed.
pub fn converse<T>(typed: impl AsRef<[u8]>, talk: impl FnOnce(&mut Console) -> T) -> (T, String) {
    let transcript = Transcript::default();
    let keyboard = Keyboard::new(Cursor::new(typed.as_ref().to_vec()));
    let result = talk(&mut Console::new(
        keyboard,
        transcript.clone(),
        transcript.clone(),
    ));
    (result, String::from_utf8(transcript.0.take()).unwrap())
}

/// Runs `action` on a file with these contents, or on a missing one for `None`.
/// The file is called FILE in the result.
pub fn with_file(
    contents: Option<impl AsRef<[u8]>>,
    action: impl FnOnce(&Path) -> String,
) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file.txt");
    if let Some(contents) = contents {
        std::fs::write(&path, contents).unwrap();
    }
    action(&path).replace(path.to_str().unwrap(), "FILE")
}
