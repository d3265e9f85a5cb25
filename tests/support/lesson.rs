//! Reads a page that steps through a drawing.

/// The text of each step's line, read from the page's table.
pub fn lines_lit(page: &str) -> Vec<&str> {
    let items = page.split("<li>").skip(1);
    let lines: Vec<&str> = items
        .map(|it| it.split_once("</li>").unwrap().0.trim())
        .collect();
    let (_, table) = page.split_once("id=\"steps\">").unwrap();
    let mut number = 0;
    let rows = table.split_once("</script>").unwrap().0.lines().skip(1);
    let line_of = |row: &str| {
        number = row
            .split('|')
            .nth(1)
            .unwrap_or("")
            .parse()
            .unwrap_or(number);
        lines[number - 1]
    };
    rows.map(line_of).collect()
}
