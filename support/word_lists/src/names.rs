//! The words by which a header, a title, a category or a part of speech is known.

use std::sync::LazyLock;

use regex_lite::Regex;
use text_file::comments::without_comment;

use crate::table::MOST_CELLS;

/// A regular expression, which is compiled when it is first used.
pub(crate) type Pattern = LazyLock<Regex>;

/// Compiles one of this crate's patterns. A mistake in it is a bug, so it panics.
pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our own patterns are valid")
}

/// Each name here is in lowercase, and has no final `s`.
const SECRET_NAMES: &str = "word,term,vocabulary,vocab,keyword,phrase,answer,key term,key word,\
    spelling word,vocabulary word,vocab word,secret word,new word,english word,\
    wort,wörter,begriff,vokabel,mot,palabra,término,parola,palavra,woord,слово";
/// These name the secrets only beside another name, since they are likely entries too.
const PAIRED_SECRET_NAMES: &str = "secret,puzzle,front,solution";
/// Names for a column of clues, and for one of categories, the best first.
const CLUE_NAMES: &str = "clue,hint,definition,meaning,description,explanation,translation,\
    question,back,hinweis,bedeutung,indice,définition,pista,definición";
const CATEGORY_NAMES: &str = "category,categorie,topic,theme";
const OTHER_NAMES: &str = "id,no,nr,number,name,title,item,note,example,sentence,type,tag,level,\
    difficulty,date,unit,week,part of speech,country,state,city,capital,element,symbol,author,artist,\
    year,value,label,entry,synonym,antonym,opposite,english,spanish,french,\
    german,italian,latin,deutsch,englisch,französisch,spanisch,español,inglé,françai,anglai";
/// Categories from the television game and from school.
const CATEGORIES: &str = "place,thing,phrase,person,people,event,title,food,food and drink,\
    saying,proverb,idiom,quote,quotation,movie,film,song,book,animal,sport,landmark,occupation,\
    before and after,fun and game,living thing,on the map,around the house,what are you doing,\
    science,biology,chemistry,physic,math,history,geography,literature,music,art,nature,space,\
    fruit,vegetable,plant,colour,color,countrie,easy,medium,hard";
const PARTS_OF_SPEECH: &str =
    "n,v,vb,adj,adv,prep,conj,pron,noun,verb,adjective,adverb,preposition,conjunction,pronoun";

/// `Unit 4`, or the like.
const PART: &str = concat!(
    r"(?i:(\b(unit|week|chapter|lesson|module|topic|section|list|grade|level|year|term|ch\.?)|",
    r"^(round|part|set|day)) #?\d+\w?)"
);
/// How the name of a list ends. An entry can end so too: `Famous last words`.
const LIST: &str =
    r"(?i:\b(words|list|terms|phrases|puzzles|sayings|proverbs|idioms|hangman|spelling|vocab\w*)$)";

/// `Stars:`, `[Stars]`, `== Stars ==`, `Name: ___`, `Unit 4: Stars` or `Space vocabulary`.
static TITLE: Pattern = Pattern::new(|| {
    let framed = r":$|: __|^\[[^\]]*\]$|^[-=*~].*[-=*~]$";
    let named = r"^[A-Z].* (?i:vocab|vocabulary|glossary|spellings|(word|spelling) ?list)$";
    pattern(&format!(r"{framed}|{named}|{PART}($| ?[:–(]| -|.*{LIST})"))
});
/// `Space words` or `Unit 4 Cells`.
pub(crate) static LIKELY_TITLE: Pattern =
    Pattern::new(|| pattern(&format!(r"^(\S+ ){{1,3}}{LIST}|{PART} [A-Z]")));
/// `Words` or `Grade 1 sprain`.
pub(crate) static POSSIBLE_TITLE: Pattern =
    Pattern::new(|| pattern(&format!(r"^{LIST}|{PART}( \S+){{1,3}}$")));

/// Whether a text is a title by its own words.
pub(crate) fn is_title(text: &str) -> bool {
    // Patterns are slow, and nearly every line of a long list is one word, or in lowercase.
    let is_word = text.chars().all(char::is_alphanumeric);
    let is_lowercase = text.chars().all(|c| c.is_lowercase() || c == ' ');
    !is_word && !is_lowercase && text.len() <= 100 && TITLE.is_match(text)
}

/// The place of a text among some names, whatever its case, its quotes and its plural.
fn place_among(text: &str, names: &[&str]) -> Option<usize> {
    let letters = text.trim_matches(|c: char| !c.is_alphanumeric());
    let name = letters.to_lowercase().replace('&', "and").replace('_', " ");
    let mut known = names.iter().flat_map(|names| names.split(','));
    known.position(|known| known == name || Some(known) == name.strip_suffix('s'))
}

/// Which of some cells has the earliest of the names.
fn best_among(cells: &[&str], names: &[&str]) -> Option<usize> {
    let ranked = |index: usize| Some((place_among(cells[index], names)?, index));
    Some((0..cells.len()).filter_map(ranked).min()?.1)
}

/// Whether a cell is like `Word` or `Term`.
pub(crate) fn is_secret_name(cell: &str) -> bool {
    place_among(cell, &[SECRET_NAMES]).is_some()
}

/// Which of a header's cells names the secrets.
pub(crate) fn secret_among(cells: &[&str]) -> Option<usize> {
    let named = cells.iter().position(|cell| is_secret_name(cell));
    named.or(best_among(cells, &[PAIRED_SECRET_NAMES]))
}

/// Which of a header's cells names the clues. For a phrase, a category is best.
pub(crate) fn clue_among(cells: &[&str], has_phrases: bool) -> Option<usize> {
    let category = best_among(cells, &[CATEGORY_NAMES]).filter(|_| has_phrases);
    category.or(best_among(cells, &[CLUE_NAMES, CATEGORY_NAMES]))
}

/// Whether a cell is a name that headers often have, for a column of any kind.
pub(crate) fn is_column_name(cell: &str) -> bool {
    let names = [PAIRED_SECRET_NAMES, CLUE_NAMES, CATEGORY_NAMES, OTHER_NAMES];
    let is_known = is_secret_name(cell) || place_among(cell, &names).is_some();
    // `Name:` and `Date: ___` are for a pupil to fill in.
    cell == "#" || (is_known && !cell.ends_with([':', '_']))
}

/// Whether cells are a header by their own words.
pub(crate) fn are_column_names<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    cells
        .take(MOST_CELLS)
        .filter(|cell| is_column_name(cell))
        .count()
        > 1
}

/// Whether a text is like `Place` or `Food & Drink`.
pub(crate) fn is_usual_category(text: &str) -> bool {
    place_among(text, &[CATEGORIES]).is_some()
}

/// Whether a text is like `noun` or `adj.`.
pub(crate) fn is_part_of_speech(text: &str) -> bool {
    place_among(text, &[PARTS_OF_SPEECH]).is_some()
}

/// Only spaces part words here, so `t-shirt` is one.
pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// 0 for `cat`, 1 for `Cat` and 2 for `CAT`.
pub(crate) fn capitals(text: &str) -> u8 {
    match text.trim_start().starts_with(char::is_uppercase) {
        true if text.len() > 1 && !text.contains(char::is_lowercase) => 2,
        has_capital => has_capital.into(),
    }
}

/// A word without its comment, its `(noun)`, its quotes and Markdown's stars.
pub(crate) fn bare_word(cell: &str) -> &str {
    let word = without_comment(cell).trim();
    let word = match word.strip_suffix(')').and_then(|it| it.rsplit_once(" (")) {
        Some((bare, note)) if is_part_of_speech(note) => bare,
        _ => word,
    };
    unquoted(word.trim_matches('*'))
}

/// A text without the quotes around it. `"a" or "b"` keeps them, since they are two pairs.
pub(crate) fn unquoted(text: &str) -> &str {
    let inside = |(open, close)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        (!inside.contains(close)).then_some(inside)
    };
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”')];
    pairs.into_iter().find_map(inside).unwrap_or(text)
}
