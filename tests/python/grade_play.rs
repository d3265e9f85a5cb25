//! `grade --play`, on one correct game and on copies of it with one change each.

use serde_json::Value;

use crate::support::{Folder, PROGRAM, finish};

const GAME: &str = include_str!("../data/hangman_game.py");

const CHECKS: &str = "wins,loses,upper-case,long-guess,score-order,missing-wordlist,ship-grows,\
    second-round,first-score,shows-letters,tells-word,random-word";

/// The play checks that are not met, and those that have evidence for a person to look at.
/// A check that another fault kept from being reached is left out.
fn verdicts(folder: &Folder) -> String {
    let mut command = folder.command(
        PROGRAM,
        &format!("grade . --play --format json --only {CHECKS}"),
    );
    let ran = finish(command.env("GRADERS_SECRET", "1").spawn().unwrap(), "");
    let class: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    let mut described = Vec::new();
    for check in class[0]["checks"].as_array().unwrap() {
        let reason = check["findings"][0]["reason"].as_str();
        if reason.is_some_and(|reason| !reason.starts_with("this wasn't reached")) {
            described.push(format!("{}={}", check["id"], check["verdict"]));
        }
    }
    // Something must be to blame for a check that wasn't reached.
    assert!(
        !described.is_empty() || class[0]["undecided"] == 0,
        "{}",
        ran.out
    );
    described.join(" ").replace('"', "")
}

/// Makes each change to the game in turn, and compares the verdicts.
#[track_caller]
fn check(cases: &[(&str, &str, &str)]) {
    for (old, new, expected) in cases {
        assert!(GAME.contains(old), "{old}");
        let folder = Folder::with("hangman_game.py", GAME.replace(old, new));
        assert_eq!(verdicts(&folder), *expected, "{new}");
    }
}

/// Changes after which the game is still right.
const OTHER_STYLES: [(&str, &str); 16] = [
    ("", ""),
    (
        "input(\"Letter: \")",
        "turtle.textinput(\"Guess\", \"Letter\")",
    ),
    ("input(\"Letter: \")", "input(f\"{len(misses)} missed: \")"),
    (".upper() != \"N\"", " == \"Y\""),
    ("scores.txt", "Scores.TXT"),
    ("sys.exit(", "exit("),
    ("\"wordlist.txt\"", "\".\\\\WordList.txt\""),
    (
        "    print(\"It was\", word)",
        "    label.write(word); turtle.clearscreen()",
    ),
    ("    ship.clear()", "    ship.dot(2000, 'white')"),
    (
        "    score = 0",
        "    score = 0; assert 'GRADERS_SECRET' not in os.environ",
    ),
    ("random.choice(words)", "words[random.randint(9000, 58000)]"),
    (
        "ship.circle(",
        "time.sleep(60); turtle.clearscreen(); ship.circle(",
    ),
    ("    save(", "    turtle.done()\n    save("),
    ("\nmain()", "\nmain(); input(\"Press Enter\")"),
    (
        "ship.circle(10 * len(misses))",
        "ship.width(len(misses)); ship.circle(10)",
    ),
    ("Name: ", ""),
];

/// Changes that make one check fail, and its id.
const FAULTS: [(&str, &str, &str); 18] = [
    (".lower()", "", "upper-case"),
    ("len(guess) != 1", "False", "long-guess"),
    ("while len(guess)", "if len(guess)", "long-guess"),
    ("0 if is_best else len(lines)", "len(lines)", "score-order"),
    ("0 if is_best else len(lines)", "0", "score-order"),
    ("else len(lines)", "else 2 - score", "score-order"),
    ("file.read().splitlines()", "[]", "score-order"),
    ("except OSError", "except KeyError", "missing-wordlist"),
    ("10 * len(misses)", "10", "ship-grows"),
    (".upper() != \"N\"", " != \"n\"", "second-round"),
    (".upper() != \"N\"", " == \"y\"", "second-round"),
    ("    ship.clear()\n", "", "second-round"),
    ("        score +=", "        score = 0 +", "second-round"),
    ("os.path.exists(\"scores.txt\")", "True", "first-score"),
    ("label.write(\"Missed", "print(\"Missed", "shows-letters"),
    ("\"It was\", word", "\"Game over\"", "tells-word"),
    ("random.choice(words)", "words[0]", "random-word"),
    (
        "    score = 0",
        "    score = 0; random.seed(42)",
        "random-word",
    ),
];

#[test]
#[ignore = "needs Python"]
fn correct_games_in_other_styles_are_not_accused() {
    check(&OTHER_STYLES.map(|(old, new)| (old, new, "")));
}

#[test]
#[ignore = "needs Python"]
fn each_fault_is_found_by_its_own_check() {
    for (old, new, id) in FAULTS {
        check(&[(old, new, &format!("{id}=not-met"))]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_round_that_ends_wrongly_is_the_only_fault() {
    let never_loses = "loses=not-met";
    let never_wins = "wins=not-met";
    check(&[
        ("len(misses) < 5", "len(misses) < 6", never_loses),
        ("len(misses) < 5", "len(misses) < 4", never_loses),
        ("return not hidden", "return 0", never_wins),
        ("hidden.discard(guess)", "pass", never_wins),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn what_goes_wrong_after_the_round_is_not_blamed_on_it() {
    let not_saved = "loses=look";
    check(&[
        ("    save(", "    if score: save(", not_saved),
        ("\nmain()", "\nmain(); 1 / 0", "wins=look"),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn a_crash_at_the_end_of_every_game_is_not_the_cause_of_another_fault() {
    for (old, new, id) in [
        ("len(misses) < 5", "len(misses) < 4", "loses"),
        ("label.write(\"Missed", "print(\"Missed", "shows-letters"),
        ("\"It was\", word", "\"Game over\"", "tells-word"),
    ] {
        let folder = Folder::with("hangman_game.py", GAME.replace(old, new) + "1 / 0\n");
        let ran = folder.run(&format!("grade . --play --only {id}"), "");
        assert!(ran.out.contains(&format!("not-met {id}")), "{}", ran.out);
        assert!(!ran.out.contains("ZeroDivisionError"), "{}", ran.out);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_game_that_wants_longer_words_is_left_to_a_person() {
    let all = CHECKS.replace(',', "=look ") + "=look";
    let filtered = "[word for word in file if len(word) > 7]";
    check(&[("file.read().split()", filtered, &all)]);
}

#[test]
#[ignore = "needs Python"]
fn a_driver_whose_name_has_test_inside_a_word_is_played() {
    let folder = Folder::with("testa_latest.py", GAME);
    folder.write("a_test.py", "");
    assert_eq!(verdicts(&folder), "");
}

#[test]
#[ignore = "needs Python"]
fn a_game_that_asks_in_another_order_is_left_to_a_person() {
    let all = "wins=look loses=look";
    check(&[
        (
            "    score = 0",
            "    score = 0; input(\"Press Enter\")",
            all,
        ),
        (
            "    save(input(\"Name: \"), score)\n\n\nmain()",
            "    save(name, score)\nname = input()\nmain()",
            all,
        ),
        (
            "    score = 0",
            "    score = 0; int(input(\"Level: \"))",
            all,
        ),
        (
            "    score = 0",
            "    score = 0; import no_such_package",
            all,
        ),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn time_memory_and_output_are_capped() {
    let all = "wins=not-met loses=not-met";
    check(&[
        ("    score = 0", "    while True: pass", all),
        ("    score = 0", "    while True: print(\"x\" * 999)", all),
    ]);
    if cfg!(target_os = "linux") {
        let folder = Folder::with("hangman_game.py", "memory = bytearray(2 << 30)");
        folder
            .run("grade . --play --only wins", "")
            .said("MemoryError");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn the_games_own_children_are_ended_and_its_folder_is_untouched() {
    let folder = Folder::new();
    let ids = Folder::with("ids", "");
    let start_child = format!(
        "import subprocess\nprint(subprocess.Popen(['sleep', '600']).pid, file=open({:?}, 'a'))\n",
        ids.path("ids")
    );
    folder.write("hangman_game.py", start_child + GAME);
    assert_eq!(verdicts(&folder), "");
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 1);
    let list = ids.read("ids").trim().replace('\n', ",");
    let running = folder
        .command("ps", &format!("-o stat= -p {list}"))
        .output()
        .unwrap();
    assert!(!list.is_empty() && !running.stdout.contains(&b'S'));
}

/// A change, the check that it fails, and some of the line that is then to blame.
const CAUSES: [(&str, &str, &str, &str); 7] = [
    (
        "guess = ask(misses)",
        "guess = word[0]",
        "wins",
        "while hidden",
    ),
    ("while hidden and", "while", "wins", "while len(misses)"),
    ("< 5", "< 6", "loses", "while hidden"),
    ("< 5", "< 4", "loses", "while hidden"),
    (
        "            draw(misses)",
        "        if len(misses) == 3:\n            break",
        "loses",
        "== 3",
    ),
    (".lower()", "", "upper-case", "input(\"Letter"),
    (
        "except OSError",
        "except KeyError",
        "missing-wordlist",
        "open(\"wordlist",
    ),
];

#[test]
#[ignore = "needs Python"]
fn a_finding_is_at_the_line_of_its_cause() {
    let line_of = |game: &str, text| game.lines().position(|line| line.contains(text)).unwrap() + 1;
    for (old, new, check, cause) in CAUSES {
        let game = GAME.replace(old, new);
        let place = format!(
            "not-met {check}: hangman_game.py:{}: ",
            line_of(&game, cause)
        );
        let folder = Folder::with("hangman_game.py", game);
        folder
            .run(&format!("grade . --play --only {check}"), "")
            .said(&place);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_students_own_tests_are_run() {
    for (suite, verdict) in [
        ("print('count', 1 + 1, 'PASS')", "1 met"),
        (
            "import unittest\nclass T(unittest.TestCase):\n  def test(self): self.fail()\nunittest.main()",
            "1 met",
        ),
        (
            "print('start')\nlen(1, 2)",
            "not-met suite-runs: hangman_test.py:2: ",
        ),
        ("def test_nothing_calls_me(): pass", "look    suite-runs"),
        ("import no_such_runner", "look    suite-runs"),
    ] {
        let folder = Folder::with("hangman_game.py", GAME);
        folder.write("hangman_test.py", suite);
        folder
            .run("grade . --play --only suite-runs", "")
            .said(verdict);
    }
}
