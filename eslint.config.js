import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts", "**/*.tsx"] })),
  { files: ["**/*.js", "**/*.cjs"], languageOptions: { globals: globals.node } },
  // Browser tests hand functions to the page.
  { files: ["tests/browser/**/*.js", "tests/site/**/*.js", "web/**/*.js"], languageOptions: { globals: globals.browser } },
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
];
