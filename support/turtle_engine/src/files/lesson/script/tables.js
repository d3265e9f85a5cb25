// Reads the tables that the page holds. `tables.rs` says what is in each.
"use strict";

const NOTHING = "-";

const byId = (id) => document.getElementById(id);
const all = (selector) => Array.from(document.querySelectorAll(selector));
const textOf = (cell) => decodeURIComponent(cell.slice(1));

// Gives what `readRow` makes of each row's cells. An empty cell is the same as the one above, and
// the first few columns hold how far each number is from the one above.
function readTable(id, columnsOfGaps, readRow) {
  const above = [];
  const sums = new Array(columnsOfGaps).fill(0);
  const rows = byId(id).textContent.split("\n").slice(0, -1);
  return rows.map((row, index) => {
    row.split("|").forEach((cell, column) => {
      above[column] = cell || above[column];
    });
    const cells = above.slice();
    sums.forEach((sum, column) => {
      cells[column] = sums[column] = sum + Number(above[column]);
    });
    return readRow(cells, index);
  });
}

// How many items at the start of a list pass a test. All that pass must come first.
function countWhile(items, passes) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle])) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// The items that have come by a step, from a list in the order of their steps.
const countBy = (items, step) => countWhile(items, (item) => item.step <= step);

function readCalls() {
  const calls = [];
  readTable("calls", 1, ([callersPlace, line, text]) => {
    const caller = calls[callersPlace - 1];
    const depth = caller ? caller.depth + 1 : 0;
    calls.push({ caller, depth, line: Number(line), text, first: Infinity, last: 0, variables: null });
  });
  return calls;
}

// A step's owner is the call that its line is in. That is the caller, if the step enters a call.
function readSteps(calls) {
  return readTable("steps", 2, ([milliseconds, place, line, x, y, heading, pen, enters, whole, error]) => {
    const call = calls[place - 1];
    return {
      seconds: milliseconds / 1000,
      call,
      owner: enters === "1" ? call.caller : call,
      line: Number(line),
      isWhole: whole === "1",
      error: error.length > 1 ? textOf(error) : "",
      x, y, heading, pen,
    };
  });
}

// Gives each call its first and last steps, with those of the calls that it makes.
function findSpansOfCalls(calls, steps) {
  const stretch = (call, first, last) => {
    call.first = Math.min(call.first, first);
    call.last = Math.max(call.last, last);
  };
  steps.forEach(({ call }, number) => call && stretch(call, number, number));
  for (const { caller, first, last } of calls.slice().reverse()) {
    if (caller) {
      stretch(caller, first, last);
    }
  }
}

// Gives each call its variables by name, each with its values in the order of their steps.
function readVariables(steps) {
  readTable("variables", 1, ([step, name, value]) => {
    const call = steps[step].owner;
    call.variables ??= new Map();
    if (!call.variables.has(name)) {
      call.variables.set(name, []);
    }
    call.variables.get(name).push({ step, value });
  });
}

const calls = readCalls();
const steps = readSteps(calls);
const lastStep = steps.length - 1;
const said = readTable("said", 1, ([step, voice, text]) => ({ step, voice, text: textOf(text) }));
const inputs = readTable("inputs", 1, ([step, kind, what]) => ({ step, kind, what: textOf(what) }));
findSpansOfCalls(calls, steps);
readVariables(steps);
