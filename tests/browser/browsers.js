// Saves a Python program's page, and drives it in each browser as a person would.
"use strict";

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
const { BROWSERS, launch } = require("./launch.js");

const PROJECTOR = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 720, hasTouch: true };

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "pages-"));
process.on("exit", () => fs.rmSync(scratch, { recursive: true }));

// Runs main.py among some files, and gives the address of its page.
function pageOf(files, options = "", typed = "") {
  const cwd = fs.mkdtempSync(path.join(scratch, "program-"));
  for (const [name, text] of Object.entries(typeof files === "string" ? { "main.py": files } : files)) {
    fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    fs.writeFileSync(path.join(cwd, name), text);
  }
  const words = `run main.py --save page.html ${options}`.trim().split(" ");
  const ran = spawnSync(process.env.TURTLE_GAMES_PROGRAM, words, { cwd, input: typed });
  if (!fs.existsSync(path.join(cwd, "page.html"))) {
    throw new Error(`no page was saved: ${ran.error ?? ran.stderr}`);
  }
  return `file://${cwd}/page.html`;
}

// A page, with words for what a person does to it and sees in it.
class Viewer {
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  texts(selector) {
    const shown = (found) => found.filter((it) => it.checkVisibility()).map((it) => it.textContent.trim());
    return this.page.$$eval(selector, shown);
  }

  async text(selector) {
    return (await this.texts(selector)).join("|");
  }

  litLine() {
    return this.text("li[aria-current]");
  }

  async step() {
    return parseInt(await this.text("#counter"));
  }

  count(selector) {
    return this.page.$$eval(selector, (found) => found.length);
  }

  async press(keys) {
    for (const key of keys.split(" ")) {
      const [name, held] = key.split("+").reverse();
      await (held && this.page.keyboard.down(held));
      await this.page.keyboard.press(name === "Space" ? " " : name);
      await (held && this.page.keyboard.up(held));
    }
  }

  // A tap on a phone, and otherwise a click.
  pointAt({ x, y }) {
    return this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  async choose(selector) {
    await this.pointAt(await this.middleOf(selector));
  }

  middleOf(selector) {
    return this.page.$eval(selector, (element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  // Where on the screen a place in an 800 by 600 picture is.
  async placeOf(x, y) {
    const middle = await this.middleOf("#picture");
    const scale = await this.page.$eval("#picture", (it) => it.getBoundingClientRect().width / 800);
    return { x: middle.x + x * scale, y: middle.y - y * scale };
  }
}

// Each browser is started when it is first wanted.
const started = new Map();
after(() => Promise.all(Array.from(started.values(), async (browser) => (await browser).close())));

// Makes the same test for each browser. It gets a function that opens a page.
function testInEachBrowser(title, body) {
  for (const name of Object.keys(BROWSERS)) {
    test(`${name}: ${title}`, async (context) => {
      started.set(name, started.get(name) ?? launch(name));
      const browser = await started.get(name);
      await body((address, screen = PROJECTOR) => open(browser, context, address, screen));
    });
  }
}

// The test fails if the page's script throws, or the page asks for any other file.
async function open(browser, context, address, screen) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.url() === address || faults.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.setViewport(screen);
  await page.goto(address);
  return new Viewer(page, screen.hasTouch);
}

module.exports = { PHONE, PROJECTOR, Viewer, pageOf, testInEachBrowser };
