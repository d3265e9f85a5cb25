//! Reads an events file: keys and clicks, each at a time on the program's clock.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use super::duration_of;
use crate::display::{Button, Error, Event, Mouse, key_name};
use crate::scene::{Point, quoted, suggestion};

const KINDS: [&str; 5] = ["key", "press", "release", "click", "drag"];
/// No key has a longer name. A word is cut to this, since an error quotes it.
const LONGEST_KEY_NAME: usize = 40;

/// The events of one line, such as a press and a release, with places in the turtles' coordinates.
pub(crate) type Gesture = VecDeque<Event>;

/// Gestures and their times, earliest first.
pub(super) type Replay = VecDeque<(Duration, Gesture)>;

pub(super) fn read_replay(path: &Path) -> Result<Replay, Error> {
    let error = |line, cause| Error::BadEvents {
        path: path.into(),
        line,
        cause,
    };
    let file =
        text_file::read(path).map_err(|cause| error(None, format!("can't read it: {cause}.")))?;
    let mut replay = Vec::new();
    for (number, line) in (1..).zip(file.text.lines()) {
        let words = words_of(line);
        if let [time, rest @ ..] = &words[..] {
            let time = read_time(time).map_err(|cause| error(Some(number), cause))?;
            let events = read_events(rest).map_err(|cause| error(Some(number), cause))?;
            replay.push((time, Gesture::from(events)));
        }
    }
    // The sort keeps events of one time in the order of their lines.
    replay.sort_by_key(|&(time, _)| time);
    Ok(replay.into())
}

/// A line's words, up to any comment. In the place of a key, `#` is the key.
fn words_of(line: &str) -> Vec<&str> {
    let words = line.split_whitespace().enumerate();
    let before_comment = words.take_while(|&(index, word)| index == 2 || !word.starts_with('#'));
    before_comment.map(|(_, word)| word).collect()
}

fn read_time(word: &str) -> Result<Duration, String> {
    match word.parse::<f64>() {
        Ok(seconds) if seconds.is_finite() && seconds >= 0.0 => Ok(duration_of(seconds)),
        _ => Err(format!(
            "a line starts with seconds, such as 0.5, not {}.",
            quoted(word)
        )),
    }
}

/// The events that a line stands for, from its words after the time.
fn read_events(words: &[&str]) -> Result<Vec<Event>, String> {
    let (kind, details) = words.split_first().unwrap_or((&"", &[]));
    let kind = kind.to_lowercase();
    match (kind.as_str(), details) {
        ("key", [key]) => Ok(vec![
            Event::KeyDown(read_key(key)?),
            Event::KeyUp(read_key(key)?),
        ]),
        ("press", [key]) => Ok(vec![Event::KeyDown(read_key(key)?)]),
        ("release", [key]) => Ok(vec![Event::KeyUp(read_key(key)?)]),
        ("key" | "press" | "release", _) => {
            Err(format!("{kind} takes one key, as in: 1 {kind} Up"))
        }
        ("click", [_, _]) => read_drag(details),
        ("click", _) => Err("click takes an x and a y, as in: 1 click 10 -20".to_owned()),
        ("drag", [_, _, _, _, ..]) if details.len() % 2 == 0 => read_drag(details),
        ("drag", _) => Err("drag takes two or more places, as in: 1 drag 0 0 50 20".to_owned()),
        _ => {
            let hint = suggestion(&kind, KINDS.into_iter());
            let hint = hint.unwrap_or(format!("Use one of: {}.", KINDS.join(", ")));
            Err(format!("there is no event {}. {hint}", quoted(&kind)))
        }
    }
}

fn read_key(word: &str) -> Result<String, String> {
    let start: String = word.chars().take(LONGEST_KEY_NAME).collect();
    key_name(&start)
}

/// A move to the first place and a press there, a move to each of the others, and a release at the last.
fn read_drag(words: &[&str]) -> Result<Vec<Event>, String> {
    let mut events = Vec::new();
    let mut place = Point::default();
    for [x, y] in words.as_chunks().0 {
        place = Point::new(read_coordinate(x)?, read_coordinate(y)?);
        if events.is_empty() {
            events.push(Event::Mouse(Mouse::Move, place));
            events.push(Event::Mouse(Mouse::Click(Button::Left), place));
        } else {
            events.push(Event::Mouse(Mouse::Drag(Button::Left), place));
        }
    }
    events.push(Event::Mouse(Mouse::Release(Button::Left), place));
    Ok(events)
}

fn read_coordinate(word: &str) -> Result<f64, String> {
    match word.trim_end_matches(',').parse::<f64>() {
        Ok(number) if number.abs() <= 1e15 => Ok(number),
        _ => Err(format!(
            "{} is not a coordinate, such as -20.5.",
            quoted(word)
        )),
    }
}
