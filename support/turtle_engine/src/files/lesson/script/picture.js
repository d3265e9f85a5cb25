// Shows the picture as it is at a step. The page says at which steps each piece shows,
// so this only shows and hides them, and knows nothing of how a turtle draws.

// How much wider than a stroke the band is that marks it, as a share of the picture's width.
const BAND_WIDTH = 0.012;
// For how many seconds of the program's clock a key or a click stays in sight.
const INPUT_SECONDS = 0.5;

function newSvgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  return element;
}

function readPieces() {
  const elements = document.querySelectorAll("#picture > svg > g > :not(defs)");
  return readTable("pieces", 2, ([shown, erased, age], index) => (
    { element: elements[index], drawn: shown - age, shown, erased: erased || Infinity, isShown: true }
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
  readTable("poses", 2, ([step, piecesBelow, x, y, angle, fill, stroke, shape, rank, number]) => {
    if (!turtles.has(number)) {
      turtles.set(number, { element: newSvgElement("use", {}), poses: [] });
    }
    turtles.get(number).poses.push({ step, piecesBelow, x, y, angle, fill, stroke, shape, rank });
  });
  return Array.from(turtles.values());
}

const pieces = readPieces();
const layers = groupIntoLayers(pieces);
const topLayer = all("#picture > svg").at(-1);
const turtles = readTurtles();
// The first layer is the background, which no step draws.
const drawnPieces = pieces.slice(layers.values().next().value.length);

const showsAt = (piece, step) => piece.shown <= step && step < piece.erased;

function showPicture(step) {
  const layersWithTurtles = showTurtles(step);
  for (const [layer, layerPieces] of layers) {
    // A layer with nothing to show is hidden whole, which is quicker than hiding its pieces.
    const isNeeded = layersWithTurtles.has(layer) || layerPieces.some((it) => showsAt(it, step));
    layer.style.opacity = isNeeded ? 1 : 0;
    if (isNeeded) {
      layerPieces.forEach((piece) => showPiece(piece, showsAt(piece, step)));
    }
  }
}

function showPiece(piece, isShown) {
  if (piece.isShown !== isShown) {
    piece.isShown = isShown;
    piece.element.toggleAttribute("hidden", !isShown);
  }
}

// Puts each turtle in its place among the pieces. Gives the layers that then have one.
function showTurtles(step) {
  const visible = [];
  for (const { element, poses } of turtles) {
    const pose = poses[countBy(poses, step) - 1];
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

// ---- Marking some of the pieces ----

const strokeWidthOf = ({ element }) => Number(element.parentNode.getAttribute("stroke-width") ?? 1);

// A stroke's own path, or the box around a text or an image.
function outlineOf({ element }) {
  if (element.hasAttribute("d")) {
    return element.getAttribute("d");
  }
  const { x, y, width, height } = element.getBBox();
  return width > 0 ? `m${x} ${y}h${width}v${height}h${-width}z` : "";
}

// Lays a band of colour along each piece, in one of the groups of #marks.
function mark(group, marked) {
  const pictureWidth = byId("picture").clientWidth;
  const scale = pictureWidth / topLayer.viewBox.baseVal.width;
  const bands = document.createDocumentFragment();
  for (const piece of marked) {
    const width = strokeWidthOf(piece) * scale + BAND_WIDTH * pictureWidth;
    bands.append(newSvgElement("path", { d: outlineOf(piece), "stroke-width": width }));
  }
  byId(group).replaceChildren(bands);
}

// The pieces of the latest step that drew something, if they still show.
function newestPieces(step) {
  const latest = drawnPieces.reduce((most, { drawn }) => (drawn <= step && drawn > most ? drawn : most), 0);
  return drawnPieces.filter((piece) => piece.drawn === latest && showsAt(piece, step));
}

// What a call has drawn and has yet to draw, apart from what it erases again.
function piecesOf(call) {
  const isOwn = ({ drawn }) => call.first <= drawn && drawn <= call.last;
  return drawnPieces.filter((piece) => isOwn(piece) && showsAt(piece, call.last));
}

// ---- Keys and clicks ----

// Shows the keys that are down at a step, and those and the clicks that came just before it.
function showInputs(step) {
  const keys = new Map();
  const rings = [];
  for (const { step: came, kind, what } of inputs.slice(0, countBy(inputs, step))) {
    const isRecent = steps[step].seconds - steps[came].seconds < INPUT_SECONDS;
    if (kind === "click" && isRecent) {
      const [cx, cy] = what.split(" ");
      rings.push(newSvgElement("circle", { cx, cy, r: 14 }));
    } else if (kind !== "click") {
      keys.set(what, kind === "press" || isRecent);
    }
  }
  const names = Array.from(keys.keys()).filter((name) => keys.get(name));
  const caps = names.map((name) => Object.assign(document.createElement("kbd"), { textContent: name }));
  byId("keys").replaceChildren(...caps);
  byId("clicks").replaceChildren(...rings);
}

function fitPicture() {
  const { width, height } = topLayer.viewBox.baseVal;
  byId("stage").style.setProperty("--aspect-ratio", width / height);
  all("#over svg").forEach((svg) => svg.setAttribute("viewBox", topLayer.getAttribute("viewBox")));
}
