import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import uncheckedScripts from "./unchecked-scripts.json" with { type: "json" };

export default defineConfig([
  globalIgnores(["dist", "pack", ...uncheckedScripts.exclude]),
  js.configs.recommended,
  { files: ["*.js"], languageOptions: { globals: globals.node } },
  // A test also contains functions that run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser, Letters: "readonly" } } },
  {
    files: ["page/**"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    // These scripts share their top-level names with each other and with the game. tsc reports an undefined name.
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
]);
