// Starts a browser that is on the PATH, with no window.
"use strict";

const { execFileSync } = require("node:child_process");
const puppeteer = require("puppeteer-core");

// Chromium won't start its sandbox as root.
const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", ...(process.getuid() === 0 ? ["--no-sandbox"] : [])];
const BROWSERS = {
  chromium: { browser: "chrome", args: CHROMIUM_FLAGS },
  "firefox-esr": { browser: "firefox" },
};

function launch(name) {
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  return puppeteer.launch({ executablePath, ...BROWSERS[name] });
}

module.exports = { BROWSERS, launch };
