import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** Imports run one way: each folder of web/ names the folders that it may use. */
const mayImport = {
  engine: [],
  picture: ["engine"],
  render: ["engine", "picture"],
  element: ["engine", "picture", "render"],
  app: ["engine", "picture", "element"],
  cli: ["engine", "picture"],
};

const layering = Object.entries(mayImport).map(([folder, allowed]) => {
  const barred = Object.keys(mayImport).filter((other) => ![folder, ...allowed].includes(other));
  const pattern = {
    regex: `^(\\.\\./)+(${barred.join("|")})/`,
    message: `web/${folder} may not import this layer.`,
  };
  return {
    files: [`web/${folder}/**`],
    rules: {
      "no-restricted-imports": /** @type {["error", object]} */ ([
        "error",
        { patterns: [pattern] },
      ]),
    },
  };
});

export default defineConfig(
  globalIgnores(["build", "dist", "web/engine/generated"]),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["web/**/*.{ts,tsx}", "scripts/**/*.js", "bench/**/*.js"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  layering,
  {
    files: ["web/app/**/*.tsx"],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...[
          "JSXText[value=/[a-z]{2}/i]",
          "JSXAttribute[name.name=/^(aria-label|label|title|placeholder|hint)$/] > Literal",
        ].map((selector) => ({ selector, message: "Words belong in the catalog, web/app/locales." })),
      ],
    },
  },
);
