// The top of the page: how much is left to do, and anything that could be lost.

function showProgress() {
  const open = allChecks.filter(isOpen).length;
  const unexported = allChecks.filter(isUnexported).length;
  byId("progress").textContent = open > 0 ? `${counted(open, "check")} open` : "No check is open";
  byId("exported").textContent =
    unexported > 0 ? `${counted(unexported, "change")} not exported` : "Nothing new to export";
  byId("exported").className = unexported > 0 ? "badge look" : "";
  byId("no-storage").hidden = isSaving();
}

function showConflicts() {
  const count = allChecks.filter(hasConflict).length;
  byId("conflicts").hidden = count === 0;
  byId("conflicts").textContent =
    `The decisions file and this browser disagree on ${counted(count, "check")}. ` +
    "The browser's decision counts until you choose. “Next open check” goes to each.";
}

function showEarlier() {
  const items = earlierDecisions().map(({ check, record }) => {
    return element("li", {}, nameOf(check.student), `, ${check.id}: ${decisionInWords(record.decision)}`);
  });
  byId("earlier").hidden = items.length === 0;
  byId("earlier-list").replaceChildren(...items);
}

function showNotices() {
  showProgress();
  showConflicts();
  showEarlier();
}
