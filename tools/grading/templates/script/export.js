// Writes the file that `--decisions` reads.

const HEADER = "student,check,points,comment";
// Without this, Excel reads an accent as two other letters.
const BYTE_ORDER_MARK = "\ufeff";

// As `guarded` in `sheet.rs`, so that a spreadsheet takes no text for a formula.
function guarded(text) {
  return /^'*\s*[=+\-@]/.test(text) ? `'${text}` : text;
}

// Semicolons and tabs get quotes too, since some spreadsheets split at them.
function csvCell(text) {
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function csvRow(check) {
  const { points, comment } = decisionOf(check);
  const cells = [check.student.id, check.id, String(points ?? "")].map(guarded).map(csvCell);
  // Without quotes, a comment that is only a number would look like the points' decimals.
  const last = /^\s*\d+\s*$/.test(comment) ? `"${comment}"` : csvCell(guarded(comment));
  return [...cells, last].join(",");
}

function exportDecisions() {
  const rows = allChecks.filter((check) => !isEmpty(decisionOf(check))).map(csvRow);
  const text = BYTE_ORDER_MARK + [HEADER, ...rows, ""].join("\r\n");
  download("decisions.csv", "text/csv;charset=utf-8", text);
  allChecks.forEach(noteExported);
}
