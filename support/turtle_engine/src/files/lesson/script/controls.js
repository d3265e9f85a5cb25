// Takes keys, clicks and taps, and shows the step that they ask for.

// A program that took fewer seconds than this has no pace to play at.
const SHORTEST_OWN_PACE = 0.5;

let currentStep = lastStep;
let chosenCall = null;
// While the drawing plays: when that began, and at which step.
let playback = null;

function showStep(step) {
  currentStep = Math.max(0, Math.min(lastStep, step));
  if (chosenCall && (currentStep < chosenCall.first || chosenCall.last < currentStep)) {
    choose(null);
  }
  showPicture(currentStep);
  showInputs(currentStep);
  lightLines(steps[currentStep]);
  showNotes(currentStep, chosenCall);
  byId("scrubber").value = currentStep;
  byId("counter").textContent = `${currentStep} / ${lastStep}`;
}

// Stops at a step, and leaves the source where it is.
function stopAt(step) {
  playback = null;
  byId("play").textContent = "Play";
  showStep(step);
  mark("newest", newestPieces(currentStep));
}

function goTo(step) {
  stopAt(step);
  bringIntoView(currentStep);
}

// Marks all that a call draws, or with null takes the marks away.
function choose(call) {
  chosenCall = call;
  mark("chosen", call ? piecesOf(call) : []);
  all("#stack button").forEach((it) => it.setAttribute("aria-pressed", meanings.get(it) === call));
}

// ---- Playing ----

function play() {
  playback = { time: performance.now(), step: currentStep < lastStep ? currentStep : 0 };
  byId("play").textContent = "Pause";
  mark("newest", []);
  playFrame(playback);
}

function playFrame(started) {
  if (playback !== started) {
    return;
  }
  const step = stepAfter(started.step, (performance.now() - started.time) / 1000);
  if (step === lastStep) {
    return showFinished();
  }
  if (step !== currentStep) {
    showStep(step);
    bringIntoView(step);
  }
  requestAnimationFrame(() => playFrame(started));
}

// The finished picture has nothing marked in it.
function showFinished() {
  goTo(lastStep);
  mark("newest", []);
}

// ---- Taking keys and clicks ----

// By the ids of their buttons.
const commands = {
  first: () => goTo(0),
  back: () => goTo(currentStep - 1),
  play: () => (playback ? goTo(currentStep) : play()),
  forward: () => goTo(currentStep + 1),
  "over-call": () => goTo(stepOver(currentStep)),
  "out-of-call": () => goTo(stepOut(currentStep)),
  last: showFinished,
  "frame-back": () => goTo(frameBefore(currentStep)),
  "frame-forward": () => goTo(frameAfter(currentStep)),
  "next-error": () => goTo(errorAfter(currentStep)),
};

// A presenter's clicker sends PageUp and PageDown.
const keys = {
  Home: "first",
  ArrowLeft: "back",
  PageUp: "back",
  " ": "play",
  ArrowRight: "forward",
  PageDown: "forward",
  ArrowDown: "over-call",
  ArrowUp: "out-of-call",
  End: "last",
  e: "next-error",
};
const keysWithShift = { ArrowLeft: "frame-back", ArrowRight: "frame-forward", E: "next-error" };
// The keys that an element keeps for itself, once Tab has reached it.
const ownKeys = { button: [" "], select: [" ", "ArrowUp", "ArrowDown"] };

function onKey(event) {
  const id = (event.shiftKey ? keysWithShift : keys)[event.key];
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  const isTaken = ownKeys[event.target.localName]?.includes(event.key);
  if (id && !byId(id).hidden && !isShortcut && !isTaken) {
    event.preventDefault();
    commands[id]();
  }
}

// A click leaves the keys to the page: it focuses no button, and a second one selects no word.
function onMouseDown(event) {
  if (event.target.closest("button")) {
    document.activeElement.blur();
    event.preventDefault();
  } else if (event.detail > 1 && event.target.closest("#sources")) {
    event.preventDefault();
  }
}

function onSpeedChange() {
  byId("speed").blur();
  if (playback) {
    play();
  }
}

function onPictureClick({ clientX, clientY }) {
  const step = stepThatDrew(clientX, clientY, currentStep);
  if (step !== undefined) {
    goTo(step);
  }
}

// Someone who has dragged over some text wants to copy it, and not to move.
const isSelectingIn = (element) => !getSelection().isCollapsed && element.contains(getSelection().anchorNode);

function onSourceClick({ target }) {
  const step = nextStepOf(target.closest("li"), currentStep);
  if (step >= 0 && !isSelectingIn(byId("sources"))) {
    stopAt(step);
  }
}

function onOutputClick({ target }) {
  if (meanings.has(target) && !isSelectingIn(byId("output"))) {
    goTo(meanings.get(target));
  }
}

function onStackClick({ target }) {
  const call = meanings.get(target);
  choose(call && call !== chosenCall ? call : null);
}

function listen() {
  document.onkeydown = onKey;
  document.onmousedown = onMouseDown;
  byId("scrubber").oninput = (event) => goTo(Number(event.target.value));
  byId("speed").onchange = onSpeedChange;
  byId("picture").onclick = onPictureClick;
  byId("sources").onclick = onSourceClick;
  byId("output").onclick = onOutputClick;
  byId("stack").onclick = onStackClick;
  fileButtons.forEach((button, index) => button.addEventListener("click", () => showFile(files[index])));
  for (const [id, command] of Object.entries(commands)) {
    byId(id).onclick = command;
  }
}

// Leaves out whatever this program has no use for.
function fitControls() {
  const hide = (selector, isHidden) => all(selector).forEach((it) => it.toggleAttribute("hidden", isHidden));
  hide("aside", lines.length === 0);
  hide(".for-calls", calls.length < 2);
  hide(".for-games", !isGame);
  hide("#next-error", errors.length === 0);
  if (steps[lastStep].seconds < SHORTEST_OWN_PACE) {
    document.querySelector("option[value=own]").remove();
  }
  byId("scrubber").max = lastStep;
  // As wide as it will ever be, so that the slider keeps its length.
  byId("counter").style.minWidth = `${2 * String(lastStep).length + 2}ch`;
}

fitPicture();
fitNotes();
fitControls();
listen();
showFile(files[0]);
showFinished();
