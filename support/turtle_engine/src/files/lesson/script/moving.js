// Works out which step comes next: over a call, out of one, a frame on, or as time passes.

// A drawing that took no time plays in about this many seconds.
const USUAL_SECONDS = 20;

const isGame = document.body.classList.contains("game");
const numbersWhere = (passes) => steps.map((_, number) => number).filter((it) => passes(steps[it], it));
// The steps that playing stops at. A game's others are half-drawn frames.
const stops = numbersWhere((step, number) => !isGame || step.isWhole || number === lastStep);
const errors = numbersWhere((step) => step.error);

const levelOf = ({ owner }) => (owner ? owner.depth + 1 : 0);

// The next step whose line is inside no more than this many calls. An error is never passed over.
function nextAtLevel(level, after) {
  const isWanted = (step, number) => number > after && (levelOf(step) <= level || step.error);
  const found = steps.findIndex(isWanted);
  return found < 0 ? lastStep : found;
}

const stepOver = (step) => (step === 0 ? 1 : nextAtLevel(levelOf(steps[step]), step));
// A file's top level has no call to step out of.
const stepOut = (step) => (steps[step].call?.depth ? nextAtLevel(steps[step].call.depth, step) : step);
const frameAfter = (step) => stops[countWhile(stops, (stop) => stop <= step)] ?? lastStep;
const frameBefore = (step) => stops[countWhile(stops, (stop) => stop < step) - 1] ?? 0;
const errorAfter = (step) => errors.find((error) => error > step) ?? errors[0] ?? step;

// The step that shows this many seconds after playing began at another.
function stepAfter(first, seconds) {
  const speed = byId("speed").value;
  if (speed === "own") {
    const now = steps[first].seconds + seconds;
    return stops[countWhile(stops, (stop) => steps[stop].seconds <= now) - 1];
  }
  const even = Math.max(4, stops.length / USUAL_SECONDS);
  const passed = Math.floor(seconds * { slow: 1, even, fast: 5 * even }[speed]);
  return stops[countWhile(stops, (stop) => stop <= first) - 1 + passed] ?? lastStep;
}
