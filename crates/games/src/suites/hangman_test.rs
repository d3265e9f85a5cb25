//! The Hangman test suite. Run it alone with `cargo test hangman_test`.
//! It prints a table: under each function, each case's input, expected output, and PASS or FAIL.
//!
//! # Which functions are tested, and with what
//!
//! | Functions | Good inputs | Bad inputs |
//! | --- | --- | --- |
//! | The puzzle: `make_puzzle_string`, `count_letter`, `is_solved`, `slots`, `characters`, `plain_letter`, `printable` | The handout's example, either case, accents, other alphabets | Empty text, digits, an underscore, control characters |
//! | Words: `Word::from_str`, `List::of_words`, `List::pick`, `load_words`, `generator` | Two-word entries, comments, a fixed seed | No letter, 31 letters, an empty or missing list |
//! | A round: `Guess::from_str`, and the moves and results of `Round` | Hits, a win, a loss | Repeats, digits, two letters, a guess after the end |
//! | Scores: `Name::from_str`, every method of `Table`, `print_scores`, `stray_warnings` | A new best, a tie, 0, names with spaces | A blank name, titles, damaged lines |
//! | Files: `read_text`, `load_scores`, `check_scores`, `save_score`, `prepare` | Each encoding and line ending, a first game | A binary file, a folder, a missing folder |
//! | Prompts: `Console::ask`, `ask_for_guess`, `ask_to_play_again`, `ask_for_name`, `record_score` | Answers in either case, with stray spaces | Blank, over-long and invalid lines, the end of input |
//! | Play: `play_round`, `play`, every message, `picture`, `slot`, `exit_status` | A win, a loss, two rounds | Input that ends mid-round |
//!
//! Private helpers are tested through the functions above that call them. Clues, lives, the host
//! and the best scores go beyond the handout, and are in `class_test.rs`.
//!
//! # Is every eventuality verified?
//!
//! No. These cases are examples that were chosen to reach every rule, and
//! examples can't cover all text. `crates/logic/tests/properties.rs` adds random
//! inputs. What needs a real process is in `tests/cli` and `tests/desktop`: a
//! terminal, a window, a full disk, and many games saving at once. Those two
//! also test what is not called here: `run`, `finish`, `interactive`, `tidy_up`.
//! A power cut in the middle of a save is not tested anywhere.

use std::cell::RefCell;
use std::rc::Rc;
use std::{fs, io};

use logic::counting::count_letter;
use logic::files::{check_scores, load_scores, read_text, save_score};
use logic::hangman::{Guess, Round};
use logic::letters::{characters, plain_letter, printable};
use logic::puzzle::{is_solved, make_puzzle_string, slots};
use logic::scores::{Entry, Name, Table};
use logic::words::{List, Word};

use super::fakes::{SharedInput, converse, with_file};
use super::table::{check, joined, print_table, shown};
use crate::console::{Console, Keyboard};
use crate::error::Error;
use crate::hangman::state::State;
use crate::hangman::{Settings, messages, play, view};
use crate::lists::{generator, load_words};
use crate::scores::{print_scores, stray_warnings};

const ENDED: &str = "error: the input ended before the game did. Give an answer to every prompt.";
const MISSING: &str =
    "error: can't read FILE: there is no such file. Check the name and the current folder.";
const BINARY: &str = "error: FILE is not a text file. Save it as plain text in UTF-8.";

/// A round of `word` after each character of `guesses`.
fn round((word, guesses): (&str, &str)) -> Round {
    let mut round = Round::new(word.parse().unwrap());
    for guess in characters(guesses) {
        round.guess(guess.parse().unwrap());
    }
    round
}

/// A game that has come to this round, with a score of 7.
pub(super) fn state(round: Round) -> State {
    State {
        round,
        clue: None,
        score: 7,
        saved: None,
    }
}

/// A line of the scores file. The name must not be blank.
pub(super) fn entry(name: &str, score: u64) -> Entry {
    Entry::new(name.parse().unwrap(), score)
}

/// A list's words, with `/` between them.
fn words(list: &List<Word>) -> String {
    joined(list.entries().iter().map(Word::as_str))
}

#[test]
fn hiding_letters() {
    let cases = [
        (("computer science", "cse"), "c_____e_ sc_e_ce"),
        (("rocket", ""), "______"),
        (("Rocket", "rT"), "R____t"),
        (("café", "e"), "___é"),
        (("cafe\u{301}", "c"), "c___"),
        (("straße", "s"), "s_____"),
        (("ЁЖ", "ж"), "_Ж"),
        (("R2-D2!", "7"), "_2-_2!"),
        (("", "a"), ""),
    ];
    let columns = "secret, guessed -> the puzzle";
    check(
        "make_puzzle_string",
        columns,
        &cases,
        |(secret, guessed)| make_puzzle_string(secret, guessed),
    );
}

#[test]
fn solved_puzzles_and_slots() {
    let cases = [(("a_b", "ab"), "true"), (("a_b", "a"), "false")];
    let columns = "secret, guessed -> whether it is solved";
    check("is_solved", columns, &cases, |(secret, guessed)| {
        is_solved(secret, guessed)
    });
    let columns = "secret, guessed -> each slot, with ? if hidden";
    check(
        "slots",
        columns,
        &[(("a_b", "a"), "a/_/?")],
        |(secret, guessed)| {
            joined(
                slots(secret, guessed)
                    .iter()
                    .map(|slot| slot.unwrap_or("?")),
            )
        },
    );
}

#[test]
fn counting_letters() {
    let cases = [
        (("computer science", 'e'), "3"),
        (("computer science", 'z'), "0"),
        (("Élève", 'E'), "3"),
        (("ΣΟΦΌς", 'σ'), "2"),
        (("R2-D2", '2'), "0"),
        (("", 'a'), "0"),
    ];
    let columns = "secret, letter -> how many there are";
    check("count_letter", columns, &cases, |(secret, letter)| {
        count_letter(secret, letter)
    });
}

#[test]
fn telling_characters_apart() {
    let cases = [("ab", "2"), ("e\u{301}", "1"), ("🇫🇷", "1"), ("", "0")];
    check(
        "characters",
        "text -> how many characters",
        &cases,
        |text| characters(text).count(),
    );
    let cases = [
        ("Ñ", "n"),
        ("İ", "i"),
        ("ß", "ß"),
        ("Й", "й"),
        ("7", ""),
        ("", ""),
    ];
    let columns = "text -> its plain letter, if any";
    check("plain_letter", columns, &cases, |text| {
        joined(plain_letter(text))
    });
    let cases = [
        (" Ada ", "Ada"),
        ("\x1b[2J", "[2J"),
        ("a\u{202e}b\tc", "abc"),
    ];
    let columns = "text -> what is safe to print";
    check("printable", columns, &cases, printable);
}

#[test]
fn reading_words() {
    let thirty = "é".repeat(30);
    let thirty_one = "a".repeat(31);
    let cases = [
        (" ice \t cream ", "ice cream"),
        (&thirty, &thirty),
        (&thirty_one, "error: it can have at most 30 characters"),
        ("1969", "error: it needs at least one letter"),
    ];
    let columns = "text -> the word";
    check("Word::from_str, as_str", columns, &cases, |text| {
        shown(text.parse().map(|word: Word| word.as_str().to_owned()))
    });
}

#[test]
fn reading_a_list_of_words() {
    let cases = [
        ("sun\n\n t-shirt", "sun/t-shirt, skipping []"),
        ("# sky\nc# # a note\n42", "c#, skipping [3]"),
        ("# nothing\n", "error: the list has no usable line"),
    ];
    let columns = "list -> the words, and lines skipped";
    check(
        "List::of_words, entries, skipped",
        columns,
        &cases,
        |text| {
            shown(
                List::of_words(text)
                    .map(|list| format!("{}, skipping {:?}", words(&list), list.skipped())),
            )
        },
    );
}

#[test]
fn a_seed_always_picks_the_same_words() {
    let list = List::of_words("a\nb\nc\nd\ne\nf\ng").unwrap();
    let columns = "seed -> eight picks from a to g";
    check(
        "generator, List::pick",
        columns,
        &[(1, "f/f/a/f/b/e/g/d"), (2, "f/d/e/c/d/f/c/f")],
        |seed| {
            let mut generator = generator(Some(seed));
            joined((0..8).map(|_| list.pick(&mut generator).as_str()))
        },
    );
}

#[test]
fn loading_words() {
    let warning =
        "warning: FILE: skipped 1 line (line 2). Each needs a letter, and at most 30 characters.";
    let cases = [
        ((Some("sun"), Some("moon")), "sun "),
        ((Some("sun\n42"), None), &format!("sun {warning}")),
        (
            (None, Some("moon")),
            "moon There is no FILE here, so the built-in words are used.",
        ),
        ((None, None), MISSING),
        (
            (Some(""), Some("moon")),
            "error: FILE has no usable line. Put one word on each line.",
        ),
    ];
    let columns = "file, built-in list -> the words, then any notice";
    check("load_words", columns, &cases, |(file, built_in)| {
        with_file(file, |path| {
            let mut notices = Vec::new();
            let list = load_words(path, &Default::default(), built_in, &mut notices);
            shown(list.map(|list| format!("{} {}", words(&list), joined(notices))))
        })
    });
}

#[test]
fn guessing() {
    let refused = "error: a guess is exactly one character";
    let cases = [
        ("A", "a"),
        ("e\u{301}", "e"),
        ("7", "7"),
        ("", refused),
        ("ab", refused),
    ];
    check("Guess::from_str", "text -> the guess", &cases, |text| {
        shown(text.parse::<Guess>())
    });
    let cases = [
        (("noon", "", "O"), "Hit(2)"),
        (("noon", "o", "o"), "NoChange"),
        (("noon", "z", "z"), "Miss"),
        (("r2d2", "", "2"), "Miss"),
        (("noon", "zzzzz", "n"), "NoChange"),
    ];
    let columns = "word, earlier guesses, guess -> the outcome";
    check("Round::guess", columns, &cases, |(word, before, guess)| {
        format!("{:?}", round((word, before)).guess(guess.parse().unwrap()))
    });
}

#[test]
fn the_state_of_a_round() {
    let cases = [
        (("noon", "zzzz"), "Playing"),
        (("noon", "zzzzz"), "Lost"),
        (("noon", "zzzzno"), "Won"),
        (("a_b", "ab"), "Won"),
    ];
    let columns = "word, guesses -> the status";
    check("Round::new, status", columns, &cases, |input| {
        format!("{:?}", round(input).status())
    });
    let columns = "word, guesses -> the puzzle";
    check(
        "Round::puzzle",
        columns,
        &[(("T-shirt", "t"), "T-____t")],
        |input| round(input).puzzle(),
    );
}

#[test]
fn what_a_round_tells() {
    let columns = "word, guesses -> the misses";
    check(
        "Round::misses",
        columns,
        &[(("noon", "zn7Z"), "z/7/z")],
        |input| joined(round(input).misses()),
    );
    check(
        "Round::word",
        "word, guesses -> the word",
        &[(("Mars", "z"), "Mars")],
        |input| round(input).word().to_owned(),
    );
    let cases = [(("no", "n"), r#"[Some("n"), None]"#)];
    let columns = "word, guesses -> the slots";
    check("Round::slots", columns, &cases, |input| {
        format!("{:?}", round(input).slots())
    });
}

#[test]
fn ordering_scores() {
    let cases = [
        (("", 0), "New 0\n"),
        (("Ada 3\nBo 1", 4), "New 4\nAda 3\nBo 1\n"),
        (("Ada 3\nBo 1", 3), "Ada 3\nBo 1\nNew 3\n"),
        (("Ada 3\nBo 1", 2), "Ada 3\nBo 1\nNew 2\n"),
        (("Ada 0", 0), "Ada 0\nNew 0\n"),
        (("Ada 1\nBo 9", 5), "Ada 1\nBo 9\nNew 5\n"),
        (("Best:\nAda 3\n???", 4), "Best:\nNew 4\nAda 3\n???\n"),
    ];
    let columns = "table, New's score -> the table afterwards";
    check(
        "Table::add, Entry::new",
        columns,
        &cases,
        |(text, score)| {
            let mut table = Table::parse(text);
            table.add(entry("New", score));
            table
        },
    );
    let cases = [("Ada 3\nBo 1\nCy 3\nDi 2", "Ada 3/Cy 3/Di 2/Bo 1")];
    let columns = "table -> the entries, best first";
    check("Table::ranked", columns, &cases, |text| {
        joined(Table::parse(text).ranked())
    });
}

#[test]
fn reading_scores() {
    let cases = [
        (" Mary Jane ", "Mary Jane"),
        ("A\x07da", "Ada"),
        ("\x1b ", "error: a name can't be blank"),
    ];
    check("Name::from_str", "text -> the name", &cases, |text| {
        shown(text.parse::<Name>())
    });
    let cases = [
        ("Agent 47 2\n Bo\t1 ", "Agent 47=2/Bo=1"),
        ("Ada\n3\nAda -1\nAda 1.5", ""),
    ];
    let columns = "table -> each name=score";
    check("Table::parse, entries", columns, &cases, |text| {
        joined(
            Table::parse(text)
                .entries()
                .map(|entry| format!("{}={}", entry.name, entry.score)),
        )
    });
}

#[test]
fn lines_that_are_not_scores() {
    let cases = [("Best\n\nAda 3\nBo 99999999999999999999", "1/4")];
    let columns = "table -> the numbers of stray lines";
    check("Table::stray_lines", columns, &cases, |text| {
        joined(Table::parse(text).stray_lines())
    });
    let cases = [
        ("Ada 3", ""),
        (
            "Best",
            "warning: s: line 1 is not NAME SCORE. It is kept, and not counted.",
        ),
    ];
    check("stray_warnings", "file s -> the warnings", &cases, |text| {
        joined(stray_warnings("s".as_ref(), &Table::parse(text)))
    });
}

#[test]
fn printing_scores() {
    let cases = [
        (Some("Bo 1\nMary Jane 3"), "Mary Jane 3\nBo        1\n"),
        (None, "No scores yet.\n"),
    ];
    check("print_scores", "file -> what is printed", &cases, |file| {
        with_file(file, |path| {
            converse("", |console| print_scores(console, path)).1
        })
    });
}

#[test]
fn reading_files() {
    let cases: [(Option<&[u8]>, &str); 9] = [
        (Some(b"a\r\nb\rc"), "a\nb\nc"),
        (Some(b"\xef\xbb\xbfa"), "a"),
        (Some(b"\xff\xfe\xe9\0"), "é"),
        (Some(b"\xfe\xff\0\xe9"), "é"),
        (Some(b"\x93\xe9\x94"), "“é”"),
        (Some(b"\xe7\xe2\xe5\xe7\xe4\xe0"), "звезда"),
        (Some(b"PK\x03\x04\0"), BINARY),
        (Some(b"\xff\xfea"), BINARY),
        (None, MISSING),
    ];
    check("read_text", "file -> its text", &cases, |file| {
        with_file(file, |path| shown(read_text(path)))
    });
}

#[test]
fn the_scores_file() {
    let cases = [(None, ""), (Some("Ada 3"), "Ada 3\n"), (Some("\0"), BINARY)];
    check("load_scores", "file -> the table", &cases, |file| {
        with_file(file, |path| shown(load_scores(path)))
    });
    check("check_scores", "file -> the table", &cases, |file| {
        with_file(file, |path| shown(check_scores(path)))
    });
    let cases = [
        (None, "Bo 4\n"),
        (Some("Ada 3\r\n"), "Bo 4\nAda 3\n"),
        (Some("\0"), BINARY),
    ];
    let columns = "file -> the file after Bo scores 4";
    check("save_score", columns, &cases, |file| {
        with_file(file, |path| {
            shown(save_score(path, entry("Bo", 4)).map(|()| fs::read_to_string(path).unwrap()))
        })
    });
}

#[test]
fn checking_files_before_play() {
    let cases = [
        ("scores.txt", "true"),
        ("no/folder.txt", "false"),
        ("", "false"),
    ];
    let columns = "scores path -> whether play can start";
    check("Settings::new, prepare", columns, &cases, |scores| {
        let folder = tempfile::tempdir().unwrap();
        let mut settings = Settings::new("moon");
        settings.scores = folder.path().join(scores);
        settings.prepare().is_ok()
    });
}

/// Asks `? `, and gives whatever is answered or else the error.
fn accept_anything(console: &mut Console) -> String {
    shown(console.ask("? ", |answer| Ok(answer.to_owned())))
}

#[test]
fn asking() {
    let too_long = [&[b'a'; 4097][..], b"\nb"].concat();
    let cases: [(&[u8], &str); 6] = [
        (b" a \r\n", "a after ? a\n"),
        (b"\xef\xbb\xbfa", "a after ? a\n"),
        (b"a\x1b[2J", "a\x1b[2J after ? a[2J\n"),
        (
            b"\xff\nb",
            "b after ? \nThat line is not UTF-8 text.\n? b\n",
        ),
        (&too_long, "b after ? \nThat line is too long.\n? b\n"),
        (b"", &format!("{ENDED} after ? \n")),
    ];
    let columns = "typed -> the answer, after what is shown";
    check("Console::ask, Keyboard::new", columns, &cases, |typed| {
        let (answer, transcript) = converse(typed, accept_anything);
        format!("{answer} after {transcript}")
    });
    check(
        "Console::say",
        "line -> what is printed",
        &[("hi", "hi\n")],
        |line| converse("", |console| console.say(line)).1,
    );
    let notify = |notice: &str| converse("", |console| console.notify(&[notice.to_owned()])).1;
    let columns = "notice -> what is printed";
    check("Console::notify", columns, &[("a\x07b", "ab\n")], notify);
}

#[test]
fn answering_from_a_window() {
    let cases = [(" z ", "z after ? /")];
    let columns = "typed in the window -> the answer, after the prompts";
    check(
        "second_keyboard, mirror_prompts",
        columns,
        &cases,
        |typed| {
            let keyboard = Keyboard::new(SharedInput::new(io::empty()));
            keyboard.second_keyboard()(typed.to_owned());
            let mut console = Console::new(keyboard, io::sink(), io::sink());
            let prompts = Rc::new(RefCell::new(Vec::new()));
            let seen = Rc::clone(&prompts);
            console.mirror_prompts(move |prompt, _| seen.borrow_mut().push(prompt.to_owned()));
            let answer = accept_anything(&mut console);
            format!("{answer} after {}", joined(prompts.take()))
        },
    );
}

#[test]
fn the_prompts() {
    let cases = [("Q", "q"), ("7", "7"), ("\nab\nc", "c"), ("ab", ENDED)];
    check("ask_for_guess", "typed -> the guess", &cases, |typed| {
        shown(converse(typed, play::ask_for_guess).0)
    });
    let cases = [
        ("Y", "true"),
        ("yes", "true"),
        (" NO ", "false"),
        ("\nmaybe\nn", "false"),
        ("", ENDED),
    ];
    let columns = "typed -> whether to play again";
    check("ask_to_play_again", columns, &cases, |typed| {
        shown(converse(typed, play::ask_to_play_again).0)
    });
    let cases = [("Mary Jane", "Mary Jane"), (" \nAda", "Ada"), ("\n", ENDED)];
    check("ask_for_name", "typed -> the name", &cases, |typed| {
        shown(converse(typed, play::ask_for_name).0)
    });
}

#[test]
fn recording_a_score() {
    let unsaved = format!("{BINARY} This score was not saved: Ada 2");
    let columns = "file -> the file after Ada scores 2";
    check(
        "record_score",
        columns,
        &[("Bo 1", "Ada 2\nBo 1\n"), ("\0", &unsaved)],
        |file| {
            with_file(Some(file), |path| {
                let (result, _) = converse("", |console| {
                    play::record_score(console, path, &entry("Ada", 2))
                });
                shown(result.map(|()| fs::read_to_string(path).unwrap()))
            })
        },
    );
}

#[test]
fn playing_a_round() {
    let cases = [
        ("n\nz\no", "8, showing __/n_/n_/no"),
        ("z\nz\nz\nz\nz", "7, showing __/__/__/__/__/__"),
        ("n", &format!("{ENDED}, showing __/n_")),
    ];
    let columns = "typed -> the score (from 7), and each puzzle of the word no";
    check("play_round", columns, &cases, |typed| {
        let mut seen = Vec::new();
        let observe = &mut |state: &State| seen.push(state.round.puzzle());
        let mut state = state(round(("no", "")));
        let (result, _) = converse(typed, |console| {
            play::play_round(&mut state, console, observe)
        });
        let score = result.map(|()| state.score);
        format!("{}, showing {}", shown(score), joined(seen))
    });
}

#[test]
fn playing_a_game() {
    let cases = [
        ("a\nn\nAda", "Ada 1\n"),
        ("a\ny\nb\ny\na\na\na\na\na\nn\nAda", "Ada 2\n"),
        ("a\nn", &format!("{ENDED} Your 1 point was not saved.")),
    ];
    let columns = "typed -> the scores file, when the words are a, then b";
    check("play", columns, &cases, |typed| {
        with_file(None::<&str>, |path| {
            let mut settings = Settings::new("b");
            settings.scores = path.into();
            settings.word = "a".parse().ok();
            let game = settings.prepare().unwrap();
            let (result, _) = converse(typed, |console| play::play(game, console, &mut |_| {}));
            shown(result.map(|()| fs::read_to_string(path).unwrap()))
        })
    });
}

#[test]
fn the_messages() {
    let cases = [(("a b", "az7"), "\nWord: a   _\nWrong guesses (2 of 5): z 7")];
    check(
        "progress",
        "word, guesses -> the message",
        &cases,
        |input| messages::progress(&round(input), None),
    );
    let cases = [
        (("no", "n"), ""),
        (("no", "zzzzz"), "You lose! The word was no."),
    ];
    let columns = "word, guesses -> the message, if any";
    check("verdict", columns, &cases, |input| {
        joined(messages::verdict(&round(input)))
    });
}

#[test]
fn the_closing_messages() {
    let cases = [(("no", "no"), "\nYou win! The word was no.\nScore: 3")];
    let columns = "word, guesses -> the message, at a score of 3";
    check("ending", columns, &cases, |input| {
        messages::ending(&round(input), 3)
    });
    let cases = [(
        ("Ada", 3),
        "Thanks for playing, Ada. Your score of 3 is saved.",
    )];
    check(
        "saved",
        "name, score -> the message",
        &cases,
        |(name, score)| messages::saved(&entry(name, score)),
    );
}

#[test]
fn naming_each_outcome() {
    let cases = [
        (("", "m"), "Yes, there is 1 m."),
        (("", "o"), "Yes, there are 2 o's."),
        (("o", "o"), "You have already found o."),
        (("", "z"), "No z. The ship gets its body."),
        (("", "Ü"), "No ü. The ship gets its body."),
        (("z", "z"), "No z. The ship gets its left rocket."),
        (("zz", "z"), "No z. The ship gets its right rocket."),
        (("zzz", "z"), "No z. The ship gets its left flame."),
        (("zzzz", "z"), "No z. The ship gets its right flame."),
    ];
    let columns = "earlier guesses, guess -> the message, for the word moon";
    check("outcome", columns, &cases, |(before, guess)| {
        let mut round = round(("moon", before));
        let guess: Guess = guess.parse().unwrap();
        messages::outcome(&guess, round.guess(guess.clone()), &round)
    });
}

#[test]
fn a_picture_holds_no_secret() {
    let cases = [
        (
            ("a b-", "a"),
            r#"[Found("a"), Space, Hidden, Given("-")] None"#,
        ),
        (
            ("ab", "azzzzz"),
            r#"[Found("a"), Missed("b")] Some("You lose! The word was ab.")"#,
        ),
    ];
    let columns = "word, guesses -> the slots and the announcement";
    check("picture, slot", columns, &cases, |input| {
        let picture = view::picture(&state(round(input)));
        format!("{:?} {:?}", picture.slots, picture.announcement)
    });
}

#[test]
fn exit_statuses() {
    let cases = [("closed pipe", "0"), ("no input", "1"), ("usage", "2")];
    let columns = "ending -> the exit status";
    check("exit_status", columns, &cases, |ending| {
        let error = match ending {
            "closed pipe" => Error::Output(io::ErrorKind::BrokenPipe.into()),
            "no input" => Error::EndOfInput,
            _ => Error::Picture(String::new(), true),
        };
        error.exit_status()
    });
}

/// The tests above, in the order of the table.
const TESTS: &[fn()] = &[
    hiding_letters,
    solved_puzzles_and_slots,
    counting_letters,
    telling_characters_apart,
    reading_words,
    reading_a_list_of_words,
    a_seed_always_picks_the_same_words,
    loading_words,
    guessing,
    the_state_of_a_round,
    what_a_round_tells,
    ordering_scores,
    reading_scores,
    lines_that_are_not_scores,
    printing_scores,
    reading_files,
    the_scores_file,
    checking_files_before_play,
    asking,
    answering_from_a_window,
    the_prompts,
    recording_a_score,
    playing_a_round,
    playing_a_game,
    the_messages,
    the_closing_messages,
    naming_each_outcome,
    a_picture_holds_no_secret,
    exit_statuses,
];

#[test]
fn the_whole_table() {
    print_table(
        "The Hangman test suite",
        TESTS,
        include_str!("hangman_test.rs"),
    );
}
