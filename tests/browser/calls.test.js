// Calls, variables, printed text and errors, in the page.
"use strict";

const assert = require("node:assert/strict");
const fs = require("node:fs");
const { PHONE, PROJECTOR, pageOf, testInEachBrowser } = require("./browsers.js");

const tree = pageOf(fs.readFileSync(`${__dirname}/../../examples/tree.py`, "utf8"));
const talk = pageOf(`import turtle
name = input("Name? ")
for side in (50, 0):
    print("<b>", side, "</script>", sep="|")
    turtle.forward(side)
`, "", "Ada\n");
const crash = pageOf(`from turtle import *
def side(n):
    half = n / 2
    forward(100 / n)
side(1)
side(0)
`);
const handler = pageOf({
  "main.py": "from turtle import *\ndef jump():\n    height = 3\n    fd(hieght)\nonkey(jump, 'Up')\nontimer(dot, 900)\ndone()",
  "keys.txt": "0.5 key Up",
}, "--events keys.txt");
const endless = pageOf("import turtle\nturtle.fd(9)\ndef spin(n):\n    while True: pass\nspin(4)", "--timeout 3");
const misspelt = pageOf("import turtle\nturtle.fd(9)\nfor side in range(4)\n    turtle.fd(9)");

// The tree's first steps set the turtle up, and its seventh is the first call.
const TO_FIRST_CALL = `Home ${"ArrowRight ".repeat(7).trim()}`;
const TO_SECOND_CALL = `${TO_FIRST_CALL} ArrowRight ArrowRight ArrowRight ArrowRight`;

testInEachBrowser("a call lights its line, and joins the stack with its arguments", async (open) => {
  const viewer = await open(tree);
  await viewer.press(TO_SECOND_CALL);
  assert.equal(await viewer.litLine(), "tree(length * 3 // 4, depth - 1)");
  assert.equal(await viewer.text("#stack button"), "main.py|tree(length=160, depth=5)|tree(length=120, depth=4)");
  assert.equal(await viewer.text("#values span"), "length = 160|depth = 5|width = 10");
  await viewer.press("ArrowRight");
  assert.equal(await viewer.text("#values span"), "length = 120|depth = 4|width = 8");
  assert.equal(await viewer.text("li.calling"), "tree(length * 3 // 4, depth - 1)|tree(160, 5)");
});

testInEachBrowser("keys step over a call and out of one", async (open) => {
  const viewer = await open(tree);
  await viewer.press(`${TO_SECOND_CALL} ArrowDown`);
  assert.equal(await viewer.litLine(), "t.right(60)");
  const afterTheCall = await viewer.step();
  await viewer.press(`${TO_SECOND_CALL} ArrowRight ArrowRight ArrowUp`);
  assert.equal(await viewer.step(), afterTheCall);
  assert.equal(await viewer.count("#stack button"), 2);
});

for (const [how, screen] of [["click", PROJECTOR], ["tap", PHONE]]) {
  testInEachBrowser(`a ${how} on a call marks all that it draws, and on Over passes it`, async (open) => {
    const viewer = await open(tree, screen);
    await viewer.press(TO_SECOND_CALL);
    await viewer.choose("#stack button:last-child");
    // It has 15 branches, each drawn out and back.
    assert.equal(await viewer.count("#chosen path"), 30);
    await viewer.choose("#over-call");
    assert.equal(await viewer.litLine(), "t.right(60)");
    assert.equal(await viewer.count("#chosen path"), 0);
  });
}

testInEachBrowser("printed and typed text comes at its step, and stays text", async (open) => {
  const viewer = await open(talk);
  await viewer.press("Home");
  assert.equal(await viewer.text("#output span"), "");
  await viewer.press("ArrowRight");
  assert.deepEqual([await viewer.litLine(), await viewer.text(".typed")], ['name = input("Name? ")', "Ada"]);
  await viewer.press("End ArrowLeft");
  assert.equal(await viewer.text("#output span"), "Name?|Ada|<b>|50|</script>|<b>|0|</script>");
  assert.equal(await viewer.text("#values span"), "name = 'Ada'|side = 0");
  assert.equal(await viewer.text("#values .changed"), "side = 0");
  assert.equal(await viewer.count("b"), 0);
  await viewer.choose(".typed");
  assert.equal(await viewer.step(), 1);
});

// Each page, and the lit line, the error, the calls and the variables that it shows.
const failures = {
  "an exception": [crash, "forward(100 / n)", /^ZeroDivisionError/, "main.py|side(n=0)", "n = 0|half = 0.0"],
  "a handler's error": [handler, "fd(hieght)", /^NameError.*hieght/, "main.py|jump()", "height = 3"],
  "a timeout": [endless, "while True: pass", /still running after 3 s/, "main.py|spin(n=4)", "n = 4"],
  "a SyntaxError": [misspelt, "for side in range(4)", /^SyntaxError/, "", ""],
};

for (const [kind, [page, line, error, calls, variables]] of Object.entries(failures)) {
  testInEachBrowser(`${kind} is at its own line, with its calls and variables`, async (open) => {
    const viewer = await open(page, PHONE);
    await viewer.press("Home");
    assert.equal(await viewer.text("#error"), "");
    await viewer.choose("#next-error");
    assert.equal(await viewer.text("li.wrong"), line);
    assert.match(await viewer.text("#error"), error);
    assert.equal(await viewer.text("#stack button"), calls);
    assert.equal(await viewer.text("#values span"), variables);
  });
}
