// Needs `npm run package`, which `npm test` runs first.
import { globSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { manifest, template } from "../../tools/manifest.ts";
import { packs } from "../../tools/packs/index.ts";
import { readJson } from "../../tools/sources.ts";
import { startUpSize } from "../bench/size.js";

test("system.json and template.json follow the models (npm run generate)", () => {
  expect([readJson("system.json"), readJson("template.json")]).toEqual([manifest(), template()]);
});

test("the zip holds all that the manifest names, and only what Foundry loads", () => {
  const paths = Object.keys(unzipSync(readFileSync("release/waymark.zip")));
  const { esmodules, styles, languages, packs: listed } = manifest();
  const named = [
    ...esmodules,
    ...styles,
    ...languages.map(({ path }) => path),
    ...listed.map(({ path }) => `${path}/CURRENT`),
  ];
  expect(paths).toEqual(expect.arrayContaining(named));
  const loaded =
    /^(system\.json|LICENSE|waymark\.(mjs|css)|chunks\/.+\.mjs|fonts\/.+\.woff2|icons\/.+\.svg|lang\/\w+\.json|packs\/.+)$/;
  expect(paths.filter((path) => !loaded.test(path))).toEqual([]);
});

test("no chunk imports the entry, whose address may get a query string", () => {
  expect(globSync("dist/chunks/*").filter((file) => readFileSync(file, "utf8").includes("waymark.mjs"))).toEqual([]);
});

test("all five games start in 60 kB gzip", () => expect(startUpSize("dist").total).toBeLessThanOrEqual(60_000));

test("every pack document has a key and an id of its own", () => {
  const documents = packs
    .flatMap((pack) => pack.documents())
    .flatMap((each) => [each, ...(each.results ?? each.pages ?? each.items ?? [])]);
  expect(
    documents.filter(
      ({ _id, _key, name }) => !/^[a-zA-Z0-9]{16}$/.test(_id) || !_key.endsWith(_id) || typeof name !== "string",
    ),
  ).toEqual([]);
  expect(new Set(documents.map(({ _id }) => _id)).size).toBe(documents.length);
});
