//! Judges what a game of Hangman shows in its window.

use std::collections::HashSet;

use drawing::{Mark, Scene};

use super::behaviour::{not_reached, went_as_typed};
use super::session::{HITS, MISSES, Session, YES};
use crate::findings::{Finding, Verdict};
use crate::running::Record;

/// A later letter may end the round, and the window may then rightly be cleared.
const LETTERS_LOOKED_FOR: usize = 3;

/// One step of a line or an outline, to the nearest pixel, and how it is painted.
type Piece = ([i64; 4], String);

pub(super) fn shows_letters(session: &Session) -> Option<Finding> {
    let rounds = [
        (&session.win, &HITS[..], "found"),
        (session.loss(), &MISSES[..], "missed"),
    ];
    for (game, guesses, kind) in rounds {
        let letters = &guesses[..LETTERS_LOOKED_FOR];
        let Some(picture) = game
            .pictures
            .get(letters.len())
            .filter(|_| session.is_understood())
        else {
            return not_reached("round");
        };
        if !has_words_of(&text_in(picture), guesses, letters) {
            let reason = format!(
                "the letters {kind} so far, {}, should be written in the window.",
                letters.join(" ")
            );
            let verdict = verdict_without_letters(&session.win);
            let place = game.place_reading(0);
            return Some(Finding::new(verdict, &place.file, place.line, reason));
        }
    }
    None
}

/// A game that writes no text, and adds lines at a right guess, may be drawing its letters.
fn verdict_without_letters(win: &Record) -> Verdict {
    let has_no_text = win
        .pictures
        .iter()
        .all(|picture| text_in(picture).is_empty());
    let draws_at_a_hit = win
        .pictures
        .windows(2)
        .all(|pair| has_grown(&pair[0], &pair[1]));
    if has_no_text && draws_at_a_hit {
        Verdict::Look
    } else {
        Verdict::NotMet
    }
}

/// Whether each `wanted` letter is in a word that is made only of `allowed` ones, as in `r o b o _`.
pub(super) fn has_words_of(text: &str, allowed: &[&str], wanted: &[&str]) -> bool {
    let lowercase = text.to_lowercase();
    let allowed = allowed.concat();
    let words = lowercase.split(|c: char| !c.is_alphabetic());
    let letters: String = words
        .filter(|word| word.chars().all(|c| allowed.contains(c)))
        .collect();
    wanted.iter().all(|letter| letters.contains(letter))
}

fn text_in(picture: &Scene) -> String {
    let text_of = |mark: &Mark| match mark {
        Mark::Text(text) => format!("{} ", text.string),
        _ => String::new(),
    };
    picture.marks().map(text_of).collect()
}

pub(super) fn ship_grows(session: &Session) -> Option<Finding> {
    let game = session.loss();
    let (true, Some(finished)) = (went_as_typed(game, 0), finished_ship(game)) else {
        return not_reached("loss");
    };
    let mut pictures: Vec<&Scene> = game.pictures[..MISSES.len()]
        .iter()
        .map(|it| &**it)
        .collect();
    pictures.push(finished);
    let miss = 1 + pictures
        .windows(2)
        .position(|pair| !has_grown(pair[0], pair[1]))?;
    let verdict = if session.is_understood() {
        Verdict::NotMet
    } else {
        Verdict::Look
    };
    let place = game.place_reading(0);
    let reason = format!("miss {miss}, which is read here, added no line or fill to the picture.");
    Some(Finding::new(verdict, &place.file, place.line, reason))
}

/// A ship that grows at each miss is finished. Any other is for a person to look at.
pub(super) fn ship(session: &Session) -> Option<Finding> {
    let reason = "not every miss was seen to add a part, so judge the ship by its picture.";
    ship_grows(session).map(|_| Finding::undecided(reason))
}

/// The picture after the fifth miss, at the moment when it had most that is new.
pub(in crate::play) fn finished_ship(loss: &Record) -> Option<&Scene> {
    let last = loss.pictures.get(MISSES.len())?;
    let before = pieces(&loss.pictures[MISSES.len() - 1]);
    // A game may rightly clear the screen once the round is lost.
    let moments = loss.erased.iter().chain([last]).map(|picture| &**picture);
    moments.max_by_key(|picture| {
        let now = pieces(picture);
        (!now.is_subset(&before), now.len())
    })
}

/// Whether the parts of a first round are all still there in the second, with nothing over them.
pub(super) fn keeps_the_old_ship(game: &Record) -> bool {
    let [Some(empty), Some(built), Some(next)] = [0, YES, YES + 1].map(|at| game.pictures.get(at))
    else {
        return false;
    };
    let parts = &pieces(&game.pictures[2]) - &pieces(empty);
    let is_covered = drawn_points(next) > drawn_points(built)
        || drawn_points(built) > drawn_points(&game.pictures[YES - 1]);
    !parts.is_empty() && parts.is_subset(&pieces(next)) && !is_covered
}

/// How many points the lines and fills of a picture have.
fn drawn_points(picture: &Scene) -> usize {
    let drawn = picture
        .marks()
        .filter(|mark| !matches!(mark, Mark::Text(_)));
    drawn.map(|mark| mark.points().len()).sum()
}

fn has_grown(before: &Scene, after: &Scene) -> bool {
    !pieces(after).is_subset(&pieces(before))
}

/// The pieces of a picture. Inking or filling an earlier outline is new. Text is left out.
fn pieces(picture: &Scene) -> HashSet<Piece> {
    let mut pieces = HashSet::new();
    for mark in picture.marks() {
        let paint = match mark {
            Mark::Line(line) => format!("{:?} {}", line.color, line.width),
            Mark::Polygon(polygon) => format!("{:?} fill", polygon.fill),
            Mark::Text(_) => continue,
            _ => String::new(),
        };
        let points = mark.points();
        let next = points.iter().skip(1).chain(points.last());
        for (from, to) in points.iter().zip(next) {
            let step = [from.x, from.y, to.x, to.y].map(|number| number.round() as i64);
            pieces.insert((step, paint.clone()));
        }
    }
    pieces
}
