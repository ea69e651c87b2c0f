// For the JavaScript in public/ and src/site/. ESLint reads nothing above the folder it runs in,
// so this is run from the repository's root.
import js from "@eslint/js";
import { defineConfig } from "eslint/config";

export default defineConfig(
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script" },
    // tsc checks names instead, and knows which belong to a page and which to a worker.
    rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" },
  },
  { files: ["**/deferred-loader.js"], languageOptions: { sourceType: "module" } },
);
