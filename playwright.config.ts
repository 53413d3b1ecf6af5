import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/browser.ts";

// `npm test` plays the release zip, unpacked. Playwright on its own plays dist/.
if (process.env.npm_lifecycle_event === "test") process.env.WAYMARK_SYSTEM ??= "build/unzipped";

export default defineConfig<object, { core: number }>({
  testDir: "tests",
  testMatch: "**/*.spec.js",
  outputDir: "build/test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions: launchOptions(), viewport: { width: 1400, height: 950 }, actionTimeout: 20_000 },
  projects: [
    { name: "v13", use: { core: 13 }, testIgnore: "tests/host/**" },
    { name: "v14", use: { core: 14 } },
  ],
});
