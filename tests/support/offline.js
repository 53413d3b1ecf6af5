import { chromium } from "@playwright/test";
import { launchOptions } from "../../tools/browser.ts";

/** Another system's stylesheet may ask for web fonts. In this browser, no name but the loopback address resolves. */
export function launchOffline() {
  const options = launchOptions();
  const args = [...options.args, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  return chromium.launch({ ...options, args });
}
