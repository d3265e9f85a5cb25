// Times saving a page of 100,000 Python steps beside saving the PNG, and opening and scrubbing it.
// usage: node benches/page.js TURTLE_GAMES, with puppeteer-core on NODE_PATH.
"use strict";

const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { launch } = require("../tests/browser/launch.js");

const RUNS = 9;
const MOVES = 100;
const START = "from turtle import *\nt = Turtle()\n";
const PROGRAMS = {
  "Strokes and turns": `${START}for n in range(50_000):\n    t.forward(100)\n    t.left(121.3)`,
  "The same under tracer(0)": `${START}tracer(0)\nfor n in range(50_000):\n    t.forward(100)\n    t.left(121.3)`,
  "A recursive tree": `${START}def tree(length, depth):
    if depth:
        t.forward(length); t.left(25); tree(length * 0.75, depth - 1)
        t.right(50); tree(length * 0.75, depth - 1); t.left(25); t.backward(length)
tree(90, 14)`,
};

const percentile = (times, share) => times.sort((a, b) => a - b)[Math.floor(share * times.length)];
const inMilliseconds = (time) => `${Math.round(time)} ms`;

function timeToSave(program, cwd, name) {
  const start = performance.now();
  execFileSync(program, ["run", "main.py", "--save", name], { cwd });
  return performance.now() - start;
}

// The two take turns, since a shared machine's speed drifts.
function timesToSave(program, folder) {
  const both = () => ["a.png", "a.html"].map((name) => timeToSave(program, folder, name));
  const runs = Array.from({ length: RUNS }, both);
  return [0, 1].map((kind) => percentile(runs.map((run) => run[kind]), 0.5));
}

// This runs in the page. It gives the time from its start to its first picture, and each move's.
async function scrub(moves) {
  const nextPicture = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await nextPicture();
  await nextPicture();
  const opened = performance.now();
  const scrubber = document.getElementById("scrubber");
  const times = [];
  for (let move = 1; move <= moves; move++) {
    const start = performance.now();
    scrubber.value = Math.round(scrubber.max * Math.abs(1 - (2 * move) / moves));
    scrubber.dispatchEvent(new Event("input"));
    await nextPicture();
    times.push(performance.now() - start);
  }
  return { opened, times, steps: Number(scrubber.max) };
}

async function measure(program, folder) {
  const [png, html] = timesToSave(program, folder);
  // Only now, or the browser's start would slow the saving.
  const browser = await launch("chromium");
  const page = await browser.newPage();
  await page.setViewport({ width: 1920, height: 1080 });
  await page.goto(`file://${folder}/a.html`);
  const { opened, times, steps } = await page.evaluate(scrub, MOVES);
  await browser.close();
  const saving = [inMilliseconds(png), `${inMilliseconds(html)} (${(html / png).toFixed(1)}×)`];
  const size = `${(fs.statSync(`${folder}/a.html`).size / 1e6).toFixed(1)} MB`;
  const using = [opened, percentile(times, 0.5), percentile(times, 0.95)].map(inMilliseconds);
  return [steps.toLocaleString("en"), ...saving, size, ...using];
}

async function main(program) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "page-"));
  console.log("| Drawing | Steps | PNG | Page | Size | Opens in | A move | 95th percentile |");
  console.log("| --- | --- | --- | --- | --- | --- | --- | --- |");
  for (const [name, code] of Object.entries(PROGRAMS)) {
    fs.writeFileSync(`${folder}/main.py`, code);
    console.log(`| ${name} | ${(await measure(program, folder)).join(" | ")} |`);
  }
  fs.rmSync(folder, { recursive: true });
}

main(path.resolve(process.argv[2]));
