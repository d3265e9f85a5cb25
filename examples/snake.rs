//! Snake, steered with the arrow keys.
//!
//! Teaches: a game loop. Each frame reads the keys, changes the game, and then draws it.
//! `Game` has the rules and no turtle, and the `draw_` functions have a turtle and no rules.
//!
//! Exercises:
//! 1. Let W, A, S and D steer as well.
//! 2. Make the snake come back in at the other side, and not crash into the wall.
//! 3. Add a rock that ends the game. Which of your changes are rules, and which are drawing?

use std::collections::VecDeque;

use drawing::{Align, Font, Screen, Turtle};
use logic::rand::{self, seq::IteratorRandom};

/// A square's column and row, with (0, 0) in the middle. A direction is a step between two.
type Square = (i32, i32);

/// The field reaches this far from the middle square, on both sides.
const LAST_COLUMN: i32 = 9;
const LAST_ROW: i32 = 6;
const SQUARE_SIZE: i32 = 38;
const HEADLINE_Y: i32 = 254;
const MOVES_A_SECOND: u8 = 6;
const STEERING: [(&str, Square); 4] = [
    ("Up", (0, 1)),
    ("Down", (0, -1)),
    ("Left", (-1, 0)),
    ("Right", (1, 0)),
];

/// In each frame the rules move the snake, and then the picture is drawn afresh.
fn main() {
    drawing::run(|screen| {
        let mut painter = set_up(screen);
        let mut game = Game::new();
        for _ in screen.frames(MOVES_A_SECOND) {
            play_frame(&mut game, |key| screen.is_pressed(key));
            draw_game(&mut painter, &game);
            if game.is_over {
                break;
            }
        }
        println!("You scored {}.", game.score);
    });
}

// The rules

struct Game {
    /// The head comes first.
    body: VecDeque<Square>,
    /// It is `None` until the first key, so that the player can get ready.
    direction: Option<Square>,
    apple: Square,
    score: u32,
    is_over: bool,
}

impl Game {
    /// A snake of three squares, with the apple straight ahead.
    fn new() -> Self {
        Self {
            body: VecDeque::from([(-3, 0), (-4, 0), (-5, 0)]),
            direction: None,
            apple: (3, 0),
            score: 0,
            is_over: false,
        }
    }

    /// Turns, unless that would lead straight back into the neck.
    fn steer(&mut self, direction: Square) {
        if beside(self.body[0], direction) != self.body[1] {
            self.direction = Some(direction);
        }
    }

    fn advance(&mut self) {
        let Some(direction) = self.direction else {
            return;
        };
        let head = beside(self.body[0], direction);
        let hits_wall = head.0.abs() > LAST_COLUMN || head.1.abs() > LAST_ROW;
        // The tip of the tail is about to move out of the way.
        let hits_itself = self.body.iter().rev().skip(1).any(|&part| part == head);
        if hits_wall || hits_itself {
            self.is_over = true;
            return;
        }
        self.body.push_front(head);
        if head == self.apple {
            self.score += 1;
            self.move_apple();
        } else {
            self.body.pop_back();
        }
    }

    /// Puts the apple on any free square. With none left, the game is over.
    fn move_apple(&mut self) {
        let column = |x| (-LAST_ROW..=LAST_ROW).map(move |y| (x, y));
        let squares = (-LAST_COLUMN..=LAST_COLUMN).flat_map(column);
        let free = squares.filter(|square| !self.body.contains(square));
        match free.choose(&mut rand::rng()) {
            Some(square) => self.apple = square,
            None => self.is_over = true,
        }
    }
}

/// The square that is one step away in a direction.
fn beside(square: Square, direction: Square) -> Square {
    (square.0 + direction.0, square.1 + direction.1)
}

/// Steers by the keys that are down, and then moves one square.
fn play_frame(game: &mut Game, is_pressed: impl Fn(&str) -> bool) {
    for (key, direction) in STEERING {
        if is_pressed(key) {
            game.steer(direction);
        }
    }
    game.advance();
}

// The drawing

/// Draws the field, and gives the turtle that paints what moves on it.
fn set_up(screen: &Screen) -> Turtle {
    screen.title("Snake");
    screen.bgcolor("dark slate gray");
    screen.no_animation(|| {
        let mut field = screen.turtle();
        field.shape("square");
        field.color("black");
        // The square shape is 20 pixels wide before it is stretched.
        let stretch = |reach: i32| f64::from((2 * reach + 1) * SQUARE_SIZE) / 20.0;
        field.shapesize(stretch(LAST_ROW), stretch(LAST_COLUMN), 1);
        field.stamp();
        field.hideturtle();
        let mut painter = screen.turtle();
        painter.hideturtle();
        painter
    })
}

/// Erases the last frame, and draws the apple, the snake and the headline.
fn draw_game(painter: &mut Turtle, game: &Game) {
    painter.clear();
    draw_dot(painter, game.apple, "tomato");
    for &part in &game.body {
        draw_dot(painter, part, "lime green");
    }
    draw_dot(painter, game.body[0], "yellow");
    draw_headline(painter, game);
}

/// Writes how to start, or else the score, above the field.
fn draw_headline(painter: &mut Turtle, game: &Game) {
    let headline = match game.direction {
        None => "Press an arrow key".to_owned(),
        Some(_) if game.is_over => format!("Game over. Score: {}", game.score),
        Some(_) => format!("Score: {}", game.score),
    };
    painter.teleport(0, HEADLINE_Y);
    painter.pencolor("white");
    painter.write_with(headline, Align::Center, Font::new("Arial", 26).bold());
}

/// Draws a circle that just fills one square.
fn draw_dot(painter: &mut Turtle, (column, row): Square, color: &str) {
    painter.teleport(column * SQUARE_SIZE, row * SQUARE_SIZE);
    painter.pencolor(color);
    painter.dot(SQUARE_SIZE);
}
