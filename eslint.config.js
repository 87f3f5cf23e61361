import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "dist/", "browser/results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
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
