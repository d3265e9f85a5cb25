//! The words by which a header, a category or a part of speech is known.

use super::ListKind;

const SECRET_NAMES: &str = "word term vocabulary vocab keyword phrase puzzle answer secret front \
    wort wörter begriff vokabel mot palabra término parola palavra woord слово";
/// What may stand before one of those, as in `Key terms`.
const QUALIFIERS: &str = "key spelling vocabulary vocab secret new english";
/// Names for a column of clues, and for one of categories, the best first.
const CLUE_NAMES: &str = "clue hint definition meaning description explanation translation \
    question back hinweis bedeutung indice définition pista definición";
const CATEGORY_NAMES: &str = "category topic theme";
/// A first row of nothing but these is a header too.
const OTHER_COLUMN_NAMES: &str = "english spanish french german italian latin deutsch englisch \
    französisch spanisch español inglé françai anglai country state capital";

/// Categories from the television game and from school, without any plural.
const CATEGORIES: &str = "place,thing,phrase,person,people,event,title,food,food and drink,\
    saying,proverb,idiom,quote,quotation,movie,film,song,book,animal,sport,landmark,occupation,\
    before and after,fun and game,living thing,on the map,around the house,what are you doing,\
    science,biology,chemistry,physic,math,history,geography,literature,music,art,nature,space";
const PARTS_OF_SPEECH: &str =
    "n v vb adj adv prep conj pron noun verb adjective adverb preposition conjunction pronoun";

/// A name in lowercase, without quotes or a plural.
pub(super) fn name_in(cell: &str) -> String {
    let letters = cell.trim_matches(|c: char| !c.is_alphabetic());
    let name: String = letters.chars().take(40).collect();
    let name = name.to_lowercase().replace("categories", "category");
    name.strip_suffix('s').unwrap_or(&name).to_owned()
}

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// Whether a cell is `Word`, `Key terms` or the like.
pub(super) fn is_secret_name(cell: &str) -> bool {
    let name = name_in(cell);
    match name.split_once(' ') {
        Some((first, noun)) => is_among(first, QUALIFIERS) && is_among(noun, SECRET_NAMES),
        None => is_among(&name, SECRET_NAMES),
    }
}

pub(super) fn is_clue_name(cell: &str) -> bool {
    let name = name_in(cell);
    clue_names(ListKind::Words).any(|known| known == name)
}

pub(super) fn is_other_column_name(cell: &str) -> bool {
    is_among(&name_in(cell), OTHER_COLUMN_NAMES)
}

/// The names for a column of clues, the best first. For a phrase, a category is best.
pub(super) fn clue_names(kind: ListKind) -> impl Iterator<Item = &'static str> {
    let lists = match kind {
        ListKind::Words => [CLUE_NAMES, CATEGORY_NAMES],
        ListKind::Phrases => [CATEGORY_NAMES, CLUE_NAMES],
    };
    lists.into_iter().flat_map(|names| names.split(' '))
}

pub(super) fn is_usual_category(text: &str) -> bool {
    let name = name_in(text).replace('&', "and");
    CATEGORIES.split(',').any(|known| known == name)
}

pub(super) fn is_part_of_speech(text: &str) -> bool {
    is_among(text.trim_end_matches('.'), PARTS_OF_SPEECH)
}
