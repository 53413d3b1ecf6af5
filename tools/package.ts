// Writes release/waymark.zip and release/system.json from dist/, and unpacks the zip again for the browser tests.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { parseArgs } from "node:util";
import { unzipSync, zipSync } from "fflate";
import { dist, readJson, root, write } from "./sources.ts";

interface Release {
  tag?: string | undefined;
  /** The repository's web address. */
  repository?: string | undefined;
}

export function releaseManifest(manifest: { version: string }, { tag, repository }: Release): object {
  if (tag && tag.replace(/^v/, "") !== manifest.version) {
    throw new Error(`The tag ${tag} and the manifest's version ${manifest.version} disagree.`);
  }
  if (!repository) return manifest;
  return {
    ...manifest,
    url: repository,
    bugs: `${repository}/issues`,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag ?? `v${manifest.version}`}/waymark.zip`,
  };
}

if (import.meta.main) {
  const { values } = parseArgs({ options: { tag: { type: "string" }, repository: { type: "string" } } });
  const manifest = Buffer.from(JSON.stringify(releaseManifest(readJson("dist/system.json"), values), null, 2));
  // LevelDB's diary and lock are not part of a pack.
  const files = readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/^(LOG|LOCK)/.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((file) => [relative(dist, file).replaceAll(sep, "/"), readFileSync(file)] as const);
  const zip = zipSync({ ...Object.fromEntries(files), "system.json": manifest }, { mtime: new Date(2020, 0) });
  write(join(root, "release/waymark.zip"), zip);
  write(join(root, "release/system.json"), manifest);

  const unpacked = join(root, "build/unzipped");
  rmSync(unpacked, { recursive: true, force: true });
  for (const [path, data] of Object.entries(unzipSync(zip))) write(join(unpacked, path), data);
  console.log("Wrote release/waymark.zip and release/system.json");
}
