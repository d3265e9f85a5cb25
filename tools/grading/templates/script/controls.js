// Joins keys, buttons and boxes to what they do, and starts the page.

// A button names one of these keys, and does the same.
const KEYS_ANYWHERE = {
  n: goToNextOpen,
  o: () => goTo(null),
  j: () => moveByCheck(1),
  k: () => moveByCheck(-1),
  ArrowRight: () => moveByStudent(1),
  ArrowLeft: () => moveByStudent(-1),
  e: exportDecisions,
  P: () => print(),
};
const KEYS_ON_A_CHECK = {
  f: () => givePoints(current.outOf),
  x: () => givePoints(0),
  u: () => givePoints(null),
  p: () => startPoints(byId("points").value),
  c: () => byId("comment").focus(),
  t: () => differsFromFile(current) && decide(current, current.inFile),
  m: () => hasConflict(current) && keepMine(current),
  a: () => byId("all-code").toggleAttribute("open"),
  s: () => saveFeedback(current.student),
};

function givePoints(points) {
  byId("mistake").textContent = "";
  decide(current, { points });
}

function startPoints(text) {
  byId("points").focus();
  byId("points").value = text;
  byId("points").select();
}

// A digit starts a number, with no key to press first.
function startNumber(digit) {
  startPoints(digit);
  byId("points").setSelectionRange(1, 1);
}

function actionOf(key) {
  if (current && /^[\d.]$/.test(key)) {
    return () => startNumber(key);
  }
  return KEYS_ANYWHERE[key] ?? (current ? KEYS_ON_A_CHECK[key] : undefined);
}

function act(key) {
  // On a phone, a tap on a button may leave the box in focus, with its number not yet taken.
  byId("points").blur();
  actionOf(key)?.();
  refresh();
}

// Takes the number in the box, and says whether it could. An empty box undoes the decision.
function takeTypedPoints() {
  const text = byId("points").value.trim();
  const points = readPoints(text, current.outOf);
  if (text !== "" && points === null) {
    byId("mistake").textContent =
      `“${text}” was not taken. Give 0 to ${current.outOf}, with two decimals at most.`;
    return false;
  }
  if (points !== decisionOf(current).points) {
    givePoints(points);
  }
  return true;
}

function onKeyInBox(event) {
  const isPoints = event.target === byId("points");
  if (event.key === "Escape") {
    byId("points").value = decisionOf(current).points ?? "";
    byId("mistake").textContent = "";
    event.target.blur();
  } else if (event.key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    if (isPoints && !takeTypedPoints()) {
      event.target.select();
    } else {
      event.target.blur();
    }
  }
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) {
    return;
  }
  if (event.target.matches("input, textarea")) {
    onKeyInBox(event);
  } else if (actionOf(event.key)) {
    event.preventDefault();
    act(event.key);
  }
}

// Spaces at the ends are dropped, as `--decisions` drops them.
// The class is counted again only when the box is left, so typing stays quick in a large one.
function onCommentTyped() {
  decide(current, { comment: byId("comment").value.trim() });
  showDecision(current);
}

function onPointsLeft() {
  takeTypedPoints();
  refresh();
}

function settleEarlier(settle) {
  earlierDecisions().forEach(settle);
  refresh();
}

function onLeaving(event) {
  if (document.activeElement === byId("points")) {
    takeTypedPoints();
  }
  if (!isSaving() && allChecks.some(isUnexported)) {
    event.preventDefault();
  }
}

function preparePrint() {
  byId("printed").replaceChildren(current ? feedbackOf(current.student) : "");
}

function start() {
  for (const button of document.querySelectorAll("[data-key]")) {
    button.addEventListener("click", () => act(button.dataset.key));
  }
  byId("points").addEventListener("blur", onPointsLeft);
  byId("comment").addEventListener("input", onCommentTyped);
  byId("comment").addEventListener("blur", refresh);
  byId("use-earlier").addEventListener("click", () => settleEarlier(useEarlier));
  byId("leave-earlier").addEventListener("click", () => settleEarlier(leaveOutEarlier));
  addEventListener("keydown", onKey);
  addEventListener("hashchange", followAddress);
  addEventListener("storage", refresh);
  addEventListener("beforeunload", onLeaving);
  addEventListener("beforeprint", preparePrint);
  noteAgreementWithFile();
  showShips();
  showDrawings();
  show(checkAtAddress());
}

start();
