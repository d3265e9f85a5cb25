// Shows what a check is judged by: findings, lines of code and the ship.

const LINES_AROUND = 3;

function codeLine(text, number, isMarked) {
  return element(isMarked ? "mark" : "span", { class: "line", "data-number": number }, text);
}

// The lines that a finding names, less any that its file doesn't have.
function linesNamed(finding, student) {
  const length = student.sources[finding.source]?.lines.length ?? 0;
  return finding.named.filter((number) => number <= length);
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
  const marked = linesNamed(finding, student);
  if (marked.length > 0) {
    view.append(excerpt(student.sources[finding.source], marked));
  }
  return view;
}

function wholeSource(source, findings) {
  const marked = new Set(findings.flatMap((finding) => finding.named));
  const lines = source.lines.map((text, at) => codeLine(text, at + 1, marked.has(at + 1)));
  return element("div", {}, element("h4", {}, source.path), element("pre", {}, lines));
}

// It starts open when there is nothing else to judge by.
function allCode(check) {
  const { student, findings } = check;
  const files = student.sources.map((source, index) => {
    return wholeSource(source, findings.filter((finding) => finding.source === index));
  });
  const heading = element("summary", {}, `All the code (${counted(files.length, "file")})`);
  const view = element("details", { id: "all-code" }, heading, files);
  const hasPlace = findings.some((finding) => linesNamed(finding, student).length > 0);
  view.open = !hasPlace && !(check.showsShip && student.ship);
  return view;
}

function evidenceOf(check) {
  const parts = check.findings.map((finding) => findingView(finding, check.student));
  if (parts.length === 0) {
    parts.push(element("p", {}, "No fault was found."));
  }
  if (check.showsShip && check.student.ship) {
    parts.unshift(shipOf(check.student));
  }
  return [...parts, allCode(check)];
}
