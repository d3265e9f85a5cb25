// The grader's decisions. A decision is `points`, which may be null, and a `comment`.
//
// A check starts with `inFile`, which is what `--decisions` gave. Once it is changed here,
// it has a record:
//   decision  what the grader has said in this browser, which counts
//   replaces  what the file had then, to notice when the file changes too
//   exported  what was last exported, or null
//   page      the report that it was made in

const isEmpty = (decision) => decision.points === null && decision.comment === "";
const isSame = (one, other) => one.points === other.points && one.comment === other.comment;
const wasFileGiven = allChecks.some((check) => !isEmpty(check.inFile));
const recordOf = (check) => readRecord(keyOf(check));
const decisionOf = (check) => recordOf(check)?.decision ?? check.inFile;

function updateRecord(check, changes) {
  const first = { decision: check.inFile, replaces: check.inFile, exported: null };
  writeRecord(keyOf(check), { ...(recordOf(check) ?? first), page: location.pathname, ...changes });
}

// Changes the points, the comment or both.
function decide(check, changes) {
  updateRecord(check, { decision: { ...decisionOf(check), ...changes }, replaces: check.inFile });
}

// Whether the file has changed to something else, or lost its row, since the grader decided here.
function hasConflict(check) {
  const record = recordOf(check);
  if (!wasFileGiven || record === null) {
    return false;
  }
  return !isSame(record.decision, check.inFile) && !isSame(record.replaces, check.inFile);
}

function differsFromFile(check) {
  const replacesRow = !isEmpty(check.inFile) && !isSame(decisionOf(check), check.inFile);
  return replacesRow || hasConflict(check);
}

// The file doesn't have this decision, so it must be exported again.
function keepMine(check) {
  updateRecord(check, { replaces: check.inFile, exported: null });
}

function isUnexported(check) {
  const record = recordOf(check);
  return record !== null && !isSame(record.decision, record.exported ?? check.inFile);
}

function noteExported(check) {
  if (recordOf(check) !== null) {
    updateRecord(check, { exported: decisionOf(check) });
  }
}

// A decision that has come back in the file is safe, and any later change to the file is news.
function noteAgreementWithFile() {
  for (const check of allChecks.filter((it) => recordOf(it) !== null && !isEmpty(it.inFile))) {
    if (!differsFromFile(check)) {
      updateRecord(check, { replaces: check.inFile, exported: check.inFile });
    }
  }
}

// What was decided in a report of this name for other code, other points or another title.
function earlierDecisions() {
  return storedKeys().flatMap(({ key, studentId, checkId }) => {
    const student = students.find((it) => it.id === studentId);
    const check = student?.checks.find((it) => it.id === checkId);
    if (!check || recordOf(check) !== null) {
      return [];
    }
    const record = readRecord(key);
    const isNews = record?.page === location.pathname && !isSame(record.decision, check.inFile);
    return isNews && !isEmpty(record.decision) ? [{ key, check, record }] : [];
  });
}

// Points that the check is no longer worth are left for the grader to give again.
function useEarlier({ check, record }) {
  const { points, comment } = record.decision;
  decide(check, { points: points > check.outOf ? null : points, comment });
}

// The record stays, since it may belong to another class whose report had this name.
function leaveOutEarlier({ key, record }) {
  writeRecord(key, { ...record, page: null });
}
