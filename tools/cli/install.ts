import { cpSync, existsSync, lstatSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";

const readField = (file: string, field: string) =>
  existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as Record<string, string | undefined>)[field] : undefined;

export function usualFolder(platform: string = process.platform, env = process.env, home = homedir()): string {
  const parents: Record<string, string> = {
    win32: env.LOCALAPPDATA ?? join(home, "AppData/Local"),
    darwin: join(home, "Library/Application Support"),
  };
  const folder = join(parents[platform] ?? env.XDG_DATA_HOME ?? join(home, ".local/share"), "FoundryVTT");
  // Foundry notes there if its data has been moved.
  return readField(join(folder, "Config/options.json"), "dataPath") ?? folder;
}

/** People name the user data folder, its Data, or Data/systems. */
function systemsFolder(given: string): string {
  const folder = resolve(given);
  const isSystems = (path: string) =>
    basename(path) === "systems" && existsSync(path) && existsSync(join(dirname(path), "worlds"));
  const found = [join(folder, "Data/systems"), join(folder, "systems"), folder].find(isSystems);
  if (found) return found;
  throw new Error(
    `${folder} is not Foundry's data folder: it has no Data/systems and Data/worlds. Start Foundry once, or pass ` +
      `--data DIR with the User Data Path from Foundry's Application Configuration.`,
  );
}

function checkReplaceable(target: string): void {
  const found = lstatSync(target, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isDirectory()) throw new Error(`${target} is a link or a file. Remove it yourself, then install again.`);
  if (readdirSync(target).length && readField(join(target, "system.json"), "id") !== "waymark") {
    throw new Error(`${target} holds something other than Waymark, and was left alone.`);
  }
}

/** Copies a built system into Foundry's data folder, and gives the place. */
export function install(system: string, data = usualFolder()): string {
  if (!existsSync(join(system, "system.json"))) throw new Error("There is no build to install. Run: npm run build");
  const target = join(systemsFolder(data), "waymark");
  checkReplaceable(target);
  // The old version stays until the new one is whole.
  const staging = mkdtempSync(join(dirname(target), ".waymark-"));
  try {
    cpSync(system, join(staging, "new"), { recursive: true });
    if (existsSync(target)) renameSync(target, join(staging, "old"));
    renameSync(join(staging, "new"), target);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
  return target;
}
