//! Reads a list in which each word has its definition on the line below.

use super::separators::Cut;
use crate::names::{capitals, is_title, word_count};
use crate::options::Kind;
use crate::problem::{Problem, unclear};
use crate::table::{Origin, Row, Table, most};

/// Whether every other line is a sentence. Short and long film titles can take turns too.
pub(super) fn are_below(table: &Table) -> Result<bool, Problem> {
    let rows = table.entries();
    // With an odd number of lines, the first is a title.
    let (_, pairs) = rows.as_rchunks::<2>();
    let has_definition = |pair: &[&Row; 2]| is_definition(pair, table.kind);
    if pairs.len() < 2 || !(pairs.iter().all(is_short_and_long) || most(pairs, has_definition)) {
        return Ok(false);
    }
    let advice = "If every other line is a definition, use --separator \"\\n\". \
        If each line is an entry, use --plain.";
    match pairs.iter().find(|pair| !has_definition(pair)) {
        Some([_, below]) => Err(unclear(below, advice)),
        None => Ok(true),
    }
}

/// Whether a line could be a word, and the line below is clearly longer.
fn is_short_and_long([word, below]: &[&Row; 2]) -> bool {
    let length = word_count(word.cell(0));
    let has_own_stop = below.text.ends_with('.') && !word.text.ends_with('.');
    let shortest = if has_own_stop {
        length + 1
    } else {
        (length + 2).max(4)
    };
    let is_longer = word.is_marked || word_count(below.cell(0)) >= shortest;
    let has_clue = || Cut::of(word, word.cell(0), false, None).is_some();
    is_longer && length <= 3 && !below.is_marked && !has_clue() && !is_title(&word.text)
}

/// Whether the second line is also written as no title is.
fn is_definition(pair: &[&Row; 2], kind: Kind) -> bool {
    let text = pair[1].cell(0);
    let is_sentence = text.starts_with(char::is_lowercase) || text.ends_with('.');
    let last_word = text.rsplit(' ').next().unwrap_or_default();
    let is_long = !kind.accepts(text) && capitals(last_word) == 0;
    is_short_and_long(pair) && (is_sentence || is_long || pair[0].is_marked)
}

/// Pairs the lines as an option says. With an odd number, only a title may be left over.
pub(super) fn join_as_told(table: &mut Table) -> Result<(), Problem> {
    if let ([first], [[second, _], ..]) = table.rows.as_rchunks::<2>()
        && !is_title(&first.text)
        && !second.follows_gap
    {
        let advice = "The lines are odd in number. Put # before a title, or add the missing line.";
        return Err(unclear(first, advice));
    }
    join(table);
    Ok(())
}

/// Makes each pair of lines one row.
pub(super) fn join(table: &mut Table) {
    let (title, pairs) = table.rows.as_rchunks::<2>();
    let mut rows = title.to_vec();
    for [word, below] in pairs {
        let mut row = word.clone();
        row.set_cells(&[word.cell(0), below.cell(0)]);
        rows.push(row);
    }
    table.rows = rows;
    table.read_as(Origin::Typed, "entries above their definitions");
}
