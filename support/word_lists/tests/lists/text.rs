//! Each kind of text file.

use crate::{phrases, word_file, words};

const BARE: &str = "sun|red dwarf|x-ray";
const WITH_CLUES: &str = "sun=our star|red dwarf=small, cool star|x-ray=it goes through skin";

/// Each file must give these entries, and must say that it is not a plain list.
#[track_caller]
fn assert_all_read_as(files: &[&str], expected: &str) {
    for file in files {
        assert_eq!(words(file), expected, "{file:?}");
        assert!(word_file(file).description().is_some(), "{file:?}");
    }
}

#[test]
fn numbers_letters_and_bullets_are_not_played() {
    let files = [
        "1. sun\n2. red dwarf\n3. x-ray",
        "1)sun\n2)red dwarf\n3)x-ray",
        "(1)\tsun\n(2)\tred dwarf\n(3)\tx-ray",
        "1 sun\n2 red dwarf\n3 x-ray",
        "a. sun\nb. red dwarf\nc. x-ray",
        "I. sun\nII. red dwarf\nIII. x-ray",
        "• sun\n• red dwarf\n  ◦ x-ray",
        "- [ ] sun\n- [x] **red dwarf**\n* x-ray",
    ];
    assert_all_read_as(&files, BARE);
}

#[test]
fn titles_and_headings_are_not_played() {
    let files = [
        "Unit 4\nsun\nred dwarf\nx-ray",
        "Space vocabulary\n\nsun\nred dwarf\nx-ray",
        "The sky\n=======\nsun\nred dwarf\nx-ray",
        "The sky at night\n1. sun\n2. red dwarf\n3. x-ray",
        "Stars:\n- sun\n- red dwarf\n\nLight:\n- x-ray",
    ];
    assert_all_read_as(&files, BARE);
}

#[test]
fn one_line_holds_many_words() {
    let files = [
        "sun, red dwarf, x-ray",
        "sun;red dwarf;x-ray\n",
        "Space: sun, red dwarf, and x-ray.",
        "Week 2\nsun | red dwarf | x-ray",
    ];
    assert_all_read_as(&files, BARE);
    assert_eq!(words("sun\u{b}red dwarf\u{2028}x-ray"), BARE);
}

#[test]
fn a_clue_follows_any_usual_separator() {
    for separator in [" - ", " – ", ": ", " = ", "\t", ";", "|", ","] {
        let lines = WITH_CLUES
            .split('|')
            .map(|line| line.replace('=', separator) + "\n");
        assert_all_read_as(&[&lines.collect::<String>()], WITH_CLUES);
    }
}

#[test]
fn tables_lose_their_header_and_number_column() {
    let files = [
        "Word,Clue\nsun,our star\nred dwarf,\"small, cool star\"\nx-ray,it goes through skin",
        "#;Term;Definition\n1;sun;our star\n2;red dwarf;small, cool star\n3;x-ray;it goes through skin",
        "Hint\tAnswer\nour star\tsun\nsmall, cool star\tred dwarf\nit goes through skin\tx-ray",
        "1,sun,our star\n2,red dwarf,\"small,\ncool star\"\n3,x-ray,it goes through skin",
        "#separator:tab\nsun\tour star\nred dwarf\tsmall, cool star\nx-ray\tit goes through skin",
        "| Word | Clue |\n|---|---|\n| sun | our star |\n| red dwarf | small, cool star |\n\
         | x-ray | it goes through skin |",
    ];
    assert_all_read_as(&files, WITH_CLUES);
}

#[test]
fn json_has_several_shapes() {
    let bare = [
        r#"["sun", "red dwarf", "x-ray"]"#,
        "```json\n// Unit 4\n[\"sun\", \"red dwarf\", \"x-ray\"]\n```\n",
        r#"{"words": ["sun", "red dwarf", "x-ray"]}"#,
    ];
    assert_all_read_as(&bare, BARE);
    let with_clues = [
        r#"{"moon": "ours", "sun": "a star"}"#,
        r#"[["moon", "ours"], ["sun", "a star"]]"#,
        r#"[{"word": "moon", "hint": "ours"}, {"word": "sun", "hint": "a star"}]"#,
    ];
    assert_all_read_as(&with_clues, "moon=ours|sun=a star");
}

#[test]
fn unmarked_encodings_are_worked_out() {
    let lists = [
        (encoding_rs::WINDOWS_1251, "солнце\nпланета\nзвезда\nкомета"),
        (
            encoding_rs::WINDOWS_1253,
            "ήλιος\nπλανήτης\nαστέρι\nκομήτης",
        ),
        (
            encoding_rs::WINDOWS_1250,
            "słońce\nksiężyc\nźródło\nmgławica",
        ),
        (encoding_rs::SHIFT_JIS, "たいよう\nわくせい\nほし\nすいせい"),
        (encoding_rs::WINDOWS_1252, "été\nnoël\ngarçon"),
    ];
    for (encoding, text) in lists {
        assert_eq!(words(encoding.encode(text).0), text.replace('\n', "|"));
    }
}

#[test]
fn a_phrase_has_a_category_and_keeps_its_commas() {
    let expected = "Ready, set, go=Saying|The far side of the moon=Place";
    for file in [
        "Category,Phrase\nSaying,\"Ready, set, go\"\nPlace,The far side of the moon",
        "Ready, set, go,Saying\nThe far side of the moon,Place",
        "Saying: Ready, set, go\nPlace: The far side of the moon",
    ] {
        assert_eq!(phrases(file), expected, "{file:?}");
    }
}

#[test]
fn every_heading_that_is_left_out_is_named() {
    let file = word_file("[Pets]\ncat\n[Farm]\ncow\n\n== Zoo ==\nape");
    let description = file.description().unwrap();
    assert_eq!(description, "a plain list, without lines 1, 3, 6");
    let many = word_file("[Pets]\ncat\n".repeat(7)).description().unwrap();
    assert!(many.ends_with("without 7 lines (1, 3, 5, 7, 9, …)"));
}

#[test]
fn sections_keep_their_entries_and_lose_their_headings() {
    for headings in [
        ["Week 1", "Week 2"],
        ["PETS", "FARM"],
        ["Unit 4", "Challenge Words"],
    ] {
        let [first, second] = headings;
        let file = format!("{first}\ncat\ndog\n\n{second}\ncow\npig");
        assert_eq!(words(file), "cat|dog|cow|pig");
    }
    let sayings = "SAYINGS\nTime is money\nNo way\n\nFILMS\nThe Lion King\nFinding Nemo";
    assert_eq!(
        phrases(sayings),
        "Time is money|No way|The Lion King|Finding Nemo"
    );
    assert_eq!(words("Venus\nMars\n\ncomet\nstar"), "Venus|Mars|comet|star");
}

#[test]
fn words_and_meanings_come_in_many_forms() {
    let files = [
        "sun (n.) - the star near us\nabate (verb): to grow less strong",
        "sun     - the star near us\nabate - to grow less strong",
        "sun\t\tthe star near us\nabate\tto grow less strong",
        "Unit 4\nsun\nthe star near us\n\nabate\nto grow less strong",
        "sun,the star near us;abate,to grow less strong;",
        "sun,noun,the star near us\nabate,verb,to grow less strong",
        "Deutsch;English\nsun;the star near us\nabate;to grow less strong",
        "#separator:tab\n#guid column:1\nx7\t<b>sun</b>\tthe star<br>near&nbsp;us\n\
         y8\tabate [sound:a.mp3]\tto grow less strong",
        r#"[["sun", "the star near us", "sky"], ["abate", "to grow less strong", ""]]"#,
    ];
    assert_all_read_as(&files, "sun=the star near us|abate=to grow less strong");
    assert_eq!(words("sun - a star, hot"), "sun=a star, hot");
    assert_eq!(words("Word, Clue\nsun, a star, hot"), "sun=a star, hot");
}

#[test]
fn the_column_to_play_is_found_without_a_header() {
    assert_eq!(words("Week 1,cat\nWeek 2,dog"), "cat=Week 1|dog=Week 2");
    assert_eq!(
        words("hot,cold\nfront,back\nup,down"),
        "hot=cold|front=back|up=down"
    );
    assert_eq!(words("1. cat\t3. cow\n2. dog\t4. pig"), "cat|cow|dog|pig");
    let idioms = "1. Break a leg - I wish you good luck\n2. Piece of cake - very easy";
    assert_eq!(
        phrases(idioms),
        "Break a leg=I wish you good luck|Piece of cake=very easy"
    );
    let shows = "What Are You Doing?: Reading\nFood & Drink: Fish and chips";
    assert_eq!(
        phrases(shows),
        "Reading=What Are You Doing?|Fish and chips=Food & Drink"
    );
    let films = "Star Wars: A New Hope\nMission: Impossible";
    assert_eq!(phrases(films), films.replace('\n', "|"));
}

#[test]
fn ids_brackets_and_settings_are_not_played() {
    let files = [
        "id,english,meaning\nw01,sun,our star\nw02,moon,goes round us",
        "Q1;sun;our star\nQ2;moon;goes round us",
        "w01 sun - our star\nw02 moon - goes round us",
        "sep=|\nsun|our star\nmoon|goes round us",
        "sep=;\nWord;Clue\nsun;our star\nmoon;goes round us",
        "[sun, our star]\n[moon, goes round us]",
        "('sun', 'our star'),\n('moon', 'goes round us'),",
        "[Sky]\nsun - our star\n[Night]\nmoon - goes round us",
        "[Sky]\nsun,our star\n[Night]\nmoon,goes round us",
        "Front,Back\nsun,our star\nmoon, goes round us",
        "Name:,Date:\nWord,Clue\nsun,our star\nWord,Clue\nmoon,goes round us",
        "Name: ___ Date: ___\nList 3\nMrs Lee\n\n1. sun - our star\n2. moon - goes round us",
        "1.\u{a0} sun\n   our star\n2.\u{a0} moon\n   goes round us",
        "sun      our star\nmoon     goes round us",
    ];
    assert_all_read_as(&files, "sun=our star|moon=goes round us");
}

#[test]
fn entries_that_look_a_little_like_something_else_are_kept() {
    let plain = [
        "Secret\nSpy\nCode",
        "Word\nSentence\nParagraph",
        "Type 2 diabetes\nAsthma\nFlu",
        "Mars\ncomet\nstar",
        "Kill Bill Part 2\nJaws\nUp",
        "Day 1\nDay 2\nDay 3",
        "H2O\nCO2\nNaCl",
        "C++\nC#\nJava\nand/or\nAC/DC\nR&D",
        "Jaws\nStar Wars: A New Hope\nUp\nHeat\nMission: Impossible\nAlien",
    ];
    for file in plain {
        assert_eq!(words(file), file.replace('\n', "|"));
    }
    let places = "Paris, France - on the Seine\nH2O - water";
    assert_eq!(words(places), "Paris, France=on the Seine|H2O=water");
    assert_eq!(words("1. sun\n2. moon\nstar"), "sun|moon|star");
    assert_eq!(words("Sun\n---\nIo\n---\nMars"), "Sun|Io|Mars");
    let films = "Jaws\nThe man who knew too much\nUp\nOne flew over the old nest";
    assert_eq!(phrases(films), films.replace('\n', "|"));
}

#[test]
fn lines_of_several_words_lose_their_labels() {
    let files = [
        "Week 1: cat, dog, pig\nWeek 2: red, tan, blue",
        "Animals\ncat, dog, pig\n\nColours\nred, tan, blue",
        "1. cat 2. dog 3. pig 4. red 5. tan 6. blue",
        "[cat, dog, pig, red, tan, blue]",
    ];
    assert_all_read_as(&files, "cat|dog|pig|red|tan|blue");
    let spaced = words("planet comet asteroid galaxy nebula");
    assert_eq!(spaced, "planet|comet|asteroid|galaxy|nebula");
}

#[test]
fn short_definitions_repeated_words_and_long_titles_are_read() {
    for (file, expected) in [
        (
            "Sun\nOur star.\nMoon\nIt orbits.",
            "Sun=Our star.|Moon=It orbits.",
        ),
        (
            "bat,a flying mammal\nbat,used in cricket",
            "bat=a flying mammal|bat=used in cricket",
        ),
        ("Mrs. Smith's Class\nUnit 4\n\nsun\nmoon", "sun|moon"),
        ("Element,Symbol\nNeon,Ne\nIron,Fe", "Neon=Ne|Iron=Fe"),
        (r#"{"words": ["sun"], "hints": ["our star"]}"#, "sun"),
        (
            "car - for cargo\npen - not a pencil",
            "car=for cargo|pen=not a pencil",
        ),
    ] {
        assert_eq!(words(file), expected, "{file:?}");
    }
}

#[test]
fn an_unusual_code_page_is_named() {
    let file = word_file(encoding_rs::WINDOWS_1251.encode("солнце\nзвезда").0);
    assert_eq!(file.description().unwrap(), "a plain list, in windows-1251");
}

#[test]
fn lines_that_all_look_alike_can_still_be_plain() {
    let counted = "3 blind mice\n7 wonders\n12 angry men";
    assert_eq!(words(counted), counted.replace('\n', "|"));
    let commas = "Ready, set, go\nEat, drink, be merry";
    assert_eq!(phrases(commas), commas.replace('\n', "|"));
    assert_eq!(phrases("Ready, set, go"), "Ready, set, go");
}

#[test]
fn a_first_line_can_insist_that_a_list_is_plain() {
    assert_eq!(
        words("# plain\n1. FC Köln\n1. FC Union"),
        "1. FC Köln|1. FC Union"
    );
}
