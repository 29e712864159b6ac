import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "off", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  { files: ["templates/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/**/*.mjs", "benches/**/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
