//! A plain list is never taken for anything else.

use logic::words::List;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::{phrase_file, phrases, spell, word_file, words};

/// Entries that look a little like a number, a clue, a header or a table.
const TRICKY_WORDS: [&str; 14] = [
    "3 blind mice",
    "t-shirt",
    "E. coli",
    "a.m.",
    "7 wonders",
    "and/or",
    "word",
    "term",
    "1,000 years",
    "Mercury (planet)",
    "Paris, France",
    "c#",
    "-ism",
    "Ready, set, go",
];
const TRICKY_PHRASES: [&str; 8] = [
    "Ready, set, go",
    "3 blind mice",
    "#1 fan",
    "Star Wars: A New Hope",
    "I came; I saw",
    "20,000 leagues",
    "Wait - there is more",
    "\"Hello,\" she said",
];

/// Ordinary lines, with up to as many tricky ones among them.
fn plain_list(ordinary: &'static str, tricky: &'static [&str]) -> impl Strategy<Value = String> {
    let tricky = prop::collection::btree_set(select(tricky).prop_map(str::to_owned), 0..6);
    let lines = (prop::collection::vec(ordinary, 5..12), tricky);
    let mixed =
        lines.prop_map(|(lines, tricky)| lines.into_iter().chain(tricky).collect::<Vec<_>>());
    mixed.prop_shuffle().prop_map(|lines| lines.join("\n"))
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn plain_words_are_read_as_they_stand(
        text in plain_list("[A-Za-z][a-zé]{0,9}([ '-][a-z]{1,8})?( # note)?", &TRICKY_WORDS),
    ) {
        prop_assert_eq!(words(&text), spell(&List::of_words(&text).unwrap()));
        prop_assert_eq!(word_file(&text).description(), None);
    }

    #[test]
    fn plain_phrases_are_read_as_they_stand(
        text in plain_list("[A-Z][a-z]{1,6}(,? [a-z]{1,7}){0,6}[.!?]?", &TRICKY_PHRASES),
    ) {
        prop_assert_eq!(phrases(&text), spell(&List::of_phrases(&text).unwrap()));
        prop_assert_eq!(phrase_file(&text).description(), None);
    }
}

#[test]
fn the_built_in_words_are_those_of_the_projects_own_list() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../wordlist.txt");
    let own = std::fs::read_to_string(path).unwrap();
    assert!(
        own == include_str!("../../src/words/wordlist.txt"),
        "copy wordlist.txt"
    );
    assert_eq!(words(own), spell(&List::built_in()));
}
