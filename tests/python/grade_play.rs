//! `grade --play`, on one correct game and on copies of it with one change each.

use serde_json::Value;

use crate::support::Folder;

const GAME: &str = include_str!("../data/hangman_game.py");

/// The play checks that are not met or are for a person, as `id=verdict` with spaces between.
fn verdicts(folder: &Folder) -> String {
    let only = "wins,loses,upper-case,long-guess,score-order,missing-wordlist,ship-grows";
    let ran = folder.run(&format!("grade . --play --format json --only {only}"), "");
    let class: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    let checks = class[0]["checks"].as_array().unwrap().iter();
    let others = checks.filter(|check| check["verdict"] != "met");
    let described: Vec<_> = others
        .map(|check| format!("{}={}", check["id"], check["verdict"]))
        .collect();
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

const NOT_UNDERSTOOD: &str = "upper-case=look long-guess=look score-order=look";

/// Changes after which the game is still right.
const OTHER_STYLES: [(&str, &str); 10] = [
    ("", ""),
    (
        "input(\"Letter: \")",
        "turtle.textinput(\"Guess\", \"Letter\")",
    ),
    ("input(\"Letter: \")", "input(f\"{len(misses)} missed: \")"),
    (".upper() != \"N\"", " != \"n\""),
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
const FAULTS: [(&str, &str, &str); 9] = [
    (".lower()", "", "upper-case"),
    ("len(guess) != 1", "False", "long-guess"),
    ("while len(guess)", "if len(guess)", "long-guess"),
    ("0 if is_best else len(lines)", "len(lines)", "score-order"),
    ("0 if is_best else len(lines)", "0", "score-order"),
    ("else len(lines)", "else 2 - score", "score-order"),
    ("file.read().splitlines()", "[]", "score-order"),
    ("except OSError", "except KeyError", "missing-wordlist"),
    ("10 * len(misses)", "10", "ship-grows"),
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
fn a_round_that_ends_wrongly_leaves_the_other_checks_in_doubt() {
    let never_loses = "loses=not-met score-order=look ship-grows=look";
    let never_wins = &format!("wins=not-met {NOT_UNDERSTOOD}");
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
    let not_saved = "loses=look score-order=look ship-grows=look";
    check(&[
        ("    save(", "    if score: save(", not_saved),
        ("\nmain()", "\nmain(); 1 / 0", "wins=look loses=look"),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn a_game_that_wants_longer_words_is_left_to_a_person() {
    let all =
        format!("wins=look loses=look {NOT_UNDERSTOOD} missing-wordlist=look ship-grows=look");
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
    let all = format!("wins=look loses=look {NOT_UNDERSTOOD} ship-grows=look");
    check(&[
        (
            "    score = 0",
            "    score = 0; input(\"Press Enter\")",
            &all,
        ),
        (
            "    save(input(\"Name: \"), score)\n\n\nmain()",
            "    save(name, score)\nname = input()\nmain()",
            &all,
        ),
        (
            "    score = 0",
            "    score = 0; int(input(\"Level: \"))",
            &all,
        ),
        (
            "    score = 0",
            "    score = 0; import no_such_package",
            &all,
        ),
    ]);
}

#[test]
#[ignore = "needs Python"]
fn time_memory_and_output_are_capped() {
    let all = format!("wins=not-met loses=not-met {NOT_UNDERSTOOD} ship-grows=look");
    check(&[
        ("    score = 0", "    while True: pass", &all),
        ("    score = 0", "    while True: print(\"x\" * 999)", &all),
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
