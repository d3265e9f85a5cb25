//! The channel on Windows: the process connects to a port on this computer, and says a password.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use rand::TryRng;
use rand::rngs::SysRng;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

pub(super) use std::net::{TcpStream as Source, TcpStream as Writer};

pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Source, Writer)> {
    let password = new_password()?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    listener.set_nonblocking(true)?;
    let address = format!("port {} {password}", listener.local_addr()?.port());
    let mut child = command.env(super::start::VARIABLE, address).spawn()?;
    let start = Instant::now();
    while child.try_wait()?.is_none() && start.elapsed() < super::start::LONGEST_START {
        match listener.accept() {
            Ok((socket, _)) if says(&socket, &password).unwrap_or(false) => {
                return Ok((child, socket.try_clone()?, socket));
            }
            _ => thread::sleep(Duration::from_millis(2)),
        }
    }
    let _ = child.kill();
    let _ = child.wait();
    Err(io::Error::other("it is too old, or is some other program"))
}

/// Connects to the port of the Python that has started this process, and says its password.
pub(super) fn join(port: &str, password: &str) -> io::Result<(Source, Writer)> {
    let port: u16 = port.parse().map_err(io::Error::other)?;
    let mut socket = TcpStream::connect((Ipv4Addr::LOCALHOST, port))?;
    socket.set_nodelay(true)?;
    socket.write_all(password.as_bytes())?;
    Ok((socket.try_clone()?, socket))
}

fn new_password() -> io::Result<String> {
    let mut bytes = [0; 16];
    let filled = SysRng.try_fill_bytes(&mut bytes);
    filled.map_err(|error| io::Error::other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// Whether the first thing that a connection says is the password.
fn says(mut socket: &TcpStream, password: &str) -> io::Result<bool> {
    socket.set_nonblocking(false)?;
    socket.set_nodelay(true)?;
    socket.set_read_timeout(Some(Duration::from_secs(2)))?;
    let mut said = vec![0; password.len()];
    socket.read_exact(&mut said)?;
    Ok(said == password.as_bytes())
}

/// Reads what has come, or fails with `WouldBlock`.
///
/// The writer shares this socket and must wait, so we can't make it non-blocking. We poll instead.
pub(super) fn read_now(socket: &mut Source, buffer: &mut [u8]) -> io::Result<usize> {
    let no_wait = Timespec::default();
    match poll(&mut [PollFd::new(socket, PollFlags::IN)], Some(&no_wait))? {
        0 => Err(io::ErrorKind::WouldBlock.into()),
        _ => socket.read(buffer),
    }
}
