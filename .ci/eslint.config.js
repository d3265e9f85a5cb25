"use strict";

const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { sourceType: "commonjs", globals: { ...globals.browser, ...globals.node } },
    rules: { "max-lines-per-function": ["error", 30], "no-redeclare": ["error", { builtinGlobals: false }] },
  },
];
