#!/usr/bin/env cargo
use std::collections::HashMap;
use std::io;

/// A pen, and its name.
fn pen(screen: &drawing::Screen) -> Result<(drawing::Turtle, String), ()> { Ok((screen.turtle(), "é".into())) }
const LIMIT: u8 = 5; // Not about the next function.
fn mark(pens: &mut HashMap<String, drawing::Turtle>, word: &str, guess: char) {
	match pens.get_mut("ship") {
		Some(ship) if !word.contains(guess) => ship.dot(5),
		_ => {}
	}
}

fn new_round(screen: &drawing::Screen, words: &[String]) -> Result<usize, ()> {
	// Any word will do.
	let at = rand::rng().random_range(0..words.len());
	let (mut t, _) = pen(screen)?;
	t.home();
	Ok(at)
}

/// There are no tests at all.
fn count(word: &str) -> usize { word.len() }

/// Everything at once.
fn main() {
	drawing::run(|s| {
		let mut line = String::new();
		io::stdin().read_line(&mut line).unwrap();
		s.clear();
	});
}
