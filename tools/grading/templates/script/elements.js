// Small parts that several views are made of. Text goes in as text, and never as HTML.

const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
  }
  // One at a time, since a long file has more lines than a call can take.
  children.flat().forEach((child) => made.append(child));
  return made;
}

function badge(verdict, text) {
  return element("span", { class: `badge ${verdict}` }, `${SIGNS[verdict]} ${text}`);
}

// Signs for what the grader has done to a check.
function graderSigns(check) {
  return (isDecided(check) ? "*" : "") + (decisionOf(check).comment ? "✎" : "");
}

function nameOf(student) {
  return [element("bdi", {}, student.name), student.isLate ? " (late)" : ""];
}

function shipOf(student) {
  return element("img", { class: "ship", src: student.ship, alt: `The ship of ${student.name}` });
}

// A check's drawing, and then that beside the model and their differences, if there are any.
function drawingsOf(check) {
  const own = `The drawing of ${check.student.name}`;
  const names = [own, `${own}, between the model and their differences`];
  return check.drawings.map((src, number) => element("img", { class: "ship", src, alt: names[number] }));
}

// The part of the page's address that stands for a check. It has ids, so it outlasts a new report.
function addressOf(check) {
  return `#${encodeURIComponent(check.student.id)}/${encodeURIComponent(check.id)}`;
}

function decisionInWords({ points, comment }) {
  const given = points === null ? "no decision" : counted(points, "point");
  return comment ? `${given}, with the comment “${comment}”` : given;
}

function download(name, type, text) {
  const address = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href: address, download: name }).click();
}
