// Shows one step of a drawing at a time. The page says at which steps each piece shows,
// so this only shows and hides them, and knows nothing of how a turtle draws.
"use strict";

const NOTHING = "-";
// A drawing that took no time plays in about this many seconds.
const USUAL_SECONDS = 20;
// A program that took fewer seconds than this has no pace to play at.
const SHORTEST_OWN_PACE = 0.5;
// How far from a click a thin stroke may be, in the screen's pixels.
const CLICK_REACHES = [2, 4, 7, 11];

const byId = (id) => document.getElementById(id);
const all = (selector) => Array.from(document.querySelectorAll(selector));

// ---- Reading the page ----

// Reads a table as rows of cells. An empty cell is the same as the one above.
function readTable(id) {
  const above = [];
  const rows = byId(id).textContent.split("\n").slice(0, -1);
  return rows.map((row) => {
    row.split("|").forEach((cell, column) => {
      above[column] = cell || above[column];
    });
    return [...above];
  });
}

// In some tables, the first two columns hold how far each number is from the one above.
function addUpGaps(rows) {
  let first = 0;
  let second = 0;
  return rows.map(([firstGap, secondGap, ...rest]) => {
    first += Number(firstGap);
    second += Number(secondGap);
    return [first, second, ...rest];
  });
}

function readPieces() {
  const elements = all("#picture > svg > g > :not(defs)");
  return addUpGaps(readTable("pieces")).map(([drawn, erased], index) => (
    { element: elements[index], drawn, erased: erased || Infinity, isShown: true }
  ));
}

function groupIntoLayers(pieces) {
  const layers = new Map(all("#picture > svg").map((svg) => [svg, []]));
  for (const piece of pieces) {
    layers.get(piece.element.ownerSVGElement).push(piece);
  }
  return layers;
}

// Gives each turtle's element, with its poses in the order of their steps.
function readTurtles() {
  const turtles = new Map();
  for (const row of addUpGaps(readTable("poses"))) {
    const [step, piecesBelow, x, y, angle, fill, stroke, shape, rank, number] = row;
    if (!turtles.has(number)) {
      const element = document.createElementNS("http://www.w3.org/2000/svg", "use");
      turtles.set(number, { element, poses: [] });
    }
    turtles.get(number).poses.push({ step, piecesBelow, x, y, angle, fill, stroke, shape, rank });
  }
  return Array.from(turtles.values());
}

// Gives each step's line and readout, and when it ended on the program's clock.
function readSteps() {
  let seconds = 0;
  return readTable("steps").map(([milliseconds, line, ...readout]) => {
    seconds += Number(milliseconds) / 1000;
    return { seconds, line: Number(line), readout };
  });
}

const pieces = readPieces();
const layers = groupIntoLayers(pieces);
const topLayer = byId("picture").lastElementChild;
const turtles = readTurtles();
const steps = readSteps();
const lastStep = steps.length - 1;
const lines = all("#sources li");
const files = all("#sources section");

let currentStep = lastStep;
let highlightedLine = null;
// While the drawing plays: when that began, and at which step.
let playback = null;

// ---- Showing a step ----

function showsNow(piece) {
  return piece.drawn <= currentStep && currentStep < piece.erased;
}

function showStep(step) {
  currentStep = Math.max(0, Math.min(lastStep, step));
  const layersWithTurtles = showTurtles();
  for (const [layer, layerPieces] of layers) {
    showLayer(layer, layerPieces, layersWithTurtles.has(layer));
  }
  const { line, readout } = steps[currentStep];
  highlight(lines[line - 1]);
  showReadout(readout);
  byId("scrubber").value = currentStep;
  byId("counter").textContent = `${currentStep} / ${lastStep}`;
}

function showReadout([x, y, heading, pen]) {
  const texts = { position: `(${x}, ${y})`, heading, pen };
  for (const [id, text] of Object.entries(texts)) {
    byId(id).textContent = x === NOTHING ? "" : text;
  }
}

// A layer with nothing to show is hidden whole, which is quicker than hiding its pieces.
function showLayer(layer, layerPieces, hasTurtle) {
  const isNeeded = hasTurtle || layerPieces.some(showsNow);
  layer.style.opacity = isNeeded ? 1 : 0;
  if (!isNeeded) {
    return;
  }
  for (const piece of layerPieces) {
    if (piece.isShown !== showsNow(piece)) {
      piece.isShown = !piece.isShown;
      piece.element.toggleAttribute("hidden", !piece.isShown);
    }
  }
}

// Puts each turtle in its place among the pieces. Gives the layers that then have one.
function showTurtles() {
  const visible = [];
  for (const { element, poses } of turtles) {
    const pose = poses.findLast((pose) => pose.step <= currentStep);
    element.remove();
    if (pose && pose.shape !== NOTHING) {
      visible.push({ element, pose });
    }
  }
  visible.sort((a, b) => a.pose.step - b.pose.step || a.pose.rank - b.pose.rank);
  visible.forEach(({ element, pose }) => placeTurtle(element, pose));
  return new Set(visible.map(({ element }) => element.ownerSVGElement));
}

function placeTurtle(element, pose) {
  element.setAttribute("href", `#shape${pose.shape}`);
  element.setAttribute("transform", `translate(${pose.x} ${pose.y}) rotate(${pose.angle})`);
  element.setAttribute("fill", pose.fill);
  element.setAttribute("stroke", pose.stroke);
  const pieceAbove = pieces[pose.piecesBelow];
  if (pieceAbove) {
    pieceAbove.element.before(element);
  } else {
    topLayer.append(element);
  }
}

function highlight(line) {
  highlightedLine?.removeAttribute("aria-current");
  highlightedLine = line;
  if (!line) {
    return;
  }
  line.setAttribute("aria-current", "step");
  files.forEach((file) => file.toggleAttribute("hidden", !file.contains(line)));
  // The source moves only when it must, so that a loop's lines stay still.
  const view = byId("sources").getBoundingClientRect();
  const place = line.getBoundingClientRect();
  if (place.top < view.top + view.height / 6 || place.bottom > view.bottom) {
    line.scrollIntoView({ block: "center" });
  }
}

// ---- Playing ----

// The step that shows this many seconds after playing began at another.
function stepAfter(first, seconds) {
  const speed = byId("speed").value;
  if (speed === "own") {
    const now = steps[first].seconds + seconds;
    return steps.findLastIndex((step) => step.seconds <= now);
  }
  const even = Math.max(4, lastStep / USUAL_SECONDS);
  return first + Math.floor(seconds * { slow: 1, even, fast: 5 * even }[speed]);
}

function play() {
  playback = { time: performance.now(), step: currentStep < lastStep ? currentStep : 0 };
  byId("play").textContent = "Pause";
  playFrame(playback);
}

function playFrame(started) {
  if (playback !== started) {
    return;
  }
  const seconds = (performance.now() - started.time) / 1000;
  const step = stepAfter(started.step, seconds);
  if (step !== currentStep) {
    showStep(step);
  }
  if (currentStep === lastStep) {
    pause();
  }
  requestAnimationFrame(() => playFrame(started));
}

function pause() {
  playback = null;
  byId("play").textContent = "Play";
}

function goTo(step) {
  pause();
  showStep(step);
}

// ---- Taking keys and clicks ----

const commands = {
  first: () => goTo(0),
  back: () => goTo(currentStep - 1),
  play: () => (playback ? pause() : play()),
  forward: () => goTo(currentStep + 1),
  last: () => goTo(lastStep),
};

// A presenter's clicker sends PageUp and PageDown.
const keys = {
  Home: commands.first,
  ArrowLeft: commands.back,
  PageUp: commands.back,
  " ": commands.play,
  ArrowRight: commands.forward,
  PageDown: commands.forward,
  End: commands.last,
};

function onKey(event) {
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  if (keys[event.key] && !isShortcut && event.target !== byId("speed")) {
    event.preventDefault();
    keys[event.key]();
  }
}

function pieceAt(x, y) {
  for (const found of document.elementsFromPoint(x, y)) {
    const element = found.closest("svg > g > *");
    const piece = element && pieces.find((piece) => piece.element === element);
    if (piece && showsNow(piece)) {
      return piece;
    }
  }
  return null;
}

// A point, and then rings of points around it, nearest first.
function pointsAround(x, y) {
  const angles = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => (eighth * Math.PI) / 4);
  const ring = (reach) => angles.map((it) => [x + reach * Math.cos(it), y + reach * Math.sin(it)]);
  return [[x, y], ...CLICK_REACHES.flatMap(ring)];
}

// Goes to the step that drew the nearest piece.
function onPictureClick({ clientX, clientY }) {
  for (const [x, y] of pointsAround(clientX, clientY)) {
    const piece = pieceAt(x, y);
    if (piece) {
      return goTo(piece.drawn);
    }
  }
}

// Goes to the next step that the clicked line takes, or else to its first.
function onSourceClick(event) {
  const number = lines.indexOf(event.target.closest("li")) + 1;
  const isOwn = ({ line }) => number > 0 && line === number;
  const later = steps.findIndex((row, step) => step > currentStep && isOwn(row));
  const step = later >= 0 ? later : steps.findIndex(isOwn);
  if (step >= 0 && getSelection().isCollapsed) {
    goTo(step);
  }
}

function start() {
  const { width, height } = topLayer.viewBox.baseVal;
  byId("picture").style.setProperty("--aspect-ratio", width / height);
  document.querySelector("aside").hidden = lines.length === 0;
  if (steps[lastStep].seconds < SHORTEST_OWN_PACE) {
    document.querySelector("option[value=own]").remove();
  }
  byId("scrubber").max = lastStep;
  byId("scrubber").oninput = (event) => goTo(Number(event.target.value));
  byId("speed").onchange = () => playback && play();
  byId("picture").onclick = onPictureClick;
  byId("sources").onclick = onSourceClick;
  document.onkeydown = onKey;
  for (const [id, command] of Object.entries(commands)) {
    byId(id).onclick = command;
  }
  showStep(lastStep);
}

start();
