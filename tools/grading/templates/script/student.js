// One student: the list of their checks, and the decision about one of them.

function checkLink(check) {
  const link = element("a", { href: addressOf(check) }, check.title, element("span", {}));
  link.check = check;
  return link;
}

// What stays the same while a check is being decided.
function showCheck(check) {
  const { student } = check;
  const position = ` · ${students.indexOf(student) + 1} of ${students.length}`;
  byId("name").replaceChildren(...nameOf(student), element("small", {}, position));
  byId("check-title").textContent = check.title;
  byId("out-of").textContent = `of ${check.outOf}`;
  byId("mistake").textContent = "";
  byId("evidence").replaceChildren(...evidenceOf(check));
  byId("checks").replaceChildren(...student.checks.map(checkLink));
}

// The links themselves stay, or a click that also ends the typing in a box would be lost.
function showPointsInList(shown) {
  for (const link of byId("checks").children) {
    const { check } = link;
    const text = `${pointsOf(check) ?? "–"}/${check.outOf}${graderSigns(check)}`;
    link.lastChild.className = `badge ${verdictOf(check)}`;
    link.lastChild.textContent = `${SIGNS[verdictOf(check)]} ${text}`;
    link.setAttribute("aria-current", check === shown);
  }
}

function showVerdict(check) {
  const verdict = verdictOf(check);
  const points = isOpen(check) ? " Yours to decide." : ` ${pointsOf(check)} of ${check.outOf}`;
  const source = isDecided(check) ? `, decided by you. It was ${WORDS[check.found]}.` : "";
  byId("verdict").replaceChildren(badge(verdict, WORDS[verdict]), points, source);
  byId("file-differs").hidden = !differsFromFile(check);
  byId("file-says").textContent = `The decisions file has ${decisionInWords(check.inFile)}.`;
  byId("keep-mine").hidden = !hasConflict(check);
}

// A box is left alone while the grader types in it.
function fillBox(id, text) {
  if (document.activeElement !== byId(id) || !document.hasFocus()) {
    byId(id).value = text;
  }
}

function showDecision(check) {
  byId("total").textContent = totalInWords(check.student);
  showPointsInList(check);
  showVerdict(check);
  fillBox("points", decisionOf(check).points ?? "");
  fillBox("comment", decisionOf(check).comment);
}

// Scrolls only the list. On a phone the list is far down the page, which must not move.
function scrollListToCurrent() {
  const list = byId("checks");
  list.scrollTop = list.querySelector("[aria-current=true]").offsetTop - list.clientHeight / 2;
}
