use turtle::*;

/// Scatters stars at random.
pub fn stars(t: &mut Turtle, word_colors: &[&str]) {
    for _ in 0..rand::rng().random_range(5..20) {
        t.set_pen_color(*word_colors.choose(&mut rand::rng()).unwrap());
        t.forward(1.0);
    }
}

/// Writes the wrong letters, in rows.
pub fn wrong_letters(t: &mut Turtle, word: &str, guessed: &str) {
    let mut wrong = 0;
    for letter in guessed.chars().filter(|letter| !word.contains(*letter)) {
        wrong += 1;
        if wrong > 3 { t.right(90.0); }
    }
}

/// Draws a ship from its outline.
pub fn ship(t: &mut Turtle) {
    for line in std::fs::read_to_string("ship.txt").unwrap().lines() {
        t.forward(line.parse().unwrap());
    }
}

/// Saves the score, and waves.
pub fn save_and_wave(window: &mut Drawing, line: &str) {
    std::fs::write("scores.txt", line).unwrap();
    window.set_title("Bye");
}
