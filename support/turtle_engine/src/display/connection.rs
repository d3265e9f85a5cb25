//! All that a program's thread and its display's thread share.
//!
//! A display paints from its own copy of the scene, and holds no lock while it
//! does. So a slow display skips frames, and never holds the program up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard};

use super::controls::Controls;
use super::events::{Event, EventQueue};
use super::lock;
use super::prompt::{Answer, Prompt, Typing};
use super::shared_scene::SharedScene;
use super::terminal_keys::TerminalKeys;
use crate::scene::{DEFAULT_TITLE, Scene};

type OnLine = Box<dyn Fn(String) + Send>;

#[derive(Default)]
pub(crate) struct Connection {
    scene: Mutex<SharedScene>,
    requests: Mutex<Requests>,
    pub events: EventQueue,
    pub controls: Controls,
    pub terminal_keys: TerminalKeys,
    /// Takes each line that is typed in the bar. Its lock is its own, so that it may ask again.
    on_line: Mutex<Option<OnLine>>,
    /// Tells the display that there is something new.
    waker: Mutex<Option<Box<dyn Fn() + Send>>>,
    is_attached: AtomicBool,
    is_window: AtomicBool,
    /// Whether the window stays up when a program closes it, for the next run.
    is_kept_open: AtomicBool,
}

/// What a program asks of its display, apart from the picture.
#[derive(Clone)]
pub(crate) struct Requests {
    pub title: String,
    /// In logical pixels, which a HiDPI screen makes larger.
    pub window_size: (u32, u32),
    pub wants_focus: bool,
    pub wants_close: bool,
    /// The program has ended, so the display may too.
    pub is_finished: bool,
    pub prompt: Prompt,
    /// Shown over the picture.
    pub error: Option<Arc<str>>,
}

impl Default for Requests {
    fn default() -> Self {
        Self {
            title: DEFAULT_TITLE.to_owned(),
            window_size: (800, 600),
            wants_focus: false,
            wants_close: false,
            is_finished: false,
            prompt: Prompt::default(),
            error: None,
        }
    }
}

/// The program's side.
impl Connection {
    /// Locks the scene for a change, and tells the display unless changes are being kept from it.
    pub fn lock_scene(&self) -> MutexGuard<'_, SharedScene> {
        let mut shared = lock(&self.scene);
        if !shared.shows_published_only && !shared.wake_is_pending {
            self.wake_for_scene(&mut shared);
        }
        shared
    }

    /// Makes one change to the scene.
    #[inline]
    pub fn edit<T>(&self, change: impl FnOnce(&mut Scene) -> T) -> T {
        change(&mut self.lock_scene().live)
    }

    /// Looks at all that has been drawn.
    pub fn read<T>(&self, look: impl FnOnce(&Scene) -> T) -> T {
        look(&lock(&self.scene).live)
    }

    /// Looks at the scene as a viewer sees it.
    pub fn read_visible<T>(&self, look: impl FnOnce(&Scene) -> T) -> T {
        look(lock(&self.scene).visible())
    }

    /// Shows the scene as it now stands, and keeps later changes from the display until the next call.
    pub fn publish(&self) {
        let mut shared = lock(&self.scene);
        shared.publish();
        shared.shows_published_only = true;
        self.wake_for_scene(&mut shared);
    }

    /// Shows the scene as it now stands, and each later change as it is made.
    pub fn show_each_change(&self) {
        let mut shared = lock(&self.scene);
        shared.shows_published_only = false;
        self.wake_for_scene(&mut shared);
    }

    /// Changes the requests, and has the display act on them.
    pub fn request(&self, change: impl FnOnce(&mut Requests)) {
        change(&mut self.requests());
        self.wake();
    }

    /// Shows or hides the grid. It doesn't wake the display, so a window still opens at its first call.
    pub fn set_grid(&self, has_grid: bool) {
        lock(&self.scene).set_grid(has_grid);
    }

    pub fn title(&self) -> String {
        self.requests().title.clone()
    }

    /// Closes the window.
    pub fn close(&self) {
        self.events.close();
        self.request(|wanted| wanted.wants_close = !self.is_kept_open());
    }

    /// Has the display show the picture again after it was closed, if that display is still there.
    pub fn reopen(&self) {
        self.requests().wants_close = false;
        self.events.reopen();
        self.wake();
    }

    /// Gives the display a bar for typing, whose lines go to `on_line`.
    pub fn add_bar(&self, on_line: OnLine) {
        *lock(&self.on_line) = Some(on_line);
        self.requests().prompt.has_bar = true;
    }

    /// Whether a display is showing the picture now.
    pub fn has_open_display(&self) -> bool {
        self.is_attached.load(Ordering::Relaxed) && !self.events.is_closed()
    }

    /// Whether keys and clicks can still come.
    pub fn takes_input(&self) -> bool {
        let is_listening = || !self.controls.programs_keys().is_empty();
        let has_terminal = self.terminal_keys.are_offered() && !self.events.is_closed();
        self.has_open_window() || (has_terminal && is_listening())
    }

    /// Whether the display is a window, with its bar for typing, and is still open.
    pub fn has_open_window(&self) -> bool {
        self.is_window.load(Ordering::Relaxed) && !self.events.is_closed()
    }

    /// Wakes the display, unless it has yet to look since the last time.
    fn wake_for_scene(&self, shared: &mut SharedScene) {
        if !shared.wake_is_pending {
            shared.wake_is_pending = true;
            self.wake();
        }
    }

    /// Has the display look again at all that it shows.
    pub fn wake(&self) {
        if let Some(wake) = &*lock(&self.waker) {
            wake();
        }
    }
}

/// For a program that is run again and again.
impl Connection {
    pub fn keep_open(&self) {
        self.is_kept_open.store(true, Ordering::Relaxed);
    }

    pub fn is_kept_open(&self) -> bool {
        self.is_kept_open.load(Ordering::Relaxed)
    }

    /// Empties the scene, while the display goes on showing what it did.
    pub fn start_picture_out_of_sight(&self) {
        let mut shared = lock(&self.scene);
        if !std::mem::replace(&mut shared.shows_published_only, true) {
            shared.publish();
        }
        shared.live.replace_with(Scene::default());
    }

    /// Shows that scene, with none of what an earlier run asked for.
    pub fn show_new_picture(&self) {
        *self.requests() = Requests::default();
        self.show_each_change();
    }
}

/// The display's side.
impl Connection {
    /// Says that the user has closed the display.
    pub(super) fn note_closed(&self) {
        self.is_kept_open.store(false, Ordering::Relaxed);
        self.events.close();
    }

    /// Attaches a display. `waker` is called when there is something new for it.
    pub(super) fn attach(&self, waker: impl Fn() + Send + 'static) {
        *lock(&self.waker) = Some(Box::new(waker));
        self.is_attached.store(true, Ordering::Relaxed);
    }

    /// Says that the display has gone for good, so that no window can be opened again.
    pub(super) fn detach(&self) {
        self.is_attached.store(false, Ordering::Relaxed);
        self.is_window.store(false, Ordering::Relaxed);
    }

    /// Gives a channel that gets a message when there is something new, without attaching.
    pub(super) fn changes(&self) -> Receiver<()> {
        let (sender, receiver) = mpsc::channel();
        // A display that has stopped no longer listens, which is no error.
        *lock(&self.waker) = Some(Box::new(move || sender.send(()).unwrap_or(())));
        receiver
    }

    /// Attaches a display that waits on a channel for something new.
    pub(super) fn attach_by_channel(&self) -> Receiver<()> {
        self.is_attached.store(true, Ordering::Relaxed);
        self.changes()
    }

    /// Says that the attached display is a window, which sends keys, clicks and answers.
    pub(super) fn mark_as_window(&self) {
        self.is_window.store(true, Ordering::Relaxed);
    }

    /// Brings a display's own copy of the scene up to date.
    pub(super) fn update_copy(&self, copy: &mut Scene) {
        let mut shared = lock(&self.scene);
        shared.wake_is_pending = false;
        copy.catch_up(shared.visible());
    }

    pub(super) fn requests(&self) -> MutexGuard<'_, Requests> {
        lock(&self.requests)
    }

    /// Passes a key to the prompt, and a finished line to whoever asked for it.
    pub(super) fn type_in(&self, typing: Typing) {
        let mut requests = self.requests();
        let is_for_program = requests.prompt.program_is_waiting;
        let answer = requests.prompt.type_in(typing);
        // Unlocked before `on_line` is called, which may ask the next question.
        drop(requests);
        self.wake();
        match (answer, &*lock(&self.on_line)) {
            (Answer::Line(line), _) if is_for_program => {
                self.events.send(Event::Answer(Some(line)))
            }
            (Answer::Cancelled, _) if is_for_program => self.events.send(Event::Answer(None)),
            (Answer::Line(line), Some(on_line)) => on_line(line),
            _ => {}
        }
    }
}
