//! Keeps a clue from giving its secret away.

use crate::letters::{on_one_line, plain_letters};

const GAP: &str = "___";
/// A word of this many letters is found with an ending too, as `cat` is in `cats`.
const SHORTEST_STEM: usize = 3;
const ENDINGS: &str = "s es ies d ed ied ing er ers est ly ness ful less y al ic ous i ae a";
/// A word of this many letters is found inside any other, as `light` is in `sunlight`.
const SHORTEST_PART: usize = 5;
/// A secret is plain to see from its words of this many letters, without `the` or `of`.
const SHORTEST_KEY_WORD: usize = 4;

/// A clue with a gap wherever it has the secret, or `None` if nothing else is left of it.
///
/// The secret is found whatever its case, accents, spaces, hyphens and ending.
///
/// ```
/// use logic::words::clue_to_show;
///
/// assert_eq!(clue_to_show("Enzymes digest", "enzyme").as_deref(), Some("___ digest"));
/// assert_eq!(clue_to_show("Cell-wall", "cell wall"), None);
/// ```
pub fn clue_to_show(clue: &str, secret: &str) -> Option<String> {
    let clue = on_one_line(clue);
    let words: Vec<&str> = words_of(&clue).collect();
    let spellings: Vec<Vec<char>> = words.iter().map(|word| letters_of(word)).collect();
    let mut is_hidden = where_spelled(&spellings, &letters_of(secret));
    let key_words = key_words_of(secret);
    if key_words
        .iter()
        .all(|key| spellings.iter().any(|word| is_form_of(word, key)))
    {
        for (index, word) in spellings.iter().enumerate() {
            is_hidden[index] |= key_words.iter().any(|key| is_form_of(word, key));
        }
    }
    let shown = with_gaps(&clue, &words, &is_hidden);
    let is_left = shown.contains(char::is_alphanumeric) || !is_hidden.contains(&true);
    (is_left && !shown.is_empty()).then_some(shown)
}

/// The runs of letters. An accent that is typed after its letter doesn't end one.
fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let is_accent = |c: char| ('\u{300}'..='\u{36f}').contains(&c);
    text.split(move |c: char| !c.is_alphabetic() && !is_accent(c))
        .filter(|word| !word.is_empty())
}

/// Only the letters, in lowercase and without accents.
fn letters_of(text: &str) -> Vec<char> {
    // Nearly all text is ASCII, for which this is many times quicker.
    if text.is_ascii() {
        return text
            .to_lowercase()
            .chars()
            .filter(char::is_ascii_alphabetic)
            .collect();
    }
    plain_letters(text).collect()
}

/// A secret's long words, or all of them if none is long. A single letter is never one.
fn key_words_of(secret: &str) -> Vec<Vec<char>> {
    let mut words: Vec<Vec<char>> = words_of(secret).map(letters_of).collect();
    let has_long_word = words.iter().any(|word| word.len() >= SHORTEST_KEY_WORD);
    let shortest = if has_long_word { SHORTEST_KEY_WORD } else { 2 };
    words.retain(|word| word.len() >= shortest);
    words
}

/// Which words spell the secret with their neighbours, as `nu-cle-us` does.
fn where_spelled(words: &[Vec<char>], secret: &[char]) -> Vec<bool> {
    let mut is_hidden = vec![false; words.len()];
    for start in 0..words.len() {
        let mut rest = secret;
        let mut end = start;
        while let Some(after) = words.get(end).and_then(|word| rest.strip_prefix(&word[..]))
            && after.len() < rest.len()
        {
            rest = after;
            end += 1;
        }
        // Within a sentence, `a` is likely to mean something else.
        if rest.is_empty() && (secret.len() > 1 || words.len() == 1) {
            is_hidden[start..end].fill(true);
        }
    }
    is_hidden
}

/// Whether a word of the clue is the key word, is it with an ending, or has it inside.
fn is_form_of(word: &[char], key: &[char]) -> bool {
    // An ending may replace the last letter, as in `babies` and `baking`.
    let loses_last = key.len() >= SHORTEST_KEY_WORD && matches!(key.last(), Some('e' | 'y' | 's'));
    let stem = &key[..key.len() - usize::from(loses_last)];
    let is_ending = |rest: &[char]| {
        ENDINGS
            .split(' ')
            .any(|it| rest.iter().copied().eq(it.chars()))
    };
    // The last letter may be doubled too, as in `running`.
    let doubled = [key, &key[key.len() - 1..]].concat();
    let starts = [key, stem, &doubled];
    let has_ending = key.len() >= SHORTEST_STEM
        && starts
            .iter()
            .any(|start| word.strip_prefix(*start).is_some_and(is_ending));
    // Chinese and Japanese have no spaces, so there any word can be inside another.
    let may_be_inside = key.len() >= SHORTEST_PART || key[0] >= '\u{3000}';
    word == key || has_ending || (may_be_inside && word.windows(key.len()).any(|part| part == key))
}

/// The clue with a gap in place of each hidden word. What is between the words stays.
fn with_gaps(clue: &str, words: &[&str], is_hidden: &[bool]) -> String {
    let mut shown = String::new();
    let mut rest = clue;
    for (word, &is_hidden) in words.iter().zip(is_hidden) {
        let (before, after) = rest.split_once(word).unwrap_or_default();
        shown.extend([before, if is_hidden { GAP } else { word }]);
        rest = after;
    }
    shown + rest
}
