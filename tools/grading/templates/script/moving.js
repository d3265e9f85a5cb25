// Where the grader is, and the ways to go elsewhere. The page's address follows, for a reload.

// The check that is shown, or null for the whole class.
let current = null;

// Shows the decisions as they now are.
function refresh() {
  showNotices();
  if (current) {
    showDecision(current);
  } else {
    showTable();
  }
}

function show(check) {
  // This comes first, so that what was typed goes to the check that it was typed for.
  document.activeElement?.blur();
  current = check;
  byId("overview").hidden = check !== null;
  byId("student").hidden = check === null;
  if (check) {
    showCheck(check);
  }
  refresh();
  if (check) {
    scrollListToCurrent();
  }
  scrollTo(0, 0);
}

function checkAtAddress() {
  return allChecks.find((check) => addressOf(check) === location.hash) ?? null;
}

function followAddress() {
  if (checkAtAddress() !== current) {
    show(checkAtAddress());
  }
}

// With `undefined`, there is nowhere to go, as after the last student.
function goTo(check) {
  if (check !== undefined) {
    show(check);
    history.pushState(null, "", check ? addressOf(check) : "#");
  }
}

function moveByCheck(step) {
  goTo(allChecks[allChecks.indexOf(current) + step]);
}

// It stays on the same check, so that one check can be marked down the whole class.
function moveByStudent(step) {
  const checks = students[students.indexOf(current?.student) + step]?.checks ?? [];
  goTo(checks.find((check) => check.id === current?.id) ?? checks[0]);
}

// It goes round to the first student, and ends at the whole class when nothing is left.
function goToNextOpen() {
  const later = allChecks.slice(allChecks.indexOf(current) + 1);
  goTo(later.find(needsGrader) ?? allChecks.find(needsGrader) ?? null);
}
