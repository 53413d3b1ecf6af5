import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { install, usualFolder } from "../../tools/cli/install.ts";
import { releaseManifest } from "../../tools/package.ts";
import { write } from "../../tools/sources.ts";

let home, data, system;
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .toSorted();

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "waymark-home-"));
  [data, system] = [join(home, "Foundry data"), join(home, "build")];
  write(join(data, "Data/worlds/mine/world.json"), "{}");
  write(join(data, "Data/systems/other/system.json"), '{"id":"other"}');
  write(join(system, "system.json"), '{"id":"waymark"}');
  return () => rmSync(home, { recursive: true });
});

test.each(["", "Data", "Data/systems/"])("installing through %j replaces Waymark and nothing else", (inside) => {
  const before = filesIn(data);
  write(join(data, "Data/systems/waymark/system.json"), '{"id":"waymark"}');
  write(join(data, "Data/systems/waymark/stale.mjs"), "");
  install(system, join(data, inside));
  expect(filesIn(data)).toEqual([...before, "Data/systems/waymark", "Data/systems/waymark/system.json"].toSorted());
});

test("another package or a link in Waymark's place is left alone", () => {
  const target = join(data, "Data/systems/waymark");
  symlinkSync(join(data, "Data/worlds/mine"), target, "junction");
  expect(() => install(system, data)).toThrow("is a link");
  rmSync(target);
  write(join(target, "system.json"), '{"id":"fork"}');
  expect(() => install(system, data)).toThrow("something other than Waymark");
  expect(readFileSync(join(target, "system.json"), "utf8")).toContain("fork");
});

test("the command names a wrong folder and writes nothing there", () => {
  const wrong = join(home, "Documents");
  mkdirSync(wrong);
  const { status, stderr } = spawnSync(process.execPath, ["bin/waymark.js", "install", "--data", wrong], {
    encoding: "utf8",
  });
  expect([status, filesIn(wrong)]).toEqual([1, []]);
  expect(stderr).toContain(`${wrong} is not Foundry's data folder`);
});

test("each system has its usual folder, unless Foundry notes a move", () => {
  expect(usualFolder("darwin", {}, home)).toBe(join(home, "Library/Application Support/FoundryVTT"));
  expect(usualFolder("win32", { LOCALAPPDATA: data }, home)).toBe(join(data, "FoundryVTT"));
  expect(usualFolder("linux", {}, home)).toBe(join(home, ".local/share/FoundryVTT"));
  write(join(home, ".local/share/FoundryVTT/Config/options.json"), JSON.stringify({ dataPath: data }));
  expect(usualFolder("linux", {}, home)).toBe(data);
});

test("a release takes its addresses from its repository, and needs a tag that agrees", () => {
  const repository = "https://example.org/a/b";
  expect(releaseManifest({ version: "1.2.3" }, { tag: "v1.2.3", repository })).toMatchObject({
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/v1.2.3/waymark.zip`,
  });
  expect(() => releaseManifest({ version: "1.2.3" }, { tag: "v1.2.4", repository })).toThrow("disagree");
});
