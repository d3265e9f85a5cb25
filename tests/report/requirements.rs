//! What the two handouts ask for, and what shows that each thing is done.

use grading::CheckId;

use crate::evidence::Evidence::{self, *};

pub type Requirement = (&'static str, &'static [Evidence]);

pub const SECTIONS: [(&str, &[Requirement]); 6] = [
    ("Hangman: gameplay", GAMEPLAY),
    ("Hangman: technical requirements", TECHNICAL),
    ("Hangman: the amazing points", AMAZING),
    ("Hangman: the test suite", SUITE),
    ("Wheel of Fortune: rules", RULES),
    ("Wheel of Fortune: challenge problems", CHALLENGES),
];

const GAMEPLAY: &[Requirement] = &[
    (
        "A drawn blank for each letter, with found letters above",
        &[Test("boards", "each_letter_stands_over_a_blank_of_its_own")],
    ),
    (
        "A right guess shows everywhere, and all letters win",
        &[Test("hangman", "a_win")],
    ),
    (
        "Each miss adds the next part, at the given coordinates",
        &[Test("boards", "each_part_draws_the_handouts_next_outline")],
    ),
    (
        "Wrong guesses are written on the screen",
        &[Test(
            "hangman",
            "an_unfinished_picture_has_the_found_letters_and_no_secret",
        )],
    ),
    (
        "The fifth miss loses, and the word is announced",
        &[Test("hangman", "a_loss_on_the_fifth_miss_even_if_repeated")],
    ),
    (
        "Play again, with a point for each word",
        &[Test("hangman", "several_rounds_add_up")],
    ),
    (
        "A new high score goes first, and any other last",
        &[
            Test("hangman_test", "ordering_scores"),
            Test("scores", "only_a_new_best_goes_first"),
        ],
    ),
];

const TECHNICAL: &[Requirement] = &[
    (
        "Reads wordlist.txt, and exits gracefully on an error",
        &[
            Test("files", "word_lists"),
            Test("files", "a_list_that_cannot_be_used_is_an_error"),
        ],
    ),
    (
        "Writes scores.txt, and exits gracefully on an error",
        &[
            Test(
                "scores",
                "an_unusable_file_is_reported_before_the_first_round",
            ),
            Test(
                "scores",
                "a_failed_save_keeps_the_old_file_and_names_the_score",
            ),
        ],
    ),
    (
        "A missing scores file is no error",
        &[Test("hangman_test", "the_scores_file")],
    ),
    (
        "Closes every file",
        &[Test("names", "nothing_keeps_a_file_from_closing")],
    ),
    (
        "Saves the score at the end of every game",
        &[Test("hangman_test", "playing_a_game")],
    ),
    (
        "Picks each word at random",
        &[Test("hangman", "words_are_picked_at_random")],
    ),
    (
        "Takes either case, and a repeat or a digit can be a miss",
        &[Test("hangman_test", "guessing")],
    ),
    (
        "Asks again until the guess is one character",
        &[Test("hangman_test", "the_prompts")],
    ),
    (
        "Functions are concise, clear and well commented",
        &[
            Check(CheckId::Comments),
            Look("Whether they are clear: follow the way of one guess in docs/architecture.md"),
        ],
    ),
];

const AMAZING: &[Requirement] = &[
    (
        "A cool spaceship",
        &[Look(
            "See docs/gallery.md, or run: cargo run --example hangman",
        )],
    ),
    (
        "Every function has 30 lines or fewer",
        &[Check(CheckId::Readable), Check(CheckId::FunctionLength)],
    ),
    (
        "Graphics and gameplay are completely separate",
        &[
            Check(CheckId::Separation),
            Test("dependencies", "crates_depend_only_on_what_they_may"),
            Test("names", "no_part_names_what_it_may_not"),
        ],
    ),
];

const SUITE: &[Requirement] = &[
    (
        "A test reaches every function without graphics",
        &[Check(CheckId::Tested)],
    ),
    (
        "Each case prints its function, input, expected output and result",
        &[SuiteRows],
    ),
    (
        "A header says what is tested, with what, and how completely",
        &[Look(
            "See the top of crates/games/src/suites/hangman_test.rs",
        )],
    ),
];

const RULES: &[Requirement] = &[
    (
        "make_puzzle_string hides what is not guessed",
        &[Test("hangman_test", "hiding_letters")],
    ),
    (
        "count_letter counts a letter",
        &[Test("hangman_test", "counting_letters")],
    ),
    (
        "Player 1 enters a phrase",
        &[Test("wheel_test", "the_prompts")],
    ),
    (
        "Each turn spins from 1 to 100",
        &[Test("wheel_test", "spinning")],
    ),
    (
        "A consonant earns the spin, and a vowel costs 10, for each one",
        &[Test("wheel_test", "consonants_earn_and_vowels_cost")],
    ),
    (
        "No letter can be guessed twice",
        &[Test("wheel_test", "bad_answers_are_refused")],
    ),
    (
        "The game ends when all letters show, as in both samples",
        &[
            Test("wheel", "the_first_sample_byte_for_byte"),
            Test("wheel", "the_second_sample_ends_at_321_dollars"),
        ],
    ),
];

const CHALLENGES: &[Requirement] = &[
    (
        "BANKRUPT",
        &[
            Test("wheel", "bankrupt_allows_no_guess"),
            Test("wheel_test", "how_often_bankrupt_comes_up"),
        ],
    ),
    (
        "Solving the whole phrase",
        &[Test("wheel_test", "solving_the_whole_phrase")],
    ),
    (
        "Three players",
        &[
            Test("wheel_test", "players_take_turns"),
            Test("wheel", "tv_has_three_players_and_no_debt"),
        ],
    ),
    (
        "Graphics",
        &[
            Test("boards", "the_wheel_stops_on_every_value"),
            Test("boards", "tiles_wrap_between_words_and_always_fit"),
        ],
    ),
    (
        "Either letter case",
        &[Test("wheel_test", "case_never_matters")],
    ),
    (
        "No vowel without the money",
        &[Test("wheel_test", "no_vowel_without_the_money")],
    ),
];
