// Shows the source, with a step's line lit, and more faintly each line that led to it.

const lines = all("#sources li");
const files = all("#sources section");
const fileButtons = all("#files button");

let litLines = [];

function showFile(shown) {
  files.forEach((file, index) => {
    file.hidden = file !== shown;
    fileButtons[index].setAttribute("aria-pressed", file === shown);
  });
}

function callingLines(innermost) {
  const numbers = new Set();
  for (let call = innermost; call; call = call.caller) {
    numbers.add(call.line);
  }
  return Array.from(numbers, (number) => lines[number - 1]).filter(Boolean);
}

function lightLines({ line: number, call, error }) {
  for (const line of litLines) {
    line.removeAttribute("aria-current");
    line.removeAttribute("class");
  }
  litLines = callingLines(call);
  litLines.forEach((line) => line.classList.add("calling"));
  const line = lines[number - 1];
  if (line) {
    line.setAttribute("aria-current", "step");
    line.classList.toggle("wrong", error !== "");
    litLines.push(line);
  }
}

// The source moves only when it must, so that a loop's lines stay still.
function bringIntoView(step) {
  const line = lines[steps[step].line - 1];
  if (step === 0) {
    showFile(files[0]);
    byId("sources").scrollTop = 0;
  } else if (line) {
    showFile(line.closest("section"));
    const view = byId("sources").getBoundingClientRect();
    const place = line.getBoundingClientRect();
    if (place.top < view.top + view.height / 8 || place.bottom > view.bottom) {
      byId("sources").scrollTop += place.top - view.top - (view.height - place.height) / 2;
    }
  }
}

// The next step that a line takes after this one, or else its first. It is -1 if it takes none.
function nextStepOf(line, after) {
  const number = lines.indexOf(line) + 1;
  const isOwn = (step) => number > 0 && step.line === number;
  const later = steps.findIndex((step, index) => index > after && isOwn(step));
  return later >= 0 ? later : steps.findIndex(isOwn);
}
