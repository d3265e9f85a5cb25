//! Takes numbers, letters, bullets or brackets off the rows, if half or more have them.

use crate::names::{Pattern, is_title, pattern};
use crate::table::{Row, Table, share};

/// In each mark's pattern, the first group is its label and the second is the rest of the line.
/// `1.`, `1)` or `(1)`, but not `1.5 litres`.
pub(crate) static NUMBER: Pattern = Pattern::new(|| pattern(r"^[(\[]?(\d+)\.?[.)\]](\D.*|$)"));
/// Word's own bullets arrive as `\u{f0b7}`, `\u{f0a7}` and the letter o.
pub(crate) static BULLET: Pattern = Pattern::new(|| {
    let bullet = "[-*+–—•◦▪▫●○■□‣⁃·∙►▶➢➤→☐☑✓✔★◆❖\u{f0b7}\u{f0a7}]|o\t";
    pattern(&format!(r"^({bullet})(?: \[[ x]\])?([^*-].*)"))
});
static LETTER: Pattern = Pattern::new(|| pattern(r"(?i)^\(?([a-z]{1,7})[.)](\s.*|$)"));
/// `1 `, `1: ` or `1 - `, or an id such as `w01 `.
static BARE_NUMBER: Pattern = Pattern::new(|| pattern(r"^[A-Za-z]{0,2}(\d+)(?: ?[-–:.)])? (.*)"));
pub(crate) static BRACKETS: Pattern = Pattern::new(|| pattern(r"^([\[({])(.*)[\])}][,;]?$"));

/// Takes the marks off, and says whether there were any.
pub(crate) fn remove(table: &mut Table) -> bool {
    let Some((mark, form)) = shared_mark(&table.entries()) else {
        return false;
    };
    for row in &mut table.rows {
        let whole = row.clone();
        if let Some(groups) = mark.captures(whole.cell(0)) {
            let mut cells = whole.cells();
            cells[0] = &groups[2];
            row.set_cells(&cells);
            row.is_marked = true;
        }
    }
    table.read_as(table.origin, form);
    true
}

/// The mark that enough of the rows start with, and what such a list is called.
fn shared_mark(rows: &[&Row]) -> Option<(&'static Pattern, &'static str)> {
    let may_be_heading = |row: &Row| row.follows_gap || is_title(&row.text);
    let labels = |mark: &Pattern| {
        let is_heading = |row: &&&Row| may_be_heading(row) && !mark.is_match(row.cell(0));
        let lines = rows.len() - rows.iter().filter(is_heading).count();
        let found = rows.iter().filter_map(|row| mark.captures(row.cell(0)));
        let labels: Vec<String> = found.map(|groups| groups[1].to_lowercase()).collect();
        (labels.len() >= 2 && 2 * labels.len() >= lines).then_some(labels)
    };
    // `E. coli` and `3 blind mice` only look marked, so such labels must also count up.
    let is_counted = |mark| labels(mark).is_some_and(|labels| count_up(&labels));
    // Brackets around only some of the lines make those headings.
    let has_brackets = || share(rows, |row| BRACKETS.is_match(row.cell(0))) >= 0.75;
    if labels(&NUMBER).is_some() {
        Some((&NUMBER, "a numbered list"))
    } else if labels(&BULLET).is_some() {
        Some((&BULLET, "a bulleted list"))
    } else if is_counted(&LETTER) {
        Some((&LETTER, "a lettered list"))
    } else if is_counted(&BARE_NUMBER) {
        Some((&BARE_NUMBER, "a numbered list"))
    } else {
        has_brackets().then_some((&BRACKETS, "a list in brackets"))
    }
}

/// Whether labels start as a count does. Numbers must also go on so, or start again from 1.
fn count_up(labels: &[String]) -> bool {
    let numbers = Vec::from_iter(labels.iter().filter_map(|it| it.parse::<u32>().ok()));
    let Some(&first) = numbers.first() else {
        return labels[..2] == ["a", "b"] || labels[..2] == ["i", "ii"];
    };
    let steps: Vec<&[u32]> = numbers.windows(2).collect();
    let is_in_order = |step: &&[u32]| step[1] == 1 || step[1].checked_sub(1) == Some(step[0]);
    let in_order = share(&steps, is_in_order);
    (first == 1 || first > 100) && in_order >= 0.9 && numbers.iter().any(|&it| it != first)
}
