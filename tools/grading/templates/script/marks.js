// Points and verdicts, by the same rules as `marks.rs` and `points.rs`.

const SIGNS = { met: "✓", some: "◐", "not-met": "✗", look: "?" };
const WORDS = { met: "met", some: "partly met", "not-met": "not met", look: "open" };

// The points that a check earns, or null while it is open.
function pointsOf(check) {
  return decisionOf(check).points ?? { met: check.outOf, "not-met": 0, look: null }[check.found];
}

const isDecided = (check) => decisionOf(check).points !== null;
const isOpen = (check) => pointsOf(check) === null;
const needsGrader = (check) => isOpen(check) || hasConflict(check);

function verdictOf(check) {
  if (!isDecided(check)) {
    return check.found;
  }
  if (pointsOf(check) === check.outOf) {
    return "met";
  }
  return pointsOf(check) === 0 ? "not-met" : "some";
}

// Adds in hundredths, so that 0.1 and 0.2 make 0.3.
function sum(numbers) {
  return numbers.reduce((total, number) => total + Math.round(number * 100), 0) / 100;
}

function totalsOf(student) {
  return {
    points: sum(student.checks.map((check) => pointsOf(check) ?? 0)),
    outOf: sum(student.checks.map((check) => check.outOf)),
    undecided: sum(student.checks.filter(isOpen).map((check) => check.outOf)),
  };
}

function totalInWords(student) {
  const { points, outOf, undecided } = totalsOf(student);
  return `${points} of ${outOf} points` + (undecided > 0 ? `, and ${undecided} undecided` : "");
}

// Reads `1.5` or `1,5`. It gives null for anything that the check can't be given.
function readPoints(text, outOf) {
  const number = text.trim().replace(",", ".");
  const isWellFormed = /^(\d+\.?|\d*\.\d{1,2}0*)$/.test(number);
  return isWellFormed && Number(number) <= outOf ? Number(number) : null;
}
