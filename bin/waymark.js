#!/usr/bin/env node
// Node runs TypeScript by itself, except under node_modules, which is where this package gets installed.
import { readFileSync } from "node:fs";
import { registerHooks, stripTypeScriptTypes } from "node:module";

process.removeAllListeners("warning");
registerHooks({
  load: (url, context, next) =>
    url.endsWith(".ts")
      ? { format: "module", shortCircuit: true, source: stripTypeScriptTypes(readFileSync(new URL(url), "utf8")) }
      : next(url, context),
});
await import("../tools/cli/main.ts");
