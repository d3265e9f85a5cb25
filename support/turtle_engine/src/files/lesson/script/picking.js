// Finds the piece of the picture that a click or a tap is meant for.

// How far from a stroke a click may be, in the screen's pixels. On a fill it must be nearer.
const REACH = 16;
const REACH_ON_A_FILL = 5;
// Two strokes that are this close, in the picture's own units, are one drawn over the other.
const SAME_PLACE = 0.3;

// The straight parts of a path, whose data is a place and then a step to each later corner.
function segmentsOf({ element }) {
  const data = element.getAttribute("d") ?? "";
  const numbers = (data.match(/-?[\d.]+/g) ?? []).map(Number);
  const segments = [];
  let [x, y] = numbers;
  for (let index = 2; index < numbers.length; index += 2) {
    segments.push({ x, y, across: numbers[index], down: numbers[index + 1] });
    x += numbers[index];
    y += numbers[index + 1];
  }
  return segments;
}

// The place on a segment that is nearest to a point, and how far away that is.
function nearestOn(segment, point) {
  const { x, y, across, down } = segment;
  const along = ((point.x - x) * across + (point.y - y) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.max(0, Math.min(1, along));
  const place = { x: x + share * across, y: y + share * down };
  return { segment, place, distance: Math.hypot(place.x - point.x, place.y - point.y) };
}

// Whether a piece is a fill, a stamp, a text or an image, and not made by the pen.
const isSolid = ({ element }) => element.localName !== "path" || element.parentNode.hasAttribute("fill");

function solidCovers({ element }, point) {
  if (element.localName === "path") {
    return element.isPointInFill(point);
  }
  const { x, y, width, height } = element.getBBox();
  return x <= point.x && point.x <= x + width && y <= point.y && point.y <= y + height;
}

// Where a stroke comes nearest to a point. The gap is 0 or less if its ink covers the point.
function approachOf(piece, point) {
  const approaches = segmentsOf(piece).map((segment) => nearestOn(segment, point));
  const nearest = approaches.reduce((best, it) => (it.distance < best.distance ? it : best));
  return { piece, ...nearest, gap: nearest.distance - strokeWidthOf(piece) / 2 };
}

const lengthOf = ({ across, down }) => Math.hypot(across, down);

// Looks from the top down to the first piece that covers a point. Gives the nearest stroke on
// the way, and that piece if it is a fill or a dot.
function lookDown(showing, point) {
  let stroke = { gap: Infinity };
  for (const piece of showing.slice().reverse()) {
    const approach = isSolid(piece) ? null : approachOf(piece, point);
    const isArea = !approach || lengthOf(approach.segment) === 0;
    if (isArea && (approach ? approach.gap <= 0 : solidCovers(piece, point))) {
      return { stroke, area: piece };
    }
    stroke = approach && approach.gap < stroke.gap ? approach : stroke;
    if (stroke.gap <= 0) {
      break;
    }
  }
  return { stroke };
}

// Whether a piece runs along the same line as another stroke does, at that stroke's nearest place.
function runsAlong(piece, { segment, place }) {
  const lineOffset = ({ x, y }) => (x - segment.x) * segment.down - (y - segment.y) * segment.across;
  const isOnLine = (point) => Math.abs(lineOffset(point)) < SAME_PLACE * lengthOf(segment);
  return segmentsOf(piece).some((other) => {
    const end = { x: other.x + other.across, y: other.y + other.down };
    const overlaps = nearestOn(other, place).distance < SAME_PLACE && lengthOf(other) > 0;
    return overlaps && isOnLine(other) && isOnLine(end);
  });
}

// The step that first drew what is at a place on the screen, or undefined if nothing is near.
function stepThatDrew(clientX, clientY, step) {
  const toPicture = topLayer.getScreenCTM().inverse();
  const point = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
  const showing = drawnPieces.filter((piece) => showsAt(piece, step));
  const { stroke, area } = lookDown(showing, point);
  if (stroke.gap > (area ? REACH_ON_A_FILL : REACH) * toPicture.a) {
    return area?.drawn;
  }
  const retraced = showing.filter((piece) => !isSolid(piece) && runsAlong(piece, stroke));
  return retraced.reduce((first, { drawn }) => Math.min(first, drawn), stroke.piece.drawn);
}
