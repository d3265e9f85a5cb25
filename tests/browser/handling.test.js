// The page under a finger, a mouse and a keyboard.
"use strict";

const assert = require("node:assert/strict");
const { PHONE, pageOf, testInEachBrowser } = require("./browsers.js");

// Each ray is drawn out at steps 3, 6, 9 and so on, and is then retraced.
const RAYS = 11;
const rays = pageOf(`from turtle import *
for ray in range(${RAYS}):
    setheading(360 * ray / ${RAYS})
    forward(250)
    backward(250)`);
const layers = pageOf(`from turtle import *
fd(200)
color("red"); begin_fill()
for side in range(4): lt(90); fd(100)
end_fill()
teleport(-100, 0); dot(60)`);
const rescaled = pageOf(`from turtle import *
setworldcoordinates(-1, -1, 1, 1)
fd(0.5)
lt(90)
fd(0.5)
setworldcoordinates(-2, -2, 2, 2)`);
const long = pageOf(`from turtle import *\n${"# A comment\n".repeat(60)}for side in range(9):\n    fd(9)\n${"#\n".repeat(60)}dot()`);
const shiftJis = pageOf({
  "main.py": Buffer.from("# coding: shift_jis\nimport turtle\nturtle.title('<Kame>')\nturtle.fd(9) # \x8b\x54", "latin1"),
});

const scrolled = (viewer) => viewer.page.$eval("#sources", (it) => it.scrollTop);

testInEachBrowser("each tap within four pixels of a stroke picks the step that first drew it", async (open) => {
  const viewer = await open(rays, PHONE);
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = (2 * Math.PI * ray) / RAYS;
    const { x, y } = await viewer.placeOf(120 * Math.cos(angle), 120 * Math.sin(angle));
    for (const aside of [-4, -1, 2, 4]) {
      await viewer.press("End");
      await viewer.pointAt({ x: x + aside * Math.sin(angle), y: y + aside * Math.cos(angle) });
      assert.equal(await viewer.step(), 3 + 3 * ray);
      assert.equal(await viewer.count("#newest path"), 1);
    }
  }
});

// Each page, a place in it, and the line that a click there lights.
const clicks = [
  [layers, 150, 50, "end_fill()"],
  [layers, 198, 50, "for side in range(4): lt(90); fd(100)"],
  [layers, 50, 3, "fd(200)"],
  [layers, -110, 10, "teleport(-100, 0); dot(60)"],
  [rescaled, 50, 0, "fd(0.5)", "(0.5, 0)"],
  [rescaled, 97, 40, "fd(0.5)", "(0.5, 0.5)"],
];

testInEachBrowser("a click picks a fill, its edge, a dot, or a stroke that new coordinates moved", async (open) => {
  for (const [page, x, y, line, position] of clicks) {
    const viewer = await open(page);
    await viewer.pointAt(await viewer.placeOf(x, y));
    assert.equal(await viewer.litLine(), line);
    assert.ok(!position || position === (await viewer.text("#position")));
  }
});

testInEachBrowser("another encoding reads rightly, and the title names the program", async (open) => {
  const viewer = await open(shiftJis);
  assert.equal(await viewer.litLine(), "turtle.fd(9) # 亀");
  assert.equal(await viewer.page.title(), "<Kame> (main.py)");
  assert.equal(await (await open(rays)).page.title(), "main.py");
});

testInEachBrowser("a clicked line stays under the pointer, quick clicks all count, and First scrolls back", async (open) => {
  const viewer = await open(long);
  const line = "#sources li:nth-child(63)";
  await viewer.page.$eval(line, (it) => it.scrollIntoView({ block: "start" }));
  const before = await scrolled(viewer);
  const { x, y } = await viewer.middleOf(line);
  await viewer.page.mouse.click(x, y, { count: 3 });
  assert.deepEqual([await viewer.step(), await scrolled(viewer)], [3, before]);
  await viewer.choose("#first");
  assert.equal(await scrolled(viewer), 0);
});

testInEachBrowser("the arrow keys step after the speed menu has been used", async (open) => {
  const viewer = await open(rays);
  await viewer.press("Home");
  await viewer.page.focus("#speed");
  await viewer.press("ArrowRight ArrowDown ArrowRight ArrowRight");
  assert.equal(await viewer.step(), 3);
  assert.equal(await viewer.page.$eval("#speed", (it) => it.value), "even");
});

testInEachBrowser("Space presses the button that has the focus, and otherwise plays", async (open) => {
  const viewer = await open(rays);
  const last = await viewer.step();
  await viewer.page.focus("#back");
  await viewer.press("Space Space");
  assert.deepEqual([await viewer.step(), await viewer.text("#play")], [last - 2, "Play"]);
  await viewer.choose("#first");
  await viewer.press("Space");
  assert.equal(await viewer.text("#play"), "Pause");
});
