//! All that a program's thread and its display's thread share.
//!
//! The program draws on one scene and the display shows a copy. So a slow
//! display never holds the program up, and a half-drawn frame is never seen.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Controls;
use crate::scene::Scene;

type Waker = Box<dyn Fn() + Send>;

#[derive(Default)]
pub(crate) struct Link {
    live: Mutex<Live>,
    shown: Mutex<Scene>,
    controls: Mutex<Controls>,
    waker: Mutex<Option<Waker>>,
    watched: AtomicBool,
    closed: AtomicBool,
}

#[derive(Default)]
struct Live {
    scene: Scene,
    /// Changes stay out of sight until they are published.
    held: bool,
    /// The display has been woken and has yet to look.
    announced: bool,
}

/// A panic elsewhere already has its message, so it isn't repeated here.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Link {
    pub fn edit<T>(&self, change: impl FnOnce(&mut Scene) -> T) -> T {
        let mut live = lock(&self.live);
        if !live.held {
            self.announce(&mut live);
        }
        change(&mut live.scene)
    }

    pub fn read<T>(&self, read: impl FnOnce(&Scene) -> T) -> T {
        read(&lock(&self.live).scene)
    }

    pub fn hold(&self, held: bool) {
        lock(&self.live).held = held;
    }

    /// Lets the scene be seen as it now stands, even if it is held.
    pub fn publish(&self) {
        let mut live = lock(&self.live);
        lock(&self.shown).catch_up(&live.scene);
        self.announce(&mut live);
    }

    /// Looks at the scene as a viewer should see it.
    pub fn view<T>(&self, look: impl FnOnce(&Scene) -> T) -> T {
        let mut live = lock(&self.live);
        live.announced = false;
        let mut shown = lock(&self.shown);
        if !live.held {
            shown.catch_up(&live.scene);
        }
        drop(live);
        look(&shown)
    }

    pub fn controls(&self) -> MutexGuard<'_, Controls> {
        lock(&self.controls)
    }

    /// Changes the controls and has the display act on them.
    pub fn control(&self, change: impl FnOnce(&mut Controls)) {
        change(&mut self.controls());
        self.wake();
    }

    /// Attaches a display. `waker` is called when there is something new for it.
    pub fn watch(&self, waker: impl Fn() + Send + 'static) {
        *lock(&self.waker) = Some(Box::new(waker));
        self.watched.store(true, Ordering::Relaxed);
    }

    /// Notes that the display's window has gone.
    pub fn close(&self) {
        self.watched.store(false, Ordering::Relaxed);
        self.closed.store(true, Ordering::Relaxed);
    }

    pub fn is_watched(&self) -> bool {
        self.watched.load(Ordering::Relaxed)
    }

    pub fn is_closed(&self) -> bool {
        self.closed.load(Ordering::Relaxed)
    }

    fn announce(&self, live: &mut Live) {
        if !live.announced {
            live.announced = true;
            self.wake();
        }
    }

    fn wake(&self) {
        if let Some(wake) = &*lock(&self.waker) {
            wake();
        }
    }
}
