//! What every system agrees on for starting Python.

use std::time::Duration;

/// The variable from which Python finds its end of the channel.
pub(super) const VARIABLE: &str = "TURTLE_GAMES_CHANNEL";
/// How long a Python may take to start. A virus scanner can make the first time slow.
pub(super) const LONGEST_START: Duration = Duration::from_secs(30);
