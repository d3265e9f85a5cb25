//! Reads a page that steps through a drawing.

/// The text of each step's line.
pub fn lines_lit(page: &str) -> Vec<&str> {
    let items = page.split("<li>").skip(1);
    let lines: Vec<&str> = items
        .map(|it| it.split_once("</li>").unwrap().0.trim())
        .collect();
    let numbers = column(page, "steps", 2).into_iter().skip(1);
    numbers
        .map(|number| lines[number.parse::<usize>().unwrap() - 1])
        .collect()
}

/// One column of one of the page's tables. A text is without its quote.
pub fn column<'a>(page: &'a str, table: &str, index: usize) -> Vec<&'a str> {
    let (_, rest) = page.split_once(&format!("id=\"{table}\">")).unwrap();
    let mut above = "";
    let cell_of = |row: &'a str| {
        let cell = row.split('|').nth(index).filter(|cell| !cell.is_empty());
        above = cell.unwrap_or(above);
        above.strip_prefix('\'').unwrap_or(above)
    };
    let (rows, _) = rest.split_once("</script>").unwrap();
    rows.lines().map(cell_of).collect()
}
