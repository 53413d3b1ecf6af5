import { defineConfig } from "vite";
import { templates } from "./tools/templates.ts";

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [templates],
  build: {
    target: "es2024",
    // Newer than light-dark(), which must reach the browser as written.
    cssTarget: "chrome123",
    modulePreload: false,
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: "src/main.ts",
      // No chunk may import the entry: a host that adds a query string to its address would load it twice.
      preserveEntrySignatures: "strict",
      output: {
        // Messages and sheet choices store class names.
        keepNames: true,
        // A sheet needs `screens` and its game, which are asked for together: finer chunks would cost round trips.
        codeSplitting: {
          groups: [
            { name: "start", tags: ["$initial"] },
            { name: "screens", test: /src[\\/](kernel|foundry[\\/]ui)[\\/](?!pasted-list)/ },
          ],
        },
        entryFileNames: "waymark.mjs",
        chunkFileNames: "chunks/[name]-[hash].mjs",
        assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "waymark.css" : "fonts/[name][extname]"),
      },
    },
  },
});
