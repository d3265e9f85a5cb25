//! Starts a process with a socket to it that no other process can join.
//!
//! The process finds its end from the variable `TURTLE_GAMES_CHANNEL`.

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

const VARIABLE: &str = "TURTLE_GAMES_CHANNEL";
/// How long a Python may take to start. A virus scanner can make the first time slow.
pub(crate) const LONGEST_START: Duration = Duration::from_secs(30);

#[cfg(unix)]
pub(crate) use std::os::unix::net::UnixStream as Socket;

#[cfg(windows)]
pub(crate) use std::net::TcpStream as Socket;

/// Starts a process, which inherits one of a pair of sockets that have no name.
#[cfg(unix)]
pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Socket)> {
    use std::os::fd::AsRawFd;
    use std::sync::Mutex;

    use rustix::io::{FdFlags, fcntl_setfd};

    // One start at a time, or a process could inherit another's socket.
    static STARTING: Mutex<()> = Mutex::new(());
    let _starting = STARTING.lock();
    let (ours, theirs) = Socket::pair()?;
    fcntl_setfd(&theirs, FdFlags::empty())?;
    let child = command
        .env(VARIABLE, theirs.as_raw_fd().to_string())
        .spawn()?;
    drop(theirs);
    Ok((child, ours))
}

/// Starts a process, which connects to a port on this computer and says a password.
#[cfg(windows)]
pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Socket)> {
    use std::net::{Ipv4Addr, TcpListener};
    use std::time::Instant;

    use rand::TryRng;

    let mut bytes = [0; 16];
    rand::rngs::SysRng
        .try_fill_bytes(&mut bytes)
        .map_err(|_| io::ErrorKind::Other)?;
    let password = format!("{:032x}", u128::from_le_bytes(bytes));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    listener.set_nonblocking(true)?;
    let port = listener.local_addr()?.port();
    let mut child = command
        .env(VARIABLE, format!("{port} {password}"))
        .spawn()?;
    let start = Instant::now();
    while child.try_wait()?.is_none() && start.elapsed() < LONGEST_START {
        match listener.accept() {
            Ok((socket, _)) if says(&socket, &password).unwrap_or(false) => {
                return Ok((child, socket));
            }
            _ => std::thread::sleep(Duration::from_millis(2)),
        }
    }
    let _ = child.kill();
    let _ = child.wait();
    Err(io::Error::other("it ended without answering"))
}

/// Whether the first thing that a connection says is the password.
#[cfg(windows)]
fn says(mut socket: &Socket, password: &str) -> io::Result<bool> {
    socket.set_nonblocking(false)?;
    socket.set_nodelay(true)?;
    socket.set_read_timeout(Some(Duration::from_secs(2)))?;
    let mut said = vec![0; password.len()];
    io::Read::read_exact(&mut socket, &mut said)?;
    Ok(said == password.as_bytes())
}
