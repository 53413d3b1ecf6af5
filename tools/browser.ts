import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

// The headless shell opens pages much faster than a full browser.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const candidates = () => [
  ...(process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  join(process.env.PROGRAMFILES ?? "", "Google/Chrome/Application/chrome.exe"),
  chromium.executablePath(),
];

const findBrowser = () => process.env.CHROME_PATH ?? candidates().find((path) => existsSync(path));

export const launchOptions = () => ({
  executablePath: findBrowser(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});

function install(): void {
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: "inherit" });
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", "update");
    run("apt-get", "install", "-y", "chromium-headless-shell");
  } else run(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
}

if (import.meta.main && !findBrowser()) install();
