//! A console and files for tests.

use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Cursor, Read, Write};
use std::path::Path;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use crate::console::{Console, Input, Keyboard};

type Buffer = BufReader<Box<dyn Read + Send>>;

/// Stands in for standard input: every clone reads from the same locked buffer.
#[derive(Clone)]
pub struct SharedInput(Arc<Mutex<Buffer>>);

impl SharedInput {
    /// Puts one buffer in front of the source, as standard input has.
    pub fn new(source: impl Read + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(BufReader::new(Box::new(source)))))
    }

    /// Returns once another thread holds the buffer.
    pub fn wait_for_a_reader(&self) {
        while self.0.try_lock().is_ok() {
            thread::yield_now();
        }
    }

    /// Reads all that is left.
    pub fn rest(&self) -> String {
        io::read_to_string(self.buffer()).unwrap()
    }
}

impl Input for SharedInput {
    /// Locks the buffer, so that the other clones wait.
    fn buffer(&self) -> Box<dyn BufRead + '_> {
        Box::new(LockedBuffer(self.0.lock().unwrap()))
    }
}

struct LockedBuffer<'a>(MutexGuard<'a, Buffer>);

impl Read for LockedBuffer<'_> {
    /// Reads through the lock. A guard doesn't pass `Read` on by itself.
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.read(bytes)
    }
}

impl BufRead for LockedBuffer<'_> {
    /// Shows what is in the buffer, and takes none of it.
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.0.fill_buf()
    }

    /// Takes these bytes, so that no other clone gets them.
    fn consume(&mut self, count: usize) {
        self.0.consume(count);
    }
}

/// Keeps all that is written to it.
#[derive(Clone, Default)]
struct Transcript(Rc<RefCell<Vec<u8>>>);

impl Write for Transcript {
    /// Adds to the bytes that every clone shares.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    /// Nothing is held back, so there is nothing to do.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Runs `talk` with `typed` as the input. Gives its result, and all that it printed.
pub fn converse<T>(typed: impl AsRef<[u8]>, talk: impl FnOnce(&mut Console) -> T) -> (T, String) {
    let transcript = Transcript::default();
    let keyboard = Keyboard::new(SharedInput::new(Cursor::new(typed.as_ref().to_vec())));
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
