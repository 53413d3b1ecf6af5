// Writes the installable system to dist/.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { build } from "vite";
import { iconSvg } from "./icons.ts";
import { languageFile, languages } from "./languages.ts";
import { manifest } from "./manifest.ts";
import { notices } from "./notices.ts";
import { allPacks } from "./packs/index.ts";
import { dist, models, root, write } from "./sources.ts";

await build({ root, logLevel: "warn" });
write(join(dist, "LICENSE"), notices());
write(join(dist, "system.json"), JSON.stringify(manifest(), null, 2));
for (const language of languages) write(join(dist, `lang/${language}.json`), JSON.stringify(languageFile(language)));

const icons = new Set(models.map(({ icon }) => icon));
for (const pack of allPacks) {
  const staging = mkdtempSync(join(tmpdir(), "waymark-"));
  for (const document of await pack.documents()) {
    const json = JSON.stringify(document);
    for (const [, icon = ""] of json.matchAll(/waymark\/icons\/([\w-]+)\.svg/g)) icons.add(icon);
    write(join(staging, `${document._id}.json`), json);
  }
  await compilePack(staging, join(dist, "packs", pack.name));
  rmSync(staging, { recursive: true });
}
for (const icon of icons) write(join(dist, `icons/${icon}.svg`), iconSvg(icon));
console.log("Built dist/");
