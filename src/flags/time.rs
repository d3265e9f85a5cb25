//! A length of time, as several flags take it.

use std::time::Duration;

/// Reads seconds, which may have a fraction but can't be negative.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.parse().ok();
    let time = number.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("it must be a number of seconds, such as 2.5")
}
