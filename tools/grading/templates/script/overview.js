// The whole class: a table of points, and every ship and drawing.

function headingRow() {
  const totals = ["Student", "Points", "Out of", "Undecided"];
  const checkHeading = (id) => {
    const title = allChecks.find((check) => check.id === id).title;
    return element("th", { scope: "col", class: "per-check", title }, element("span", {}, id));
  };
  const totalHeading = (text) => element("th", { scope: "col" }, text);
  return element("tr", {}, totals.map(totalHeading), report.columns.map(checkHeading));
}

// Tab skips these links, or it would take thousands of presses to pass the table.
function checkCell(check) {
  if (!check) {
    return element("td", { class: "per-check" });
  }
  const verdict = verdictOf(check);
  const text = `${SIGNS[verdict]}${pointsOf(check) ?? ""}${graderSigns(check)}`;
  const link = element("a", { href: addressOf(check), tabindex: -1 }, text);
  return element("td", { class: `per-check ${verdict}`, title: check.title }, link);
}

function studentLink(student, check) {
  return element("a", { href: addressOf(check ?? student.checks[0]) }, nameOf(student));
}

function studentRow(student) {
  const { points, outOf, undecided } = totalsOf(student);
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, studentLink(student, student.checks.find(needsGrader))),
    element("td", {}, element("b", {}, points)),
    element("td", {}, outOf),
    element("td", { class: undecided > 0 ? "look" : "" }, undecided),
    report.columns.map((id) => checkCell(student.checks.find((check) => check.id === id))),
  );
}

function shipFigure(student) {
  const picture = student.ship ? shipOf(student) : element("div", { class: "ship" }, "No ship");
  const link = studentLink(student, student.checks.findLast((check) => check.showsShip));
  return element("figure", {}, picture, element("figcaption", {}, link));
}

function showTable() {
  const rows = element("tbody", {}, students.map(studentRow));
  byId("table").replaceChildren(element("thead", {}, headingRow()), rows);
}

function showShips() {
  byId("wall").hidden = !students.some((student) => student.ship);
  byId("ships").replaceChildren(...students.map(shipFigure));
}

function drawingFigure(check) {
  const caption = element("figcaption", {}, studentLink(check.student, check), `: ${check.likeness}`);
  return element("figure", {}, drawingsOf(check)[0], caption);
}

// The least alike come first, since those need the grader's eye most.
function wallOf(id) {
  const drawn = allChecks.filter((check) => check.id === id && check.drawings.length > 0);
  if (drawn.length === 0) {
    return [];
  }
  drawn.sort((one, other) => one.likeness - other.likeness);
  const heading = element("h2", {}, `${drawn[0].title}: likeness out of 100`);
  return [heading, element("div", { class: "wall" }, drawn.map(drawingFigure))];
}

function showDrawings() {
  byId("drawings").replaceChildren(...report.columns.flatMap(wallOf));
}
