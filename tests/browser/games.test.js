// A game's frames, keys and clicks, in the page.
"use strict";

const assert = require("node:assert/strict");
const { PHONE, pageOf, testInEachBrowser } = require("./browsers.js");

// Each frame erases the picture, and then draws three dots by way of a library.
const game = pageOf({
  "main.py": `import sys; sys.path.append("site-packages")
import rules
rules.start()`,
  "rules.py": `from turtle import *
from library import spot
def frame():
    clear()
    for x in (-50, 0, 50):
        spot(x)
    update()
    ontimer(frame, 100)
def start():
    tracer(0); penup(); hideturtle()
    onkeypress(lambda: None, "Up")
    frame()
    done()`,
  "site-packages/library.py": "from turtle import *\ndef spot(x):\n    goto(x, 0)\n    dot(20)",
  "keys.txt": "0.45 key Up\n1.25 click 100 50",
}, "--events keys.txt --until 2");
const DOTS = "#picture > svg + svg > g > path:not([hidden])";

// Plays the page to its end. Gives how long that took, and how many dots showed at each of the screen's frames.
function watchItPlay(dots) {
  const seen = [];
  const start = performance.now();
  return new Promise((resolve) => {
    const look = () => {
      seen.push(document.querySelectorAll(dots).length);
      const isPlaying = document.getElementById("play").textContent === "Pause";
      return isPlaying ? requestAnimationFrame(look) : resolve({ seen, milliseconds: performance.now() - start });
    };
    document.getElementById("play").click();
    look();
  });
}

testInEachBrowser("playing shows only whole frames, and no sooner than the game did", async (open) => {
  const viewer = await open(game);
  await viewer.press("Home Shift+ArrowRight");
  const { seen, milliseconds } = await viewer.page.evaluate(watchItPlay, DOTS);
  assert.deepEqual(new Set(seen), new Set([3]));
  assert.ok(milliseconds > 1800, milliseconds);
});

testInEachBrowser("a key and a click show at their frames", async (open) => {
  const viewer = await open(game);
  const seen = [];
  await viewer.press("Home");
  for (let frame = 0; frame < 20; frame++) {
    await viewer.press("Shift+ArrowRight");
    seen.push((await viewer.text("kbd")) || (await viewer.count("#clicks circle")));
  }
  assert.match(seen.join(""), /^0{6}(Up){6}0{3}1{5}$/);
});

testInEachBrowser("one can step by frames and inside one, and never in a library", async (open) => {
  const viewer = await open(game, PHONE);
  await viewer.choose("#frame-back");
  await viewer.choose("#frame-back");
  assert.deepEqual([await viewer.litLine(), await viewer.count(DOTS)], ["update()", 3]);
  await viewer.press("ArrowLeft ArrowLeft");
  assert.deepEqual([await viewer.litLine(), await viewer.count(DOTS)], ["spot(x)", 2]);
  await viewer.choose("#frame-forward");
  assert.equal(await viewer.litLine(), "update()");
});

testInEachBrowser("the main file is listed first, and can be reached", async (open) => {
  const viewer = await open(game);
  assert.equal(await viewer.text("#files button"), "main.py|rules.py");
  await viewer.choose("#files button");
  assert.equal(await viewer.text("li.calling"), "rules.start()");
});
