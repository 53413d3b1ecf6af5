import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

const HOST = join(import.meta.dirname, "..");
const CACHE = join(HOST, "../build/host");
// Another process may still be serving a recent bundle.
const KEEP_MS = 60 * 60 * 1000;

let bundle: Promise<string> | undefined;

/** The folder that holds the page's script and styles, built only if no bundle matches the sources. */
export const clientBundle = () => (bundle ??= findOrBuild());

function sourceHash(): string {
  const files = ["client", "common"]
    .flatMap((folder) => readdirSync(join(HOST, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of files.sort()) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 16);
}

async function findOrBuild(): Promise<string> {
  const target = join(CACHE, sourceHash());
  if (existsSync(target)) return target;
  mkdirSync(CACHE, { recursive: true });
  for (const name of readdirSync(CACHE)) {
    const stats = statSync(join(CACHE, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > KEEP_MS) rmSync(join(CACHE, name), { recursive: true, force: true });
  }
  const draft = mkdtempSync(join(CACHE, "draft-"));
  try {
    await build(draft);
    renameSync(draft, target);
  } catch (error) {
    // Parallel workers race to the rename, and any winner's bundle will do.
    if (!existsSync(target)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return target;
}

async function build(outDir: string) {
  const vite = await import("vite");
  await vite.build({
    configFile: false,
    root: HOST,
    base: "./",
    logLevel: "error",
    publicDir: false,
    build: {
      outDir,
      target: "esnext",
      minify: false,
      modulePreload: false,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: join(HOST, "client/main.ts"),
        output: { keepNames: true, entryFileNames: "client.js", assetFileNames: "[name][extname]" },
      },
    },
  });
}
