// The npm package as a user has it: outside the checkout, under node_modules, with no development libraries.
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { clientBundle } from "../../host/server/bundle.ts";
import manifest from "../../package.json" with { type: "json" };
import { Client } from "../support/client.js";
import { expect, test } from "../support/test.js";

let home, command;

test.beforeAll(async () => {
  home = mkdtempSync(join(tmpdir(), "waymark-package-"));
  const installed = join(home, "node_modules/waymark");
  mkdirSync(installed, { recursive: true });
  // Packing would build again, under the other tests' feet.
  await clientBundle();
  const [{ filename }] = JSON.parse(execSync(`npm pack --ignore-scripts --json --pack-destination "${home}"`));
  execSync(`tar -xzf ${filename} -C node_modules/waymark --strip-components 1`, { cwd: home });
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(resolve("node_modules", name), join(home, "node_modules", name), "junction");
  }
  command = join(installed, manifest.bin.waymark);
});

test.afterAll(() => rmSync(home, { recursive: true }));

test("the packed `waymark preview` serves a table where a player's click makes a card", async ({ page, core }) => {
  const args = [command, "preview", "--port", "0", "--core", String(core)];
  const server = spawn(process.execPath, args, { cwd: home, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  try {
    const [greeting] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
    expect(greeting).toContain(`imitating v${core}`);
    const join = (user) => new Client(page, `${/http\S+/.exec(greeting)[0]}game?user=${user}`).load();
    const uuid = await (await join("gm")).create({ from: "nomadic.ilse" });
    const player = await join("player1");
    await (await player.open(uuid)).locator('[data-act="nomadic.check"]').first().click();
    await expect(player.card.locator(".wm-fact-verdict")).toBeVisible();
  } finally {
    server.kill();
    await ended;
  }
});

test("the packed `waymark install` copies the whole build", () => {
  for (const folder of ["systems", "worlds"]) mkdirSync(join(home, "Foundry/Data", folder), { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, [command, "install", "--data", "Foundry"], { cwd: home });
  expect([status, String(stderr)]).toEqual([0, ""]);
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).toSorted();
  expect(filesIn(join(home, "Foundry/Data/systems/waymark"))).toEqual(filesIn("dist"));
});
