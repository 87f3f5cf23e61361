import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "dist/", "browser/results/"] },
  {
    files: ["site/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/no-empty-blocks": "error",
      "css/no-invalid-at-rules": "error",
      "css/no-invalid-named-grid-areas": "error",
      // Variables are set in other files, and by the game.
      "css/no-invalid-properties": ["error", { allowUnknownVariables: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "Function[name=color-mix] Identifier[name=/^currentcolor$/i]",
          message: "Chromium keeps the old mix on screen when the inherited colour changes.",
        },
      ],
    },
  },
  {
    // The rule misreads a variable inside `calc()` inside a shorthand, and each of these has one.
    files: ["site/styles/{tracker,dialogs/viewer}.css"],
    rules: { "css/no-invalid-properties": "off" },
  },
  {
    files: ["**/*.js"],
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["site/scripts/*.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "TemplateElement[value.raw=/\\n/]", message: "The build trims every line, strings too." },
      ],
    },
  },
  { files: ["site/scripts/{head-start,start,offline}.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["site/scripts/files.js"],
    languageOptions: { globals: { ...globals.worker, CHECKSUMS: "readonly" } },
  },
  {
    files: ["site/scripts/language.js"],
    languageOptions: { globals: { ...globals.browser, LANGUAGES: "readonly" } },
  },
  { files: ["site/scripts/coach.js"], languageOptions: { globals: globals.worker } },
  {
    files: ["site/scripts/service-worker.js"],
    languageOptions: { globals: { ...globals.serviceworker, VERSION: "readonly" } },
  },
  {
    // These run in Node.js, and pass functions to the page.
    files: ["browser/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright wants `{}` from a fixture that uses no other.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
