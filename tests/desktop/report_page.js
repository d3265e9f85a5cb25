// What the tests in `report_page.rs` can use. Each report opens in a frame, as if in a tab.
"use strict";

const seen = [];
const see = (...values) => seen.push(...values.map(String));
const next = (target, name) => new Promise((done) => target.addEventListener(name, done, { once: true }));

class Tab {
  static async open(page = "class.html", width = 1200) {
    const tab = new Tab();
    tab.frame = Object.assign(document.createElement("iframe"), { src: page, width, height: 800 });
    document.body.append(tab.frame);
    await next(tab.frame, "load");
    return tab;
  }

  get window() {
    return this.frame.contentWindow;
  }

  find(selector) {
    return this.window.document.querySelector(selector);
  }

  text(selector) {
    return this.find(selector).checkVisibility() ? this.find(selector).textContent : "hidden";
  }

  press(...keys) {
    for (const key of keys) {
      const event = new this.window.KeyboardEvent("keydown", { key, bubbles: true });
      this.window.document.activeElement.dispatchEvent(event);
    }
  }

  // Types into the box that has the focus, and ends with Enter.
  type(text) {
    const box = this.window.document.activeElement;
    box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new this.window.Event("input"));
    this.press("Enter");
  }

  comment(text) {
    this.press("c");
    this.type(text);
  }

  async reload() {
    this.window.location.reload();
    await next(this.frame, "load");
  }

  // Presses a key that saves a file, and gives the file's text.
  download(key) {
    let text;
    this.window.HTMLAnchorElement.prototype.click = () => {};
    this.window.Blob = function (parts) {
      text = parts.join("");
      return new Blob(parts);
    };
    this.press(key);
    return text;
  }

  warnsOnLeaving() {
    return !this.window.dispatchEvent(new this.window.Event("beforeunload", { cancelable: true }));
  }
}

// Sends back what was seen, as bytes, which the printed page can't change.
async function run(test) {
  await test().catch((error) => see(error.stack));
  document.body.textContent = `SEEN [${new TextEncoder().encode(JSON.stringify(seen))}] END`;
}
