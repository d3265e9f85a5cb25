//! A teacher's lists, and the options for a class.

use crate::support::Folder;

const TABLE: &str = "Word,Clue\nsun,<b>our</b> star\n";

#[test]
fn a_clue_shows_before_the_first_guess_and_the_word_does_not() {
    let folder = Folder::with("list.csv", TABLE);
    let ran = folder.run("hangman --words list.csv --save board.svg", "");
    assert!(
        ran.out
            .starts_with("\nClue: <b>our</b> star\nWord: _ _ _\n")
    );
    let notice = "list.csv is read as a table (CSV), with clues, without line 1.\n";
    assert!(ran.err.starts_with(notice), "{ran:?}");
    let board = folder.read("board.svg");
    assert!(board.contains("&lt;b&gt;our&lt;/b&gt; star") && !board.contains("sun"));
}

#[test]
fn a_given_word_gets_its_clue_in_either_case() {
    let ran = Folder::with("list.csv", TABLE).run("hangman --words list.csv --word SUN", "");
    ran.said("Clue: <b>our</b> star");
}

#[test]
fn a_letter_typed_before_the_spin_is_not_lost_without_a_word() {
    let ran = Folder::new().run("wheel --pause --phrase a", "a\n\na\n");
    ran.succeeded().said("The wheel comes first.");
}

#[test]
fn words_shows_a_list_and_fails_on_one_that_cannot_be_played() {
    let folder = Folder::with("list.csv", TABLE);
    let ran = folder.run("words list.csv", "").succeeded();
    ran.said("sun  clue: <b>our</b> star\n1 word to play");
    let ran = folder.run("words list.csv --phrases", "").succeeded();
    ran.said("1 phrase to play");
    folder.write("list.csv", "4\x1b[2;2\n");
    let ran = folder.run("words list.csv", "");
    assert!(!ran.out.contains('\x1b'));
    folder.write("list.csv", "42\n");
    folder
        .run("words list.csv", "")
        .failed(1, "has no usable line");
}

#[test]
fn words_lines_up_the_clues_and_says_why_a_line_is_skipped() {
    let folder = Folder::with("a.txt", "Word,Clue\nsun,a star\ncomet,\n42,x");
    let table = "a.txt is read as a table (CSV), with clues, without line 1.\n   \
        1  (skipped, since it names the columns: Word,Clue)\n   2  sun    clue: a star\n   \
        3  comet\n   4  (skipped, since it needs at least one letter: 42,x)\n\
        2 words to play, and 2 lines skipped.\n";
    assert_eq!(folder.run("words a.txt", "").out, table);
    folder.write("a.txt", "Ready, set, go");
    let plain = "   1  Ready, set, go\n1 phrase to play, and 0 lines skipped.\n";
    assert_eq!(folder.run("words a.txt --phrases", "").out, plain);
}

#[test]
fn each_command_refuses_an_unclear_list_and_takes_the_option_that_settles_it() {
    let folder = Folder::with("list.txt", "go---our game\ngo---it has stones\n");
    for command in ["words", "hangman --words", "wheel --phrases"] {
        let run =
            |option: &str| folder.run(&format!("{command} list.txt {option}"), "g\no\nn\nAda\n");
        run("").failed(
            1,
            "line 1, \"go---our game\". To split each line, use --separator \"---\"",
        );
        assert!(
            !run("--separator --- --column 1")
                .succeeded()
                .out
                .contains("---")
        );
        assert!(!run("--plain").err.contains("list.txt"));
    }
}

#[test]
fn a_clue_has_a_gap_where_it_has_the_word() {
    let folder = Folder::with("list.csv", "Word,Clue\nenzyme,Enzymes digest\n");
    folder
        .run("hangman --words list.csv", "")
        .said("Clue: ___ digest");
}

#[test]
fn a_hosted_game_has_its_lives_and_ends_on_the_best_scores() {
    let folder = Folder::with("scores.txt", "Grace 9\n");
    let typed = "io\nz\nz\ny\nq\nq\nn\nAda\n";
    let ran = folder.run("hangman --host --lives 2 --save board.svg", typed);
    let ran = ran.succeeded().said("Wrong guesses (1 of 2): z");
    let ran = ran
        .said("You lose! The word was io.")
        .said("You win! The word was q.");
    assert_eq!(ran.err, "");
    let board = folder.read("board.svg");
    assert!(board.contains(">Grace<") && board.contains(">Ada<"));
}

#[test]
fn names_set_how_many_play_and_a_list_gives_the_category() {
    let folder = Folder::with("list.csv", "Phrase,Category\ngo on,Saying\n");
    let game = "wheel --tv --names Red,Blue --phrases list.csv --spins 5,5 --save board.svg";
    let ran = folder.run(game, "z\n!go on\n").succeeded();
    let ran = ran.said("Category: Saying\n").said("It is Blue's turn.");
    ran.said("Red and Blue share the win!");
    assert!(folder.read("board.svg").contains(">Saying<"));
}

#[test]
fn options_that_make_no_sense_are_wrong_usage() {
    let cases = [
        ("hangman --lives 0", "from 1 to 26"),
        ("hangman --lives 27", "from 1 to 26"),
        ("hangman --host --words a.txt", "cannot be used with"),
        ("words a.txt --column 0", "its number from 1"),
        ("wheel --plain --column 1", "cannot be used with"),
        ("hangman --theme pink", "Choose dark or light"),
        ("wheel --names a,b,c,d,e,f,g", "at most 6"),
        ("wheel --names a,,b", "a name can't be blank"),
        ("wheel --names a,a", "has a twice"),
        ("wheel --names a,b --players 3", "disagree"),
        ("wheel --phrase 42", "at least one letter"),
        ("wheel --phrase go --phrases a.txt", "cannot be used with"),
    ];
    for (arguments, message) in cases {
        Folder::new().run(arguments, "").failed(2, message);
    }
}
