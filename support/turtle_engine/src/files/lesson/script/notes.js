// Shows what goes with a step: its calls, its variables, the printed text, any error, the turtle.

// A deep recursion shows only its innermost calls, and a long output only its end.
const MOST_CALLS_SHOWN = 100;
const MOST_TEXTS_SHOWN = 200;
const MOST_CHARACTERS_OF_A_TEXT = 10000;
// About how many characters of variables fit in a row, and how many make one a long one.
const CHARACTERS_IN_A_ROW = 36;
const LONG_VARIABLE = 24;

// The call that each button of the stack stands for, and the step of each piece of printed text.
const meanings = new WeakMap();

function newElement(name, className, textContent, meaning) {
  const element = Object.assign(document.createElement(name), { className, textContent });
  meanings.set(element, meaning);
  return element;
}

function showNotes(number, chosenCall) {
  const step = steps[number];
  showStack(step, chosenCall);
  showVariables(step.owner, number);
  showOutput(number);
  byId("error").textContent = step.error;
  const readout = { position: `(${step.x}, ${step.y})`, heading: step.heading, pen: step.pen };
  for (const [id, text] of Object.entries(readout)) {
    byId(id).textContent = step.x === NOTHING ? "" : text;
  }
}

function showStack({ call: innermost, owner }, chosenCall) {
  const buttons = [];
  for (let call = innermost; call && buttons.length < MOST_CALLS_SHOWN; call = call.caller) {
    const button = newElement("button", "", textOf(call.text), call);
    button.classList.toggle("owner", call === owner);
    button.classList.toggle("starting", call === innermost && call !== owner);
    button.title = `Mark all that ${button.textContent} draws`;
    button.dataset.depth = call.depth;
    button.setAttribute("aria-pressed", call === chosenCall);
    buttons.unshift(button);
  }
  byId("stack").replaceChildren(...buttons);
  byId("stack").scrollTop = byId("stack").scrollHeight;
}

// The most room that a variable ever takes, in characters.
const widthOf = ([name, values]) => values.reduce((most, it) => Math.max(most, it.value.length), 0) + name.length + 3;

// A call's variables, with the long ones last, so that they don't push the others out of sight.
function variablesOf(call) {
  const isLong = (variable) => widthOf(variable) > LONG_VARIABLE;
  return Array.from(call?.variables ?? []).sort((a, b) => isLong(a) - isLong(b));
}

function showVariables(call, step) {
  const shown = [];
  // At a call's first step, there is nothing that they could have changed from.
  const hasEarlierStep = call && steps.findIndex((it) => it.owner === call) < step;
  for (const [name, values] of variablesOf(call)) {
    const latest = values[countBy(values, step) - 1];
    const value = latest ? textOf(latest.value) : "";
    const text = value.startsWith("≈") ? `≈ ${value.slice(1)}` : `= ${value}`;
    if (value) {
      const isChanged = hasEarlierStep && latest.step === step;
      shown.push(newElement("span", isChanged ? "changed" : "", `${textOf(name)} ${text}`));
    }
  }
  byId("values").replaceChildren(...shown);
  const changed = shown.find((it) => it.className);
  if (changed) {
    byId("values").scrollTop = changed.offsetTop - shown[0].offsetTop;
  }
}

function showOutput(step) {
  const count = countBy(said, step);
  const texts = said.slice(Math.max(0, count - MOST_TEXTS_SHOWN), count).map((item) => {
    const className = item.step === step ? `${item.voice} new` : item.voice;
    return newElement("span", className, item.text.slice(-MOST_CHARACTERS_OF_A_TEXT), item.step);
  });
  byId("output").replaceChildren(...texts);
  byId("output").scrollTop = byId("output").scrollHeight;
}

// Makes each box as high as it will ever need to be, and hides one that will never have anything.
function fitNotes() {
  const most = (measure) => calls.reduce((most, call) => Math.max(most, measure(call)), 0);
  const deepest = most((call) => call.depth + 1);
  const widest = most((call) => Array.from(call.variables ?? [], widthOf).reduce((a, b) => a + b, 0));
  const printedLines = said.map((it) => it.text).join("").split("\n").length;
  const rows = {
    stack: calls.length > 1 ? deepest : 0,
    values: Math.ceil(widest / CHARACTERS_IN_A_ROW),
    output: said.length > 0 ? printedLines : 0,
  };
  for (const [id, count] of Object.entries(rows)) {
    byId(id).style.setProperty("--rows", count);
    byId(id).hidden = count === 0;
  }
}
