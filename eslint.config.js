import js from "@eslint/js";

export default [
  js.configs.recommended,
  // tsc knows which globals each folder has.
  { rules: { "no-undef": "off", curly: "error", eqeqeq: "error", "prefer-const": "error" } },
];
