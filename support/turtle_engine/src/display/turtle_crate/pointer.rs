//! Keeps the mouse pointer out of the `turtle` crate's window on X11.
//!
//! The crate's old window library aborts when it hears that the pointer has entered. So the
//! pointer is held while the window opens, and the window is then made one that it passes through.

use std::error::Error;
use std::thread;
use std::time::{Duration, Instant};

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::shape::{ConnectionExt as _, SK, SO};
use x11rb::protocol::xinput::{ConnectionExt as _, Device, DeviceType, GrabOwner};
use x11rb::protocol::xproto::{
    AtomEnum, ClipOrdering, ConnectionExt as _, GrabMode, GrabStatus, Window,
};
use x11rb::rust_connection::RustConnection;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// How long to wait for the pointer to be free, and for the window to appear.
const PATIENCE: Duration = Duration::from_secs(5);

/// The pointer is held for as long as this connection lasts.
pub(super) struct HeldPointer {
    server: RustConnection,
    root: Window,
}

impl HeldPointer {
    /// It fails if there is no X server, and then there is nothing to guard against.
    pub fn take() -> Outcome<Self> {
        let (server, screen) = x11rb::connect(None)?;
        let root = server.setup().roots[screen].root;
        server.xinput_xi_query_version(2, 0)?.reply()?;
        let devices = server.xinput_xi_query_device(Device::ALL_MASTER)?.reply()?;
        let held = Self { server, root };
        for device in devices.infos {
            if device.type_ == DeviceType::MASTER_POINTER {
                keep_trying(|| Ok(held.grab(device.deviceid)?.then_some(())))?;
            }
        }
        Ok(held)
    }

    /// Makes the window with this title take no pointer, and lets the pointer go.
    pub fn keep_out_of(self, title: &str) -> Outcome<()> {
        let window = keep_trying(|| self.find(self.root, title))?;
        let order = ClipOrdering::UNSORTED;
        let no_area = self
            .server
            .shape_rectangles(SO::SET, SK::INPUT, order, window, 0, 0, &[])?;
        Ok(no_area.check()?)
    }

    /// The library listens through XInput 2, which an ordinary grab doesn't silence.
    fn grab(&self, device: u16) -> Outcome<bool> {
        let mode = GrabMode::ASYNC;
        let owner = GrabOwner::NO_OWNER;
        let request = self.server.xinput_xi_grab_device(
            self.root,
            CURRENT_TIME,
            0_u32,
            device,
            mode,
            mode,
            owner,
            &[0],
        );
        Ok(request?.reply()?.status == GrabStatus::SUCCESS)
    }

    /// Looks for the window with a title, at or under this one.
    fn find(&self, window: Window, title: &str) -> Outcome<Option<Window>> {
        let name = self
            .server
            .get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 64);
        if name?.reply()?.value == title.as_bytes() {
            return Ok(Some(window));
        }
        let children = self.server.query_tree(window)?.reply()?.children;
        // Another program's window may close while it is being looked at.
        let find_in = |child| self.find(child, title).ok()?;
        Ok(children.into_iter().find_map(find_in))
    }
}

fn keep_trying<T>(mut attempt: impl FnMut() -> Outcome<Option<T>>) -> Outcome<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = attempt()? {
            return Ok(found);
        }
        thread::sleep(Duration::from_millis(10));
    }
    Err("it took too long".into())
}
