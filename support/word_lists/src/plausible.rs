//! Refuses a list whose secrets still hold what should have been taken off them.

use crate::columns::Columns;
use crate::lines::marks::{BULLET, NUMBER};
use crate::lines::separators::{Cut, Separator, commonest};
use crate::lines::several::is_row_of_words;
use crate::names::{is_part_of_speech, is_secret_name, is_usual_category, word_count};
use crate::problem::{Problem, unclear};
use crate::table::{Origin, Row, Table, most};

const SOME_MARKS: &str = "Only some lines have a number or a bullet. Give every entry one, \
    and put # before any heading. To play the lines whole, use --plain.";
const ODD_SEPARATOR: &str = "Its separator is not that of the other lines. Change it, \
    or use --column 1 to play this line whole.";
const IDS: &str = "The secrets would be ids or codes. Choose the column to play with --column N.";
const CATEGORIES: &str = "If each phrase has its category on a line of its own, \
    use --separator \"\\n\". If each line is a phrase, use --plain.";
const NOT_SPLIT: &str = "Most lines seem to be more than an entry. Give what stands between \
    their fields with --separator TEXT. To play the lines whole, use --plain.";
const NOT_A_SECRET: &str = "It is not one word or phrase. Put # before it, or give each entry \
    a line of its own. To play the lines whole, use --plain.";
const LABELS: &str = "The secrets would be labels. Put each entry beside its clue, \
    as in `sun - our star`. To play the lines whole, use --plain.";
const CLUES_FIRST: &str = "The secrets would be sentences, and their clues single words. \
    To play the words, use --column 2. To play the sentences, use --column 1.";
/// In characters. Anything longer is more than an entry of a word list.
const LONGEST_WORD: usize = 30;

/// A row, and the secret that it would give.
type Entry<'a> = (&'a Row, &'a str);

/// A fault: its test, how many secrets must have it, and what to do about it.
type Fault = (fn(&Entry) -> bool, Share, &'static str);

#[derive(Clone, Copy)]
enum Share {
    One,
    Two,
    Third,
    Most,
}

const OF_ANY_LIST: [Fault; 3] = [
    (has_mark, Share::Two, SOME_MARKS),
    (is_address, Share::One, NOT_A_SECRET),
    (is_label, Share::Two, LABELS),
];
const OF_PHRASES: [Fault; 2] = [
    (|it| is_usual_category(it.1), Share::Third, CATEGORIES),
    (has_category, Share::Most, NOT_SPLIT),
];
const OF_WHOLE_LINES: [Fault; 3] = [
    (is_several_words, Share::One, NOT_A_SECRET),
    (ends_with_note, Share::Most, NOT_SPLIT),
    (has_sentence, Share::Most, NOT_SPLIT),
];
const OWN_SEPARATOR: Fault = (has_own_separator, Share::One, ODD_SEPARATOR);
const ID: Fault = (is_id, Share::Most, IDS);
const CLUE_FIRST: Fault = (is_before_its_word, Share::Most, CLUES_FIRST);

/// Refuses the list at the first fault that enough of its secrets have.
pub(crate) fn check(table: &Table, columns: Columns) -> Result<(), Problem> {
    let rows = table.entries().into_iter();
    let mut entries: Vec<Entry> = rows.map(|row| (row, columns.secret_in(row))).collect();
    entries.retain(|(_, secret)| secret.contains(char::is_alphabetic));
    refuse_for(&OF_ANY_LIST, &entries)?;
    check_separators(&entries, table, columns)?;
    let faults: &[Fault] = match table.origin {
        _ if table.kind.has_phrases() => &OF_PHRASES,
        _ if !table.is_split() => &OF_WHOLE_LINES,
        // People type `H2O - water`, but they don't type ids.
        Origin::Typed => &[OWN_SEPARATOR],
        Origin::Cells => &[ID, OWN_SEPARATOR],
        Origin::Cards => &[ID, CLUE_FIRST, OWN_SEPARATOR],
    };
    refuse_for(faults, &entries)
}

fn refuse_for(faults: &[Fault], entries: &[Entry]) -> Result<(), Problem> {
    for &(test, share, advice) in faults {
        let fewest = match share {
            Share::One => 1,
            Share::Two => 2,
            Share::Third => (entries.len() / 3).max(2),
            Share::Most => (entries.len() / 2 + 1).max(2),
        };
        let found: Vec<&Entry> = entries.iter().filter(|entry| test(entry)).collect();
        if found.len() >= fewest {
            return Err(unclear(found[0].0, advice));
        }
    }
    Ok(())
}

/// Most secrets may not share a separator, and no two words may share a strong one.
fn check_separators(entries: &[Entry], table: &Table, columns: Columns) -> Result<(), Problem> {
    let cut_of = |&(row, secret)| Cut::of(row, secret, table.kind.has_phrases(), None);
    let cuts = commonest(entries.iter().filter_map(cut_of));
    let [cut, _, ..] = cuts[..] else {
        return Ok(());
    };
    // In a cell of its own, or before a clue, `Paris, France` is plainly one entry.
    let is_bounded = table.origin != Origin::Typed || (table.is_split() && columns.secret == 0);
    let is_shared = 2 * cuts.len() > entries.len();
    let is_suspect = match cut.separator {
        Separator::Dash if cut.symbol == ": " && most(&cuts, Cut::is_before_name) => false,
        Separator::Delimiter(b'\t' | b'|') => true,
        Separator::Unknown => is_shared || cut.symbol.chars().count() > 1,
        Separator::Dash => is_shared || !table.kind.has_phrases(),
        Separator::Delimiter(_) if !table.kind.has_phrases() && !table.is_split() => true,
        _ => is_shared && !is_bounded,
    };
    if is_suspect {
        Err(cut.refusal())
    } else {
        Ok(())
    }
}

/// Whether a secret still starts with a number or a bullet, as `2. moon` does.
fn has_mark((_, secret): &Entry) -> bool {
    let (label, _) = secret.split_once(' ').unwrap_or_default();
    let is_mark = NUMBER.is_match(label) || label.chars().count() == 1 && BULLET.is_match(secret);
    !label.is_empty() && is_mark
}

/// Whether a secret is like `cat, dog, pig`. With one capital, as in `Ready, set, go`, it is a saying.
fn is_several_words((_, secret): &Entry) -> bool {
    let capitals = secret.matches(char::is_uppercase).count();
    let is_saying = secret.starts_with(char::is_uppercase) && capitals == 1;
    is_row_of_words(secret) && (!is_saying || secret.contains(':'))
}

/// Whether a secret is a web or an email address.
fn is_address((_, secret): &Entry) -> bool {
    let is_email = secret.contains('@') && secret.contains('.') && word_count(secret) == 1;
    secret.contains("://") || secret.contains("www.") || is_email
}

/// Whether a line is like `Word: sun` or `Clue: our star`.
fn is_label((row, _): &Entry) -> bool {
    let (label, _) = row.cell(0).split_once(": ").unwrap_or((row.cell(0), ""));
    is_secret_name(label) && row.text.contains(": ")
}

/// Whether a secret of three words or more has a single word after it.
fn is_before_its_word((row, secret): &Entry) -> bool {
    let is_word = |cell: &str| word_count(cell) == 1 && cell.contains(char::is_alphabetic);
    *secret == row.cell(0) && word_count(secret) > 2 && is_word(row.cell(1))
}

/// Whether a phrase is like `Go on, Saying`.
fn has_category((_, secret): &Entry) -> bool {
    secret.contains(", ") && secret.split(", ").any(is_usual_category)
}

/// Whether a line that was not split has a separator that the others don't use.
fn has_own_separator(&(row, secret): &Entry) -> bool {
    let is_strong = |cut: Cut| cut.separator != Separator::Bracket && cut.symbol != "/";
    row.cells().len() == 1 && Cut::of(row, secret, false, None).is_some_and(is_strong)
}

/// Whether a secret is one word with a digit in it, as `a7f` is.
fn is_id((_, secret): &Entry) -> bool {
    secret.contains(char::is_numeric) && word_count(secret) == 1
}

/// Whether a secret is like `the 23135` or `abandon v.`.
fn ends_with_note((_, secret): &Entry) -> bool {
    let (_, last) = secret.rsplit_once(' ').unwrap_or_default();
    // A small number is likely part of a name, as in `Apollo 11`.
    last.parse().is_ok_and(|number: u64| number >= 100)
        || (last.ends_with('.') && is_part_of_speech(last))
}

/// Whether a secret seems to have its definition still in it.
fn has_sentence((_, secret): &Entry) -> bool {
    let (_, rest) = secret.split_once(['-', '–', '.', '#']).unwrap_or_default();
    word_count(rest) > 2 || (word_count(secret) > 3 && secret.chars().count() > LONGEST_WORD)
}
