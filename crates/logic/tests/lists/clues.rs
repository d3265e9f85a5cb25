//! A clue never gives its secret away.

use logic::words::clue_to_show;

use crate::{phrases, words};

#[test]
fn the_secret_becomes_a_gap_in_any_form() {
    let cases = [
        ("enzyme", "Enzyme: an enzyme.", "___: an ___."),
        ("enzyme", "Enzymes digest", "___ digest"),
        ("baby", "babies cry", "___ cry"),
        ("run", "she was running", "she was ___"),
        ("light", "as in sunlight", "as in ___"),
        ("été", "En ETE, à Nice", "En ___, à Nice"),
        ("nucleus", "say nu-cle-us", "say ___-___-___"),
        ("cell wall", "the wall of a cell", "the ___ of a ___"),
        ("ox", "an ox pulls", "an ___ pulls"),
        ("太陽", "star: 太陽の光", "star: ___"),
    ];
    for (secret, clue, shown) in cases {
        assert_eq!(clue_to_show(clue, secret).as_deref(), Some(shown));
    }
}

#[test]
fn a_clue_that_only_looks_like_its_secret_is_kept() {
    let cases = [
        ("cat", "a category, or bobcat"),
        ("a", "a letter"),
        ("cell wall", "around a plant's cell"),
        ("Food for thought", "Food & Drink"),
        ("sun", "☀"),
    ];
    for (secret, clue) in cases {
        assert_eq!(clue_to_show(clue, secret).as_deref(), Some(clue));
    }
}

#[test]
fn a_clue_that_is_only_its_secret_is_not_shown() {
    let list = "Word,Clue\nsun,SUN\ncell wall,cellwall\na,A\nmoon,ours";
    assert_eq!(words(list), "sun|cell wall|a|moon=ours");
    let list = "Phrase,Category\nThe Lion King,Lion King\nGo on,Saying";
    assert_eq!(phrases(list), "The Lion King|Go on=Saying");
}
