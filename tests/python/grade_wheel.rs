//! `grade --assignment wheel`, on one correct game and on copies of it with one change each.

use serde_json::Value;

use crate::support::Folder;

const GAME: &str = include_str!("../data/wheel.py");

/// Changes after which the game is still right.
const OTHER_STYLES: [(&str, &str); 13] = [
    ("", ""),
    (
        "    spin = ",
        "    input(\"Press Enter to spin\")\n    spin = ",
    ),
    (
        "    count = ",
        "    input(\"Press Enter to go on\")\n    count = ",
    ),
    (
        "${money}, and spins ${spin}",
        "....{money}, and spins.....{spin}",
    ),
    ("random.randint(1, 100)", "random.randrange(100) + 1"),
    ("random.randint(1, 100)", "random.choice(range(1, 101))"),
    ("random.randint(1, 100)", "int(random.random() * 100) + 1"),
    (
        "print(make_puzzle_string(secret, guessed))",
        "print(*make_puzzle_string(secret, guessed).upper())",
    ),
    ("print(\"In all:\", money)", "input(\"You win! Again? \")"),
    (
        "input(\"Phrase: \")",
        "__import__(\"getpass\").getpass(\"Phrase: \")",
    ),
    ("        continue", "        letter = input(\"Another: \")"),
    ("(secret, guessed)", "(guessed, secret)"),
    (", and spins ${spin}", ""),
];

/// Changes that make one check fail, and its id.
const FAULTS: [(&str, &str, &str); 11] = [
    (
        "    return secret.count(letter)",
        "    return secret.count(letter) if len(secret) < 15 else None",
        "two-functions",
    ),
    (
        "print(make_puzzle_string(secret, guessed))",
        "print(make_puzzle_string(secret, \"\"))",
        "puzzle",
    ),
    (
        "random.randint(1, 100)",
        "random.randrange(1, 100)",
        "spin-range",
    ),
    (
        "random.randint(1, 100)",
        "random.randint(0, 100)",
        "spin-range",
    ),
    ("spin * count", "spin", "consonant-pays"),
    ("-10 * count", "-10", "vowel-costs"),
    ("-10 * count", "10 * count", "vowel-costs"),
    ("\"aeiou\"", "\"aeio\"", "vowel-costs"),
    ("        continue", "        pass", "no-repeat"),
    (
        "if letter in guessed:",
        "if letter in guessed and letter not in \"aeiou\":",
        "no-repeat",
    ),
    (
        "while \"_\" in make_puzzle_string(secret, guessed)",
        "while True",
        "game-ends",
    ),
];

/// The checks that are not met or are for a person, as `id=verdict` with spaces between.
fn verdicts(old: &str, new: &str) -> String {
    assert!(GAME.contains(old), "{old}");
    let folder = Folder::with("game.py", GAME.replace(old, new));
    let ran = folder.run("grade . --assignment wheel --play --format json", "");
    let class: Value = serde_json::from_str(&ran.out).expect(&ran.err);
    let checks = class[0]["checks"].as_array().unwrap().iter();
    let others = checks.filter(|check| check["verdict"] != "met");
    let described: Vec<_> = others
        .map(|it| format!("{}={}", it["id"], it["verdict"]))
        .collect();
    described.join(" ").replace('"', "")
}

#[test]
#[ignore = "needs Python"]
fn correct_games_in_other_styles_get_every_point() {
    for (old, new) in OTHER_STYLES {
        assert_eq!(verdicts(old, new), "", "{new}");
    }
}

#[test]
#[ignore = "needs Python"]
fn each_fault_is_found_by_its_own_check() {
    for (old, new, id) in FAULTS {
        assert_eq!(verdicts(old, new), format!("{id}=not-met"), "{new}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_game_with_other_questions_is_left_to_a_person() {
    let found = verdicts(
        "    spin = ",
        "    if not input(\"Spin or solve? \"):\n        continue\n    spin = ",
    );
    assert!(
        found.contains("game-ends=look") && !found.contains("not-met"),
        "{found}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_puzzle_that_is_spaced_out_is_left_to_a_person() {
    let found = verdicts("return \"\".join", "return \" \".join");
    assert_eq!(found, "two-functions=look");
}

#[test]
#[ignore = "needs Python"]
fn a_finding_is_at_the_line_that_is_wrong() {
    // Those are the faults of the puzzle, the spin, the sums and the end.
    for (old, new, id) in [1, 2, 4, 5, 6, 10].map(|index| FAULTS[index]) {
        let line = GAME.lines().position(|line| line.contains(old)).unwrap() + 1;
        let folder = Folder::with("game.py", GAME.replace(old, new));
        let ran = folder.run(
            &format!("grade . --assignment wheel --play --only {id}"),
            "",
        );
        ran.said(&format!("not-met {id}: game.py:{line}: "));
    }
}
