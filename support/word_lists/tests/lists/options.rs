//! A list that can be read in two ways is refused, and the option that is named settles it.

use word_lists::{Kind, List, Options};

use crate::{WORDS, spell};

/// Reads a list with one option, written as on the command line. `""` is no option.
fn read(name: &str, file: &str, option: &str) -> Result<String, String> {
    let value = |flag| Some(option.strip_prefix(flag)?.trim_matches('"').to_owned());
    let options = Options {
        column: value("--column "),
        separator: value("--separator "),
        plain: option == "--plain",
    };
    let kind = if name.starts_with("phrases") {
        Kind::Phrases
    } else {
        WORDS
    };
    let list = List::read(name.as_ref(), file.as_bytes(), kind, &options);
    Ok(spell(&list.map_err(|problem| problem.to_string())?))
}

/// Each case is a file, an option that its refusal names, and what that option reads.
#[track_caller]
fn assert_settled(name: &str, cases: &[(&str, &str, &str)]) {
    for (file, option, expected) in cases {
        let refusal = read(name, file, "").expect_err(file);
        assert!(refusal.contains(option), "{refusal}");
        assert_eq!(read(name, file, option).as_deref(), Ok(*expected));
    }
}

#[test]
fn an_unknown_separator_must_be_named() {
    for symbol in ["////", "---", "=>", "->", "::", "/", "#", "~", "@@"] {
        let file = format!("sun{symbol}our star\nred dwarf{symbol}cool");
        let option = format!("--separator \"{symbol}\"");
        let expected = "sun=our star|red dwarf=cool";
        assert_settled("list.txt", &[(&file, &option, expected)]);
    }
}

#[test]
fn a_line_may_be_one_entry_or_an_entry_and_its_clue() {
    let cities = "Paris, France\nLima, Peru";
    let films = "Star Wars: A New Hope\nMission: Impossible";
    let few = "sun - a star\nmoon - ours\nio\nmars\nvenus";
    let numbered = "1. Paris, France\n2. Lima, Peru";
    let rows = "[sun, star]\n[io, moon]";
    let cases = [
        (cities, "--plain", "Paris, France|Lima, Peru"),
        (cities, "--separator \", \"", "Paris=France|Lima=Peru"),
        (numbered, "--separator none", "Paris, France|Lima, Peru"),
        (films, "--plain", &films.replace('\n', "|")),
        (
            few,
            "--separator \" - \"",
            "sun=a star|moon=ours|io|mars|venus",
        ),
        (rows, "--separator \", \"", "sun=star|io=moon"),
        ("and/or\nhe/she", "--plain", "and/or|he/she"),
        (
            "sun - hot\nio; a moon\nmars - red",
            "--column 1",
            "sun=hot|io; a moon|mars=red",
        ),
    ];
    assert_settled("list.txt", &cases);
}

#[test]
fn a_long_line_may_be_a_title_or_a_definition() {
    let file = "Jaws\nThe man who knew too much\nUp\nIt happened one night";
    let books = "Holes\nHarry Potter and the Goblet of Fire\n\
        Matilda\nCharlie and the Chocolate Factory";
    let paired = "Jaws=The man who knew too much|Up=It happened one night";
    let cases = [
        (file, "--plain", &*file.replace('\n', "|")),
        (file, "--separator \"\\n\"", paired),
        (books, "--plain", &books.replace('\n', "|")),
    ];
    assert_settled("list.txt", &cases);
}

#[test]
fn a_line_with_one_sign_of_a_heading_may_be_an_entry() {
    let cases = [
        (
            "Grade 1 sprain\nCut\nBruise",
            "--plain",
            "Grade 1 sprain|Cut|Bruise",
        ),
        (
            "Grade 1 sprain\ncut\nbruise",
            "--plain",
            "Grade 1 sprain|cut|bruise",
        ),
        ("Europe\n\nParis\nRome", "--plain", "Europe|Paris|Rome"),
        ("Animals\ncat\ndog", "--plain", "Animals|cat|dog"),
        (
            "Sun\nIo - a moon\nMars - red",
            "--column 1",
            "Sun|Io=a moon|Mars=red",
        ),
        (
            "1. Pets\ncat\ndog\n2. Farm\ncow",
            "--plain",
            "1. Pets|cat|dog|2. Farm|cow",
        ),
    ];
    assert_settled("list.txt", &cases);
}

#[test]
fn an_unknown_header_may_be_an_entry() {
    let capitals = "Avers,Revers\nsun,star\nio,moon";
    let sentences = "Part,Job\nLeaf,Makes food\nRoot,Takes water";
    let cases = [
        (capitals, "--column \"Avers\"", "sun=star|io=moon"),
        (capitals, "--column 1", "Avers=Revers|sun=star|io=moon"),
        (
            sentences,
            "--column \"Part\"",
            "Leaf=Makes food|Root=Takes water",
        ),
        ("Animal,Sound\nCat,Meow", "--column \"Animal\"", "Cat=Meow"),
        ("Country\nPeru\nChad", "--column \"Country\"", "Peru|Chad"),
    ];
    assert_settled("list.csv", &cases);
}

#[test]
fn a_column_is_chosen_by_its_name_or_its_number() {
    let cases = [
        ("sun,sol,soleil\nmoon,luna,lune", "2", "sol=sun|luna=moon"),
        (
            "el gato\tcat\nel perro\tdog",
            "1",
            "el gato=cat|el perro=dog",
        ),
        ("a7f,sun\n9bc,moon", "2", "sun=a7f|moon=9bc"),
        ("Word,Clue,Word,Clue\nsun,hot,io,icy", "1", "sun=hot"),
        (r#"[{"de": "Mond", "en": "moon"}]"#, "EN", "moon"),
    ];
    for (file, column, expected) in cases {
        assert!(read("list.txt", file, "").unwrap_err().contains("--column"));
        let chosen = read("list.txt", file, &format!("--column {column}"));
        assert_eq!(chosen.as_deref(), Ok(expected));
    }
}

#[test]
fn a_phrase_may_have_its_category_in_it() {
    let idioms = "Break a leg - good luck to you\nPiece of cake - very easy";
    let meanings = "Break a leg=good luck to you|Piece of cake=very easy";
    let header = "Phrase, Category\nGo on, Saying";
    let above = "Place\nThe far side\nThing\nA red ball";
    let cases = [
        (idioms, "--separator \" - \"", meanings),
        (header, "--separator \", \"", "Go on=Saying"),
        (
            above,
            "--separator \"\\n\"",
            "The far side=Place|A red ball=Thing",
        ),
        (
            "Go on, Saying\nUp, Film",
            "--plain",
            "Go on, Saying|Up, Film",
        ),
    ];
    assert_settled("phrases.txt", &cases);
}

#[test]
fn an_option_that_does_not_fit_is_refused() {
    let cases = [
        ("--column 3", "up to 2"),
        ("--column Colour", "--column NAME"),
        ("--separator ;", "No line has"),
    ];
    for (option, message) in cases {
        let refusal = read("list.csv", "Word,Clue\nsun,hot", option).unwrap_err();
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn a_row_of_names_below_entries_may_be_an_entry() {
    let file = "hot,cold\nup,down\nquestion,answer\nwet,dry";
    let expected = "hot=cold|up=down|question=answer|wet=dry";
    assert_settled("list.csv", &[(file, "--column 1", expected)]);
}

#[test]
fn counts_or_symbols_beside_the_words_are_not_played() {
    let counts = ("the 2313\nof 1315", "--separator \" \"", "the|of");
    for (file, option, expected) in [
        counts,
        (
            "H,Hydrogen\nHe,Helium",
            "--column 2",
            "Hydrogen=H|Helium=He",
        ),
    ] {
        assert!(read("list.csv", file, "").is_err());
        assert_eq!(read("list.csv", file, option).as_deref(), Ok(expected));
    }
}

#[test]
fn a_line_with_no_partner_is_refused() {
    let refusal = read("list.txt", "sun\nour star\nmars", "--separator \"\\n\"");
    assert!(refusal.unwrap_err().contains("odd in number"));
}

#[test]
fn a_stray_line_that_is_no_secret_is_refused() {
    let cases = [
        (
            "sun\nio\nmars\ncat, dog, pig",
            "--plain",
            "sun|io|mars|cat, dog, pig",
        ),
        ("sun\nio\nwww.sky.org", "--plain", "sun|io|www.sky.org"),
        (
            "1. Word: sun\n2. Word: io",
            "--plain",
            "1. Word: sun|2. Word: io",
        ),
    ];
    assert_settled("list.txt", &cases);
}

#[test]
fn a_list_whose_other_side_is_as_likely_is_refused() {
    let clues = r#"{"happy": ["full of joy"], "sad": ["low in spirits"]}"#;
    let words = "happy=full of joy|sad=low in spirits";
    assert_settled("list.json", &[(clues, "--column 2", words)]);
    let films = "Toy Story,John Lasseter\nJaws,Steven Spielberg\nRear Window,Alfred Hitchcock";
    let refusal = read("phrases.csv", films, "").unwrap_err();
    assert!(refusal.contains("--column N up to 2"), "{refusal}");
}
