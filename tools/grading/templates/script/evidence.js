// Shows what a check is judged by: findings, lines of code and the ship.

const LINES_AROUND = 3;

function codeLine(text, number, isMarked) {
  return element(isMarked ? "mark" : "span", { class: "line", "data-number": number }, text);
}

// The lines of one file that some findings name, less any that the file doesn't have.
function linesNamed(findings, source, student) {
  const places = findings.flatMap((finding) => finding.named);
  const inSource = places.filter((place) => student.sources[place.source] === source);
  return inSource.map((place) => place.line).filter((line) => line <= source.lines.length);
}

// The marked lines with those around them, and a sign wherever lines are left out between.
function excerpt(source, marked) {
  const shown = [];
  let lastShown = 0;
  for (const line of marked) {
    const first = Math.max(line - LINES_AROUND, lastShown + 1);
    if (lastShown > 0 && first > lastShown + 1) {
      shown.push(codeLine("", "⋮", false));
    }
    lastShown = Math.min(line + LINES_AROUND, source.lines.length);
    for (let number = first; number <= lastShown; number++) {
      shown.push(codeLine(source.lines[number - 1], number, marked.includes(number)));
    }
  }
  return element("pre", {}, shown);
}

function placeInWords(finding) {
  const line = finding.line > 0 ? `line ${finding.line}` : "";
  const parts = [finding.file, line, finding.function].filter((part) => part !== "");
  return parts.length > 0 ? `${parts.join(", ")}: ` : "";
}

function findingView(finding, student) {
  const sign = badge(finding.verdict, finding.verdict === "look" ? "look" : "fault");
  const place = element("b", {}, placeInWords(finding));
  const view = element("div", {}, element("p", {}, sign, " ", place, finding.reason));
  if (finding.transcript.length > 0) {
    view.append(element("pre", { class: "transcript" }, finding.transcript.join("\n")));
  }
  for (const source of student.sources) {
    const marked = linesNamed([finding], source, student);
    if (marked.length > 0) {
      const heading = source.path === finding.file ? "" : element("h4", {}, source.path);
      view.append(heading, excerpt(source, marked));
    }
  }
  return view;
}

function wholeSource(source, marked) {
  const lines = source.lines.map((text, at) => codeLine(text, at + 1, marked.includes(at + 1)));
  return element("div", {}, element("h4", {}, source.path), element("pre", {}, lines));
}

// It starts open when there is nothing else to judge by.
function allCode(check) {
  const { student, findings } = check;
  const markedIn = (source) => linesNamed(findings, source, student);
  const files = student.sources.map((source) => wholeSource(source, markedIn(source)));
  const heading = element("summary", {}, `All the code (${counted(files.length, "file")})`);
  const view = element("details", { id: "all-code" }, heading, files);
  const hasPlace = student.sources.some((source) => markedIn(source).length > 0);
  view.open = !hasPlace && !(check.showsShip && student.ship) && check.drawings.length === 0;
  return view;
}

function evidenceOf(check) {
  const parts = check.findings.map((finding) => findingView(finding, check.student));
  if (parts.length === 0) {
    parts.push(element("p", {}, "No fault was found."));
  }
  if (check.showsShip) {
    const noShip = element("p", {}, "There is no picture of the ship.");
    parts.unshift(check.student.ship ? shipOf(check.student) : noShip);
  }
  if (check.drawings.length > 0) {
    parts.unshift(drawingsOf(check).at(-1));
  }
  return [...parts, allCode(check)];
}
