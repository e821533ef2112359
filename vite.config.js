import { defineConfig } from "vite";
import { slimThree } from "./scripts/lib/slim-three.js";

export default defineConfig({
  base: "./",
  plugins: [slimThree],
  build: {
    outDir: "dist/site",
    target: "es2022",
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
    rolldownOptions: { input: ["index.html", "embed.html", "docs/examples.html"] },
    modulePreload: { polyfill: false },
  },
});
