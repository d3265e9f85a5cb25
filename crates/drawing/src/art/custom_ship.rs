//! A class's own spaceship, read from a listing.

use std::io;

use super::ship::{Ship, mirror_image};
use super::theme::STARLIGHT;
use crate::listing::{Listing, ListingError};
use crate::scene::{Color, Mark, MarkId, Point};
use crate::screen::Screen;

const PART_NAMES: [&str; 5] = [
    "body",
    "left rocket",
    "right rocket",
    "left flame",
    "right flame",
];

/// How far from the origin a ship can reach without running into the board's text.
const ROOM: Point = Point { x: 150.0, y: 175.0 };

impl Ship {
    /// Reads a ship from turtle code.
    ///
    /// A comment that contains "body", "left rocket", "right rocket", "left flame" or
    /// "right flame" starts that part. A missing right part is the left one mirrored.
    /// A ship that is too large is scaled down, and dark outlines are lightened.
    pub fn from_listing(listing: &Listing) -> Result<Self, ListingError> {
        let mut parts = draw_parts(listing)?;
        for (part, name) in PART_NAMES.into_iter().enumerate() {
            if parts[part].is_empty() && name.starts_with("right") {
                parts[part] = mirror_image(&parts[part - 1]);
            }
            if parts[part].is_empty() {
                let cause = format!("the ship has no {name}. Draw it after a comment: # {name}");
                return Err(listing.error(None, cause));
            }
            show_against_the_night(&mut parts[part]);
        }
        shrink_to_fit(&mut parts);
        Ok(Self { parts })
    }
}

fn draw_parts(listing: &Listing) -> Result<[Vec<Mark>; 5], ListingError> {
    let screen = Screen::headless();
    // Anything drawn before the first of the comments goes with the body.
    let mut starts: Vec<(MarkId, usize)> = vec![(0, 0)];
    listing.draw_with_comments(&screen, &mut io::sink(), &mut |comment| {
        if let Some(part) = part_named_in(comment) {
            let mut stage = screen.stage();
            starts.push((stage.link.edit(|scene| scene.reserve()), part));
            stage.act_on_all(|actor, scene| actor.ink.start_line(scene));
        }
    })?;
    let (scene, mut parts) = (screen.scene(), <[Vec<Mark>; 5]>::default());
    let ends = starts
        .iter()
        .skip(1)
        .map(|next| next.0)
        .chain([MarkId::MAX]);
    for (&(start, part), end) in starts.iter().zip(ends) {
        parts[part].extend(scene.marks_in(start..end).cloned());
    }
    Ok(parts)
}

/// The first one, since "left rocket, beside the body" is about the rocket.
fn part_named_in(comment: &str) -> Option<usize> {
    let words = comment
        .to_lowercase()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    let found = (0..)
        .zip(PART_NAMES)
        .filter_map(|(part, name)| Some((words.find(name)?, part)));
    found.min().map(|(_, part)| part)
}

/// A turtle's pen starts out black, which the sky would swallow.
fn show_against_the_night(part: &mut [Mark]) {
    let is_bright_fill = |mark: &Mark| matches!(mark, Mark::Polygon(shape) if !is_dark(shape.fill));
    if part.iter().any(is_bright_fill) {
        return;
    }
    for mark in part {
        match mark {
            Mark::Polygon(polygon) => polygon.outline = STARLIGHT,
            Mark::Line(line) if is_dark(line.color) => {
                (line.color, line.width) = (STARLIGHT, line.width.max(3.0));
            }
            Mark::Text(text) if is_dark(text.color) => text.color = STARLIGHT,
            _ => {}
        }
    }
}

fn is_dark(color: Color) -> bool {
    color
        .to_rgb()
        .is_some_and(|channels| channels.iter().all(|&channel| channel < 0x90))
}

fn shrink_to_fit(parts: &mut [Vec<Mark>; 5]) {
    let points = parts.iter().flatten().flat_map(Mark::points);
    let excess = points.fold(1.0, |most, p| {
        f64::max(p.x.abs() / ROOM.x, p.y.abs() / ROOM.y).max(most)
    });
    for mark in parts.iter_mut().flatten() {
        *mark = mark.moved(|point| point * excess.recip());
        match mark {
            Mark::Line(line) => line.width /= excess,
            Mark::Polygon(polygon) => polygon.width /= excess,
            Mark::Text(text) => text.font.pixels /= excess,
            Mark::Image(_) => {}
        }
    }
}
